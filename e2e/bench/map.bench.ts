import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Locator } from '@playwright/test';
import { cellToHex } from '@shared/model/map/terrain';
import { expect, test } from '../support/fixtures';
import type { RunningApp } from '../support/running-app';
import { move, paintStroke, zoomTo } from './gestures';
import { median, printTable } from './report';
import { variedCampaign } from './varied-campaign';

const SIZES = { large: 500, small: 50 };
/** In pixels between hex centres. Each map stops at its own farthest zoom, so the first is the whole map. */
const ZOOMS = [0.1, 10, 16, 40, 120];
const MOTION_MILLISECONDS = 2000;
const STROKE_OFFSETS = [-150, 0, 150];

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
  await map.page().waitForSelector('[data-drawn=true]', { timeout: 60_000 });
  await map.page().waitForTimeout(1000);
}

interface Measured {
  rate: number;
  /** Processor time of the page's main thread, which other programs on the machine hardly affect. */
  millisecondsAFrame: number;
}

async function measureMotion(app: RunningApp): Promise<Record<'pan' | 'zoom', Measured>[]> {
  const map = mapOf(app);
  const devTools = await app.page.context().newCDPSession(app.page);
  await devTools.send('Performance.enable', { timeDomain: 'threadTicks' });

  async function millisecondsWorked(): Promise<number> {
    const { metrics } = await devTools.send('Performance.getMetrics');
    return (metrics.find(({ name }) => name === 'TaskDuration')?.value ?? Number.NaN) * 1000;
  }

  async function measure(kind: 'pan' | 'zoom', pixelsPerHex: number): Promise<Measured> {
    await app.page.keyboard.press('.');
    await map.evaluate(zoomTo, pixelsPerHex);
    await settle(map);
    const before = await millisecondsWorked();
    const { frames, rate } = await map.evaluate(move, { kind, milliseconds: MOTION_MILLISECONDS });
    return { rate, millisecondsAFrame: ((await millisecondsWorked()) - before) / frames };
  }

  await settle(map);
  const results = [];
  for (const pixelsPerHex of ZOOMS) {
    results.push({ zoom: await measure('zoom', pixelsPerHex), pan: await measure('pan', pixelsPerHex) });
  }
  return results;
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
  const rows = (['pan', 'zoom'] as const).flatMap((kind) =>
    ZOOMS.map((pixelsPerHex, index) => {
      const both = [large[index], small[index]].flatMap((result) => result?.[kind] ?? []);
      const [onLarge = 0, onSmall = 0] = both.map(({ rate }) => rate);
      const work = both.map(({ millisecondsAFrame }) => millisecondsAFrame.toFixed(1));
      return [
        kind,
        nameOf(pixelsPerHex),
        onLarge.toFixed(0),
        onSmall.toFixed(0),
        (onLarge / onSmall).toFixed(2),
        ...work,
      ];
    }),
  );
  printTable(['Motion', 'View', '500 (fps)', '50 (fps)', 'Ratio', '500 (ms of work)', '50 (ms of work)'], rows);
});

test('brush strokes', async ({ folder, launch }) => {
  const app = await launch({ file: await writeCampaign(folder, SIZES.large) });
  const map = mapOf(app);
  await settle(map);
  await app.page.keyboard.press('b');
  await expect(map).toHaveAttribute('data-tool', 'brush');
  await settle(map);
  const { rate: displayRate } = await map.evaluate(move, { kind: 'rest', milliseconds: 1000 } as const);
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
