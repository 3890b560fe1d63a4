import { enter, field, goTo } from './support/desk';
import { expect, test } from './support/fixtures';

test('a condition shows on the roster and can be waited out, and hit points take dice', async ({ launch }) => {
  const { page } = await launch();
  await goTo(page, 'Party');
  await field(page, 'New name').fill('Wat');
  await field(page, 'New hit points').fill('5');
  await page.keyboard.press('Enter');
  const row = page.getByRole('row', { name: 'Wat' });
  await page.getByRole('combobox', { name: 'Add a condition' }).selectOption('Paralysed');
  await enter(field(page, 'Paralysed: minutes left'), '20');
  await expect(row).toContainText('Paralysed, 20 minutes left');
  await page.getByRole('button', { name: 'Wait it out' }).click();
  await expect(row).not.toContainText('Paralysed');
  await enter(field(page, 'Wat: hit points'), '-1d2');
  await expect(field(page, 'Wat: hit points')).toHaveValue(/^[34]$/);
});
