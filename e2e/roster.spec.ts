import { writeFile } from 'node:fs/promises';
import AxeBuilder from '@axe-core/playwright';
import type { Locator, Page } from '@playwright/test';
import { campaignOnDisk, newCampaignFile } from './support/campaign-files';
import { enter, field, goTo } from './support/desk';
import { press, typeDice } from './support/fights';
import { expect, test } from './support/fixtures';

function choice(page: Page, name: string): Locator {
  return page.getByRole('combobox', { name, exact: true });
}

async function expectAccessible(page: Page): Promise<void> {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')).toEqual([]);
}

test('the keyboard reorders the march, a real die gives a level, and the retired come back', async ({ launch }) => {
  const { page, pageErrors } = await launch();
  await goTo(page, 'Party');
  const rows = page.getByRole('table', { name: 'Roster' }).getByRole('row');
  await press(page, 'ArrowDown', '[', 'r');
  await expect(rows.nth(1)).toContainText('Dorrik');
  await expect(choice(page, 'Dorrik: rank')).toHaveValue('rear');

  await enter(field(page, 'Experience'), '8000');
  await expect(rows.nth(1)).toContainText('New level');
  await expectAccessible(page);
  await press(page, 'Shift+L');
  await typeDice(page, 7);
  await expect(field(page, 'Level 1')).toHaveValue('4');
  await expect(field(page, 'Most hit points')).toHaveValue('38');

  await page.getByRole('button', { name: 'Retire, mark as dead or remove' }).click();
  await page.getByRole('menuitem', { name: 'Retire Dorrik' }).click();
  await expect(page.getByRole('table', { name: 'The dead and the retired' })).toContainText('Dorrik');
  await expect(rows.filter({ hasText: 'Dorrik' })).toHaveCount(0);
  await page.getByRole('button', { name: 'Bring back' }).click();
  await expect(rows.nth(1)).toContainText('Dorrik');
  await goTo(page, 'Journal');
  await expect(page.getByRole('main').getByText('Dorrik reached fighter 4 and gained 10 hit points')).toBeVisible();
  expect(pageErrors).toEqual([]);
});

test('items, coins, a pony, a cart and a boat set the pace', async ({ launch }) => {
  const { page, pageErrors } = await launch();
  await goTo(page, 'Party');
  const pace = page.getByTestId('party-pace');
  await press(page, 'i');
  await field(page, 'New item').fill('2 anvils 50 lb');
  await press(page, 'Enter');
  await expect(page.getByTestId('load')).toContainText('182 lb · Light load');
  await expect(pace).toHaveText('MV 8, set by Brenna');
  await enter(field(page, 'anvils: count'), '-1');
  await expect(pace).toHaveText('MV 12 on the road');

  await press(page, 'p');
  await enter(field(page, 'Gold pieces'), '+1000');
  await expect(pace).toHaveText('MV 6, set by Parsnip');
  await expectAccessible(page);
  await choice(page, 'Carried by').selectOption('Nobody');
  await page.getByRole('radio', { name: 'Mounts, wagons and boats' }).check();
  await choice(page, 'Dorrik travels').selectOption('Walks');
  await expect(pace).toHaveText('MV 6, set by Dorrik');
  await choice(page, 'Dorrik travels').selectOption('Rides Nugget');

  await page.getByRole('button', { name: 'Add a cart' }).click();
  await expect(pace).toHaveText('Cart cannot move');
  await choice(page, 'Parsnip travels').selectOption('Draws Cart');
  await expect(pace).toHaveText('MV 6, set by Cart');
  await page.getByRole('button', { name: 'Add a boat' }).click();
  await expect(page.getByText('Too little room to cross open water: the party takes 16 places.')).toBeVisible();
  await enter(field(page, 'Boat: places'), '16');
  await expect(page.getByText('crosses open water at MV 12')).toBeVisible();
  await expectAccessible(page);
  expect(pageErrors).toEqual([]);
});

test('those off watch begin a night fight asleep and unarmoured', async ({ launch, folder }) => {
  const file = await newCampaignFile(folder, 'Camp', '--sample');
  const morning = await campaignOnDisk(file);
  await writeFile(file, JSON.stringify({ ...morning, minute: morning.minute + 14 * 60 }));
  const { page, pageErrors } = await launch({ file });
  await goTo(page, 'Party');
  await press(page, 'w');
  await page.getByRole('checkbox', { name: 'Tansy watches 19–23' }).check();
  await expectAccessible(page);

  await goTo(page, 'Travel');
  await press(page, 'e');
  await page.getByRole('combobox', { name: 'What' }).selectOption('Creatures');
  await page.getByRole('button', { name: 'Fight', exact: true }).last().click();
  const rowOf = (name: string) => page.getByRole('row').filter({ has: field(page, `${name}: hit points`) });
  await expect(rowOf('Dorrik')).toContainText(/Asleep.*Unarmoured/);
  await expect(rowOf('Tansy')).not.toContainText(/Asleep|Unarmoured/);
  await goTo(page, 'Party');
  await press(page, 'ArrowDown');
  await expect(choice(page, 'Armour')).toHaveValue('scale-mail');
  expect(pageErrors).toEqual([]);
});
