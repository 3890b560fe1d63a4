import { type Hex, sameHex } from '../../base/hex/axial';
import { hexToPoint, type Orientation, type Point } from '../../base/hex/layout';
import { regionToCentre, type Scale } from '../../base/hex/region';
import { refuse } from '../../base/refusal';
import type { HexMap, Underlay } from './hex-map';
import { cellToHex } from './terrain';

export type Placement = Pick<Underlay, 'x' | 'y' | 'unitsPerPixel' | 'radians'>;

export type ImageSize = NonNullable<Underlay['size']>;

/** A pixel of the scan, and the hex whose centre is printed there. */
export interface Mark {
  pixel: Point;
  hex: Hex;
}

/** Any nearer, and a slip of one pixel would turn the scan by several degrees. */
const LEAST_PIXELS_APART = 20;

function between(from: Point, to: Point): { length: number; radians: number } {
  const [across, down] = [to.x - from.x, to.y - from.y];
  return { length: Math.hypot(across, down), radians: Math.atan2(down, across) };
}

/** Where a pixel of the scan lies, on the plane of `hexToPoint`. */
export function pixelToPoint({ x, y, unitsPerPixel, radians }: Placement, pixel: Point): Point {
  const [cos, sin] = [Math.cos(radians) * unitsPerPixel, Math.sin(radians) * unitsPerPixel];
  return { x: x + pixel.x * cos - pixel.y * sin, y: y + pixel.x * sin + pixel.y * cos };
}

/** The one position, size and turn that put both marks on their hexes, which are in the coordinates of `scale`. */
export function lineUp(first: Mark, second: Mark, scale: Scale, orientation: Orientation): Placement {
  if (sameHex(first.hex, second.hex)) refuse('Both marks have the same number. Choose two hexes far apart.');
  const onScan = between(first.pixel, second.pixel);
  if (onScan.length < LEAST_PIXELS_APART) refuse('The marks are too close together. Choose two hexes far apart.');

  const centreOf = ({ hex }: Mark) => hexToPoint(scale === 'region' ? regionToCentre(hex) : hex, orientation);
  const anchor = centreOf(first);
  const onMap = between(anchor, centreOf(second));
  const turn = onMap.radians - onScan.radians;
  // Adding 0 turns -0, which JSON cannot hold, into 0.
  const radians = Math.atan2(Math.sin(turn), Math.cos(turn)) + 0;
  const unitsPerPixel = onMap.length / onScan.length;
  const offset = pixelToPoint({ x: 0, y: 0, unitsPerPixel, radians }, first.pixel);
  return { x: anchor.x - offset.x + 0, y: anchor.y - offset.y + 0, unitsPerPixel, radians };
}

/** Rounding, or a second scan's margins, can change the proportions this much. */
const MOST_CHANGE_OF_SHAPE = 0.03;

/**
 * The same line-up for a larger or smaller copy, or null for an image of another shape.
 * Neither measure cares which side is which, since a photograph may be stored on its side.
 */
export function resized(placement: Placement, from: ImageSize, to: ImageSize): Placement | null {
  const shapeOf = ({ width, height }: ImageSize): number => Math.max(width, height) / Math.min(width, height);
  if (Math.abs(shapeOf(to) / shapeOf(from) - 1) > MOST_CHANGE_OF_SHAPE) return null;
  const factor = Math.sqrt((from.width * from.height) / (to.width * to.height));
  return { ...placement, unitsPerPixel: placement.unitsPerPixel * factor };
}

/** Until it is lined up, a scan lies upright in the middle of the map, as large as will fit. */
export function fitOverMap({ grid, orientation }: HexMap, { width, height }: ImageSize): Placement {
  const columns = Math.max(1, ...grid.rows.map((row) => row.length));
  const corners = [grid.left, grid.left + columns - 1].flatMap((column) =>
    [grid.top, grid.top + grid.rows.length - 1].map((row) => hexToPoint(cellToHex(column, row), orientation)),
  );
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  const unitsPerPixel = Math.min((right - left + 1) / width, (bottom - top + 1) / height);
  return {
    x: (left + right - width * unitsPerPixel) / 2,
    y: (top + bottom - height * unitsPerPixel) / 2,
    unitsPerPixel,
    radians: 0,
  };
}

/** An image that has been copied beside the campaign. */
export interface StoredImage {
  imageName: string;
  width: number;
  height: number;
}
