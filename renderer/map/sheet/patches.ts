import type { Hex } from '@shared/base/hex/axial';
import type { Point } from '@shared/base/hex/layout';
import type { Terrain } from '@shared/model/map/terrain';
import { smoothLoopsPath } from '../art/canvas';
import { relaxLoop, roundLoop } from '../geometry/curves';
import { type Lattice, outlinesOf } from '../geometry/hexes';
import { waver } from '../geometry/noise';

/** All the hexes of one terrain in some part of the map. */
export interface Patch {
  terrain: Terrain;
  hexes: Hex[];
}

/** In the terrains' order, so that neighbouring tiles lay their washes down alike. */
export function patchesOf(hexes: readonly Hex[], terrainOf: (hex: Hex) => Terrain | null): Patch[] {
  const patches = new Map<Terrain, Patch>();
  for (const hex of hexes) {
    const terrain = terrainOf(hex);
    if (!terrain) continue;
    const patch = patches.get(terrain) ?? { terrain, hexes: [] };
    patch.hexes.push(hex);
    patches.set(terrain, patch);
  }
  return [...patches.values()].sort(({ terrain: a }, { terrain: b }) => a.order - b.order || a.id.localeCompare(b.id));
}

/** The loose edge of a brush. It strays too little to leave any doubt about which hex is which. */
export function washLoops(hexes: readonly Hex[], lattice: Lattice): Point[][] {
  const loops = outlinesOf(hexes, lattice).map((loop) => relaxLoop(loop, 0.25));
  return loops.map((loop) => loop.map((point) => waver(point, 0.8, 0.09)));
}

export function washPath(hexes: readonly Hex[], lattice: Lattice): Path2D {
  return smoothLoopsPath(washLoops(hexes, lattice));
}

/** A shore with coves and points that owe nothing to the hexes. */
export function coastLoops(landHexes: readonly Hex[], lattice: Lattice): Point[][] {
  const loops = outlinesOf(landHexes, lattice).map((loop) => roundLoop(roundLoop(relaxLoop(loop, 0.3))));
  return loops.map((loop) => loop.map((point) => waver(waver(point, 0.62, 0.15), 0.17, 0.06)));
}

export function coastPath(landHexes: readonly Hex[], lattice: Lattice): Path2D {
  return smoothLoopsPath(coastLoops(landHexes, lattice));
}
