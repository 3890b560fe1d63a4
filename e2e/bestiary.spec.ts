import type { Page } from '@playwright/test';
import type { Creature } from '@shared/model/bestiary/creature';
import { campaignOnDisk, newCampaignFile } from './support/campaign-files';
import { enter, field, goTo } from './support/desk';
import { expect, test } from './support/fixtures';

async function savedCreature(file: string, name: string): Promise<Creature | undefined> {
  return Object.values((await campaignOnDisk(file)).creatures).find((creature) => creature.name === name);
}

async function choose(page: Page, name: string, label: string): Promise<void> {
  await page.getByRole('combobox', { name, exact: true }).selectOption({ label });
}

test('a creature is made from a name, edited in place, and saved', async ({ launch, folder }) => {
  const file = await newCampaignFile(folder, 'Marches');
  const { page, pageErrors } = await launch({ file });
  await goTo(page, 'Bestiary');
  await page.keyboard.press('n');
  await page.keyboard.type('mire wolf');
  await page.keyboard.press('Enter');
  await expect(field(page, 'Name')).toHaveValue('Mire wolf');
  await expect(field(page, 'Plural')).toHaveValue('mire wolves');

  await field(page, 'Hit dice').fill('lots');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('Write hit dice like 3, 3+1');
  await enter(field(page, 'Hit dice'), '5+1');
  await expect(field(page, 'THAC0')).toHaveValue('15');
  await enter(field(page, 'THAC0'), '12');
  await enter(field(page, 'Swims'), '9');
  await enter(field(page, 'Attack, strike 1: damage'), '2d4');
  await page.getByRole('button', { name: 'Add an attack' }).click();
  await enter(field(page, 'Ranges of Blow'), '10/20/30');
  await choose(page, 'Add a terrain', 'Swamp');
  await choose(page, 'Size', 'Large');

  await expect
    .poll(() => savedCreature(file, 'mire wolf'))
    .toMatchObject({
      hitDice: { count: 5, bonus: 1 },
      movement: { walk: 12, swim: 9 },
      routines: [{ strikes: [{ damage: '2d4' }] }, { rangeYards: [10, 20, 30] }],
      terrainIds: ['swamp'],
      size: 'L',
      overrides: { 'defence-class': { thac0: 12 } },
    });
  expect(pageErrors).toEqual([]);
});

test('a creature is found, copied, deleted and brought back', async ({ launch, folder }) => {
  const { page, pageErrors } = await launch({ file: await newCampaignFile(folder, 'Marches') });
  await goTo(page, 'Bestiary');
  const entries = page.getByRole('listbox', { name: 'Bestiary' }).getByRole('option');
  await page.getByRole('searchbox').fill('serpent');
  await expect(entries).toHaveText([/^Lake serpent/, /^Sea serpent/]);
  await choose(page, 'Filter by terrain', 'Sea');
  await expect(entries).toHaveText([/^Sea serpent/]);
  await entries.click();

  await page.getByRole('button', { name: 'Delete this creature' }).click();
  await expect(page.getByText(/Deleted “sea serpent”\. Its rows are flagged in “Sea/)).toBeVisible();
  await expect(field(page, 'Name')).not.toHaveValue('Sea serpent');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(field(page, 'Name')).toHaveValue('Sea serpent');

  await page.getByRole('button', { name: 'Copy this creature' }).click();
  await expect(field(page, 'Name')).toHaveValue('Sea serpent (copy)');
  await enter(field(page, 'Name'), 'Sea serpent calf');
  await expect(field(page, 'Plural')).toHaveValue('sea serpent calves');
  expect(pageErrors).toEqual([]);
});
