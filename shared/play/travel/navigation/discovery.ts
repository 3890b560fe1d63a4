/** What the party learns of the map as it goes. */

import { addHexes, DIRECTIONS, type Hex, sameHex } from '../../../base/hex/axial';
import { fogAt, liftFog } from '../../../model/map/fog';
import { terrainIdAt } from '../../../model/map/terrain';
import type { Lost } from '../../../model/travel/travel-state';
import { partyMap, placesIn } from '../../../model/world/world';
import type { CommandContext } from '../../command';

/** Older footprints are dropped half at a time, so that most steps change one entry. */
const LONGEST_TRAIL = 1000;

export function turned(direction: number, sixths: number): Hex {
  return DIRECTIONS[(direction + sixths + DIRECTIONS.length) % DIRECTIONS.length] ?? { q: 0, r: 0 };
}

/** Lifts the fog, makes known the places that are not hidden, and leaves a footprint. */
export function visit({ campaign, before }: CommandContext, { q, r }: Hex): void {
  const hex = { q, r };
  const { party } = campaign;
  const plain = partyMap({ maps: before.maps, party });
  const map = partyMap(campaign);
  liftFog({ grid: plain.grid, fog: map.fog }, hex);
  for (const { id } of placesIn(plain, hex)) {
    const place = map.places[id];
    if (place?.secrecy === 'unknown') place.secrecy = 'known';
  }
  const last = party.trail.at(-1);
  if (last && sameHex(last, hex)) return;
  party.trail.push(hex);
  if (party.trail.length <= LONGEST_TRAIL) return;
  const dropped = party.trail.length - LONGEST_TRAIL / 2;
  party.trail = party.trail.slice(dropped);
  if (party.stepsRecapped) party.stepsRecapped = Math.max(0, party.stepsRecapped - dropped);
}

/** A lost party draws what it sees around the hex where it thinks it is, turned as its heading is. It redraws nothing. */
export function sight({ before }: CommandContext, lost: Lost, trueHex: Hex, believedHex: Hex): void {
  const map = partyMap(before);
  const around = DIRECTIONS.map((step, direction) => ({
    believed: addHexes(believedHex, step),
    seen: addHexes(trueHex, turned(direction, lost.veer)),
  }));
  for (const { believed, seen } of [{ believed: { ...believedHex }, seen: trueHex }, ...around]) {
    const terrainId = terrainIdAt(map.grid, seen);
    const isVisited = seen === trueHex;
    if (!isVisited && fogAt(map, believed) !== 'unknown') continue;
    const known = lost.sightings.find(({ hex }) => sameHex(hex, believed));
    if (terrainId && !known) lost.sightings.push({ hex: believed, terrainId, isVisited });
    else if (known && isVisited) known.isVisited = true;
  }
  lost.believedTrail.push({ ...believedHex });
  lost.trueTrail.push({ ...trueHex });
}
