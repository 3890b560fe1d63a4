import type { Point } from '@shared/base/hex/layout';
import type { Terrain } from '@shared/model/map/terrain';
import { blankCanvas, type Context } from './canvas';
import { drawDrawing, type Mark } from './drawing';
import { marksOfGlyph, type PlacedMark } from './glyphs';
import { inksOf, type Theme } from './palette';

interface Sprite {
  image: HTMLCanvasElement;
  /** Where the mark's origin is in the image. */
  footX: number;
  footY: number;
}

/** Draws each mark once for a theme and zoom, and stamps copies of it. */
export class MarkSprites {
  private readonly sprites = new Map<Mark, Map<string, Sprite>>();
  private readonly glyphs = new Map<string, HTMLCanvasElement>();

  constructor(
    private readonly theme: Theme,
    private readonly pixelsPerHex: number,
    private readonly pixelRatio: number,
    private readonly penWeight = 1,
  ) {}

  /** The context counts in device pixels. Stamps land on whole ones, which keeps them sharp and quick. */
  stamp(context: Context, placed: PlacedMark, terrain: Terrain): void {
    const { image, footX, footY } = this.spriteFor(placed, terrain);
    const zoom = this.pixelsPerHex * this.pixelRatio;
    context.drawImage(image, Math.round(placed.x * zoom) - footX, Math.round(placed.y * zoom) - footY);
  }

  /** All the marks of a local hex in one stamp, which is several times as quick. `pattern` picks their arrangement. */
  stampGlyph(context: Context, centre: Point, terrain: Terrain, pattern: number): void {
    const zoom = this.pixelsPerHex * this.pixelRatio;
    const reach = Math.ceil(zoom * 0.62) + 2;
    const key = `${terrain.id} ${pattern}`;
    let image = this.glyphs.get(key);
    if (!image) {
      const glyph = blankCanvas(2 * reach, 2 * reach);
      glyph.translate(reach, reach);
      const marks = marksOfGlyph(terrain.glyph, { x: 0, y: 0 }, 1, { q: pattern, r: 0 });
      for (const mark of marks.sort((a, b) => a.y - b.y)) this.stamp(glyph, mark, terrain);
      image = glyph.canvas;
      this.glyphs.set(key, image);
    }
    context.drawImage(image, Math.round(centre.x * zoom) - reach, Math.round(centre.y * zoom) - reach);
  }

  private spriteFor(placed: PlacedMark, terrain: Terrain): Sprite {
    const ofMark = this.sprites.get(placed.mark) ?? new Map<string, Sprite>();
    this.sprites.set(placed.mark, ofMark);
    const key = `${terrain.id} ${placed.variant} ${placed.size}`;
    const sprite = ofMark.get(key) ?? this.draw(placed, terrain);
    ofMark.set(key, sprite);
    return sprite;
  }

  private draw({ mark, variant, size }: PlacedMark, terrain: Terrain): Sprite {
    const zoom = (size * this.pixelsPerHex * this.pixelRatio) / 100;
    // The pen grows more slowly than the drawing, as an engraver would change nibs.
    const pen = 0.14 * this.penWeight * Math.sqrt(this.pixelsPerHex) * this.pixelRatio;
    const margin = Math.ceil(pen + 3 * zoom);
    const footX = Math.ceil((mark.width * zoom) / 2) + margin;
    const footY = Math.ceil(mark.height * zoom) + margin;
    const context = blankCanvas(footX * 2, footY + margin);
    context.setTransform(zoom, 0, 0, zoom, footX, footY);
    drawDrawing(context, mark.variants[variant] ?? [], inksOf(terrain, this.theme), pen / zoom);
    return { image: context.canvas, footX, footY };
  }
}
