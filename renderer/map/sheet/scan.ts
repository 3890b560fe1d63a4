import type { Underlay } from '@shared/model/map/hex-map';
import type { Context } from '../art/canvas';
import { faded, type Palette } from '../art/palette';

/** A scanned map at its full size and then at each half of that, so that no zoom has to shrink it far. */
export type Scan = readonly ImageBitmap[];

const SMALLEST_COPY_PIXELS = 256;
/** A white page would glare in a dim room, and would hide the dark theme's pale ink. */
const DARK_THEME_DIMMING = 0.62;

/** Rejects when the image cannot be read. */
export async function loadScan(url: string): Promise<Scan> {
  const image = new Image();
  await new Promise((resolve, reject) => {
    image.onload = resolve;
    image.onerror = reject;
    image.src = url;
  });
  let copy = await createImageBitmap(image);
  const copies = [copy];
  while (Math.max(copy.width, copy.height) > SMALLEST_COPY_PIXELS) {
    // Each halving takes a while, so the window gets a turn between them.
    await new Promise((resolve) => setTimeout(resolve));
    copy = await createImageBitmap(copy, {
      resizeWidth: Math.ceil(copy.width / 2),
      resizeHeight: Math.ceil(copy.height / 2),
    });
    copies.push(copy);
  }
  return copies;
}

/** How many halvings leave the scan at least as fine as the screen. */
export function halvingsFor(devicePixelsPerScanPixel: number, copies: number): number {
  return Math.min(copies - 1, Math.max(0, Math.floor(-Math.log2(devicePixelsPerScanPixel))));
}

/** The context counts in map units, of `zoom` device pixels each. */
export function drawScan(context: Context, scan: Scan, underlay: Underlay, palette: Palette, zoom: number): void {
  const [whole] = scan;
  const copy = scan[halvingsFor(underlay.unitsPerPixel * zoom, scan.length)];
  if (!whole || !copy) return;
  context.save();
  context.translate(underlay.x, underlay.y);
  context.rotate(underlay.radians);
  context.scale(underlay.unitsPerPixel, underlay.unitsPerPixel);
  context.globalAlpha = underlay.opacity;
  context.drawImage(copy, 0, 0, whole.width, whole.height);
  if (palette.theme === 'dark') {
    context.fillStyle = faded(palette.paper, DARK_THEME_DIMMING);
    context.fillRect(0, 0, whole.width, whole.height);
  }
  context.restore();
}
