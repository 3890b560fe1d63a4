import type { Point } from '@shared/base/hex/layout';
import { hexUnder } from '../geometry/hexes';
import type { Size } from '../geometry/rectangle';
import type { Ground } from '../sheet/scene';
import { type Camera, limitCamera, screenToMap } from './camera';

/** Where each map was last seen from, so that a visit to another screen does not lose the place. */
export const lastCameras = new Map<string, Camera>();

const PROBES = [0.2, 0.35, 0.5, 0.65, 0.8];

function showsGround(camera: Camera, view: Size, ground: Ground): boolean {
  const isGround = (point: Point) => ground.local(hexUnder(screenToMap(point, camera, view), ground.localLattice));
  return PROBES.some((x) => PROBES.some((y) => isGround({ x: x * view.width, y: y * view.height })));
}

/** As much of a move as keeps the map in sight. Its rectangle is not enough, for the corners of that may be void. */
export function allowedCamera(from: Camera, to: Camera, view: Size, ground: Ground): Camera {
  const limited = limitCamera(to, ground.range, view);
  if (ground.range !== ground.extent) return limited;
  const isZoomingOut = limited.pixelsPerHex < from.pixelsPerHex;
  return isZoomingOut || showsGround(limited, view, ground) || !showsGround(from, view, ground) ? limited : from;
}
