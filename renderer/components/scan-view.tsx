import './scan-view.css';
import type { Point } from '@shared/base/hex/layout';
import type { ImageSize } from '@shared/model/map/underlay';
import { Minus, Plus } from 'lucide-react';
import {
  type KeyboardEvent,
  type MouseEvent,
  type PointerEvent,
  type ReactElement,
  type ReactNode,
  type RefObject,
  useEffect,
  useEffectEvent,
  useRef,
  useState,
} from 'react';
import { isKey, meaningOf } from '../actions/key-names';
import { ARROWS } from '../map/view/keyboard-input';
import { IconButton } from './action-button';

/** The pixel of the scan in the middle of the view, and how many pixels of the screen each one takes. */
interface ScanCamera extends Point {
  zoom: number;
}

const CLOSEST_ZOOM = 8;

function fitScan(image: ImageSize, view: ImageSize): ScanCamera {
  const zoom = Math.min(view.width / image.width, view.height / image.height, CLOSEST_ZOOM);
  return { x: image.width / 2, y: image.height / 2, zoom };
}

/** The pixel that lies `offset` from the middle of the view. */
function pixelAt({ x, y, zoom }: ScanCamera, offset: Point): Point {
  return { x: x + offset.x / zoom, y: y + offset.y / zoom };
}

function isOnScan({ x, y }: Point, { width, height }: ImageSize): boolean {
  return x >= 0 && y >= 0 && x <= width && y <= height;
}

/** Moves the middle of the view by `offset`, but never off the scan. */
function panScan(camera: ScanCamera, offset: Point, { width, height }: ImageSize): ScanCamera {
  const { x, y } = pixelAt(camera, offset);
  return { x: Math.min(width, Math.max(0, x)), y: Math.min(height, Math.max(0, y)), zoom: camera.zoom };
}

/** The pixel at `anchor`, an offset from the middle of the view, stays where it is. */
function zoomScan(camera: ScanCamera, factor: number, anchor: Point, image: ImageSize, view: ImageSize): ScanCamera {
  const zoom = Math.min(CLOSEST_ZOOM, Math.max(fitScan(image, view).zoom, camera.zoom * factor));
  return panScan({ ...pixelAt(camera, anchor), zoom }, { x: -anchor.x, y: -anchor.y }, image);
}

const MIDDLE: Point = { x: 0, y: 0 };
const ARROW_PIXELS = 20;
const ZOOM_STEP = 1.5;
const ZOOM_KEYS: Record<string, number> = { '+': ZOOM_STEP, '=': ZOOM_STEP, '-': 1 / ZOOM_STEP };
/** A press that moves further than this is a drag, and marks nothing. */
const SLIP_PIXELS = 4;

interface Props {
  /** It is given the element that takes the keyboard. */
  root: RefObject<HTMLDivElement | null>;
  url: string;
  label: string;
  hint: ReactNode;
  /** What lies on the scan. `placed` gives the `translate` that puts something at one of its pixels. */
  children(placed: (pixel: Point) => string): ReactNode;
  /** A pixel that is brought into view whenever it changes. */
  followed?: Point | undefined;
  /** Without it, Enter and Space stay the screen's. */
  onMark?: ((pixel: Point) => void) | undefined;
  onMissing?(): void;
}

/** The scan, to pan, zoom and mark. From the keyboard, the scan moves under a sight in the middle. */
export function ScanView({ root, url, label, hint, children, followed, onMark, onMissing }: Props): ReactElement {
  const press = useRef<{ at: Point; camera: ScanCamera; isDrag: boolean }>(null);
  const [image, setImage] = useState<ImageSize>({ width: 1, height: 1 });
  const [camera, setCamera] = useState<ScanCamera>({ ...MIDDLE, zoom: 0 });
  const viewBox = () => root.current?.getBoundingClientRect() ?? new DOMRect();
  const placed = ({ x, y }: Point) => `${(x - camera.x) * camera.zoom}px ${(y - camera.y) * camera.zoom}px`;

  const bringIntoView = useEffectEvent((x: number, y: number) => {
    const { width, height } = viewBox();
    const isInView =
      Math.abs(x - camera.x) * camera.zoom <= width / 2 && Math.abs(y - camera.y) * camera.zoom <= height / 2;
    if (!isInView) setCamera({ ...camera, x, y });
  });
  const { x: followedX, y: followedY } = followed ?? {};
  useEffect(() => {
    if (followedX !== undefined && followedY !== undefined) bringIntoView(followedX, followedY);
  }, [followedX, followedY]);

  function offsetOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top, width, height } = viewBox();
    return { x: clientX - left - width / 2, y: clientY - top - height / 2 };
  }

  function zoomBy(factor: number, anchor = MIDDLE): void {
    setCamera((before) => zoomScan(before, factor, anchor, image, viewBox()));
  }

  function markAt(offset: Point): void {
    const pixel = pixelAt(camera, offset);
    if (isOnScan(pixel, image)) onMark?.(pixel);
  }

  function onLoad({ naturalWidth: width, naturalHeight: height }: HTMLImageElement): void {
    setImage({ width, height });
    setCamera(fitScan({ width, height }, viewBox()));
  }

  function onPointerDown(event: PointerEvent): void {
    event.currentTarget.setPointerCapture(event.pointerId);
    press.current = { at: offsetOf(event), camera, isDrag: false };
  }

  function onPointerMove(event: PointerEvent): void {
    const pressed = press.current;
    if (!pressed || event.buttons === 0) return;
    const now = offsetOf(event);
    const back = { x: pressed.at.x - now.x, y: pressed.at.y - now.y };
    pressed.isDrag ||= Math.hypot(back.x, back.y) > SLIP_PIXELS;
    if (pressed.isDrag) setCamera(panScan(pressed.camera, back, image));
  }

  function onPointerUp(event: PointerEvent): void {
    if (event.button === 0 && press.current?.isDrag === false) markAt(offsetOf(event));
    press.current = null;
  }

  function onKeyDown(event: KeyboardEvent): void {
    const [arrow, factor] = [meaningOf(event, ARROWS), meaningOf(event, ZOOM_KEYS)];
    const step = event.shiftKey ? 1 : ARROW_PIXELS;
    if (arrow) setCamera((before) => panScan(before, { x: arrow.x * step, y: arrow.y * step }, image));
    else if (factor) zoomBy(factor);
    else if (onMark && (isKey(event, 'Enter') || isKey(event, 'Space'))) markAt(MIDDLE);
    else return;
    event.preventDefault();
  }

  return (
    <div className="scan-frame">
      <div
        ref={root}
        className="scan-view"
        role="application"
        aria-label={label}
        data-is-marking={Boolean(onMark)}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes the keyboard itself
        tabIndex={0}
        onPointerDown={onPointerDown}
        onPointerMove={onPointerMove}
        onPointerUp={onPointerUp}
        onKeyDown={onKeyDown}
        onWheel={(event) => zoomBy(ZOOM_STEP ** (-event.deltaY / 200), offsetOf(event))}
      >
        <img
          src={url}
          alt=""
          draggable={false}
          style={{ translate: placed(MIDDLE), scale: String(camera.zoom) }}
          onLoad={(event) => onLoad(event.currentTarget)}
          onError={onMissing}
        />
        {camera.zoom > 0 && children(placed)}
        {onMark && <span className="scan-mark scan-sight" />}
      </div>
      <div className="row">
        <small className="grows">{hint}</small>
        <IconButton label="Zoom in" icon={Plus} does={() => zoomBy(ZOOM_STEP)} />
        <IconButton label="Zoom out" icon={Minus} does={() => zoomBy(1 / ZOOM_STEP)} />
      </div>
    </div>
  );
}
