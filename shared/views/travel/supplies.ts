import type { Campaign } from '../../model/campaign/campaign';
import { governingHex, terrainAt } from '../../model/world/ground';
import { mouthsToFeed } from '../../rules/party/roster';

const LOW_DAYS = 2;

/** Water is null where it can be found. */
export function shownSupplies(campaign: Campaign) {
  const { rations, water, position } = campaign.party;
  const mouths = mouthsToFeed(campaign);
  return {
    rations: {
      isLow: mouths > 0 && rations < mouths * LOW_DAYS,
      days: mouths > 0 ? Math.floor(rations / mouths) : null,
    },
    water: terrainAt(campaign, governingHex(position)).isBarren ? { isLow: water < mouths * LOW_DAYS } : null,
  };
}
