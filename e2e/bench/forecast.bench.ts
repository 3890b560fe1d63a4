import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { FIGHTS_A_FORECAST, type ForecastJob, type ForecastProgress } from '@shared/play/forecast/forecaster';
import { RULE_SETS } from '@shared/rule-sets/registry';
import { estimatesOf } from '@shared/rules/forecast/estimates';
import type { Tally } from '@shared/rules/forecast/tally';
import type { Trial } from '@shared/rules/forecast/trial';
import { OUT_FOLDER } from '../../scripts/checkout/folders.mjs';
import { campaignOnDisk, newCampaignFile } from '../support/campaign-files';
import { expect, test } from '../support/fixtures';
import { bareLoop } from './bare-loop';
import { goblinFight } from './goblin-fight';
import { median, printTable } from './report';

const BARE_RUNS = 5;
/** Margins are for 95%, and both samples have one. Two that agree differ by more than this about once in 2,000. */
const MARGINS_APART = 2.5;

interface Timed {
  milliseconds: number;
  firstMilliseconds: number;
  /** To the first report that rests on a hundred fights, which is good to ten points either way. */
  hundredMilliseconds: number;
  tally: Tally;
}

/** In a new worker of the built app, as each forecast is, so the times include loading and compiling the engine. */
async function timeForecast(page: Page, trial: Trial): Promise<Timed> {
  const assets = await readdir(join(OUT_FOLDER, 'renderer', 'assets'));
  const script = `assets/${assets.find((name) => name.startsWith('forecast-worker'))}`;
  const job: ForecastJob = { trials: [trial], fightsEach: FIGHTS_A_FORECAST };
  return page.evaluate(
    ([url, message]) =>
      new Promise<Timed>((resolve, reject) => {
        const started = performance.now();
        const worker = new Worker(url, { type: 'module' });
        const reports: { fights: number; milliseconds: number }[] = [];
        const timeTo = (least: number) => reports.find(({ fights }) => fights >= least)?.milliseconds ?? Number.NaN;
        worker.onerror = (error) => reject(new Error(`The worker failed: ${error.message}`));
        worker.onmessage = ({ data: { tallies, done } }: MessageEvent<ForecastProgress>) => {
          const milliseconds = performance.now() - started;
          reports.push({ fights: tallies[0].fights, milliseconds });
          if (done < 1) return;
          worker.terminate();
          resolve({ milliseconds, firstMilliseconds: timeTo(1), hundredMilliseconds: timeTo(100), tally: tallies[0] });
        };
        worker.postMessage(message);
      }),
    [script, job] as const,
  );
}

function outcomeCells(wins: number, rounds: number): string[] {
  return [`${((100 * wins) / FIGHTS_A_FORECAST).toFixed(1)}%`, (rounds / FIGHTS_A_FORECAST).toFixed(2)];
}

async function timeBareLoop(page: Page, isSteadfast: boolean): Promise<ReturnType<typeof bareLoop>> {
  const runs = [];
  for (let run = 0; run < BARE_RUNS; run++)
    runs.push(await page.evaluate(bareLoop, { fights: FIGHTS_A_FORECAST, isSteadfast }));
  return { ...runs[0], milliseconds: median(runs.map(({ milliseconds }) => milliseconds)) };
}

async function quietPage(launch: () => Promise<{ page: Page }>): Promise<Page> {
  const { page } = await launch();
  await page.waitForTimeout(1000);
  return page;
}

test('forecasts beside a bare loop', async ({ launch, folder }) => {
  const campaign = await campaignOnDisk(await newCampaignFile(folder, 'Goblins'));
  const page = await quietPage(launch);
  const rows = [];
  for (const isSteadfast of [true, false]) {
    const bare = await timeBareLoop(page, isSteadfast);
    const { milliseconds, tally } = await timeForecast(page, goblinFight(campaign, 'odnd', isSteadfast));
    const goblins = isSteadfast ? 'Fight to the death' : 'Check morale';
    const ratio = (milliseconds / bare.milliseconds).toFixed(0);
    rows.push(
      [goblins, 'Bare loop', Math.round(bare.milliseconds), 1, ...outcomeCells(bare.wins, bare.rounds)],
      [goblins, 'The engine', Math.round(milliseconds), ratio, ...outcomeCells(tally.wins, tally.rounds.sum)],
    );

    const { win, rounds } = estimatesOf(tally);
    expect.soft(Math.abs(bare.wins / FIGHTS_A_FORECAST - win.value)).toBeLessThan(MARGINS_APART * win.margin);
    expect.soft(Math.abs(bare.rounds / FIGHTS_A_FORECAST - rounds.value)).toBeLessThan(MARGINS_APART * rounds.margin);
  }
  printTable(['Goblins', 'Played by', '10,000 fights (ms)', 'Ratio', 'Party wins', 'Mean rounds'], rows);
});

test('forecasts under each rule set', async ({ launch, folder }) => {
  const campaign = await campaignOnDisk(await newCampaignFile(folder, 'Goblins'));
  const page = await quietPage(launch);
  const timed = new Map<string, Timed>();
  for (const { id } of RULE_SETS) timed.set(id, await timeForecast(page, goblinFight(campaign, id, true)));
  const baseline = timed.get('odnd')?.milliseconds ?? Number.NaN;
  printTable(
    [
      'Rule set',
      '10,000 fights (ms)',
      'Ratio to `odnd`',
      'First estimate (ms)',
      'From 100 fights (ms)',
      'Party wins',
      'Mean rounds',
    ],
    [...timed].map(([id, { milliseconds, firstMilliseconds, hundredMilliseconds, tally }]) => [
      `\`${id}\``,
      Math.round(milliseconds),
      (milliseconds / baseline).toFixed(2),
      Math.round(firstMilliseconds),
      Math.round(hundredMilliseconds),
      ...outcomeCells(tally.wins, tally.rounds.sum),
    ]),
  );
});
