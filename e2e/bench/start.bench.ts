import { execFile } from 'node:child_process';
import { stat } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { MAIN_ENTRY } from '../../scripts/checkout/folders.mjs';
import { isRoot } from '../../scripts/runtime/debian-packages.mjs';
import { expect, test } from '../support/fixtures';
import { campaignFile } from './compared-campaigns';
import { median, printTable } from './report';

const RUNS = 5;
const DRAWN_MAP = '[data-drawn=true]';

interface Start {
  name: string;
  entry: string;
  selector: string;
  file?: string;
}

async function millisecondsToStart({ entry, selector, file }: Start, userData: string): Promise<number> {
  const electron: string = createRequire(import.meta.url)('electron');
  const options = [join(import.meta.dirname, 'time-start.mjs'), ...(file ? [file] : [])];
  const env = { ...process.env, HEXMARCH_USER_DATA: userData, BENCH_ENTRY: entry, BENCH_SELECTOR: selector };
  const began = Date.now();
  const { stdout } = await promisify(execFile)(electron, isRoot() ? [...options, '--no-sandbox'] : options, { env });
  expect(stdout).toContain('Drawn at');
  return Number(/Drawn at (\d+)/.exec(stdout)?.[1]) - began;
}

test('start to a drawn map', async ({ folder, userData }) => {
  const tenYears = await campaignFile(folder, 'Ten years');
  const megabytes = ((await stat(tenYears)).size / 1e6).toFixed(0);
  const starts: Start[] = [
    { name: 'Empty Electron window', entry: join(import.meta.dirname, 'empty-window.mjs'), selector: 'p' },
    { name: 'Sample', entry: MAIN_ENTRY, selector: DRAWN_MAP, file: await campaignFile(folder, 'Sample') },
    { name: `Ten years (${megabytes} MB)`, entry: MAIN_ENTRY, selector: DRAWN_MAP, file: tenYears },
  ];
  const times: number[][] = starts.map(() => []);
  // They take turns, so that other work on the machine falls on all alike.
  for (let run = 0; run < RUNS; run++) {
    for (const [index, start] of starts.entries()) times[index].push(await millisecondsToStart(start, userData));
  }
  const medians = times.map(median);
  printTable(
    ['Start', `Median of ${RUNS} (ms)`, 'Ratio'],
    starts.map(({ name }, index) => [name, medians[index], (medians[index] / medians[0]).toFixed(2)]),
  );
});
