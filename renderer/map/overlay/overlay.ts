import type { Hex } from '@shared/base/hex/axial';
import { hexToPoint, type Orientation, type Point } from '@shared/base/hex/layout';
import type { Position } from '@shared/model/travel/travel-state';
import { type Context, circlePath, fill, stroke } from '../art/canvas';
import { fontOf } from '../art/fonts';
import { faded, type Palette } from '../art/palette';
import { between } from '../geometry/curves';
import { rectangleAround, type Size } from '../geometry/rectangle';
import type { Sheet } from '../sheet/sheet';
import { type Camera, COVERED, mapToScreen } from '../view/camera';

const SHIELD = 'M0 -3C-9 -9 -12 -16 -12 -30Q-5 -30 0 -33Q5 -30 12 -30C12 -16 9 -9 0 -3Z';
const SWORDS = 'M-6 -25L5.5 -13.5M6 -25L-5.5 -13.5M1 -14L5 -18M-1 -14L-5 -18';

/** Moves the context to where a shield stands: on a dot, or on top of a place's icon so as to leave that in sight. */
function takeStand({ context, palette, camera, view }: Overlay, point: Point, sheet: Sheet | null): void {
  const icon = sheet?.lettering.index.icons.within(rectangleAround(point, 0.01))[0];
  const { x, y } = mapToScreen({ x: point.x, y: icon?.box.top ?? point.y }, camera, view);
  const size = Math.min(1.35, Math.max(0.75, (camera.pixelsPerHex / 44) ** 0.35));
  context.translate(x, y);
  context.scale(size, size);
  if (icon) {
    context.translate(0, 3);
    return;
  }
  const foot = circlePath({ x: 0, y: 0 }, 3.2);
  stroke(context, foot, palette.paper, 3);
  fill(context, foot, palette.accent);
}

export function drawPartyToken(overlay: Overlay, point: Point, sheet: Sheet | null): void {
  const { context, palette } = overlay;
  const shield = new Path2D(SHIELD);
  context.save();
  takeStand(overlay, point, sheet);
  context.shadowColor = '#00000070';
  context.shadowBlur = 5;
  context.shadowOffsetY = 2;
  stroke(context, shield, palette.paper, 4);
  context.shadowColor = 'transparent';
  fill(context, shield, palette.accent);
  stroke(context, new Path2D(SWORDS), palette.paper, 1.7);
  context.restore();
}

/** Another group's shield, in ink and named. It leans aside, so that it shows behind the party's in the same hex. */
export function drawGroupToken(overlay: Overlay, point: Point, sheet: Sheet | null, name: string): void {
  const { context, palette } = overlay;
  const shield = new Path2D(SHIELD);
  context.save();
  takeStand(overlay, point, sheet);
  context.font = fontOf('boldName', 13);
  context.textAlign = 'left';
  context.textBaseline = 'alphabetic';
  context.lineJoin = 'round';
  context.strokeStyle = faded(palette.paper, 0.9);
  context.lineWidth = 4;
  context.strokeText(name, 26, -14);
  context.fillStyle = palette.ink;
  context.fillText(name, 26, -14);
  context.rotate(0.55);
  context.scale(0.85, 0.85);
  stroke(context, shield, palette.paper, 4);
  fill(context, shield, palette.ink);
  stroke(context, new Path2D(SWORDS), palette.paper, 1.7);
  context.restore();
}

const SACK = 'M-2.5 -4C-9 1 -8 7 -4 7H4C8 7 9 1 2.5 -4L4.5 -8Q0 -6.5 -4.5 -8Z';

/** A sack, below and beside the middle of its hex, so that a place or a shield there stays in sight. */
export function drawPile({ context, palette, camera, view }: Overlay, point: Point): void {
  const { x, y } = mapToScreen(point, camera, view);
  const sack = new Path2D(SACK);
  context.save();
  context.translate(x - camera.pixelsPerHex * 0.2, y + camera.pixelsPerHex * 0.36);
  stroke(context, sack, palette.paper, 3.5);
  fill(context, sack, palette.ink);
  stroke(context, new Path2D('M-3 -3.5H3'), palette.paper, 1.2);
  context.restore();
}

/** The same shield, hollow and questioning, where a lost party thinks it is. */
export function drawGhostToken(overlay: Overlay, point: Point, sheet: Sheet | null): void {
  const { context, palette } = overlay;
  const shield = new Path2D(SHIELD);
  context.save();
  takeStand(overlay, point, sheet);
  stroke(context, shield, faded(palette.paper, 0.8), 4);
  fill(context, shield, faded(palette.paper, 0.85));
  stroke(context, shield, palette.accent, 1.6, [3, 3.2]);
  context.font = fontOf('boldName', 20);
  context.textAlign = 'center';
  context.textBaseline = 'alphabetic';
  context.fillStyle = palette.accent;
  context.fillText('?', 0, -13);
  context.restore();
}

const LONGEST_BAR_PIXELS = 190;
const SEGMENTS = 4;

/** The longest bar that fits and that divides evenly: a whole number of hexes, doubled or halved. */
export function scaleBarFor(
  milesPerHex: number,
  pixelsPerHex: number,
): { miles: number; pixels: number; segments: number } {
  const hexes = 2 ** Math.floor(Math.log2(LONGEST_BAR_PIXELS / pixelsPerHex));
  return { miles: hexes * milesPerHex, pixels: hexes * pixelsPerHex, segments: SEGMENTS };
}

export function drawScaleBar({ context, palette, camera, view }: Overlay, milesPerHex: number): void {
  const { miles, pixels, segments } = scaleBarFor(milesPerHex, camera.pixelsPerHex);
  context.save();
  context.translate(26.5, Math.round(view.height) - 24.5);
  const plate = new Path2D();
  plate.roundRect(-14, -21, pixels + 58, 33, 4);
  fill(context, plate, faded(palette.paper, 0.9));
  stroke(context, plate, faded(palette.ink, 0.25), 1);

  context.fillStyle = palette.ink;
  context.strokeStyle = palette.ink;
  context.lineWidth = 1;
  context.strokeRect(0, 0, pixels, 4);
  for (let segment = 0; segment < segments; segment += 2) {
    context.fillRect((pixels * segment) / segments, 0, pixels / segments, 4);
  }
  context.font = fontOf('figures', 11.5);
  context.textAlign = 'center';
  context.textBaseline = 'alphabetic';
  for (const share of [0, 0.5, 1]) context.fillText(String(Number((miles * share).toFixed(2))), pixels * share, -5);
  context.font = fontOf('italicName', 13.5);
  context.textAlign = 'left';
  context.fillText('miles', pixels + 8, 6);
  context.restore();
}

export function drawCompass({ context, palette, view }: Overlay): void {
  const origin = { x: 0, y: 0 };
  const litHalf = new Path2D('M0 0L-4 -4L0 -20Z');
  const darkHalf = new Path2D('M0 0L4 -4L0 -20Z');
  context.save();
  context.translate(view.width - 46, COVERED.top + 52);
  fill(context, circlePath(origin, 24), faded(palette.paper, 0.8));
  stroke(context, circlePath(origin, 24), faded(palette.ink, 0.3), 1);
  stroke(context, circlePath(origin, 13), faded(palette.ink, 0.6), 0.8);
  for (let point = 0; point < 4; point++) {
    fill(context, litHalf, palette.paper);
    fill(context, darkHalf, point === 0 ? palette.accent : palette.ink);
    stroke(context, litHalf, palette.ink, 0.7);
    context.rotate(Math.PI / 2);
  }
  context.font = fontOf('boldName', 14);
  context.textAlign = 'center';
  context.textBaseline = 'alphabetic';
  context.strokeStyle = faded(palette.paper, 0.9);
  context.lineWidth = 4;
  context.strokeText('N', 0, -27);
  context.fillStyle = palette.ink;
  context.fillText('N', 0, -27);
  context.restore();
}

/** The party stands in `hex` (local), `fraction` of the way toward the neighbour `toward`. */
export interface PartyPosition {
  hex: Hex;
  toward: Hex | null;
  fraction: number;
}

/** Local hexes still to be entered, in order, drawn from the party's token; `camps` are numbered night stops on it. */
export interface RouteAhead {
  hexes: Hex[];
  camps: { hex: Hex; label: string }[];
  /** Hexes that the referee chose for it to pass through. */
  waypoints?: Hex[];
}

/** The interactive canvas, which counts in CSS pixels, and what is needed to find the map on it. */
export interface Overlay {
  context: Context;
  palette: Palette;
  camera: Camera;
  view: Size;
}

export function partyPoint({ hex, toward, fraction }: PartyPosition, orientation: Orientation): Point {
  return between(hexToPoint(hex, orientation), hexToPoint(toward ?? hex, orientation), fraction);
}

export function tokenAt({ hex, step }: Position, milesPerHex: number): PartyPosition {
  return { hex, toward: step?.toward ?? null, fraction: (step?.miles ?? 0) / milesPerHex };
}
