import { type Hex, sameHex } from '../../base/hex/axial';
import { localToScale } from '../../base/hex/region';
import type { Campaign } from '../../model/campaign/campaign';
import { governingHex } from '../../model/world/world';
import { waysOut } from '../../rules/chase/ways-out';

/** Where a run from `origin` could end, and the one of those where the party is now. */
export function shownEscape(campaign: Campaign, origin?: Hex) {
  const here = governingHex(campaign.party.position);
  const ways = waysOut(campaign, origin ?? here);
  const taken = ways.find(({ hex }) => sameHex(hex, localToScale(here, campaign.settings.scale)));
  return { here, ways, takenId: taken?.id ?? null };
}
