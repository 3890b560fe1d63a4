import { isSafePlace, type Place } from '../../model/map/hex-map';
import { partyMap, placesIn, type World } from '../../model/world/world';

/** The town that the party is in. A party that has set out, is lost or is underground is in none. */
export function safePlaceOf(world: Pick<World, 'maps' | 'party'>): Place | undefined {
  const { position, lost, delve } = world.party;
  if (position.step || lost || delve) return undefined;
  return placesIn(partyMap(world), position.hex).find((place) => isSafePlace(place) && place.secrecy !== 'hidden');
}
