import { enter, field, goTo } from './support/desk';
import { expect, test } from './support/fixtures';

test('the sheet and the bestiary speak the Cyclopedia, a skill takes real dice, and switching back loses nothing', async ({
  launch,
}) => {
  const { page, pageErrors } = await launch();
  async function play(name: string): Promise<void> {
    await goTo(page, 'Settings');
    await page.getByRole('radio', { name, exact: true }).check();
    await goTo(page, 'Party');
  }
  const specialist = page.getByRole('checkbox', { name: 'Specialist' });
  await play('Rules Cyclopedia');
  await expect(page.getByRole('combobox', { name: 'Shield' }).getByRole('option')).toHaveText(['None', 'Shield']);
  await expect(field(page, 'Strength')).toHaveValue('18');
  await expect(specialist).toHaveCount(0);
  await enter(field(page, 'MV'), '90');
  await expect(field(page, 'MV')).toHaveValue("90' (30')");

  await page.getByRole('button', { name: /^Tansy Human/ }).click();
  await field(page, 'Modifier to the next roll').fill('-10');
  await page.getByRole('button', { name: 'Open locks, 20%' }).click({ modifiers: ['Shift'] });
  await page.getByRole('form', { name: 'Roll the dice' }).getByRole('textbox').fill('20');
  await page.keyboard.press('Enter');
  await expect(
    page.getByText('Open locks: success. Rolled 20, needing 20 or less (Skill 30, Modifier −10)'),
  ).toBeVisible();
  await expect(page.getByRole('button', { name: 'Open locks, 30%' })).toBeVisible();

  await goTo(page, 'Bestiary');
  await enter(page.getByRole('textbox', { name: /^Morale/ }), '9');
  await expect(field(page, 'Morale, 2d6')).toHaveValue('9');

  await play('Defence Class');
  await page.getByRole('button', { name: /^Brenna Human/ }).click();
  await expect(field(page, 'Strength')).toHaveValue('18/62');
  await expect(specialist.first()).toBeChecked();
  expect(pageErrors).toEqual([]);
});
