import { type Context, fill, polygonsPath, stroke } from '../art/canvas';
import { faded, retone, washOf } from '../art/palette';
import { hexCentre, hexesIn, outlinesOf } from '../geometry/hexes';
import type { Rectangle } from '../geometry/rectangle';
import { type Patch, patchesOf, washPath } from './patches';
import { penScale, pixels, type Sheet } from './sheet';

/** Engraved lines that follow the shore, fading as they go out. Listed from the outermost. */
const WATER_LINES = [
  { distance: 0.42, opacity: 0.12 },
  { distance: 0.27, opacity: 0.2 },
  { distance: 0.15, opacity: 0.3 },
  { distance: 0.06, opacity: 0.42 },
];
const LEAST_PIXELS_FOR_LINING = 14;
/** Stroking a wash costs far more than filling it, and with smaller hexes than this the difference cannot be seen. */
const LEAST_PIXELS_FOR_BRUSHWORK = 30;

function washesOf({ palette, ground }: Sheet, patches: readonly Patch[]): { path: Path2D; colour: string }[] {
  return patches.map(({ terrain, hexes }) => ({
    path: washPath(hexes, ground.localLattice),
    colour: washOf(terrain, palette.theme),
  }));
}

/** Must come first, on a clear canvas: each line is a broad stroke along the coast with its middle rubbed out. */
export function drawWater(context: Context, sheet: Sheet, waters: readonly Patch[], coast: Path2D): void {
  const { palette } = sheet;
  const lines = sheet.pixelsPerHex >= LEAST_PIXELS_FOR_LINING ? WATER_LINES : [];
  for (const { distance, opacity } of lines) {
    stroke(context, coast, faded(palette.riverBank, opacity), distance * 2 + pixels(sheet, 1.6 * penScale(sheet)));
    context.globalCompositeOperation = 'destination-out';
    stroke(context, coast, palette.ink, distance * 2);
    context.globalCompositeOperation = 'source-over';
  }
  context.globalCompositeOperation = 'destination-over';
  stroke(context, coast, faded(palette.shallows, 0.22), 0.3);
  stroke(context, coast, faded(palette.shallows, 0.18), 0.84);
  const washes = washesOf(sheet, waters);
  for (const { path, colour } of washes) fill(context, path, colour);
  // Coves cut into land hexes, so the water has to reach under them.
  for (const { path, colour } of washes) stroke(context, path, colour, 0.8);
  context.globalCompositeOperation = 'source-over';
}

/** Overlapping squares of colour, which do for an undercoat when hexes are small. */
function blockIn(context: Context, { palette, ground }: Sheet, patches: readonly Patch[]): void {
  for (const { terrain, hexes } of patches) {
    context.fillStyle = washOf(terrain, palette.theme);
    for (const hex of hexes) {
      const { x, y } = hexCentre(hex, ground.localLattice);
      context.fillRect(x - 0.7, y - 0.7, 1.4, 1.4);
    }
  }
}

export function drawLocalLand(context: Context, sheet: Sheet, lands: readonly Patch[]): void {
  const washes = washesOf(sheet, lands);
  if (sheet.pixelsPerHex < LEAST_PIXELS_FOR_BRUSHWORK) {
    blockIn(context, sheet, lands);
    for (const { path, colour } of washes) fill(context, path, colour);
    return;
  }
  // Rounded washes leave gaps where three meet, which this undercoat fills.
  for (const { path, colour } of washes) stroke(context, path, colour, 0.4);
  for (const { path, colour } of washes) fill(context, path, colour);
  // Watercolour dries darker at its edge.
  for (const { path, colour } of washes) stroke(context, path, faded(retone(colour, 0.8, 1.2), 0.1), 0.05);
}

export function drawRegionLand(context: Context, sheet: Sheet, area: Rectangle): void {
  const { palette, ground } = sheet;
  const patches = patchesOf(hexesIn(area, ground.lattice), (region) => ground.landOfRegion(region));
  const washes = patches.map(({ terrain, hexes }) => ({
    path: polygonsPath(outlinesOf(hexes, ground.lattice)),
    colour: washOf(terrain, palette.theme),
  }));
  // A local hex that straddles a border may reach into a region hex with no land of its own.
  for (const { path, colour } of washes) stroke(context, path, colour, 1.4);
  for (const { path, colour } of washes) fill(context, path, colour);
}
