import type { Point } from '@shared/base/hex/layout';
import { type Context, fill, stroke } from '../art/canvas';
import { faded } from '../art/palette';
import { hexesIn } from '../geometry/hexes';
import { grow, overlaps, type Rectangle } from '../geometry/rectangle';
import { drawLettering } from '../lettering/draw-lettering';
import { drawWaterways, drawWays } from './draw-courses';
import { drawGlyphs } from './draw-glyphs';
import { drawGrid, drawHexNumbers } from './draw-grid';
import { drawAreas, drawKeyMarks } from './draw-markings';
import { drawBorder, drawGrain, fadeToParchment, trimToMap } from './draw-paper';
import { drawVeil } from './draw-veil';
import { drawLocalLand, drawRegionLand, drawWater } from './draw-washes';
import { coastPath, patchesOf } from './patches';
import { drawScan } from './scan';
import { penScale, pixels, type Sheet } from './sheet';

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
