import { AxeBuilder } from '@axe-core/playwright';
import { enter, field, goTo } from './support/desk';
import { expect, test } from './support/fixtures';

test('an elf is chosen in one step, and the referee’s own class is copied, played, deleted and undone', async ({
  launch,
}) => {
  const { page, pageErrors } = await launch();
  const menu = (name: string) => page.getByRole('combobox', { name, exact: true });
  const brenna = page.getByRole('table', { name: 'Roster' }).getByRole('row', { name: 'Brenna' });
  await goTo(page, 'Settings');
  await page.getByRole('radio', { name: 'B/X', exact: true }).first().check();
  await menu('Add a copy of a class').selectOption('Cleric');
  await enter(field(page, 'Class name'), 'Friar');
  await field(page, 'Experience at level 3').fill('900');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('Level 3 (900) must take more experience than level 2 (1,500).');
  await page.keyboard.press('Escape');
  await enter(field(page, 'Experience at level 4'), '7,000 9,000');
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().include('.class-fields').analyze();
  expect(violations).toEqual([]);

  await goTo(page, 'Party');
  await menu('Class 1').selectOption('Elf');
  await expect(brenna).toContainText('Elf 4');
  await menu('Class 1').selectOption('Friar');
  await page.getByRole('button', { name: /^Rise to friar 5 \(d6\+1\)/ }).click();
  await expect(brenna).toContainText('Human friar 5');

  await goTo(page, 'Settings');
  await page.getByRole('button', { name: 'Delete this class' }).click();
  await expect(page.getByText('The class Friar was deleted. Brenna is now human cleric 5.')).toBeVisible();
  await page.keyboard.press('ControlOrMeta+z');
  await goTo(page, 'Party');
  await expect(brenna).toContainText('Human friar 5');
  expect(pageErrors).toEqual([]);
});
