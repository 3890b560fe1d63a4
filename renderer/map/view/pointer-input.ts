import type { Point } from '@shared/base/hex/layout';
import { between, distance } from '../geometry/curves';
import { dragCamera } from './camera';
import type { MapSurface } from './map-surface';

/** A press that moves less than this is a click. */
const CLICK_SLOP_PIXELS = 4;
const PIXELS_PER_WHEEL_LINE = 32;
const ZOOM_PER_PIXEL = { wheel: 0.0018, pinch: 0.01 };
/** A trackpad's pinch arrives as small wheel events with Ctrl held; a real wheel's are far larger. */
const LARGEST_PINCH_STEP = 25;

type Gesture = { kind: 'click'; from: Point } | { kind: 'pan' } | { kind: 'paint' };

export function listenToPointer(root: HTMLElement, surface: MapSurface, signal: AbortSignal): void {
  const pressed = new Map<number, Point>();
  let gesture: Gesture | null = null;

  function pointOf(event: MouseEvent): Point {
    const { left, top } = root.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  }

  function begin(next: Gesture | null): void {
    gesture = next;
    root.dataset.gesture = next?.kind ?? 'none';
    surface.stroke = null;
    surface.redraw('overlay');
  }

  function pan(from: Point, to: Point): void {
    surface.moveCamera(dragCamera(surface.camera, { x: to.x - from.x, y: to.y - from.y }));
  }

  function pinch(from: Point, to: Point, otherFinger: Point): void {
    const middle = between(to, otherFinger, 0.5);
    pan(between(from, otherFinger, 0.5), middle);
    surface.zoomBy(Math.max(1, distance(to, otherFinger)) / Math.max(1, distance(from, otherFinger)), middle);
  }

  function onDown(event: PointerEvent): void {
    const at = pointOf(event);
    root.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, at);
    if (pressed.size > 1 || event.button !== 0) {
      begin({ kind: 'pan' });
    } else if (surface.props.brush) {
      begin({ kind: 'paint' });
      surface.startStroke(surface.hexAt(at));
    } else {
      begin({ kind: 'click', from: at });
    }
  }

  function onMove(event: PointerEvent): void {
    const at = pointOf(event);
    const before = pressed.get(event.pointerId);
    if (before) pressed.set(event.pointerId, at);
    if (before && gesture?.kind === 'pan') {
      const otherFinger = [...pressed.values()].find((point) => point !== at);
      if (otherFinger) pinch(before, at, otherFinger);
      else pan(before, at);
    } else if (before && gesture?.kind === 'paint') {
      // Events are merged when frames are slow, which would cut the corners of a quick stroke.
      for (const step of [...event.getCoalescedEvents(), event]) surface.stroke?.moveTo(surface.hexAt(pointOf(step)));
      surface.redraw('overlay');
    } else if (before && gesture?.kind === 'click' && distance(gesture.from, at) > CLICK_SLOP_PIXELS) {
      pan(gesture.from, at);
      begin({ kind: 'pan' });
    }
    surface.point({ hex: surface.hexAt(at), by: 'pointer' });
  }

  function onRelease(event: PointerEvent): void {
    if (!pressed.delete(event.pointerId) || pressed.size > 0) return;
    const finished = event.type === 'pointerup' ? gesture : null;
    if (finished?.kind === 'paint') surface.finishStroke();
    begin(null);
    if (finished?.kind !== 'click') return;
    const hex = surface.hexAt(finished.from);
    if (surface.ground.shown(hex)) surface.props.onPick?.(hex);
  }

  function onWheel(event: WheelEvent): void {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_WHEEL_LINE);
    const isPinch = event.ctrlKey && Math.abs(pixels) <= LARGEST_PINCH_STEP;
    surface.zoomBy(Math.exp(-pixels * ZOOM_PER_PIXEL[isPinch ? 'pinch' : 'wheel']), pointOf(event));
  }

  function onLeave(): void {
    if (surface.cursor?.by === 'pointer') surface.point(null);
  }

  root.addEventListener('pointerdown', onDown, { signal });
  root.addEventListener('pointermove', onMove, { signal });
  root.addEventListener('pointerup', onRelease, { signal });
  root.addEventListener('pointercancel', onRelease, { signal });
  root.addEventListener('pointerleave', onLeave, { signal });
  root.addEventListener('wheel', onWheel, { signal, passive: false });
  root.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
}
