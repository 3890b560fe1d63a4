import type { Hex } from '@shared/base/hex/axial';
import type { Point } from '@shared/base/hex/layout';
import { localToScale } from '@shared/base/hex/region';
import { isKey, meaningOf } from '../../actions/key-names';
import { hexCentre, hexUnder, stepOnScreen } from '../geometry/hexes';
import { dragCamera, revealPoint } from './camera';
import type { MapSurface } from './map-surface';

export const ARROWS: Record<string, Point> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
};
// The same keys with and without Shift.
const ZOOMS: Record<string, number> = { '+': 1.25, '=': 1.25, '-': 0.8, _: 0.8 };
const PAN_PIXELS = 96;

export function listenToKeyboard(root: HTMLElement, surface: MapSurface, signal: AbortSignal): void {
  function keyboardHex(): Hex | null {
    return surface.cursor?.by === 'keyboard' ? surface.cursor.hex : null;
  }

  function startingHex(): Hex {
    const { party, scale } = surface.props;
    return party ? localToScale(party.hex, scale) : hexUnder(surface.camera, surface.ground.lattice);
  }

  function moveCursor(step: Point): void {
    const { map } = surface.props;
    const { ground, camera, view } = surface;
    const from = keyboardHex() ?? startingHex();
    const to = stepOnScreen(from, step, map.orientation);
    const hex = ground.shown(to) ? to : from;
    surface.point({ hex, by: 'keyboard' });
    const margin = ground.lattice.span * camera.pixelsPerHex * 0.7;
    surface.moveCamera(revealPoint(camera, hexCentre(hex, ground.lattice), margin, view));
  }

  function choose(hex: Hex): void {
    if (!surface.props.brush) {
      surface.props.onPick?.(hex);
      return;
    }
    surface.startStroke(hex);
    surface.finishStroke();
  }

  /** Returns whether the key is one of the map's. */
  function press(event: KeyboardEvent): boolean {
    const step = meaningOf(event, ARROWS);
    const zoom = meaningOf(event, ZOOMS);
    const hex = keyboardHex();
    if (step && event.shiftKey) {
      surface.moveCamera(dragCamera(surface.camera, { x: -step.x * PAN_PIXELS, y: -step.y * PAN_PIXELS }));
    } else if (step) {
      moveCursor(step);
    } else if (zoom) {
      surface.zoomBy(zoom);
      if (hex) moveCursor({ x: 0, y: 0 });
    } else if (isKey(event, 'Enter') && hex) {
      choose(hex);
    } else {
      return false;
    }
    return true;
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (press(event)) event.preventDefault();
  }

  function onFocus(): void {
    if (root.matches(':focus-visible')) surface.point({ hex: startingHex(), by: 'keyboard' });
  }

  function onBlur(): void {
    if (keyboardHex()) surface.point(null);
  }

  root.addEventListener('keydown', onKeyDown, { signal });
  root.addEventListener('focus', onFocus, { signal });
  root.addEventListener('blur', onBlur, { signal });
}
