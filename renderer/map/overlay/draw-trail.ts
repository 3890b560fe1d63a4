import { fill, stroke } from '../art/canvas';
import { faded } from '../art/colour';
import { contains, grow, rectangleAround } from '../geometry/rectangle';
import type { Sheet } from '../sheet/sheet';
import { mapToScreen, visibleArea } from '../view/camera';
import type { Overlay } from './overlay';
import { type Footprint, PRINTS_PER_STEP } from './trail';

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
