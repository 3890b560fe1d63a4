import type { Hex } from '../../base/hex/axial';
import type { Campaign } from '../../model/campaign/campaign';
import { type HexMap, keyName, labelAtScale } from '../../model/map/hex-map';
import { terrainAtScale } from '../../model/map/terrain';
import { placesIn } from '../../model/world/world';
import { plainNote } from '../notes/plain-notes';

/** Null off the map. The hex is in the coordinates of the campaign's scale. */
export function hexReadout(campaign: Campaign, map: HexMap, hex: Hex) {
  const { scale } = campaign.settings;
  const terrain = terrainAtScale(map.grid, hex, scale, campaign.terrains);
  if (!terrain) return null;
  const places = placesIn(map, hex, scale);
  const key = scale === 'local' ? map.keys[keyName(hex)] : undefined;
  const notes = [places.length === 1 && places[0]?.notes, key?.publicNotes, key?.secretNotes]
    .filter(Boolean)
    .join('\n');
  return {
    label: labelAtScale(map, hex, scale),
    contents: [terrain, ...places].map(({ name }) => name).join(' · '),
    notes: plainNote(campaign, notes),
  };
}
