import type { CommandContext } from '../campaign/command';
import type { Hex } from '../hex/axial';
import type { Scale } from '../hex/region';
import { noteRuling } from '../journal/commands';
import { namedHex } from '../map/ground';
import type { HexMap } from '../map/hex-map';
import { visit } from './navigation/discovery';

/** Puts the party in a local hex without travelling there. */
export function placeParty(context: CommandContext, map: HexMap, hex: Hex, scale: Scale): void {
  const { campaign, before } = context;
  const isNewMap = map.id !== before.party.mapId;
  Object.assign(campaign.party, {
    mapId: map.id,
    position: { hex, step: null },
    journey: null,
    lost: null,
    pointsExplored: 0,
  });
  if (isNewMap) campaign.party.trail = [];
  campaign.today.stop = null;
  if (isNewMap || before.today.miles === 0) campaign.today.startHex = hex;
  visit(context, hex);
  noteRuling(campaign, `The party was placed at ${namedHex(map, hex, scale)}${isNewMap ? ` on ${map.name}` : ''}.`);
}
