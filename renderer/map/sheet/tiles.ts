import type { Point } from '@shared/hex/layout';
import { blankCanvas, type Context } from '../art/canvas';
import { distance } from '../geometry/curves';
import { centreOf, contains, grow, overlaps, type Rectangle } from '../geometry/rectangle';
import { drawSheet } from './draw-sheet';
import type { Sheet } from './sheet';

/** In device pixels. A multiple of the paper's grain, so that no seam shows. */
const TILE_PIXELS = 384;

interface Square {
  key: string;
  column: number;
  row: number;
  area: Rectangle;
}

/** A sheet cut into squares that are drawn once each, so that panning costs the same on any map at any zoom. */
export class Tiles {
  private readonly drawn = new Map<string, Square & { image: HTMLCanvasElement }>();
  /** The side of a tile in map units. */
  readonly side: number;

  constructor(public sheet: Sheet) {
    this.side = TILE_PIXELS / (sheet.pixelsPerHex * sheet.pixelRatio);
  }

  covers(area: Rectangle): boolean {
    return this.missingFrom(area).length === 0;
  }

  /** Draws at most `limit` of the tiles that the area lacks, from its middle outward. */
  fillIn(area: Rectangle, limit: number): void {
    const middle = centreOf(area);
    const remoteness = (square: Square) => distance(centreOf(square.area), middle);
    const missing = this.missingFrom(area).sort((a, b) => remoteness(a) - remoteness(b));
    for (const square of missing.slice(0, limit)) {
      const context = blankCanvas(TILE_PIXELS, TILE_PIXELS);
      drawSheet(context, this.sheet, { x: square.column * TILE_PIXELS, y: square.row * TILE_PIXELS });
      this.drawn.set(square.key, { ...square, image: context.canvas });
    }
  }

  forgetOutside(area: Rectangle): void {
    for (const tile of this.drawn.values()) if (!overlaps(tile.area, area)) this.drawn.delete(tile.key);
  }

  forgetNear(points: readonly Point[], reach: number): void {
    for (const tile of this.drawn.values()) {
      const affected = grow(tile.area, reach);
      if (points.some((point) => contains(affected, point))) this.drawn.delete(tile.key);
    }
  }

  /** Copies what there is of `area` to an untransformed canvas, at `zoom` device pixels a hex. */
  copyTo(context: Context, area: Rectangle, zoom: number): void {
    const stretch = zoom / (this.sheet.pixelsPerHex * this.sheet.pixelRatio);
    // Edges fall on whole pixels, or hairlines would show between tiles.
    const edge = (index: number, start: number) => Math.round(index * TILE_PIXELS * stretch) - Math.round(start * zoom);
    for (const { image, column, row, area: tileArea } of this.drawn.values()) {
      if (!overlaps(tileArea, area)) continue;
      const left = edge(column, area.left);
      const top = edge(row, area.top);
      context.drawImage(image, left, top, edge(column + 1, area.left) - left, edge(row + 1, area.top) - top);
    }
  }

  private missingFrom(area: Rectangle): Square[] {
    const { side } = this;
    const missing: Square[] = [];
    for (let row = Math.floor(area.top / side); row < area.bottom / side; row++) {
      for (let column = Math.floor(area.left / side); column < area.right / side; column++) {
        const key = `${column},${row}`;
        if (this.drawn.has(key)) continue;
        const square = { left: column * side, top: row * side, right: (column + 1) * side, bottom: (row + 1) * side };
        missing.push({ key, column, row, area: square });
      }
    }
    return missing;
  }
}
