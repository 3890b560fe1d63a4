import { hexToPoint } from '@shared/base/hex/layout';
import { type ReactElement, useImperativeHandle, useLayoutEffect, useRef } from 'react';
import { loadMapFonts } from './art/fonts';
import { grow, type Size } from './geometry/rectangle';
import type { MapViewProps } from './map-view-props';
import { fitCamera } from './view/camera';
import { listenToKeyboard } from './view/keyboard-input';
import { MapSurface } from './view/map-surface';
import { listenToPointer } from './view/pointer-input';
import './map-view.css';

/** Reports an element's size now, and again when it changes or the window moves to a screen of another density. */
function watchSize(element: HTMLElement, report: (size: Size, pixelRatio: number) => void, signal: AbortSignal): void {
  const measure = () => report({ width: element.clientWidth, height: element.clientHeight }, devicePixelRatio);

  function watchDensity(): void {
    measure();
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', watchDensity, {
      signal,
      once: true,
    });
  }

  const observer = new ResizeObserver(measure);
  observer.observe(element);
  signal.addEventListener('abort', () => observer.disconnect());
  watchDensity();
}

/** Hexes of room for the border when the whole map is fitted into the view. */
const BORDER_ALLOWANCE = 0.7;

/**
 * Fills its positioned parent. The root's `data-camera` is "x,y,pixelsPerHex" in local hexes at either scale, and
 * its `data-drawn` is "true" when the view is complete.
 */
export function MapView(props: MapViewProps): ReactElement {
  const rootRef = useRef<HTMLDivElement>(null);
  const sheetRef = useRef<HTMLCanvasElement>(null);
  const overlayRef = useRef<HTMLCanvasElement>(null);
  const surfaceRef = useRef<MapSurface>(null);
  const propsRef = useRef(props);

  useLayoutEffect(() => {
    propsRef.current = props;
    surfaceRef.current?.update(props);
  });

  useLayoutEffect(() => {
    const [root, sheet, overlay] = [rootRef.current, sheetRef.current, overlayRef.current];
    if (!root || !sheet || !overlay) return;
    const surface = new MapSurface({ root, sheet, overlay }, propsRef.current);
    const mounted = new AbortController();
    surfaceRef.current = surface;
    listenToPointer(root, surface, mounted.signal);
    listenToKeyboard(root, surface, mounted.signal);
    watchSize(root, (size, pixelRatio) => surface.resize(size, pixelRatio), mounted.signal);
    void loadMapFonts().then((areNew) => {
      if (areNew && !mounted.signal.aborted) surface.drawAfresh();
    });
    return () => {
      mounted.abort();
      surface.stop();
      surfaceRef.current = null;
    };
  }, []);

  useImperativeHandle(
    props.ref,
    () => ({
      centreOn(localHex) {
        const surface = surfaceRef.current;
        surface?.moveCamera({ ...surface.camera, ...hexToPoint(localHex, surface.props.map.orientation) });
      },
      fitMap() {
        const surface = surfaceRef.current;
        surface?.moveCamera(fitCamera(grow(surface.ground.extent, BORDER_ALLOWANCE), surface.view));
      },
      zoomBy: (factor) => surfaceRef.current?.zoomBy(factor),
      focus: () => rootRef.current?.focus(),
    }),
    [],
  );

  return (
    <div
      ref={rootRef}
      className="map-view"
      role="application"
      aria-label="Map"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes the keyboard itself
      tabIndex={0}
      data-map-theme={props.theme}
      data-tool={props.brush ? 'brush' : 'pick'}
    >
      <canvas ref={sheetRef} />
      <canvas ref={overlayRef} />
    </div>
  );
}
