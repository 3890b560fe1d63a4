import type { Point } from '@shared/base/hex/layout';
import { type Context, fill, linePath, polygonsPath, stroke } from '../art/canvas';
import { distance, POINTS_PER_STEP } from '../geometry/curves';
import type { Rectangle } from '../geometry/rectangle';
import type { Course } from './scene';
import { penScale, pixels, type Sheet, type Zoom } from './sheet';

const LEAST_PIXELS_FOR_MINOR_COURSES = 6;
/** In pixels at the opening zoom. */
const WIDTHS = { river: { source: 1.4, mouth: 5.5 }, stream: { source: 0.1, mouth: 1.3 } };
/** A waterway reaches most of its width within about this many hexes of its source. */
const HEXES_TO_SWELL = 12;

function coursesIn(sheet: Sheet, area: Rectangle, kind: Course['kind']): Course[] {
  const isMinor = kind === 'stream' || kind === 'trail';
  if (isMinor && sheet.pixelsPerHex < LEAST_PIXELS_FOR_MINOR_COURSES) return [];
  return sheet.courses.index.within(area).filter((course) => course.kind === kind);
}

/** Far out, one point a hex is as many as can be seen. */
function strideOf(sheet: Zoom): number {
  return sheet.pixelsPerHex < LEAST_PIXELS_FOR_MINOR_COURSES ? POINTS_PER_STEP : 1;
}

function pointsOf(sheet: Zoom, { points }: Course): Point[] {
  const stride = strideOf(sheet);
  return points.filter((_, index) => index % stride === 0);
}

/** Down one bank and back up the other. */
export function banksOf(sheet: Zoom, course: Course): Point[] {
  const widths = course.kind === 'river' ? WIDTHS.river : WIDTHS.stream;
  const points = pointsOf(sheet, course);
  const nearBank: Point[] = [];
  const farBank: Point[] = [];
  for (const [index, point] of points.entries()) {
    const before = points[index - 1] ?? point;
    const after = points[index + 1] ?? point;
    const swell = 1 - Math.exp((-index * strideOf(sheet)) / POINTS_PER_STEP / HEXES_TO_SWELL);
    const width = pixels(sheet, (widths.source + (widths.mouth - widths.source) * swell) * penScale(sheet));
    const reach = width / 2 / (distance(before, after) || 1);
    const across = { x: (before.y - after.y) * reach, y: (after.x - before.x) * reach };
    nearBank.push({ x: point.x + across.x, y: point.y + across.y });
    farBank.push({ x: point.x - across.x, y: point.y - across.y });
  }
  return [...nearBank, ...farBank.reverse()];
}

export function drawWaterways(context: Context, sheet: Sheet, area: Rectangle): void {
  const channels = (['stream', 'river'] as const).flatMap((kind) => {
    return coursesIn(sheet, area, kind).map((course) => polygonsPath([banksOf(sheet, course)]));
  });
  // All the banks go down before any water, so that a tributary opens into its river.
  for (const channel of channels)
    stroke(context, channel, sheet.palette.riverBank, pixels(sheet, 1.3 * penScale(sheet)));
  for (const channel of channels) fill(context, channel, sheet.palette.river);
}

export function drawWays(context: Context, sheet: Sheet, area: Rectangle): void {
  const { palette } = sheet;
  const pen = pixels(sheet, penScale(sheet));
  const pathsOf = (kind: Course['kind']) => {
    return coursesIn(sheet, area, kind).map((course) => linePath(pointsOf(sheet, course)));
  };
  for (const trail of pathsOf('trail')) stroke(context, trail, palette.trail, 1.4 * pen, [4 * pen, 4 * pen]);
  const roads = pathsOf('road');
  for (const road of roads) stroke(context, road, palette.roadCasing, 4.2 * pen);
  for (const road of roads) stroke(context, road, palette.road, 2.3 * pen);
}
