import type { Hex } from '../../base/hex/axial';
import { type Scale, scaleToLocals } from '../../base/hex/region';
import { type HexMap, isSafePlace, type Place } from '../../model/map/hex-map';
import { partyMap, placesIn, type World } from '../../model/world/world';

function safePlaceIn(map: HexMap, hex: Hex): Place | undefined {
  return placesIn(map, hex).find((place) => isSafePlace(place) && place.secrecy !== 'hidden');
}

/** Where the town of a hex of either scale stands. Of two, the one nearer the centre. */
export function townHexIn(map: HexMap, hex: Hex, scale: Scale): Hex | undefined {
  return scaleToLocals(hex, scale).find((local) => safePlaceIn(map, local));
}

/** The town that the party is in. A party that has set out, is lost or is underground is in none. */
export function safePlaceOf(world: Pick<World, 'maps' | 'party'>): Place | undefined {
  const { position, lost, delve } = world.party;
  if (position.step || lost || delve) return undefined;
  return safePlaceIn(partyMap(world), position.hex);
}
