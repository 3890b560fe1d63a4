// These run in the page, so each has to stand alone. They send one event a frame, as a steady hand does.

export interface Motion {
  kind: 'rest' | 'pan' | 'zoom';
  milliseconds: number;
}

/** Counts the frames during the motion. A pan goes round a circle, and a zoom swings by a third each way. */
export async function move(
  map: HTMLElement,
  { kind, milliseconds }: Motion,
): Promise<{ frames: number; rate: number }> {
  const PAN = { radius: 420, pixelsASecond: 900 };
  const ZOOM = { wheelPixels: 160, swingMilliseconds: 1000 };
  const box = map.getBoundingClientRect();
  const middle = { clientX: box.x + box.width / 2, clientY: box.y + box.height / 2, bubbles: true };
  const point = (type: string, radians: number) => {
    const clientX = middle.clientX + PAN.radius * Math.sin(radians);
    const clientY = middle.clientY + PAN.radius * (1 - Math.cos(radians));
    map.dispatchEvent(new PointerEvent(type, { ...middle, clientX, clientY, pointerId: 1, button: 1 }));
  };
  let wheeled = 0;
  const wheelTo = (pixels: number) => {
    map.dispatchEvent(new WheelEvent('wheel', { ...middle, deltaY: pixels - wheeled }));
    wheeled = pixels;
  };

  const started = await new Promise(requestAnimationFrame);
  let [elapsed, frames] = [0, 0];
  if (kind === 'pan') point('pointerdown', 0);
  while (elapsed < milliseconds) {
    if (kind === 'pan') point('pointermove', (elapsed * PAN.pixelsASecond) / 1000 / PAN.radius);
    if (kind === 'zoom') wheelTo(ZOOM.wheelPixels * Math.sin((2 * Math.PI * elapsed) / ZOOM.swingMilliseconds));
    elapsed = (await new Promise(requestAnimationFrame)) - started;
    frames++;
  }
  if (kind === 'pan') {
    point('pointermove', 0);
    point('pointerup', 0);
  }
  if (kind === 'zoom') wheelTo(0);
  return { frames, rate: (frames * 1000) / elapsed };
}

export function zoomTo(map: HTMLElement, pixelsPerHex: number): void {
  const ZOOM_PER_WHEEL_PIXEL = 0.0018;
  const zoom = Number(map.dataset.camera?.split(',')[2]);
  const { x, y, width, height } = map.getBoundingClientRect();
  const deltaY = Math.log(zoom / pixelsPerHex) / ZOOM_PER_WHEEL_PIXEL;
  map.dispatchEvent(new WheelEvent('wheel', { clientX: x + width / 2, clientY: y + height / 2, deltaY }));
}

/** Milliseconds until a frame has shown the wet paint, and from letting go until one has shown the finished terrain. */
export async function paintStroke(map: HTMLElement, offset: number): Promise<{ wet: number; dry: number }> {
  const LENGTH_PIXELS = 240;
  const { x, y, width, height } = map.getBoundingClientRect();
  const point = (type: string, along: number) => {
    const at = { clientX: x + width / 2 - LENGTH_PIXELS / 2 + along, clientY: y + height / 2 + offset };
    map.dispatchEvent(new PointerEvent(type, { ...at, pointerId: 1, button: 0, bubbles: true }));
  };
  // A task that is posted during a frame runs once that frame has been painted.
  const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

  point('pointerdown', 0);
  await painted();
  const moved = performance.now();
  point('pointermove', LENGTH_PIXELS);
  await painted();
  const released = performance.now();
  point('pointerup', LENGTH_PIXELS);
  await Promise.resolve();
  if (map.dataset.drawn === 'true') throw new Error('The stroke changed nothing.');
  while (map.dataset.drawn !== 'true') await painted();
  return { wet: released - moved, dry: performance.now() - released };
}
