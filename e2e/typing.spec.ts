import { campaignOnDisk, firstSampleFile } from './support/campaign-files';
import { enter, field, goTo } from './support/desk';
import { beginFight, press } from './support/fights';
import { expect, test } from './support/fixtures';

test('turning to another screen by its key keeps what was being typed', async ({ launch }) => {
  const { page } = await launch();
  await goTo(page, 'Journal');
  await field(page, 'New note').fill('The ferryman lied');
  await press(page, 'ControlOrMeta+3');
  await field(page, 'Notes').fill('Owes the ferryman');
  await press(page, 'ControlOrMeta+6');
  await expect(page.getByRole('main').getByText('The ferryman lied')).toHaveCount(1);
  await press(page, 'ControlOrMeta+3');
  await expect(field(page, 'Notes')).toHaveValue('Owes the ferryman');
});

test('damage that reads the same as a negative total is still taken', async ({ launch }) => {
  const { page } = await launch();
  await goTo(page, 'Party');
  const hitPoints = field(page, 'Tansy: hit points');
  await enter(hitPoints, '=-3');
  await hitPoints.click();
  await page.keyboard.type('-3\n');
  await goTo(page, 'Journal');
  await expect(page.getByRole('main')).toContainText('from -3 to -6');
});

test('Ctrl+F in a dialog starts no chase, and Shift with Enter asks for real dice', async ({ launch }) => {
  const { page } = await launch();
  await beginFight(page, 1, 'ogres', 0);
  await press(page, 'e');
  await field(page, 'Damage dice').fill('3d6');
  await press(page, 'ControlOrMeta+f');
  await page.getByRole('dialog').getByRole('checkbox', { name: 'Ogre', exact: true }).check();
  await field(page, 'Damage dice').press('Shift+Enter');
  await expect(page.getByRole('form', { name: 'Roll the dice' })).toContainText('3d6');
  await expect(page.getByRole('region', { name: 'Track' })).toBeHidden();
});

test('loot outlasts a look at another screen, and is shared out on the way back to the road', async ({
  launch,
  userData,
}) => {
  const app = await launch();
  const { page } = app;
  await beginFight(page, 1, 'ogres', 0);
  await press(page, 'Space');
  await enter(field(page, 'Ogre: hit points'), '0');
  await field(page, 'Loot').fill('300 gp, a tin crown');
  await expect(page.getByRole('list', { name: 'Loot, as it is read' }).getByRole('listitem')).toHaveText([
    '300 gp',
    'Tin crown 1 lb',
    '31 lb in all',
  ]);
  await press(page, 'ControlOrMeta+3', 'ControlOrMeta+2');
  await expect(field(page, 'Loot')).toHaveValue('300 gp, a tin crown');
  await page.getByRole('button', { name: 'Share out and go on' }).click();
  await expect(page.getByRole('region', { name: 'Lately' })).toContainText('Loot: 300 gp, a tin crown');
  await app.expectSaved();
  const { characters } = await campaignOnDisk(firstSampleFile(userData));
  const carried = Object.values(characters).flatMap(({ items, pack }) => [...items, ...(pack?.items ?? [])]);
  expect(carried.filter(({ isFound }) => isFound)).toEqual([
    { name: 'Tin crown', count: 1, poundsEach: 1, isFound: true },
  ]);
});

test('talking leaves the card on the table until they part', async ({ launch }) => {
  const { page } = await launch();
  const card = page.getByRole('region', { name: 'Encounter' });
  await expect(page.getByTestId('position')).toBeVisible();
  await press(page, 'e');
  await card.getByRole('combobox', { name: 'What' }).selectOption('Creatures');
  await card.getByRole('combobox', { name: 'What' }).blur();
  await press(page, 't');
  await expect(card.getByRole('heading', { name: /^Talking/ })).toBeVisible();
  await expect(card.getByRole('button', { name: 'Fight' })).toBeVisible();
  await press(page, 't');
  await expect(page.getByRole('region', { name: 'Lately' })).toContainText('The party talked.');
});
