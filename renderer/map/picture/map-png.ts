import type { Scale } from '@shared/base/hex/region';
import { milesAtScale } from '@shared/model/map/hex-map';
import { type Terrain, usesTerrain } from '@shared/model/map/terrain';
import { blankCanvas, type Context } from '../art/canvas';
import { fontOf, loadMapFonts } from '../art/fonts';
import { MarkSprites } from '../art/mark-sprites';
import { faded, PALETTES } from '../art/palette';
import { gridExtent } from '../geometry/hexes';
import { centreOf, type Rectangle, type Size, sizeOf } from '../geometry/rectangle';
import { type Fitting, layOutLettering } from '../lettering/lay-out-lettering';
import { measureOnCanvas } from '../lettering/lettering';
import { drawCompass, drawScaleBar, type Overlay } from '../overlay/overlay';
import { drawSheet } from '../sheet/draw-sheet';
import { Overview } from '../sheet/overview';
import { loadScan } from '../sheet/scan';
import { Ground, plotCourses, type Scene } from '../sheet/scene';
import type { Sheet } from '../sheet/sheet';
import { drawSwatch } from '../terrain-swatch';
import type { Camera } from '../view/camera';

/** In device pixels. The window gets a turn between pieces. */
const PIECE_PIXELS = 768;

/** Fills a canvas with one view of a scene, on paper to its edges. */
export async function drawStill(
  context: Context,
  scene: Scene,
  camera: Camera,
  pixelRatio: number,
  fitting?: Fitting,
): Promise<void> {
  await loadMapFonts();
  const { pixelsPerHex } = camera;
  const ground = new Ground(scene);
  const courses = plotCourses(scene.map);
  const palette = PALETTES[scene.theme];
  const sheet: Sheet = {
    scene,
    ground,
    courses,
    pixelsPerHex,
    pixelRatio,
    overview: new Overview(scene, ground),
    scan: scene.underlayUrl ? await loadScan(scene.underlayUrl).catch(() => null) : null,
    palette: { ...palette, desk: palette.paper },
    sprites: new MarkSprites(scene.theme, pixelsPerHex, pixelRatio),
    lettering: layOutLettering(scene, courses, pixelsPerHex, measureOnCanvas(), fitting),
  };

  const { width, height } = context.canvas;
  const left = Math.round(camera.x * pixelsPerHex * pixelRatio - width / 2);
  const top = Math.round(camera.y * pixelsPerHex * pixelRatio - height / 2);
  for (let y = 0; y < height; y += PIECE_PIXELS) {
    for (let x = 0; x < width; x += PIECE_PIXELS) {
      const piece = blankCanvas(Math.min(PIECE_PIXELS, width - x), Math.min(PIECE_PIXELS, height - y));
      drawSheet(piece, sheet, { x: left + x, y: top + y });
      context.drawImage(piece.canvas, x, y);
      await new Promise((resolve) => setTimeout(resolve));
    }
  }
  for (const copy of sheet.scan ?? []) copy.close();
}

/** Sizes are in CSS pixels, each of which is `pixelRatio` pixels of the file. */
interface PictureLayout {
  size: Size;
  camera: Camera;
  pixelRatio: number;
}

const PIXELS_PER_HEX = { local: 56, region: 24 };
/** Round the hexes: the border and paper, with the title above and the key below. */
const MARGINS = { side: 56, top: 104, bottom: 84 };
const KEY_ENTRY = { width: 150, height: 38 };
const LEAST_WIDTH = 640;
/** Of the file. The paper's grain packs badly, so only a map that needs the room takes more than `sharpArea`. */
const MOST_PIXELS = { side: 8000, area: 32_000_000, sharpArea: 8_000_000 };
const SHARPEST_RATIO = 2;

function keyColumns(width: number): number {
  return Math.floor((width - 2 * MARGINS.side) / KEY_ENTRY.width);
}

function sizeAt(extent: Rectangle, pixelsPerHex: number, keyEntries: number): Size {
  const hexes = sizeOf(extent);
  const width = Math.max(LEAST_WIDTH, Math.ceil(hexes.width * pixelsPerHex) + 2 * MARGINS.side);
  const keyHeight = Math.ceil(keyEntries / keyColumns(width)) * KEY_ENTRY.height;
  return { width, height: Math.ceil(hexes.height * pixelsPerHex) + MARGINS.top + MARGINS.bottom + keyHeight };
}

function greatestRatio({ width, height }: Size, area = MOST_PIXELS.area): number {
  return Math.min(MOST_PIXELS.side / Math.max(width, height), Math.sqrt(area / (width * height)));
}

/** A large map gives up sharpness first, and then the size of its hexes. */
export function layOutPicture(extent: Rectangle, scale: Scale, keyEntries: number): PictureLayout {
  let pixelsPerHex = PIXELS_PER_HEX[scale];
  while (pixelsPerHex > 1 && greatestRatio(sizeAt(extent, pixelsPerHex, keyEntries)) < 1) pixelsPerHex *= 0.97;
  const size = sizeAt(extent, pixelsPerHex, keyEntries);
  const y = extent.top + (size.height / 2 - MARGINS.top) / pixelsPerHex;
  return {
    size,
    camera: { x: centreOf(extent).x, y, pixelsPerHex },
    pixelRatio: Math.min(SHARPEST_RATIO, Math.max(1, Math.floor(greatestRatio(size, MOST_PIXELS.sharpArea) * 4) / 4)),
  };
}

const SWATCH_PIXELS = 32;

function drawTitle({ context, palette, view }: Overlay, { map, scale }: Scene): void {
  context.textAlign = 'center';
  context.textBaseline = 'alphabetic';
  context.fillStyle = palette.ink;
  context.font = fontOf('boldName', 32);
  context.fillText(map.name, view.width / 2, 48, view.width - 4 * MARGINS.side);
  context.fillStyle = faded(palette.ink, 0.7);
  context.font = fontOf('italicName', 15);
  context.fillText(`${milesAtScale(map, scale)} miles to the hex`, view.width / 2, 70);
}

/** Draws the terrains in centred rows, of which the first is at `top`. */
function drawKey({ context, palette, view }: Overlay, terrains: Terrain[], top: number, pixelRatio: number): void {
  const rows = Math.ceil(terrains.length / keyColumns(view.width));
  const columns = Math.ceil(terrains.length / rows);
  const left = (view.width - columns * KEY_ENTRY.width) / 2;
  const swatch = document.createElement('canvas');
  context.font = fontOf('name', 15);
  context.fillStyle = palette.ink;
  context.textAlign = 'left';
  context.textBaseline = 'middle';
  for (const [index, terrain] of terrains.entries()) {
    const x = Math.round(left + (index % columns) * KEY_ENTRY.width);
    const y = top + Math.floor(index / columns) * KEY_ENTRY.height;
    drawSwatch(swatch, { terrain, theme: palette.theme, size: SWATCH_PIXELS }, pixelRatio);
    context.drawImage(swatch, x, y, SWATCH_PIXELS, SWATCH_PIXELS);
    context.fillText(terrain.name, x + SWATCH_PIXELS + 7, y + SWATCH_PIXELS / 2, KEY_ENTRY.width - SWATCH_PIXELS - 12);
  }
}

/** The whole of a scene as a PNG, with a title, compass, scale bar and key. */
export async function mapToPng(scene: Scene): Promise<Uint8Array<ArrayBuffer>> {
  const { map, scale, theme } = scene;
  const terrains = Object.values(scene.terrains)
    .filter(({ id }) => usesTerrain(map.grid, id))
    .sort((a, b) => a.order - b.order);
  const extent = gridExtent(map.grid, map.orientation);
  const { size, camera, pixelRatio } = layOutPicture(extent, scale, terrains.length);
  const context = blankCanvas(size.width * pixelRatio, size.height * pixelRatio);
  await drawStill(context, scene, camera, pixelRatio);

  context.scale(pixelRatio, pixelRatio);
  const overlay = { context, camera, view: size, palette: PALETTES[theme] };
  const keyTop = MARGINS.top + Math.ceil((extent.bottom - extent.top) * camera.pixelsPerHex) + 32;
  drawTitle(overlay, scene);
  drawKey(overlay, terrains, keyTop, pixelRatio);
  // On the screen these two keep clear of the toolbars. Here they line up with the border.
  context.translate(MARGINS.side - 28, 0);
  drawScaleBar(overlay, map.milesPerHex);
  context.translate(-MARGINS.side + 8, -56);
  drawCompass(overlay);

  const png = await new Promise<Blob | null>((resolve) => context.canvas.toBlob(resolve, 'image/png'));
  if (!png) throw new Error('There was not enough memory to draw it.');
  return new Uint8Array(await png.arrayBuffer());
}
