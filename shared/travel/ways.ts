/** Roads, trails and watercourses, looked up by hex. */
import { DIRECTIONS, directionBetween, type Hex, hexKey } from '../hex/axial';
import type { HexMap, MapPath } from '../map/hex-map';

type Kind = MapPath['kind'];

export interface Ways {
  /** For each kind of path through a hex, a bit for each direction in which it leaves. */
  exits: Map<number, Record<Kind, number>>;
  hexes: Hex[];
}

const indexed = new WeakMap<HexMap['paths'], Ways>();

export function waysOf(paths: HexMap['paths']): Ways {
  const known = indexed.get(paths);
  if (known) return known;
  const ways: Ways = { exits: new Map(), hexes: [] };
  const mark = (kind: Kind, from: Hex, to: Hex): void => {
    let exits = ways.exits.get(hexKey(from));
    if (!exits) {
      exits = { road: 0, trail: 0, river: 0, stream: 0 };
      ways.exits.set(hexKey(from), exits);
      ways.hexes.push(from);
    }
    exits[kind] |= 1 << directionBetween(from, to);
  };
  for (const { kind, hexes } of Object.values(paths)) {
    for (const [position, hex] of hexes.entries()) {
      const next = hexes[position + 1];
      if (!next) break;
      mark(kind, hex, next);
      mark(kind, next, hex);
    }
  }
  indexed.set(paths, ways);
  return ways;
}

/** The first of these kinds that runs through the hex. */
export function pathThrough<Some extends Kind>(ways: Ways, hex: Hex, kinds: readonly Some[]): Some | null {
  const exits = ways.exits.get(hexKey(hex));
  return kinds.find((kind) => exits?.[kind]) ?? null;
}

/** The first of these kinds that runs from one hex straight to its neighbour. */
export function pathAlong<Some extends Kind>(ways: Ways, from: Hex, to: Hex, kinds: readonly Some[]): Some | null {
  const exits = ways.exits.get(hexKey(to));
  if (!exits) return null;
  const back = 1 << ((directionBetween(from, to) + 3) % DIRECTIONS.length);
  return kinds.find((kind) => exits[kind] & back) ?? null;
}

/** Nobody gets lost along a road, a trail or water. */
export function isWaymarked(ways: Ways, from: Hex, to: Hex): boolean {
  return pathAlong(ways, from, to, ['road', 'trail', 'river', 'stream']) !== null;
}
