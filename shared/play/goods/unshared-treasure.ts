import type { Campaign } from '../../model/campaign/campaign';
import { hasFound } from '../../rules/goods/treasure';
import { goodsOf, partyHolders } from './move-goods';

/** It counts what has been spent already, and has yet to earn experience. */
export function hasTreasureToShare(campaign: Campaign): boolean {
  const holdsSome = partyHolders(campaign).some((holder) => hasFound(goodsOf(campaign, holder)));
  return holdsSome || Boolean(campaign.party.goldBroughtHome);
}
