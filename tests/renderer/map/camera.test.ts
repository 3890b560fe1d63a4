import { contains } from '@renderer/map/geometry/rectangle';
import { scaleBarFor } from '@renderer/map/overlay/overlay';
import {
  CLOSEST_PIXELS_PER_HEX,
  COVERED,
  dragCamera,
  fitCamera,
  limitCamera,
  mapToScreen,
  openingCamera,
  revealPoint,
  screenToMap,
  uncoverPoint,
  visibleArea,
  zoomCamera,
} from '@renderer/map/view/camera';
import { describe, expect, test } from 'vitest';

const view = { width: 900, height: 700 };
const extent = { left: -10, top: -5, right: 50, bottom: 45 };
const camera = { x: 20, y: 10, pixelsPerHex: 40 };

describe('the camera', () => {
  test('converts between the map and the screen', () => {
    expect(mapToScreen({ x: 21, y: 8 }, camera, view)).toEqual({ x: 490, y: 270 });
    expect(screenToMap({ x: 490, y: 270 }, camera, view)).toEqual({ x: 21, y: 8 });
  });

  test('keeps the ground under a dragging pointer', () => {
    expect(mapToScreen(camera, dragCamera(camera, { x: 80, y: -20 }), view)).toEqual({ x: 530, y: 330 });
  });

  test.each([0.001, 0.5, 2, 1000])('keeps the ground under the pointer when zooming by %d', (factor) => {
    const anchor = { x: 100, y: 600 };
    const zoomed = zoomCamera(camera, factor, anchor, extent, view);
    const after = mapToScreen(screenToMap(anchor, camera, view), zoomed, view);
    expect(Math.sign(zoomed.pixelsPerHex - 40)).toBe(Math.sign(factor - 1));
    expect(after).toEqual({ x: expect.closeTo(100), y: expect.closeTo(600) });
  });

  test('cannot leave the map or zoom without end', () => {
    expect(limitCamera({ x: 999, y: -999, pixelsPerHex: 9999 }, extent, view)).toEqual({
      x: 50,
      y: -5,
      pixelsPerHex: CLOSEST_PIXELS_PER_HEX,
    });
    expect(limitCamera({ ...camera, pixelsPerHex: 0 }, extent, view).pixelsPerHex).toBeCloseTo(9.6);
  });

  test('fits the whole map between the toolbar and the read-out', () => {
    const fitted = fitCamera(extent, view);
    expect(mapToScreen({ x: 20, y: extent.top }, fitted, view).y).toBeCloseTo(COVERED.top);
    expect(mapToScreen({ x: 20, y: extent.bottom }, fitted, view).y).toBeCloseTo(view.height - COVERED.bottom);
  });

  test('pans no further than it must to reveal a point', () => {
    expect(revealPoint(camera, { x: 22, y: 12 }, 30, view)).toBe(camera);
    const hidden = { x: 22, y: -3 };
    expect(mapToScreen(hidden, revealPoint(camera, hidden, 30, view), view)).toEqual({
      x: 530,
      y: expect.closeTo(COVERED.top + 30),
    });
  });

  test.each([
    ['near its top goes up', { x: -100, y: -190 }, { x: -100, y: -230 }],
    ['near its left goes left', { x: -290, y: -50 }, { x: -330, y: -50 }],
    ['beside it stays', { x: -340, y: -50 }, { x: -340, y: -50 }],
    ['that was panned out of view stays', { x: 80, y: -50 }, { x: 80, y: -50 }],
  ])('with a panel in the corner, a point %s', (_, fromCorner, after) => {
    const point = screenToMap({ x: view.width + fromCorner.x, y: view.height + fromCorner.y }, camera, view);
    const panned = uncoverPoint(camera, point, 30, view, { width: 300, height: 200 });
    expect(mapToScreen(point, panned, view)).toEqual({
      x: expect.closeTo(view.width + after.x),
      y: expect.closeTo(view.height + after.y),
    });
  });

  test('opens on the party, but not on the emptiness beyond a corner', () => {
    expect(openingCamera({ x: 20, y: 20 }, 40, extent, view)).toEqual({ x: 20, y: 20, pixelsPerHex: 40 });
    const corner = { x: -9, y: -4 };
    const area = visibleArea(openingCamera(corner, 40, extent, view), view);
    expect(area.left).toBeCloseTo(extent.left);
    expect(contains(area, corner)).toBe(true);
  });
});

test.each([
  { milesPerHex: 6, pixelsPerHex: 40, miles: 24, pixels: 160 },
  { milesPerHex: 5, pixelsPerHex: 180, miles: 5, pixels: 180 },
  { milesPerHex: 6, pixelsPerHex: 1, miles: 768, pixels: 128 },
])('the scale bar shows $miles miles at $pixelsPerHex pixels a hex', ({ milesPerHex, pixelsPerHex, ...bar }) => {
  expect(scaleBarFor(milesPerHex, pixelsPerHex)).toMatchObject(bar);
});
