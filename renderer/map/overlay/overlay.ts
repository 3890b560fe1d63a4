import type { Hex } from '@shared/base/hex/axial';
import { hexToPoint, type Orientation, type Point } from '@shared/base/hex/layout';
import type { Position } from '@shared/model/travel/travel-state';
import type { Context } from '../art/canvas';
import type { Palette } from '../art/palette';
import { between } from '../geometry/curves';
import type { Size } from '../geometry/rectangle';
import type { Camera } from '../view/camera';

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
