import { expect, test } from 'vitest';
import { layOutPicture } from '../../../renderer/map/picture/map-png';

test.each([
  [1, 1],
  [42, 36],
  [866, 1000],
  [1000, 2],
])('a picture of %i by %i hexes holds them all, within the size limit', (right, bottom) => {
  const { size, camera, pixelRatio } = layOutPicture({ left: 0, top: 0, right, bottom }, 'local', 20);
  expect(size.width).toBeGreaterThan(right * camera.pixelsPerHex);
  expect(size.height).toBeGreaterThan(bottom * camera.pixelsPerHex);
  expect(Math.max(size.width, size.height) * pixelRatio).toBeLessThanOrEqual(8000);
  expect(size.width * size.height * pixelRatio ** 2).toBeLessThanOrEqual(32_000_000);
});
