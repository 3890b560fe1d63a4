import { type Hex, hexDistance, packedHex } from '@shared/base/hex/axial';
import type { Point } from '@shared/base/hex/layout';
import type { HexMap } from '@shared/model/map/hex-map';
import { fill, stroke } from '../art/canvas';
import { faded } from '../art/palette';
import { curveThrough, POINTS_PER_STEP } from '../geometry/curves';
import { contains, grow, rectangleAround } from '../geometry/rectangle';
import { fixedHexKeys, waypointAt } from '../sheet/scene';
import type { Sheet } from '../sheet/sheet';
import { mapToScreen, visibleArea } from '../view/camera';
import type { Overlay } from './overlay';

/** Further out the prints become dots, and then fewer dots. */
const LEAST_PIXELS = { feet: 30, twoDots: 12 };

export function drawTrail({ context, palette, camera, view }: Overlay, prints: Footprint[], sheet: Sheet | null): void {
  const { pixelsPerHex } = camera;
  const showsFeet = pixelsPerHex >= LEAST_PIXELS.feet;
  const dotBeats = pixelsPerHex >= LEAST_PIXELS.twoDots ? 2 : PRINTS_PER_STEP;
  const size = Math.min(3.6, Math.max(1.1, 1.7 * (pixelsPerHex / 40) ** 0.55));
  const visible = grow(visibleArea(camera, view), 1);
  const path = new Path2D();
  for (const print of prints) {
    if (!contains(visible, print) || (!showsFeet && print.beat % dotBeats !== 0)) continue;
    if (sheet?.lettering.taken.isTaken(rectangleAround(print, 4 / pixelsPerHex))) continue;
    const { radians, beat } = print;
    const centre = mapToScreen(print, camera, view);
    const aside = showsFeet ? size * (beat % 2 === 0 ? 1.3 : -1.3) : 0;
    const [x, y] = [centre.x - Math.sin(radians) * aside, centre.y + Math.cos(radians) * aside];
    const length = showsFeet ? size * 1.6 : size;
    path.moveTo(x + Math.cos(radians) * length, y + Math.sin(radians) * length);
    path.ellipse(x, y, length, showsFeet ? size * 0.82 : size, radians, 0, Math.PI * 2);
  }
  stroke(context, path, faded(palette.paper, 0.7), 1.8);
  fill(context, path, palette.footprint);
}

export const PRINTS_PER_STEP = 4;

export interface Footprint extends Point {
  /** The way that it points. */
  radians: number;
  /** Its place within its step, from 0. */
  beat: number;
}

/** The trail in stretches of neighbouring hexes. It breaks wherever the party was placed by hand. */
export function unbrokenStretches(trail: readonly Hex[]): Hex[][] {
  const stretches: Hex[][] = [];
  for (const [index, hex] of trail.entries()) {
    const gap = hexDistance(hex, trail[index - 1] ?? hex);
    if (index === 0 || gap > 1) stretches.push([hex]);
    else if (gap === 1) stretches.at(-1)?.push(hex);
  }
  return stretches.filter((stretch) => stretch.length > 1);
}

/** Ground that was walked more than once keeps only its latest prints, which would otherwise be a smudge. */
export function plotTrail(map: HexMap, trail: readonly Hex[]): Footprint[] {
  const fixed = fixedHexKeys(map);
  const printsByStep = new Map<string, Footprint[]>();
  for (const stretch of unbrokenStretches(trail)) {
    const curve = curveThrough(stretch.map((hex) => waypointAt(hex, map.orientation, fixed)));
    for (let step = 0; step < stretch.length - 1; step++) {
      const prints = Array.from({ length: PRINTS_PER_STEP }, (_, beat) => {
        const index = (step + beat / PRINTS_PER_STEP) * POINTS_PER_STEP + 1;
        const [at = { x: 0, y: 0 }, ahead = at] = [curve[index], curve[index + 1]];
        return { ...at, radians: Math.atan2(ahead.y - at.y, ahead.x - at.x), beat };
      });
      const ends = stretch.slice(step, step + 2).map(packedHex);
      printsByStep.set(ends.sort((a, b) => a - b).join(), prints);
    }
  }
  return [...printsByStep.values()].flat();
}
