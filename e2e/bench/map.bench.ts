import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Locator } from '@playwright/test';
import { cellToHex } from '@shared/map/terrain-grid';
import { expect, test } from '../support/fixtures';
import type { RunningApp } from '../support/running-app';
import { move, paintStroke, zoomTo } from './gestures';
import { median, printTable } from './report';
import { variedCampaign } from './varied-campaign';

const SIZES = { large: 500, small: 50 };
/** In pixels between hex centres. Each map stops at its own farthest zoom, so the first is the whole map. */
const ZOOMS = [0.1, 10, 16, 40, 120];
const MOTION_MILLISECONDS = 2000;
const STROKE_OFFSETS = [-200, -100, 0, 100, 200];

async function writeCampaign(folder: string, size: number): Promise<string> {
  const file = join(folder, `Varied ${size}.hexmarch.json`);
  await writeFile(file, JSON.stringify(await variedCampaign(folder, size, cellToHex(size / 2, size / 2))));
  return file;
}

function mapOf({ page }: RunningApp): Locator {
  return page.getByRole('application', { name: 'Map' });
}

/** Waits as a referee would, which also lets the tiles round the view be drawn. */
async function settle(map: Locator): Promise<void> {
  await expect(map).toHaveAttribute('data-drawn', 'true');
  await map.page().waitForTimeout(600);
}

async function measureMotion(app: RunningApp): Promise<{ pan: number; zoom: number }[]> {
  const map = mapOf(app);
  const rates = [];
  await settle(map);
  for (const pixelsPerHex of ZOOMS) {
    await map.evaluate(zoomTo, pixelsPerHex);
    await settle(map);
    const zoom = await map.evaluate(move, { kind: 'zoom', milliseconds: MOTION_MILLISECONDS } as const);
    await map.evaluate(zoomTo, pixelsPerHex);
    await settle(map);
    const pan = await map.evaluate(move, { kind: 'pan', milliseconds: MOTION_MILLISECONDS } as const);
    rates.push({ pan, zoom });
    await app.page.keyboard.press('.');
  }
  return rates;
}

function nameOf(pixelsPerHex: number | undefined): string {
  return pixelsPerHex === ZOOMS[0] ? 'Whole map' : `${pixelsPerHex} px a hex`;
}

test('panning and zooming', async ({ folder, launch }) => {
  const results = [];
  for (const size of [SIZES.large, SIZES.small]) {
    const app = await launch({ file: await writeCampaign(folder, size) });
    results.push(await measureMotion(app));
    await app.quit();
  }
  const [large = [], small = []] = results;
  const compare = (onLarge: number, onSmall = Number.NaN) => {
    return [onLarge.toFixed(0), onSmall.toFixed(0), (onLarge / onSmall).toFixed(2)];
  };
  printTable(
    ['View', 'Pan, 500 (fps)', 'Pan, 50 (fps)', 'Ratio', 'Zoom, 500 (fps)', 'Zoom, 50 (fps)', 'Ratio'],
    large.map(({ pan, zoom }, index) => {
      return [nameOf(ZOOMS[index]), ...compare(pan, small[index]?.pan), ...compare(zoom, small[index]?.zoom)];
    }),
  );
});

test('brush strokes', async ({ folder, launch }) => {
  const app = await launch({ file: await writeCampaign(folder, SIZES.large) });
  const map = mapOf(app);
  await settle(map);
  await app.page.keyboard.press('b');
  await expect(map).toHaveAttribute('data-tool', 'brush');
  await settle(map);
  const displayRate = await map.evaluate(move, { kind: 'rest', milliseconds: 1000 } as const);
  const inFrames = (times: number[]) =>
    `${((median(times) * displayRate) / 1000).toFixed(1)} (${median(times).toFixed(0)} ms)`;
  const rows = [];
  for (const pixelsPerHex of ZOOMS.slice(0, -1)) {
    await map.evaluate(zoomTo, pixelsPerHex);
    const strokes = [];
    for (const offset of STROKE_OFFSETS) {
      await settle(map);
      strokes.push(await map.evaluate(paintStroke, offset));
      await settle(map);
      await app.chooseMenu('Edit', 'Undo');
    }
    rows.push([nameOf(pixelsPerHex), inFrames(strokes.map(({ wet }) => wet)), inFrames(strokes.map(({ dry }) => dry))]);
  }
  console.log(`At rest the display gives ${displayRate.toFixed(0)} frames a second.`);
  printTable(['View', 'Frames to wet paint', 'Frames from release to finished terrain'], rows);
});
