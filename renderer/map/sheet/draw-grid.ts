import type { Hex } from '@shared/base/hex/axial';
import { fogAt } from '@shared/model/map/fog';
import { labelAtScale } from '@shared/model/map/hex-map';
import type { Terrain, TerrainGlyph } from '@shared/model/map/terrain';
import { type Context, stroke } from '../art/canvas';
import { fontOf } from '../art/fonts';
import { faded, mix, washOf } from '../art/palette';
import { cornerAfter, hexCentre, hexesIn, hexUnder, type Lattice, latticeAt } from '../geometry/hexes';
import { type Rectangle, rectangleAround } from '../geometry/rectangle';
import { pixels, type Sheet } from './sheet';

const LEAST_PIXELS_FOR_GRID = 12;
const LEAST_PIXELS_FOR_NUMBERS = 34;
const NUMBER_OPACITY = { light: { local: 0.56, region: 0.72 }, dark: { local: 0.42, region: 0.65 } };
/** Glyphs that are tall enough to reach the number. */
const TALL_GLYPHS = new Set<TerrainGlyph>(['mountains', 'high-mountains', 'heavy-forest', 'forest', 'jungle']);

/** Three sides of each hex: its neighbours draw the other three. */
function gridPath(area: Rectangle, lattice: Lattice): Path2D {
  const path = new Path2D();
  for (const hex of hexesIn(area, lattice)) {
    const start = cornerAfter(hex, -1, lattice);
    path.moveTo(start.x, start.y);
    for (let side = 0; side < 3; side++) {
      const corner = cornerAfter(hex, side, lattice);
      path.lineTo(corner.x, corner.y);
    }
  }
  return path;
}

export function drawGrid(context: Context, sheet: Sheet, area: Rectangle): void {
  const { scene, ground, palette } = sheet;
  const hexPixels = ground.lattice.span * sheet.pixelsPerHex;
  if (hexPixels < LEAST_PIXELS_FOR_GRID) return;
  const fullOpacity = scene.scale === 'region' ? 0.34 : 0.19;
  const opacity = fullOpacity * Math.min(1, hexPixels / 36) * (palette.theme === 'dark' ? 0.7 : 1);
  stroke(context, gridPath(area, ground.lattice), faded(palette.ink, opacity), pixels(sheet, 1));
  if (scene.scale === 'region') return;
  const regions = gridPath(area, latticeAt(scene.map.orientation, 'region'));
  stroke(context, regions, faded(palette.ink, 0.045), pixels(sheet, Math.min(4, hexPixels / 14)));
}

/** The colour of the ground behind a number, so that its halo reads as a gap in the glyphs. */
function haloOf({ scene, palette }: Sheet, localHex: Hex, terrain: Terrain): string {
  const wash = washOf(terrain, palette.theme);
  const fog = scene.fog === 'veiled' ? fogAt(scene.map, localHex) : 'visited';
  return fog === 'visited' ? wash : mix(wash, palette.veil.colour, palette.veil[fog]);
}

/** The context counts in CSS pixels. A number gives way to a name or an icon. */
export function drawHexNumbers(context: Context, sheet: Sheet, area: Rectangle): void {
  const { scene, ground, palette, pixelsPerHex } = sheet;
  const hexPixels = ground.lattice.span * pixelsPerHex;
  if (hexPixels < LEAST_PIXELS_FOR_NUMBERS) return;
  const fontPixels = Math.min(13, 7.6 + hexPixels / 28);
  const drop = scene.map.orientation === 'flat' ? 0.45 : 0.4;
  context.font = fontOf('figures', fontPixels);
  const opacity = NUMBER_OPACITY[palette.theme][scene.scale];
  const isOverScan = sheet.scan !== null && (scene.map.underlay?.opacity ?? 0) > 0;
  context.lineWidth = 3.5;
  context.lineJoin = 'round';
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  for (const hex of hexesIn(area, ground.lattice)) {
    const centre = hexCentre(hex, ground.lattice);
    const at = { x: centre.x, y: centre.y - ground.lattice.span * drop + pixels(sheet, fontPixels * 0.55) };
    const terrain = ground.shown(hex);
    if (!terrain || !ground.local(hexUnder(at, ground.localLattice))) continue;
    const label = labelAtScale(scene.map, hex, scene.scale);
    const box = rectangleAround(at, pixels(sheet, label.length * fontPixels * 0.5), pixels(sheet, fontPixels * 0.7));
    if (sheet.lettering.taken.isTaken(box)) continue;
    // Halos are slow, so only the numbers that have something behind them get one.
    const isCrowded = isOverScan || TALL_GLYPHS.has(terrain.glyph) || sheet.courses.verges.isTaken(box);
    if (isCrowded) {
      const halo = isOverScan ? palette.paper : haloOf(sheet, hexUnder(at, ground.localLattice), terrain);
      context.strokeStyle = faded(halo, isOverScan ? 0.6 : 0.88);
      context.strokeText(label, at.x * pixelsPerHex, at.y * pixelsPerHex);
    }
    context.fillStyle = faded(palette.ink, isCrowded ? opacity + 0.12 : opacity);
    context.fillText(label, at.x * pixelsPerHex, at.y * pixelsPerHex);
  }
}
