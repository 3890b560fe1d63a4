import { campaignOnDisk, newCampaignFile } from './support/campaign-files';
import { field, goTo } from './support/desk';
import { expect, test } from './support/fixtures';

test('a power is added and corrected by keyboard, and its sentence follows', async ({ launch, folder }) => {
  const file = await newCampaignFile(folder, 'Marches');
  const { page, pageErrors } = await launch({ file });
  const { keyboard } = page;
  const powers = page.getByRole('region', { name: 'Powers' });
  await goTo(page, 'Bestiary');
  await keyboard.press('n');
  await keyboard.type('mire bear\n');
  await keyboard.press('p');
  await keyboard.type('hug\n');
  await expect(field(page, 'Power: Name')).toBeFocused();
  await keyboard.type('Crush');
  await expect(powers).toContainText('Crush, after 2 hits on one foe: 2d8 bludgeoning damage.');

  for (let tabs = 0; tabs < 5; tabs++) await keyboard.press('Tab');
  await keyboard.type('3d0\n');
  await expect(page.getByRole('alert')).toHaveText('A die needs at least one side.');
  await keyboard.press('Backspace');
  await keyboard.type('6\n');
  await expect(field(page, 'Damage: Dice')).not.toBeFocused();
  await keyboard.press('Escape');
  await expect(powers.getByRole('button', { name: 'Crush, after 2 hits on one foe: 3d6' })).toBeVisible();

  await expect
    .poll(async () => Object.values((await campaignOnDisk(file)).creatures).at(-1)?.powers)
    .toMatchObject([{ name: 'Crush', on: 'hit', hits: 2, effects: [{ dice: '3d6' }] }]);
  expect(pageErrors).toEqual([]);
});

test('a referee’s spell is given its effect by typing, and is learnt as it is prepared', async ({ launch }) => {
  const { page } = await launch();
  const { keyboard } = page;
  await goTo(page, 'Bestiary');
  await keyboard.press('s');
  await expect(page.getByRole('heading', { name: 'Spells' })).toBeVisible();
  await keyboard.press('n');
  await keyboard.type('Wither\n');
  await expect(page.getByRole('option', { name: /^Wither/ })).toBeInViewport();
  await page.getByRole('combobox', { name: 'Add a part' }).pressSequentially('Drain\n');
  await expect(page.getByRole('group', { name: 'Drain' })).toBeVisible();
  await expect(page.getByRole('group', { name: 'Damage' })).toHaveCount(0);

  await goTo(page, 'Party');
  await page.getByRole('button', { name: /^Ilvane Elf/ }).click();
  const slot = page.getByRole('combobox', { name: 'Mage 1, slot 1' });
  await slot.focus();
  await keyboard.type('with\n');
  await expect(slot).toHaveValue('Wither');
});
