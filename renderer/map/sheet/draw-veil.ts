import { type Hex, neighbours } from '@shared/base/hex/axial';
import { type FogState, fogAt } from '@shared/model/map/fog';
import { type Context, pathOutside, stroke } from '../art/canvas';
import { faded } from '../art/palette';
import { hexesIn } from '../geometry/hexes';
import type { Rectangle } from '../geometry/rectangle';
import { washPath } from './patches';
import { penScale, pixels, type Sheet } from './sheet';

/** Strokes that pile up into a soft shadow beyond the edge of what is known. */
const SHADOW_PIXELS = [18, 11, 5];

/** A void hex takes after the best known beside it, or the veil would creep in along the map's edge. */
function fogWithBleed({ scene, ground }: Sheet, hex: Hex): FogState {
  if (ground.local(hex)) return fogAt(scene.map, hex);
  const beside = neighbours(hex).map((neighbour) => fogAt(scene.map, neighbour));
  return (['visited', 'seen'] as const).find((state) => beside.includes(state)) ?? 'unknown';
}

/** Tracing paper over all that the party has not visited, and a second sheet over what it has not even seen. */
export function drawVeil(context: Context, sheet: Sheet, traced: Rectangle): void {
  const { ground, palette } = sheet;
  const { colour, edge, seen, unknown } = palette.veil;
  const known = hexesIn(traced, ground.localLattice).filter((hex) => fogWithBleed(sheet, hex) !== 'unknown');
  const visited = known.filter((hex) => fogWithBleed(sheet, hex) === 'visited');
  const frontier = washPath(known, ground.localLattice);
  const trodden = washPath(visited, ground.localLattice);
  context.fillStyle = faded(colour, seen);
  context.fill(pathOutside(trodden, traced), 'evenodd');
  context.fillStyle = faded(colour, (unknown - seen) / (1 - seen));
  const unseen = pathOutside(frontier, traced);
  context.fill(unseen, 'evenodd');
  if (known.length === 0) return;
  const pen = pixels(sheet, penScale(sheet));
  context.save();
  context.clip(unseen, 'evenodd');
  for (const width of SHADOW_PIXELS) stroke(context, frontier, faded(edge, 0.06), width * pen);
  context.restore();
  stroke(context, trodden, faded(edge, 0.25), 0.8 * pen);
  stroke(context, frontier, faded(edge, 0.55), pen);
}
