import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import type { Campaign } from '@shared/model/campaign/campaign';
import { runUnattended } from '@shared/play/campaign/run-command';
import { withSite } from '../../tests/support/sites';
import { expect, test } from '../support/fixtures';
import type { RunningApp } from '../support/running-app';
import { campaignFile, onQuietRoad } from './compared-campaigns';
import { median, percentile, printTable } from './report';

const PRESSES = 60;
/** Three presses and then three undos, so that the party is always marching and the foes never run out. */
const RUN_LENGTH = 3;
/** Less than the ten-year campaign takes to save, so that most presses come during a save. */
const PAUSE_MILLISECONDS = 30;

type Watched = Window & { painted?: Promise<number> };

/** From before the key is sent, and so through the main process, to the end of the page's next frame. */
async function millisecondsToPaint(page: Page, key: string): Promise<number> {
  await page.evaluate(() => {
    (window as Watched).painted = new Promise((resolve) => {
      const afterFrame = new MessageChannel();
      afterFrame.port1.onmessage = () => resolve(Date.now());
      const awaitFrame = () => requestAnimationFrame(() => afterFrame.port2.postMessage(null));
      window.addEventListener('keydown', awaitFrame, { once: true, capture: true });
    });
  });
  const began = Date.now();
  await page.keyboard.press(key);
  return Number(await page.evaluate(() => (window as Watched).painted)) - began;
}

function inMelee(campaign: Campaign): Campaign {
  const opened = runUnattended(campaign, { type: 'open-fight', creatureId: 'goblin', count: 12, distanceYards: 0 });
  return runUnattended(opened, { type: 'begin-round', fightId: Object.keys(opened.fights).at(-1) ?? '' });
}

interface Work {
  ready: string;
  /** What the press has to change. */
  record: string;
  /** Only the last is timed. */
  keys?: string[];
}

const WORK = [
  { name: 'Travel day', prepare: onQuietRoad, ready: '[data-drawn=true]', record: '[aria-label=Today]' },
  { name: 'Turn in melee', prepare: inMelee, ready: '[aria-label=Turn]', record: '[aria-label=Log]' },
];

async function timePresses(app: RunningApp, { ready, record, keys = ['Space'] }: Work): Promise<number[]> {
  const { page } = app;
  const text = () => page.locator(record).first().textContent();
  const times: number[] = [];
  await page.waitForSelector(ready, { timeout: 60_000 });
  await page.waitForTimeout(1000);
  while (times.length < PRESSES) {
    for (let press = 0; press < RUN_LENGTH; press++) {
      await page.waitForTimeout(PAUSE_MILLISECONDS);
      await expect(page.locator(ready)).toBeVisible();
      const before = await text();
      for (const key of keys.slice(0, -1)) await page.keyboard.press(key);
      times.push(await millisecondsToPaint(page, keys[keys.length - 1]));
      expect(await text()).not.toBe(before);
    }
    for (let press = 0; press < RUN_LENGTH; press++) await page.keyboard.press('ControlOrMeta+z');
  }
  await app.expectSaved();
  return times;
}

function printTimes(name: string, results: { which: string; times: number[] }[]): void {
  const baseline = median(results[0].times);
  printTable(
    [name, 'Median (ms)', '95th percentile (ms)', 'Ratio of medians'],
    results.map(({ which, times }) => [
      which,
      median(times),
      percentile(times, 95),
      (median(times) / baseline).toFixed(2),
    ]),
  );
}

for (const work of WORK) {
  test(`key press to paint: ${work.name.toLowerCase()}`, async ({ folder, launch }) => {
    const results = [];
    for (const which of ['Sample', 'Ten years'] as const) {
      const app = await launch({ file: await campaignFile(folder, which, work.prepare) });
      results.push({ which, times: await timePresses(app, work) });
      await app.quit();
    }
    printTimes(work.name, results);
  });
}

function insideRooms(count: number): (campaign: Campaign) => Campaign {
  const rooms = Array.from({ length: count }, (_, at) => ({
    name: `Cell ${at + 1}`,
    readAloud: 'Water runs down the walls and away through a grate. '.repeat(4),
    secret: 'Whoever lifts the grate finds 2d6 teeth, and the goblins hear of it. '.repeat(6),
  }));
  const quiet = { lit: 'always', odds: { chance: 0, sides: 6 } } as const;
  return (campaign) => runUnattended(withSite(campaign, rooms, quiet), { type: 'enter-site', siteId: 'crypt' });
}

const SITE_WORK = [
  { name: 'Turn in a site', ready: '.delve-screen', record: '[data-testid=date]' },
  { name: 'Going to a new room', ready: '.delve-screen', record: '[data-testid=inside]', keys: ['ArrowDown', 'Enter'] },
];

for (const work of SITE_WORK) {
  test(`key press to paint: ${work.name.toLowerCase()}`, async ({ folder, launch }) => {
    const results = [];
    for (const count of [12, 2000]) {
      const own = join(folder, String(count));
      await mkdir(own);
      const app = await launch({ file: await campaignFile(own, 'Sample', insideRooms(count)) });
      results.push({ which: `${count} rooms`, times: await timePresses(app, work) });
      await app.quit();
    }
    printTimes(work.name, results);
  });
}
