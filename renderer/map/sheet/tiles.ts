import { blankCanvas, type Context, finishDrawing } from '../art/canvas';
import { distance } from '../geometry/curves';
import { centreOf, intersection, overlaps, type Rectangle, sizeOf, union } from '../geometry/rectangle';
import { drawSheet } from './draw-sheet';
import type { Sheet } from './sheet';

/** In device pixels. Drawing one has to leave time for the rest of a frame, so they are smaller where hexes crowd. */
const TILE_PIXELS = { crowded: 160, roomy: 256 };
const MOST_CROWDED_HEX_PIXELS = 30;

interface Square {
  key: string;
  column: number;
  row: number;
  area: Rectangle;
}

interface Tile extends Square {
  context: Context;
  /** The part that an edit has put out of date. It is shown as it was until it has been drawn again. */
  stale: Rectangle | null;
}

/** A tile's picture, and where it goes on the screen in device pixels. */
export interface Placement {
  image: HTMLCanvasElement;
  box: Rectangle;
}

/** A sheet cut into squares that are drawn once each, so that panning costs the same on any map at any zoom. */
export class Tiles {
  private readonly drawn = new Map<string, Tile>();
  /** The side of a tile in map units. */
  readonly side: number;
  private readonly pixels: number;

  constructor(public sheet: Sheet) {
    const zoom = sheet.pixelsPerHex * sheet.pixelRatio;
    this.pixels = TILE_PIXELS[zoom <= MOST_CROWDED_HEX_PIXELS ? 'crowded' : 'roomy'];
    this.side = this.pixels / zoom;
  }

  isFinished(area: Rectangle): boolean {
    return this.unfinishedIn(area).length === 0;
  }

  /** Draws what the area lacks, from its middle outward, until the time is up. It always draws something. */
  fillIn(area: Rectangle, milliseconds: number): void {
    const deadline = performance.now() + milliseconds;
    const middle = centreOf(area);
    const remoteness = (square: Square) => distance(centreOf(square.area), middle);
    for (const square of this.unfinishedIn(area).sort((a, b) => remoteness(a) - remoteness(b))) {
      const tile = this.drawn.get(square.key);
      if (tile?.stale) this.mend(tile, tile.stale);
      else this.drawWhole(square);
      if (performance.now() >= deadline) return;
    }
  }

  forgetOutside(area: Rectangle): void {
    for (const tile of this.drawn.values()) if (!overlaps(tile.area, area)) this.drawn.delete(tile.key);
  }

  outdate(parts: readonly Rectangle[]): void {
    for (const tile of this.drawn.values()) {
      for (const part of parts) {
        if (overlaps(tile.area, part)) tile.stale = union(tile.stale ?? part, part);
      }
    }
  }

  /** What there is of `area`, at `zoom` device pixels a hex. */
  placements(area: Rectangle, zoom: number): Placement[] {
    const stretch = zoom / (this.sheet.pixelsPerHex * this.sheet.pixelRatio);
    // Edges fall on whole pixels, or hairlines would show between tiles.
    const edge = (index: number, start: number) => Math.round(index * this.pixels * stretch) - Math.round(start * zoom);
    return [...this.drawn.values()]
      .filter((tile) => overlaps(tile.area, area))
      .map(({ context, column, row }) => ({
        image: context.canvas,
        box: {
          left: edge(column, area.left),
          top: edge(row, area.top),
          right: edge(column + 1, area.left),
          bottom: edge(row + 1, area.top),
        },
      }));
  }

  private drawWhole(square: Square): void {
    const context = blankCanvas(this.pixels, this.pixels);
    drawSheet(context, this.sheet, { x: square.column * this.pixels, y: square.row * this.pixels });
    finishDrawing(context);
    this.drawn.set(square.key, { ...square, context, stale: null });
  }

  private mend(tile: Tile, stale: Rectangle): void {
    const zoom = this.pixels / this.side;
    const part = intersection(stale, tile.area);
    const origin = { x: Math.floor(part.left * zoom), y: Math.floor(part.top * zoom) };
    const { width, height } = sizeOf(part);
    const patch = blankCanvas(width * zoom + 1, height * zoom + 1);
    drawSheet(patch, this.sheet, origin);
    tile.context.resetTransform();
    tile.context.drawImage(patch.canvas, origin.x - tile.column * this.pixels, origin.y - tile.row * this.pixels);
    tile.stale = null;
  }

  private unfinishedIn(area: Rectangle): Square[] {
    const { side } = this;
    const unfinished: Square[] = [];
    for (let row = Math.floor(area.top / side); row < area.bottom / side; row++) {
      for (let column = Math.floor(area.left / side); column < area.right / side; column++) {
        const key = `${column},${row}`;
        if (this.drawn.get(key)?.stale === null) continue;
        const square = { left: column * side, top: row * side, right: (column + 1) * side, bottom: (row + 1) * side };
        unfinished.push({ key, column, row, area: square });
      }
    }
    return unfinished;
  }
}
