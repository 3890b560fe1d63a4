import { blankCanvas, type Context } from '../art/canvas';
import { loadMapFonts } from '../art/fonts';
import { MarkSprites } from '../art/mark-sprites';
import { PALETTES } from '../art/palette';
import { layOutLettering } from '../lettering/lay-out-lettering';
import { measureOnCanvas } from '../lettering/lettering';
import { plotCourses } from '../sheet/courses';
import { drawSheet } from '../sheet/draw-sheet';
import { Ground } from '../sheet/ground';
import { Overview } from '../sheet/overview';
import { loadScan } from '../sheet/scan';
import type { Scene } from '../sheet/scene';
import type { Sheet } from '../sheet/sheet';
import type { Camera } from '../view/camera';

/** In device pixels. The window gets a turn between pieces. */
const PIECE_PIXELS = 768;

/** Fills a canvas with one view of a scene, on paper to its edges. */
export async function drawStill(context: Context, scene: Scene, camera: Camera, pixelRatio: number): Promise<void> {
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
    lettering: layOutLettering(scene, courses, pixelsPerHex, measureOnCanvas()),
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
