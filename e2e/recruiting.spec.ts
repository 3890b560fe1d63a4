import { campaignOnDisk, newCampaignFile } from './support/campaign-files';
import { field, goTo, paste } from './support/desk';
import { expect, test } from './support/fixtures';

const PARTY = `Odo, cleric 5, hp 20, plate, shield, mace, STR 12 WIS 16
Mira (elf 3) hp 9/14, chain, sword +1, bow, 20 arrows, spells: sleep, web
Zed, warlock 4, hp 12, AC 3, leather, glaive of woe, a mule`;

test('a party is pasted and corrected, and two more are rolled up', async ({ folder, launch }) => {
  const file = await newCampaignFile(folder, 'company');
  const app = await launch({ file });
  const { page } = app;
  const saved = async () => {
    await app.expectSaved();
    return Object.values((await campaignOnDisk(file)).characters);
  };
  await goTo(page, 'Party');
  await expect(page.getByText('Paste your party here')).toBeVisible();
  await paste(page, PARTY);
  const dialog = page.getByRole('dialog', { name: 'Import' });
  await field(dialog, 'Zed: Class').fill('thief 4');
  await page.keyboard.press('Enter');
  await dialog.getByRole('button', { name: 'Import', exact: true }).click();
  expect((await saved()).map(({ name, classes }) => [name, classes[0]?.classId])).toEqual([
    ['Odo', 'cleric'],
    ['Mira', 'elf'],
    ['Zed', 'thief'],
    ['Mule', undefined],
  ]);

  await page.getByRole('heading', { name: 'Party', exact: true }).click();
  await page.keyboard.press('u');
  await page.keyboard.press('h');
  const hiring = page.getByRole('dialog', { name: /^Hire/ });
  await field(hiring, 'Name').fill('Wat');
  await hiring.getByRole('button', { name: 'Hire without a roll' }).click();
  await expect(hiring).toBeHidden();
  expect((await saved()).slice(4).map(({ role }) => role)).toEqual(['character', 'retainer']);
  await expect(page.getByRole('table', { name: 'Roster' }).getByRole('button', { pressed: true })).toContainText(
    'retainer',
  );
  for (let step = 0; step < 3; step++) await page.keyboard.press('ControlOrMeta+z');
  expect(await saved()).toEqual([]);
});
