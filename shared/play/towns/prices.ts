import type { Campaign } from '../../model/campaign/campaign';
import { ruleSetById } from '../../rule-sets/registry';
import { bookWares, type Ware } from '../../rules/towns/book-prices';
import { editedPrices, type Prices } from '../../rules/towns/market';
import { weightsShown } from '../party/store-characters';

export function bookOf(campaign: Campaign): Ware[] {
  return bookWares(ruleSetById(campaign.settings.ruleSetId), weightsShown(campaign));
}

export function pricesOf(campaign: Campaign): Prices {
  return editedPrices(bookOf(campaign), campaign.settings.prices);
}
