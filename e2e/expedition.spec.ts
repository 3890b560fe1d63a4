import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { campaignOnDisk, newCampaignFile } from './support/campaign-files';
import { field } from './support/desk';
import { press } from './support/fights';
import { expect, test } from './support/fixtures';
import { readPdf } from './support/read-pdf';

/** Each press stops at a place on the way, or on getting lost. */
async function marchTo(page: Page, place: string): Promise<void> {
  await expect(async () => {
    await page.keyboard.press('g');
    await expect(page.getByTestId('position')).toContainText(place, { timeout: 2000 });
  }).toPass({ timeout: 120_000 });
}

test('an expedition from town to town: stock up, travel, delve, haul, sell, level, stay a month and print the recap', async ({
  launch,
  folder,
}) => {
  test.slow();
  const file = await newCampaignFile(folder, 'Abbey', '--sample');
  const app = await launch({ file });
  const { page, dialogs } = app;
  const dialog = page.getByRole('dialog');
  const rations = field(page.getByRole('banner'), 'Rations');
  const saved = async () => {
    await app.expectSaved();
    return campaignOnDisk(file);
  };
  const cleric = async () => Object.values((await saved()).characters).find(({ name }) => name === 'Cuthwin');

  await test.step('food for the way back is bought', async () => {
    await expect(rations).toHaveValue('84');
    await press(page, 'k');
    await dialog.getByText('For the way back too').click();
    await expect(field(dialog, 'Buy rations')).not.toHaveValue('0');
    const bought = Number(await field(dialog, 'Buy rations').inputValue());
    await dialog.getByRole('button', { name: 'Buy' }).click();
    await expect(rations).toHaveValue(String(84 + bought));
  });

  await test.step('the party marches to the abbey, and hauls the abbot’s hoard out of it', async () => {
    const checks = page.getByRole('combobox', { name: 'Encounter checks' });
    await checks.selectOption('No checks');
    await checks.blur();
    await marchTo(page, 'Hollin Abbey');
    await press(page, 'Enter');
    await expect(page.getByTestId('inside')).toContainText('Hollin Abbey');
    await press(page, 'i', '1', '2', 'Enter');
    await expect(page.getByRole('article', { name: 'Room' })).toContainText('Abbot’s tomb');
    await press(page, 'v', 'v');
    // With the food that they bought, they cannot carry it all and keep their pace.
    await expect(dialog.getByRole('status')).toContainText(/Leaves [\d.]+ lb.*MV 12 on the road/);
    await dialog.getByRole('radio', { name: 'All', exact: true }).check();
    await expect(dialog.getByRole('status')).toContainText('worth 2,000 gp. Leaves nothing.');
    await dialog.getByRole('button', { name: /^Take/ }).click();
    await expect(dialog).toBeHidden();
    await press(page, 'q');
    await field(page, 'Destination').fill('Maddern Cross');
    await press(page, 'Enter');
    await marchTo(page, 'Maddern Cross');
  });

  await test.step('one sheet sells, shares and levels, and one undo takes it all back', async () => {
    await press(page, 'x');
    await expect(dialog).toContainText('1,400 gp');
    await press(page, 'Enter');
    await expect(dialog).toBeHidden();
    // A sixth of 2,000 is 333, and his Wisdom adds a tenth. A priest's fourth level is at 6,000.
    const risen = { experience: 5700 + 366, classes: [{ level: 4 }] };
    await expect.poll(cleric).toMatchObject(risen);
    await press(page, 'ControlOrMeta+z');
    await expect.poll(cleric).toMatchObject({ experience: 5700, classes: [{ level: 3 }] });
    await press(page, 'ControlOrMeta+Shift+z');
    await expect.poll(cleric).toMatchObject(risen);
    await expect(page.getByRole('button', { name: /^Share out/ })).toBeHidden();
  });

  await test.step('a month at the inn costs money and no rations', async () => {
    const [before, carried] = [await saved(), await rations.inputValue()];
    await press(page, 'y');
    await field(dialog, 'Days').fill('30');
    // Six people at 1 gp a day, and two animals at 5 sp.
    await expect(dialog.getByRole('status')).toContainText('210 gp upkeep');
    await press(page, 'Enter');
    await expect.poll(async () => (await saved()).today.day).toBe(before.today.day + 30);
    await expect(rations).toHaveValue(carried);
    const written = (await saved()).journal.slice(before.journal.length);
    // The day of arrival has its march to tell.
    expect(written.map(({ type }) => type)).toEqual(['day', 'stay']);
  });

  await test.step('the recap is one page, with nothing of the referee’s', async () => {
    await press(page, 'ControlOrMeta+e');
    await dialogs.answerSave(join(folder, 'recap.pdf'));
    await page.getByRole('button', { name: 'Save as PDF' }).click();
    await expect(page.getByText('Saved recap.pdf, 1 page.')).toBeVisible({ timeout: 60_000 });
    const { text } = await readPdf(join(folder, 'recap.pdf'));
    for (const told of ['Hollin Abbey', '2,000 gp', 'Cuthwin']) expect(text).toContain(told);
    expect(text).not.toMatch(/wight|gargoyle|Maur/i);
  });
  expect(app.pageErrors).toEqual([]);
});
