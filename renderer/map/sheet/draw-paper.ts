import { blankCanvas, type Context, polygonsPath, stroke } from '../art/canvas';
import { faded } from '../art/colour';
import { hexesIn } from '../geometry/hexes';
import { hash } from '../geometry/noise';
import { outlinesOf } from '../geometry/outlines';
import { grow, type Rectangle, sizeOf } from '../geometry/rectangle';
import { penScale, pixels, type Sheet } from './sheet';

const GRAIN_PIXELS = 128;
let grain: HTMLCanvasElement | undefined;

function rectanglePath(area: Rectangle): Path2D {
  const path = new Path2D();
  const { width, height } = sizeOf(area);
  path.rect(area.left, area.top, width, height);
  return path;
}

/** Trims the washes back to the last hexes that are on the map, and inks that edge. */
export function trimToMap(context: Context, sheet: Sheet, area: Rectangle): void {
  const { ground, palette } = sheet;
  const hexes = hexesIn(area, ground.localLattice);
  const onMap = hexes.filter((hex) => ground.local(hex));
  if (onMap.length === hexes.length) return;
  const edge = polygonsPath(outlinesOf(onMap, ground.localLattice));
  const beyond = rectanglePath(area);
  beyond.addPath(edge);
  context.fillStyle = palette.paper;
  context.fill(beyond, 'evenodd');
  stroke(context, edge, faded(palette.ink, 0.55), pixels(sheet, penScale(sheet)));
}

/** A thick and a thin rule round the map, a margin of paper, and the desk beyond. */
export function drawBorder(context: Context, sheet: Sheet, area: Rectangle): void {
  const { ground, palette } = sheet;
  const pen = pixels(sheet, penScale(sheet));
  const desk = rectanglePath(area);
  desk.addPath(rectanglePath(grow(ground.extent, 34 * pen)));
  context.fillStyle = palette.desk;
  context.fill(desk, 'evenodd');
  context.strokeStyle = faded(palette.ink, palette.theme === 'dark' ? 0.45 : 0.8);
  context.lineJoin = 'miter';
  context.lineWidth = pen;
  context.stroke(rectanglePath(grow(ground.extent, 8 * pen)));
  context.lineWidth = 2.6 * pen;
  context.stroke(rectanglePath(grow(ground.extent, 13 * pen)));
}

function paintGrain(): HTMLCanvasElement {
  const context = blankCanvas(GRAIN_PIXELS, GRAIN_PIXELS);
  const image = context.createImageData(GRAIN_PIXELS, GRAIN_PIXELS);
  for (let y = 0; y < GRAIN_PIXELS; y++) {
    for (let x = 0; x < GRAIN_PIXELS; x++) {
      const fleck = hash(x, y, 7) * hash(x >> 1, y >> 1, 8);
      image.data.set([110, 85, 45, fleck * 22], (y * GRAIN_PIXELS + x) * 4);
    }
  }
  context.putImageData(image, 0, 0);
  return context.canvas;
}

/** The tooth of the paper, over the whole of an untransformed canvas. */
export function drawGrain(context: Context): void {
  grain ??= paintGrain();
  for (let y = 0; y < context.canvas.height; y += GRAIN_PIXELS) {
    for (let x = 0; x < context.canvas.width; x += GRAIN_PIXELS) context.drawImage(grain, x, y);
  }
}
