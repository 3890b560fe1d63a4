import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { PROJECT_FOLDER } from '../../scripts/checkout/folders.mjs';
import { prepareElectron } from '../../scripts/runtime/electron-runtime.mjs';
import { newCampaignFile } from '../support/campaign-files';
import { expect, test } from '../support/fixtures';
import { readPdf } from '../support/read-pdf';
import { run, whileOpen, windowTitled } from './programs';

const EXECUTABLE = join(PROJECT_FOLDER, 'dist', 'linux-unpacked', 'hexmarch');

/** The fuses shut out Playwright's usual way in, so it joins Chromium's debugging port on loopback. */
async function pageOfApp(userData: string): Promise<Page> {
  const portFile = join(userData, 'DevToolsActivePort');
  await expect.poll(() => existsSync(portFile)).toBe(true);
  const [port] = (await readFile(portFile, 'utf8')).split('\n');
  const [context] = (await chromium.connectOverCDP(`http://127.0.0.1:${port}`)).contexts();
  if (!context) throw new Error('The app has no browser context.');
  return context.pages()[0] ?? context.waitForEvent('page');
}

test.beforeAll(() => run(PROJECT_FOLDER, process.execPath, 'scripts/package.mjs', '--dir'));

test('the unpacked build has its fuses set', async () => {
  const fuses = await run(PROJECT_FOLDER, 'node_modules/.bin/electron-fuses', 'read', '--app', EXECUTABLE);
  for (const fuse of ['RunAsNode', 'EnableNodeOptionsEnvironmentVariable', 'EnableNodeCliInspectArguments']) {
    expect(fuses).toMatch(new RegExp(`${fuse}\\S* is \\S*Disabled`));
  }
  expect(fuses).toMatch(/OnlyLoadAppFromAsar\S* is \S*Enabled/);
});

test('the unpacked build opens a campaign and saves a sheet as a PDF', async ({ folder, userData }) => {
  const file = await newCampaignFile(folder, 'Fens');
  const switches = [...prepareElectron().switches, '--remote-debugging-port=0'];
  await whileOpen([EXECUTABLE, ...switches, file], userData, async () => {
    await windowTitled('^Fens .* Hexmarch$');
    const page = await pageOfApp(userData);
    await expect(page.getByTestId('campaign-name')).toHaveText('Fens');

    const exported = page.evaluate(() =>
      window.hexmarch.exportPdf({ sheet: 'rules', paper: 'a4', ruleSetId: 'cyclopedia' }),
    );
    // The system's own dialog offers a name beside the campaign. Alt+S is its Save button.
    const dialog = await windowTitled('^Export PDF$');
    await expect(async () => {
      await run(folder, 'xdotool', 'windowfocus', dialog, 'key', 'alt+s').catch(() => {});
      expect((await readdir(folder)).filter((name) => name.endsWith('.pdf'))).toHaveLength(1);
    }).toPass({ timeout: 60_000 });
    const result = await exported;
    if (result.status !== 'saved') throw new Error(`The sheet was not saved: ${JSON.stringify(result)}`);

    const pdf = await readPdf(join(folder, result.fileName));
    expect(pdf).toMatchObject({ pages: 1, widthMm: 210, heightMm: 297, embedsFonts: true });
    expect(pdf.text).toContain('Cyclopedia');
  });
});
