import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import type { Locator, Page } from '@playwright/test';
import type { JournalEntry } from '@shared/model/journal/entry';
import { campaignOnDisk, newCampaignFile } from './support/campaign-files';
import { enter, field, goTo } from './support/desk';
import { expect, test } from './support/fixtures';

async function faultsOn(page: Page): Promise<string[]> {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  return serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

async function openCalendar(page: Page): Promise<Locator> {
  await page.getByRole('button', { name: /8 Blossom 612/ }).click();
  return page.getByRole('dialog', { name: 'Calendar' });
}

test('a note is written, edited in place, exported and followed to its hex', async ({ launch, folder }) => {
  const file = await newCampaignFile(folder, 'Marches');
  const { page, dialogs, pageErrors } = await launch({ file });
  await goTo(page, 'Journal');
  await page.keyboard.press('n');
  await page.keyboard.type('The miller lies');
  await page.keyboard.press('Enter');

  await page.getByText('The miller lies').dblclick();
  await field(page, 'Note').fill('Dropped');
  await page.keyboard.press('Escape');
  await expect(page.getByText('The miller lies')).toBeVisible();
  await page.keyboard.press('Enter');
  await page.keyboard.type(' about <b>*Wat*</b>');
  await page.keyboard.press('Enter');
  await expect(page.getByText('The miller lies about <b>*Wat*</b>')).toBeVisible();
  expect(await faultsOn(page)).toEqual([]);

  const exported = join(folder, 'journal.md');
  await dialogs.answerSave(exported);
  await page.keyboard.press('e');
  await expect(page.getByText('Saved journal.md.')).toBeVisible();
  expect(await readFile(exported, 'utf8')).toContain('The miller lies about &lt;b&gt;\\*Wat\\*&lt;/b&gt;');

  const link = page.getByRole('button', { name: /^Show hex/ });
  const label = await link.innerText();
  await link.click();
  await expect(page.getByRole('heading', { name: label })).toBeVisible();
  expect(pageErrors).toEqual([]);
});

test('20,000 entries are searched by word, hex and kind, and few are drawn', async ({ launch, folder }) => {
  const file = await newCampaignFile(folder, 'Long');
  const campaign = await campaignOnDisk(file);
  const { mapId } = campaign.party;
  // Half of them fall on the last day. One in 1,000 is a note, and one in 100 is in hex 0101.
  const journal = Array.from({ length: 20_000 }, (_, index): JournalEntry => {
    const at = { mapId, hex: { q: 0, r: index % 100 === 0 ? 0 : 1 } };
    const minute = 420 + Math.min(index, 10_000) * 360;
    return { id: index, type: index % 1000 === 0 ? 'note' : 'event', minute, at, text: `Milestone ${index}.` };
  });
  await writeFile(file, JSON.stringify({ ...campaign, journal }));
  const { page } = await launch({ file });
  await goTo(page, 'Journal');
  const entries = page.getByRole('main').getByRole('listitem');
  await expect(page.getByText('20000 entries')).toBeVisible();
  await expect(entries.first()).toContainText('Milestone 10000.');
  expect(await entries.count()).toBeLessThan(200);

  await page.keyboard.press('/');
  await page.keyboard.type('milestone 12345');
  await expect(entries).toHaveText([/Milestone 12345\./]);
  await page.getByRole('searchbox').fill('0101');
  // Milestone 10101 has those digits in its text.
  await expect(page.getByText('201 entries found')).toBeVisible();
  await page.getByRole('combobox', { name: 'Kind of entry' }).selectOption('Notes');
  await expect(page.getByText('20 entries found')).toBeVisible();
  await page.getByRole('searchbox').fill('dragon');
  await page.getByRole('button', { name: 'Show every entry' }).click();
  await expect(page.getByText('20000 entries')).toBeVisible();
});

test('reminders are set by date or by days, and the calendar is edited', async ({ launch, folder }) => {
  const file = await newCampaignFile(folder, 'Dates');
  const { page, pageErrors } = await launch({ file });
  const calendar = await openCalendar(page);
  await field(calendar, 'New reminder').fill('The ransom is due');
  await page.keyboard.press('Enter');
  await expect(calendar.getByRole('alert')).toContainText('Pick a day');
  await calendar.getByRole('button', { name: /^12 Blossom/ }).click();
  await page.keyboard.press('ArrowRight');
  await calendar.getByRole('button', { name: 'Add', exact: true }).click();
  await expect(calendar.getByRole('button', { name: '13 Blossom 612, Full moon, The ransom is due' })).toBeVisible();

  await field(calendar, 'New reminder').fill('The fair');
  await field(calendar, 'In days').fill('30');
  await page.keyboard.press('Enter');
  await expect(calendar.getByRole('button', { name: /^8 Highsun 612.*The fair/ })).toBeVisible();
  expect(await faultsOn(page)).toEqual([]);
  await calendar.getByRole('button', { name: 'Delete reminder: The ransom is due' }).click();

  await calendar.getByRole('radio', { name: 'Edit the calendar' }).check();
  await field(calendar, 'Name of month 5').fill('Mirtul');
  await field(calendar, 'Year').fill('1357');
  await page.keyboard.press('Enter');
  await calendar.getByRole('combobox', { name: 'The moon tonight' }).selectOption('New moon');
  await expect(calendar.getByRole('heading', { name: '8 Mirtul 1357' })).toBeVisible();
  await expect(calendar.getByText('Day 1 · New moon')).toBeVisible();
  expect(await faultsOn(page)).toEqual([]);
  await page.keyboard.press('Escape');
  await expect(calendar).toBeHidden();
  await expect
    .poll(async () => Object.values((await campaignOnDisk(file)).reminders))
    .toMatchObject([{ day: 31, text: 'The fair' }]);
  expect(pageErrors).toEqual([]);
});

test('a weather table shows its chances, keeps some weather and can be reset', async ({ launch, folder }) => {
  const { page } = await launch({ file: await newCampaignFile(folder, 'Skies') });
  await goTo(page, 'Settings');
  await page.getByRole('radio', { name: 'Arid' }).check();
  const dust = field(page, 'Dust storm in summer');
  const dustCell = page.getByRole('cell').filter({ has: dust });
  await enter(field(page, 'Fair in summer'), '');
  // 8 of the 50 that are left.
  await expect(dustCell).toHaveText('16%');
  await enter(field(page, 'Scorching heat in summer'), '0');
  await dust.fill('0');
  await dust.press('Enter');
  await expect(page.getByRole('alert')).toContainText('A season needs some weather');
  await dust.press('Escape');
  await page.getByRole('button', { name: 'Reset all weather tables' }).click();
  await expect(dustCell).toHaveText('8%');
});
