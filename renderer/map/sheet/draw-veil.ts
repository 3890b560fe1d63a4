import { type Hex, neighbours } from '@shared/hex/axial';
import { type FogState, fogAt } from '@shared/map/fog';
import { type Context, pathOutside, stroke } from '../art/canvas';
import { faded } from '../art/colour';
import { hexesIn } from '../geometry/hexes';
import type { Rectangle } from '../geometry/rectangle';
import { washPath } from './patches';
import { penScale, pixels, type Sheet } from './sheet';

/** A void hex takes after the best known beside it, or the veil would creep in along the map's edge. */
function fogWithBleed({ scene, ground }: Sheet, hex: Hex): FogState {
  if (ground.local(hex)) return fogAt(scene.map, hex);
  const beside = neighbours(hex).map((neighbour) => fogAt(scene.map, neighbour));
  return (['visited', 'seen'] as const).find((state) => beside.includes(state)) ?? 'unknown';
}

/** Dusk over all that the party has not visited, and a second coat, with an inked edge, over what it has not seen. */
export function drawVeil(context: Context, sheet: Sheet, traced: Rectangle): void {
  const { ground, palette } = sheet;
  const { colour, edge, seen, unknown } = palette.veil;
  const known = hexesIn(traced, ground.localLattice).filter((hex) => fogWithBleed(sheet, hex) !== 'unknown');
  const visited = known.filter((hex) => fogWithBleed(sheet, hex) === 'visited');
  const frontier = washPath(known, ground.localLattice);
  context.fillStyle = faded(colour, seen);
  context.fill(pathOutside(washPath(visited, ground.localLattice), traced), 'evenodd');
  context.fillStyle = faded(colour, (unknown - seen) / (1 - seen));
  context.fill(pathOutside(frontier, traced), 'evenodd');
  stroke(context, frontier, edge, pixels(sheet, 1.2 * penScale(sheet)));
}
