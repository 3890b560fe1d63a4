import { hexToPoint, type Orientation } from '@shared/base/hex/layout';
import type { Area } from '@shared/model/map/hex-map';
import { type Context, fill, polygonsPath, stroke } from '../art/canvas';
import { faded, tintInkOf } from '../art/palette';
import { latticeAt } from '../geometry/hexes';
import { contains, grow, overlaps, type Rectangle, rectangleOver } from '../geometry/rectangle';
import { washPath } from './patches';
import { keyedHexes, shownAreas } from './scene-changes';
import { penScale, pixels, type Sheet } from './sheet';

const LEAST_PIXELS_FOR_KEYS = 9;
/** From a hex's centre: clear of its number, its place's icon and the name beneath that. */
const KEY_OFFSET = { x: -0.36, y: -0.1 };

interface AreaShape {
  orientation: Orientation;
  outline: Path2D;
  bounds: Rectangle;
}

const shapes = new WeakMap<Area['hexes'], AreaShape>();

function shapeOf({ hexes }: Area, orientation: Orientation): AreaShape {
  const known = shapes.get(hexes);
  if (known?.orientation === orientation) return known;
  const outline = washPath(hexes, latticeAt(orientation, 'local'));
  const shape = {
    orientation,
    outline,
    bounds: grow(rectangleOver(hexes.map((hex) => hexToPoint(hex, orientation))), 1),
  };
  shapes.set(hexes, shape);
  return shape;
}

/** As a county is tinted in an old atlas: a thin wash, a stronger ribbon inside the border, and a fine line. */
export function drawAreas(context: Context, sheet: Sheet, part: Rectangle): void {
  const pen = pixels(sheet, penScale(sheet));
  for (const area of shownAreas(sheet.scene)) {
    const { outline, bounds } = shapeOf(area, sheet.scene.map.orientation);
    if (!overlaps(bounds, part)) continue;
    fill(context, outline, faded(area.colour, 0.15));
    context.save();
    context.clip(outline);
    stroke(context, outline, faded(area.colour, 0.16), 18 * pen);
    stroke(context, outline, faded(area.colour, 0.22), 9 * pen);
    context.restore();
    stroke(context, outline, tintInkOf(area.colour, sheet.palette.theme), 1.3 * pen);
  }
}

/** A small lozenge in each hex that the referee has written about. */
export function drawKeyMarks(context: Context, sheet: Sheet, part: Rectangle): void {
  const { scene, palette, pixelsPerHex } = sheet;
  if (pixelsPerHex < LEAST_PIXELS_FOR_KEYS) return;
  const near = grow(part, 1);
  const reach = pixels(sheet, 4.4 * penScale(sheet));
  const lozenges = keyedHexes(scene)
    .map((hex) => hexToPoint(hex, scene.map.orientation))
    .filter((centre) => contains(near, centre))
    .map((centre) => {
      const [x, y] = [centre.x + KEY_OFFSET.x, centre.y + KEY_OFFSET.y];
      return [
        { x, y: y - reach },
        { x: x + reach * 0.72, y },
        { x, y: y + reach },
        { x: x - reach * 0.72, y },
      ];
    });
  const path = polygonsPath(lozenges);
  stroke(context, path, palette.paper, reach * 0.6);
  fill(context, path, palette.ink);
}
