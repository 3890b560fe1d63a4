import type { Campaign } from '../../model/campaign/campaign';
import { hasFound } from '../../rules/goods/treasure';
import { goodsOf, holdersAtHand } from './move-goods';

/** It counts what has been spent already, and has yet to earn experience. */
export function hasTreasureToShare(campaign: Campaign): boolean {
  const holdsSome = holdersAtHand(campaign).some((holder) => hasFound(goodsOf(campaign, holder)));
  return holdsSome || Boolean(campaign.party.goldBroughtHome);
}
