import type { Point } from '@shared/base/hex/layout';
import { blankCanvas, type Context, fill, pathOutside, polygonsPath, rectanglePath, stroke } from '../art/canvas';
import { faded } from '../art/palette';
import { hexesIn, outlinesOf } from '../geometry/hexes';
import { hash } from '../geometry/noise';
import { grow, overlaps, type Rectangle } from '../geometry/rectangle';
import { drawLettering } from '../lettering/draw-lettering';
import { drawWaterways, drawWays } from './draw-courses';
import { drawGlyphs } from './draw-glyphs';
import { drawGrid, drawHexNumbers } from './draw-grid';
import { drawAreas, drawKeyMarks } from './draw-markings';
import { drawVeil } from './draw-veil';
import { drawLocalLand, drawRegionLand, drawWater } from './draw-washes';
import { coastPath, patchesOf, washPath } from './patches';
import { drawScan } from './scan';
import { penScale, pixels, type Sheet } from './sheet';

const GRAIN_PIXELS = 128;
/** The reach is in hexes, and has to stay within the one hex that washes bleed into the void. */
const FADE = { reach: 0.46, bands: 10 };
let grain: HTMLCanvasElement | undefined;

/** Trims the washes back to the last hexes that are on the map, and inks that edge. */
function trimToMap(context: Context, sheet: Sheet, area: Rectangle): void {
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
function fadeToParchment(context: Context, sheet: Sheet, traced: Rectangle): void {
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
function drawBorder(context: Context, sheet: Sheet, area: Rectangle): void {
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
function drawGrain(context: Context, origin: Point): void {
  grain ??= paintGrain();
  const first = (start: number) => Math.floor(start / GRAIN_PIXELS) * GRAIN_PIXELS - start;
  for (let y = first(origin.y); y < context.canvas.height; y += GRAIN_PIXELS) {
    for (let x = first(origin.x); x < context.canvas.width; x += GRAIN_PIXELS) context.drawImage(grain, x, y);
  }
}

/** Outlines are traced this many hexes beyond what is drawn, so that their cut ends never show. */
export const TRACING_MARGIN = 2;
/** With smaller local hexes than this, the overview bitmap stands in for traced washes. */
const LEAST_PIXELS_FOR_WASHES = 9;

function drawGround(context: Context, sheet: Sheet, area: Rectangle): void {
  const { ground, palette } = sheet;
  const traced = grow(area, TRACING_MARGIN);
  const patches = patchesOf(hexesIn(traced, ground.localLattice), (hex) => ground.localWithBleed(hex));
  const lands = patches.filter(({ terrain }) => !terrain.isWater);
  const waters = patches.filter(({ terrain }) => terrain.isWater);
  const landHexes = lands.flatMap(({ hexes }) => hexes);
  const coast = waters.length > 0 ? coastPath(landHexes, ground.localLattice) : null;

  context.save();
  if (coast) {
    drawWater(context, sheet, waters, coast);
    fill(context, coast, palette.shore);
    context.clip(coast);
  }
  if (sheet.scene.scale === 'local') drawLocalLand(context, sheet, lands);
  else drawRegionLand(context, sheet, traced);
  if (coast) {
    // Only the landward half of these strokes shows, which lets a river break the line at its mouth.
    stroke(context, coast, faded(palette.shore, 0.6), 0.2);
    stroke(context, coast, palette.coast, pixels(sheet, 2.5 * penScale(sheet)));
  }
  drawWaterways(context, sheet, area);
  context.restore();
}

/** All that lies within the map's edge, below the lettering. The context counts in map units. */
function drawMap(context: Context, sheet: Sheet, area: Rectangle, origin: Point): void {
  const { scene, scan, overview } = sheet;
  const { underlay } = scene.map;
  const showsScan = scan && underlay && underlay.opacity > 0;
  const isTraced = sheet.pixelsPerHex >= LEAST_PIXELS_FOR_WASHES;
  const traced = grow(area, TRACING_MARGIN);
  if (isTraced) {
    drawGround(context, sheet, area);
  } else {
    overview.draw(context);
    drawWaterways(context, sheet, area);
    // Far out the bitmap's own edge is the map's, so what follows may mark only where it has been drawn.
    context.globalCompositeOperation = 'source-atop';
  }
  if (!showsScan) drawGrid(context, sheet, grow(area, 0.2));
  context.save();
  context.setTransform(1, 0, 0, 1, -origin.x, -origin.y);
  drawGlyphs(context, sheet, area);
  context.restore();
  if (showsScan) {
    drawScan(context, scan, underlay, sheet.palette, sheet.pixelsPerHex * sheet.pixelRatio);
    drawGrid(context, sheet, grow(area, 0.2));
    context.globalAlpha = underlay.opacity;
    drawWaterways(context, sheet, area);
    // The overview has the veil mixed in, and the scan has just covered that much of it.
    if (scene.fog === 'veiled' && !isTraced) overview.drawVeil(context);
    context.globalAlpha = 1;
  }
  if (scene.fog === 'veiled' && isTraced) drawVeil(context, sheet, traced);
  context.globalCompositeOperation = 'source-over';
  drawAreas(context, sheet, area);
  drawWays(context, sheet, area);
  if (isTraced && scene.isPlayersMap) fadeToParchment(context, sheet, traced);
  else if (isTraced) trimToMap(context, sheet, grow(area, 1));
}

/** Fills a clear canvas with the part of the sheet that begins at `origin`, which is in whole device pixels. */
export function drawSheet(context: Context, sheet: Sheet, origin: Point): void {
  const { width, height } = context.canvas;
  const zoom = sheet.pixelsPerHex * sheet.pixelRatio;
  const area = {
    left: origin.x / zoom,
    top: origin.y / zoom,
    right: (origin.x + width) / zoom,
    bottom: (origin.y + height) / zoom,
  };
  const countIn = (devicePixels: number) =>
    context.setTransform(devicePixels, 0, 0, devicePixels, -origin.x, -origin.y);

  if (overlaps(area, grow(sheet.ground.extent, 1))) {
    countIn(zoom);
    drawMap(context, sheet, area, origin);
  }
  countIn(zoom);
  if (!sheet.scene.isPlayersMap) drawBorder(context, sheet, grow(area, 1));
  drawKeyMarks(context, sheet, area);

  context.resetTransform();
  context.globalCompositeOperation = 'destination-over';
  context.fillStyle = sheet.palette.paper;
  context.fillRect(0, 0, width, height);
  context.globalCompositeOperation = 'source-over';
  drawGrain(context, origin);

  countIn(sheet.pixelRatio);
  drawHexNumbers(context, sheet, area);
  drawLettering(context, sheet.lettering, sheet.palette, sheet.pixelsPerHex, area);
}
