import { newCampaignFile } from './support/campaign-files';
import { enter, field, goTo } from './support/desk';
import { beginFight } from './support/fights';
import { expect, test } from './support/fixtures';

test('an empty campaign leads to its party, and says what the party still lacks', async ({ launch, folder }) => {
  const { page, pageErrors } = await launch({ file: await newCampaignFile(folder, 'Fens') });

  await test.step('the first members are typed without the mouse', async () => {
    await page.getByRole('button', { name: 'Add the party' }).click();
    await expect(field(page, 'New name')).toBeFocused();
    await page.keyboard.type('Aldith\n22\nBram\n18');
    await page.keyboard.press('Tab');
    await page.keyboard.type('chain\n');
    await expect(page.getByRole('combobox', { name: 'Armour', exact: true })).toHaveValue('chain-mail');
    await expect(field(page, 'Aldith: hit points')).toHaveValue('22');
    await expect(field(page, 'Bram: hit points')).toHaveValue('18');
    await page.getByRole('combobox', { name: 'Add a weapon' }).selectOption('Long sword');
  });

  await test.step('a route says how much food is missing, and when there is no choice of way', async () => {
    await goTo(page, 'Travel');
    await enter(field(page, 'Rations'), '1');
    // Mail and a sword, at 44 lb, slow Bram to 16 miles a day. So 36 miles take two people into a third day.
    await enter(field(page, 'Destination'), '2121');
    await expect(page.getByTestId('itinerary')).toContainText('Usually 3 days 6 rations, 5 short');
    await expect(page.getByTestId('itinerary')).toContainText('Quickest, safest, shortest');
  });

  await test.step('the forecast names those who have no weapon', async () => {
    await beginFight(page, 3, 'goblins', 20);
    await page.keyboard.press('%');
    await expect(page.getByRole('dialog')).toContainText('Fighting unarmed: Aldith.');
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toBeHidden();
  });

  await test.step('a spell proposes its condition until the referee picks one', async () => {
    await page.keyboard.press('e');
    const dialog = page.getByRole('dialog');
    const condition = dialog.getByRole('combobox', { name: 'Condition' });
    await field(dialog, 'Name').fill('Hold portal');
    await expect(condition).toHaveValue('none');
    await field(dialog, 'Name').fill('sleep');
    await dialog.getByRole('checkbox', { name: 'Goblins', exact: true }).check();
    await dialog.getByRole('button', { name: 'Apply' }).click();
    await expect(page.getByRole('row').filter({ hasText: 'Goblins' })).toContainText('Asleep');

    await page.keyboard.press('e');
    await condition.selectOption('Stunned');
    await field(dialog, 'Name').fill('Sleep');
    await expect(condition).toHaveValue('stunned');
  });
  expect(pageErrors).toEqual([]);
});
