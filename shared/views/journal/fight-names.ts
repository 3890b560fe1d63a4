import type { Campaign } from '../../model/campaign/campaign';
import { labelOfLocal } from '../../model/map/hex-map';
import { entryHexLabel } from './search';

/** By fight id, the names that end in a bare hex number, with that number marked as the journal marks it. */
export function markedFightNames(campaign: Campaign): Map<string, string> {
  const names = new Map<string, string>();
  for (const { id, name, at } of Object.values(campaign.fights)) {
    const map = at && campaign.maps[at.mapId];
    const number = map && labelOfLocal(map, at.hex, at.scale ?? 'local');
    if (number && name.endsWith(` at ${number}`))
      names.set(id, name.slice(0, -number.length) + entryHexLabel(campaign, { at }));
  }
  return names;
}
