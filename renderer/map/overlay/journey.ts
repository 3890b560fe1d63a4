import { type Hex, hexDistance, packedHex, sameHex } from '@shared/base/hex/axial';
import { hexToPoint, type Point } from '@shared/base/hex/layout';
import type { HexMap } from '@shared/model/map/hex-map';
import { circlePath, fill, linePath, stroke } from '../art/canvas';
import { fontOf } from '../art/fonts';
import { faded } from '../art/palette';
import { curveThrough, distance, POINTS_PER_STEP } from '../geometry/curves';
import { contains, grow, intersection, rectangleAround, rectangleOver } from '../geometry/rectangle';
import { drawLettering } from '../lettering/draw-lettering';
import type { MapViewProps } from '../map-view-props';
import { fixedHexKeys, waypointAt } from '../sheet/scene';
import type { Sheet } from '../sheet/sheet';
import { mapToScreen, visibleArea } from '../view/camera';
import { type Overlay, type PartyPosition, partyPoint, type RouteAhead } from './overlay';

/** Further out the prints become dots, and then fewer dots. */
const LEAST_PIXELS = { feet: 30, twoDots: 12 };

function drawTrail({ context, palette, camera, view }: Overlay, prints: Footprint[], sheet: Sheet | null): void {
  const { pixelsPerHex } = camera;
  const showsFeet = pixelsPerHex >= LEAST_PIXELS.feet;
  const dotBeats = pixelsPerHex >= LEAST_PIXELS.twoDots ? 2 : PRINTS_PER_STEP;
  const size = Math.min(3.6, Math.max(1.1, 1.7 * (pixelsPerHex / 40) ** 0.55));
  const visible = grow(visibleArea(camera, view), 1);
  const path = new Path2D();
  for (const print of prints) {
    if (!contains(visible, print) || (!showsFeet && print.beat % dotBeats !== 0)) continue;
    if (sheet?.lettering.taken.isTaken(rectangleAround(print, 4 / pixelsPerHex))) continue;
    const { radians, beat } = print;
    const centre = mapToScreen(print, camera, view);
    const aside = showsFeet ? size * (beat % 2 === 0 ? 1.3 : -1.3) : 0;
    const [x, y] = [centre.x - Math.sin(radians) * aside, centre.y + Math.cos(radians) * aside];
    const length = showsFeet ? size * 1.6 : size;
    path.moveTo(x + Math.cos(radians) * length, y + Math.sin(radians) * length);
    path.ellipse(x, y, length, showsFeet ? size * 0.82 : size, radians, 0, Math.PI * 2);
  }
  stroke(context, path, faded(palette.paper, 0.7), 1.8);
  fill(context, path, palette.footprint);
}

export const PRINTS_PER_STEP = 4;

interface Footprint extends Point {
  /** The way that it points. */
  radians: number;
  /** Its place within its step, from 0. */
  beat: number;
}

/** The trail in stretches of neighbouring hexes. It breaks wherever the party was placed by hand. */
export function unbrokenStretches(trail: readonly Hex[]): Hex[][] {
  const stretches: Hex[][] = [];
  for (const [index, hex] of trail.entries()) {
    const gap = hexDistance(hex, trail[index - 1] ?? hex);
    if (index === 0 || gap > 1) stretches.push([hex]);
    else if (gap === 1) stretches.at(-1)?.push(hex);
  }
  return stretches.filter((stretch) => stretch.length > 1);
}

/** Ground that was walked more than once keeps only its latest prints, which would otherwise be a smudge. */
export function plotTrail(map: HexMap, trail: readonly Hex[]): Footprint[] {
  const fixed = fixedHexKeys(map);
  const printsByStep = new Map<string, Footprint[]>();
  for (const stretch of unbrokenStretches(trail)) {
    const curve = curveThrough(stretch.map((hex) => waypointAt(hex, map.orientation, fixed)));
    for (let step = 0; step < stretch.length - 1; step++) {
      const prints = Array.from({ length: PRINTS_PER_STEP }, (_, beat) => {
        const index = (step + beat / PRINTS_PER_STEP) * POINTS_PER_STEP + 1;
        const [at = { x: 0, y: 0 }, ahead = at] = [curve[index], curve[index + 1]];
        return { ...at, radians: Math.atan2(ahead.y - at.y, ahead.x - at.x), beat };
      });
      const ends = stretch.slice(step, step + 2).map(packedHex);
      printsByStep.set(ends.sort((a, b) => a - b).join(), prints);
    }
  }
  return [...printsByStep.values()].flat();
}

/** Further out, names would hide most of the route, and its camps would hide each other. */
const LEAST_PIXELS_TO_PASS_UNDER = 12;
const LEAST_PIXELS_FOR_CAMPS = 6;

/** The route as it is drawn, in map units. */
interface PlottedRoute {
  line: Point[];
  /** `stretch` is the part of the line in the camp's hex, from its centre outward. */
  camps: { centre: Point; stretch: Point[]; label: string }[];
  waypoints: Point[];
}

/** It bends where a road would, so that it lies along any road that it takes. */
function plotRoute(map: HexMap, party: PartyPosition, route: RouteAhead): PlottedRoute {
  const fixed = fixedHexKeys(map);
  const steps = route.hexes.map((hex) => waypointAt(hex, map.orientation, fixed));
  const line = curveThrough([{ ...partyPoint(party, map.orientation), isFixed: true }, ...steps]);
  // Slow ground can take more than a day, so one hex may hold several nights.
  const labelsByHex = new Map<number, { hex: Hex; labels: string[] }>();
  for (const { hex, label } of route.camps) {
    labelsByHex.set(packedHex(hex), { hex, labels: [...(labelsByHex.get(packedHex(hex))?.labels ?? []), label] });
  }
  const camps = [...labelsByHex.values()].map(({ hex, labels }) => {
    const centre = hexToPoint(hex, map.orientation);
    return {
      centre,
      stretch: line
        .filter((point) => distance(point, centre) <= 0.5)
        .sort((a, b) => distance(a, centre) - distance(b, centre)),
      label: labels.length > 1 ? `${labels[0]}–${labels.at(-1)}` : labels.join(),
    };
  });
  const waypoints = (route.waypoints ?? []).map((hex) => {
    // The line cuts corners, so a waypoint's flag stands where the line passes and not at the hex's centre.
    const step = route.hexes.findIndex((each) => sameHex(each, hex));
    return (step >= 0 && line[(step + 1) * POINTS_PER_STEP]) || hexToPoint(hex, map.orientation);
  });
  return { line, camps, waypoints };
}

function drawCamp({ context, palette }: Overlay, at: Point, label: string): void {
  context.font = fontOf('boldFigures', 11.5);
  const width = Math.max(16, context.measureText(label).width + 8);
  const badge = new Path2D();
  badge.roundRect(at.x - width / 2, at.y - 8, width, 16, 8);
  fill(context, badge, palette.paper);
  stroke(context, badge, palette.accent, 1.6);
  context.fillStyle = palette.accent;
  context.textAlign = 'center';
  context.textBaseline = 'alphabetic';
  context.fillText(label, at.x, at.y + 3.8);
}

/** Rubs the shapes of the sheet's names and icons out of the overlay, so that the route seems to pass under them. */
function uncoverLettering({ context, palette, camera, view }: Overlay, sheet: Sheet, route: PlottedRoute): void {
  const origin = mapToScreen({ x: 0, y: 0 }, camera, view);
  const stretch = camera.pixelsPerHex / sheet.pixelsPerHex;
  const area = intersection(rectangleOver(route.line), visibleArea(camera, view));
  context.save();
  context.transform(stretch, 0, 0, stretch, origin.x, origin.y);
  context.globalCompositeOperation = 'destination-out';
  drawLettering(context, sheet.lettering, palette, sheet.pixelsPerHex, area);
  context.restore();
}

function drawWaypoint({ context, palette }: Overlay, at: Point): void {
  const flag = new Path2D('M0 0V-22L13 -17L0 -12Z');
  flag.addPath(circlePath({ x: 0, y: 0 }, 2.6));
  context.save();
  context.translate(at.x, at.y);
  stroke(context, flag, palette.paper, 4.5);
  fill(context, flag, palette.accent);
  stroke(context, flag, palette.accent, 1.6);
  context.restore();
}

function drawOtherRoute(overlay: Overlay, route: PlottedRoute, sheet: Sheet | null): void {
  const { context, palette, camera, view } = overlay;
  const path = linePath(route.line.map((point) => mapToScreen(point, camera, view)));
  stroke(context, path, faded(palette.paper, 0.55), 4.5);
  stroke(context, path, faded(palette.accent, 0.8), 1.9, [6, 6]);
  if (sheet && camera.pixelsPerHex >= LEAST_PIXELS_TO_PASS_UNDER) uncoverLettering(overlay, sheet, route);
}

function drawRoute(overlay: Overlay, route: PlottedRoute, sheet: Sheet | null): void {
  const { context, palette, camera, view } = overlay;
  const line = route.line.map((point) => mapToScreen(point, camera, view));
  const goal = line.at(-1);
  if (!goal || line.length < 2) return;
  const ringRadius = Math.max(8, 17 * (camera.pixelsPerHex / 44) ** 0.6);
  // The line stops at the ring, to leave the destination's icon clear.
  const outsideRing = line.findLastIndex((point) => distance(point, goal) >= ringRadius);
  const path = linePath(line.slice(0, outsideRing + 1));
  path.addPath(circlePath(goal, ringRadius));
  stroke(context, path, faded(palette.paper, 0.85), 6);
  stroke(context, path, palette.accent, 2.8);
  if (sheet && camera.pixelsPerHex >= LEAST_PIXELS_TO_PASS_UNDER) uncoverLettering(overlay, sheet, route);
  for (const waypoint of route.waypoints) drawWaypoint(overlay, mapToScreen(waypoint, camera, view));
  if (camera.pixelsPerHex < LEAST_PIXELS_FOR_CAMPS) return;
  const isClear = (point: Point) => !sheet?.lettering.taken.isTaken(rectangleAround(point, 14 / camera.pixelsPerHex));
  const aside = (ringRadius * 0.85) / camera.pixelsPerHex;
  for (const { centre, stretch, label } of route.camps) {
    const beside = [aside, -aside].map((shift) => ({ x: centre.x + shift, y: centre.y - aside }));
    const at = [...stretch, ...beside].find(isClear) ?? stretch[0] ?? centre;
    drawCamp(overlay, mapToScreen(at, camera, view), label);
  }
}

/** Where the party has been and where it may go, as they are drawn. */
export interface Journey {
  trail: Footprint[];
  route: PlottedRoute | null;
  otherRoutes: PlottedRoute[];
}

/** Keeps whatever it can of the journey that was plotted for the props before. */
export function plotJourney(props: MapViewProps, before?: { props: MapViewProps; journey: Journey }): Journey {
  const { map, party, believed, route = null, otherRoutes = [], trail } = props;
  const keepsWays = (['paths', 'places', 'orientation'] as const).every((key) => before?.props.map[key] === map[key]);
  const kept = (...keys: (keyof MapViewProps)[]) => {
    return keepsWays && keys.every((key) => before?.props[key] === props[key]) ? before?.journey : undefined;
  };
  const start = believed ?? party;
  return {
    trail: kept('trail')?.trail ?? (trail ? plotTrail(map, trail) : []),
    route: kept('party', 'believed', 'route')?.route ?? (start && route && plotRoute(map, start, route)),
    otherRoutes:
      kept('party', 'believed', 'otherRoutes')?.otherRoutes ??
      otherRoutes.flatMap((hexes) => (start && plotRoute(map, start, { hexes, camps: [] })) ?? []),
  };
}

/** Must come before anything else on the overlay. */
export function drawJourney(overlay: Overlay, { trail, route, otherRoutes }: Journey, sheet: Sheet | null): void {
  drawTrail(overlay, trail, sheet);
  for (const other of otherRoutes) drawOtherRoute(overlay, other, sheet);
  if (route) drawRoute(overlay, route, sheet);
}
