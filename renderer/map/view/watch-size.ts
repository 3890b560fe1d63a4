import type { Size } from '../geometry/rectangle';

/** Reports an element's size now, and again when it changes or the window moves to a screen of another density. */
export function watchSize(
  element: HTMLElement,
  report: (size: Size, pixelRatio: number) => void,
  signal: AbortSignal,
): void {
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
