import type { Terrain } from '@shared/model/map/terrain';
import { type ReactElement, useLayoutEffect, useRef } from 'react';
import { contextOf, fill, polygonsPath, stroke } from './art/canvas';
import { marksOfGlyph } from './art/glyphs';
import { MarkSprites } from './art/mark-sprites';
import { faded, inksOf, type Theme, washOf } from './art/palette';
import { CORNER_REACH, hexCorners, latticeAt } from './geometry/hexes';

export interface TerrainSwatchProps {
  terrain: Terrain;
  theme: Theme;
  /** Its width and height in CSS pixels. */
  size: number;
}

const ORIGIN = { q: 0, r: 0 };
/** Bolder than on the map, where a glyph has its neighbours to help it read. */
const PEN_WEIGHT = 1.35;

export function drawSwatch(
  canvas: HTMLCanvasElement,
  { terrain, theme, size }: TerrainSwatchProps,
  pixelRatio: number,
): void {
  canvas.width = Math.round(size * pixelRatio);
  canvas.height = canvas.width;
  const context = contextOf(canvas);
  const middle = Math.round(canvas.width / 2);
  const pixelsPerHex = (size - 1) / (2 * CORNER_REACH);
  const zoom = pixelsPerHex * pixelRatio;
  const outline = polygonsPath([hexCorners(ORIGIN, latticeAt('flat', 'local'))]);
  context.setTransform(zoom, 0, 0, zoom, middle, middle);
  fill(context, outline, washOf(terrain, theme));
  stroke(context, outline, faded(inksOf(terrain, theme).line, 0.7), 1 / pixelsPerHex);
  context.clip(outline);

  context.setTransform(1, 0, 0, 1, middle, middle);
  const sprites = new MarkSprites(theme, pixelsPerHex, pixelRatio, PEN_WEIGHT);
  // There is no hex number here, so the glyph moves up into its room.
  const marks = marksOfGlyph(terrain.glyph, { x: 0, y: -0.08 }, 1, ORIGIN);
  for (const mark of marks.sort((a, b) => a.y - b.y)) sprites.stamp(context, mark, terrain);
}

/** One hex of a terrain, as the map draws it. It is decoration: put the terrain's name beside it. */
export function TerrainSwatch({ terrain, theme, size }: TerrainSwatchProps): ReactElement {
  const canvasRef = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (canvasRef.current) drawSwatch(canvasRef.current, { terrain, theme, size }, devicePixelRatio);
  }, [terrain, theme, size]);
  return <canvas ref={canvasRef} style={{ width: size, height: size, flex: 'none' }} />;
}
