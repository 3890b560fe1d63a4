import type { Point } from '@shared/base/hex/layout';
import { blankCanvas, type Context, fill, pathOutside, polygonsPath, rectanglePath, stroke } from '../art/canvas';
import { faded } from '../art/palette';
import { hexesIn, outlinesOf } from '../geometry/hexes';
import { hash } from '../geometry/noise';
import { grow, type Rectangle } from '../geometry/rectangle';
import { washPath } from './patches';
import { penScale, pixels, type Sheet } from './sheet';

const GRAIN_PIXELS = 128;
/** The reach is in hexes, and has to stay within the one hex that washes bleed into the void. */
const FADE = { reach: 0.46, bands: 10 };
let grain: HTMLCanvasElement | undefined;

/** Trims the washes back to the last hexes that are on the map, and inks that edge. */
export function trimToMap(context: Context, sheet: Sheet, area: Rectangle): void {
  const { ground, palette } = sheet;
  const hexes = hexesIn(area, ground.localLattice);
  const onMap = hexes.filter((hex) => ground.local(hex));
  if (onMap.length === hexes.length) return;
  const edge = polygonsPath(outlinesOf(onMap, ground.localLattice));
  context.fillStyle = palette.paper;
  context.fill(pathOutside(edge, area), 'evenodd');
  stroke(context, edge, faded(palette.ink, 0.55), pixels(sheet, penScale(sheet)));
}

/** On the players' map the known land thins away into bare parchment, as a wash does on damp paper. */
export function fadeToParchment(context: Context, sheet: Sheet, traced: Rectangle): void {
  const { ground, palette } = sheet;
  const hexes = hexesIn(traced, ground.localLattice);
  const known = hexes.filter((hex) => ground.local(hex));
  if (known.length === hexes.length) return;
  const parchment = blankCanvas(context.canvas.width, context.canvas.height);
  parchment.setTransform(context.getTransform());
  fill(parchment, rectanglePath(traced), palette.paper);
  parchment.globalCompositeOperation = 'destination-out';
  const edge = washPath(known, ground.localLattice);
  fill(parchment, edge, palette.ink);
  for (let band = FADE.bands; band > 0; band--) {
    // Each band rubs out an equal share of what was there at first.
    stroke(parchment, edge, faded(palette.ink, 1 / (band + 1)), (2 * FADE.reach * band) / FADE.bands);
  }
  context.save();
  context.resetTransform();
  context.drawImage(parchment.canvas, 0, 0);
  context.restore();
}

/** A thick and a thin rule round the map, a margin of paper, and the desk beyond. */
export function drawBorder(context: Context, sheet: Sheet, area: Rectangle): void {
  const { ground, palette } = sheet;
  const pen = pixels(sheet, penScale(sheet));
  const desk = pathOutside(rectanglePath(grow(ground.extent, 34 * pen)), area);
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

/** The tooth of the paper, over the whole of an untransformed canvas that shows the sheet from `origin`. */
export function drawGrain(context: Context, origin: Point): void {
  grain ??= paintGrain();
  const first = (start: number) => Math.floor(start / GRAIN_PIXELS) * GRAIN_PIXELS - start;
  for (let y = first(origin.y); y < context.canvas.height; y += GRAIN_PIXELS) {
    for (let x = first(origin.x); x < context.canvas.width; x += GRAIN_PIXELS) context.drawImage(grain, x, y);
  }
}
