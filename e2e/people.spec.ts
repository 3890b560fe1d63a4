import AxeBuilder from '@axe-core/playwright';
import { field } from './support/desk';
import { expect, test } from './support/fixtures';

test('a town is run from its page by the keyboard', async ({ launch }) => {
  const app = await launch();
  const { page } = app;
  const rumours = page.getByRole('region', { name: 'Rumours' });
  await app.expectSaved();
  await page.keyboard.press('o');
  await expect(field(page, 'Place name')).toHaveValue('Maddern Cross');
  await page.keyboard.press('r');
  await expect(rumours.getByText('Told on day 2')).toHaveCount(1);

  await page.keyboard.press('a');
  await page.keyboard.insertText('1. The ford is out.\n2. The miller is a <b>wolf</b>. (F)');
  await page.keyboard.press('Enter');
  await page.keyboard.press('Escape');
  await expect(rumours.getByRole('listitem')).toHaveCount(10);
  await expect(rumours.getByRole('listitem').last()).toContainText(/The miller is a <b>wolf<\/b>\.False/);

  await page.keyboard.press('p');
  await page.keyboard.type('Nat Miller');
  await page.keyboard.press('Enter');
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')).toEqual([]);
  await page.getByRole('button', { name: 'Nat Miller', exact: true }).click();
  await page.getByRole('combobox', { name: 'Stat block' }).fill('farmhand');
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: 'Meet', exact: true }).click();
  await expect(field(page, 'Their name')).toHaveValue('Nat Miller');
});
