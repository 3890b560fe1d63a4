import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { build } from 'vite';
import { PROJECT_FOLDER } from '../../scripts/checkout/folders.mjs';
import { expect, test } from '../support/fixtures';
import type { Pace, Race } from './dice-race';
import { printTable } from './report';

const MEANS = { '3d6': 10.5, '1d20+3': 13.5, 'd8+d12': 11 };

/** Playwright's own transform turns every import into a getter, which would slow only our side. */
async function bundleRace(folder: string): Promise<string> {
  await build({
    configFile: false,
    logLevel: 'error',
    resolve: { alias: { '@shared': join(PROJECT_FOLDER, 'shared') } },
    ssr: { noExternal: true },
    build: {
      ssr: join(PROJECT_FOLDER, 'e2e/bench/dice-race.ts'),
      outDir: folder,
      rolldownOptions: { output: { entryFileNames: 'race.mjs' } },
    },
  });
  return join(folder, 'race.mjs');
}

function thousands({ rollsASecond }: Pace): string {
  return Math.round(rollsASecond / 1000).toLocaleString('en-GB');
}

test('rolling dice', async ({ folder }) => {
  const printed = execFileSync(process.execPath, [await bundleRace(folder), ...Object.keys(MEANS)], {
    encoding: 'utf8',
  });
  const races: Race[] = JSON.parse(printed);
  const rows = Object.entries(MEANS).map(([text, mean], index) => {
    const { ours, theirs, theirsParsedOnce } = races[index];
    for (const pace of [ours, theirs, theirsParsedOnce]) expect(pace.mean).toBeCloseTo(mean, 0);
    const beside = (other: Pace) => [thousands(other), Math.round(ours.rollsASecond / other.rollsASecond)];
    return [`\`${text}\``, thousands(ours), ...beside(theirs), ...beside(theirsParsedOnce)];
  });
  printTable(['Dice', 'Hexmarch (1,000 a second)', 'rpg-dice-roller', 'Ratio', 'The same, parsed once', 'Ratio'], rows);
});
