import { circlePath, fill, stroke } from '../art/canvas';
import { fontOf } from '../art/fonts';
import { faded } from '../art/palette';
import { COVERED } from '../view/camera';
import type { Overlay } from './overlay';

const LONGEST_BAR_PIXELS = 190;
const SEGMENTS = 4;

/** The longest bar that fits and that divides evenly: a whole number of hexes, doubled or halved. */
export function scaleBarFor(
  milesPerHex: number,
  pixelsPerHex: number,
): { miles: number; pixels: number; segments: number } {
  const hexes = 2 ** Math.floor(Math.log2(LONGEST_BAR_PIXELS / pixelsPerHex));
  return { miles: hexes * milesPerHex, pixels: hexes * pixelsPerHex, segments: SEGMENTS };
}

export function drawScaleBar({ context, palette, camera, view }: Overlay, milesPerHex: number): void {
  const { miles, pixels, segments } = scaleBarFor(milesPerHex, camera.pixelsPerHex);
  context.save();
  context.translate(26.5, Math.round(view.height) - 24.5);
  const plate = new Path2D();
  plate.roundRect(-14, -21, pixels + 58, 33, 4);
  fill(context, plate, faded(palette.paper, 0.9));
  stroke(context, plate, faded(palette.ink, 0.25), 1);

  context.fillStyle = palette.ink;
  context.strokeStyle = palette.ink;
  context.lineWidth = 1;
  context.strokeRect(0, 0, pixels, 4);
  for (let segment = 0; segment < segments; segment += 2) {
    context.fillRect((pixels * segment) / segments, 0, pixels / segments, 4);
  }
  context.font = fontOf('figures', 11.5);
  context.textAlign = 'center';
  context.textBaseline = 'alphabetic';
  for (const share of [0, 0.5, 1]) context.fillText(String(Number((miles * share).toFixed(2))), pixels * share, -5);
  context.font = fontOf('italicName', 13.5);
  context.textAlign = 'left';
  context.fillText('miles', pixels + 8, 6);
  context.restore();
}

export function drawCompass({ context, palette, view }: Overlay): void {
  const origin = { x: 0, y: 0 };
  const litHalf = new Path2D('M0 0L-4 -4L0 -20Z');
  const darkHalf = new Path2D('M0 0L4 -4L0 -20Z');
  context.save();
  context.translate(view.width - 46, COVERED.top + 52);
  fill(context, circlePath(origin, 24), faded(palette.paper, 0.8));
  stroke(context, circlePath(origin, 24), faded(palette.ink, 0.3), 1);
  stroke(context, circlePath(origin, 13), faded(palette.ink, 0.6), 0.8);
  for (let point = 0; point < 4; point++) {
    fill(context, litHalf, palette.paper);
    fill(context, darkHalf, point === 0 ? palette.accent : palette.ink);
    stroke(context, litHalf, palette.ink, 0.7);
    context.rotate(Math.PI / 2);
  }
  context.font = fontOf('boldName', 14);
  context.textAlign = 'center';
  context.textBaseline = 'alphabetic';
  context.strokeStyle = faded(palette.paper, 0.9);
  context.lineWidth = 4;
  context.strokeText('N', 0, -27);
  context.fillStyle = palette.ink;
  context.fillText('N', 0, -27);
  context.restore();
}
