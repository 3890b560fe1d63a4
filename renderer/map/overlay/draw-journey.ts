import { hexKey, sameHex } from '@shared/hex/axial';
import { hexToPoint, type Point } from '@shared/hex/layout';
import type { HexMap } from '@shared/map/hex-map';
import { circlePath, fill, linePath, stroke } from '../art/canvas';
import { faded } from '../art/colour';
import { fontOf } from '../art/fonts';
import { curveThrough, distance } from '../geometry/curves';
import { fixedHexKeys } from '../sheet/courses';
import { mapToScreen } from '../view/camera';
import { type Overlay, type PartyPosition, partyPoint, type RouteAhead } from './overlay';

/** The route as it is drawn, in map units. */
export interface PlottedRoute {
  line: Point[];
  camps: { at: Point; label: string; isAtPlace: boolean }[];
}

/** It bends where a road would, so that it lies along any road that it takes. */
export function plotRoute(map: HexMap, party: PartyPosition, route: RouteAhead): PlottedRoute {
  const fixed = fixedHexKeys(map);
  const steps = route.hexes.map((hex) => ({ ...hexToPoint(hex, map.orientation), isFixed: fixed.has(hexKey(hex)) }));
  const line = curveThrough([{ ...partyPoint(party, map.orientation), isFixed: true }, ...steps]);
  // Slow ground can take more than a day, so one hex may hold several nights.
  const labelsByHex = new Map<number, { hex: PartyPosition['hex']; labels: string[] }>();
  for (const { hex, label } of route.camps) {
    labelsByHex.set(hexKey(hex), { hex, labels: [...(labelsByHex.get(hexKey(hex))?.labels ?? []), label] });
  }
  const camps = [...labelsByHex.values()].map(({ hex, labels }) => {
    const centre = hexToPoint(hex, map.orientation);
    return {
      at: line.reduce((nearest, point) => (distance(point, centre) < distance(nearest, centre) ? point : nearest)),
      label: labels.length > 1 ? `${labels[0]}–${labels.at(-1)}` : labels.join(),
      isAtPlace: Object.values(map.places).some((place) => sameHex(place.hex, hex)),
    };
  });
  return { line, camps };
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

export function drawRoute(overlay: Overlay, route: PlottedRoute): void {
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
  for (const { at, label, isAtPlace } of route.camps) {
    const { x, y } = mapToScreen(at, camera, view);
    const aside = isAtPlace ? ringRadius * 0.85 : 0;
    drawCamp(overlay, { x: x + aside, y: y - aside }, label);
  }
}

const SHIELD = 'M0 -3C-9 -9 -12 -16 -12 -30Q-5 -30 0 -33Q5 -30 12 -30C12 -16 9 -9 0 -3Z';
const SWORDS = 'M-6 -25L5.5 -13.5M6 -25L-5.5 -13.5M1 -14L5 -18M-1 -14L-5 -18';

/** A shield standing on its point, which leaves most of a town beneath it in sight. */
export function drawPartyToken({ context, palette, camera, view }: Overlay, point: Point): void {
  const { x, y } = mapToScreen(point, camera, view);
  const size = Math.min(1.35, Math.max(0.8, (camera.pixelsPerHex / 44) ** 0.35));
  const shield = new Path2D(SHIELD);
  const foot = circlePath({ x: 0, y: 0 }, 3.2);
  context.save();
  context.translate(x, y);
  context.scale(size, size);
  stroke(context, foot, palette.paper, 3);
  fill(context, foot, palette.accent);
  context.shadowColor = '#00000070';
  context.shadowBlur = 5;
  context.shadowOffsetY = 2;
  stroke(context, shield, palette.paper, 4);
  context.shadowColor = 'transparent';
  fill(context, shield, palette.accent);
  stroke(context, new Path2D(SWORDS), palette.paper, 1.7);
  context.restore();
}
