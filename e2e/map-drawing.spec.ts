import type { JSHandle, Locator } from '@playwright/test';
import { expect, test } from './support/fixtures';

async function pictureOf(map: Locator): Promise<JSHandle<Uint8ClampedArray | undefined>> {
  await expect(map).toHaveAttribute('data-drawn', 'true');
  return map.evaluateHandle((root) => {
    const sheet = root.querySelector('canvas');
    return sheet?.getContext('2d')?.getImageData(0, 0, sheet.width, sheet.height).data;
  });
}

/** Counts the colour channels that differ by more than smoothing would explain. */
function difference(first: JSHandle<Uint8ClampedArray | undefined>, second: typeof first): Promise<number | undefined> {
  return first.evaluate((a, b) => a?.filter((value, index) => Math.abs(value - (b?.[index] ?? 0)) > 24).length, second);
}

test('redrawing only what a stroke touched gives the picture that drawing it all would', async ({ launch }) => {
  const { page, pageErrors } = await launch();
  const map = page.getByRole('application', { name: 'Map' });
  await expect(map).toHaveAttribute('data-drawn', 'true');
  await page.keyboard.press('b');
  await expect(map).toHaveAttribute('data-tool', 'brush');
  const unpainted = await pictureOf(map);

  await map.hover({ position: { x: 200, y: 250 } });
  await page.mouse.down();
  await map.hover({ position: { x: 480, y: 480 } });
  await page.mouse.up();
  const mended = await pictureOf(map);

  // Each change of scale draws the whole view afresh.
  await page.keyboard.press('s');
  expect(await difference(mended, await pictureOf(map))).toBeGreaterThan(2000);
  await page.keyboard.press('s');
  const fresh = await pictureOf(map);

  expect(await difference(unpainted, fresh)).toBeGreaterThan(2000);
  expect(await difference(mended, fresh)).toBeLessThan(100);
  expect(pageErrors).toEqual([]);
});
