import { field, goTo } from './support/desk';
import { beginFight, callOut, describeFoes, passUntil, press, typeCreature, typeDice } from './support/fights';
import { expect, test } from './support/fixtures';

test('a forbidden action gives its reason, can be overruled, and is settled by an opposed roll', async ({ launch }) => {
  const { page, pageErrors } = await launch();
  const log = page.getByRole('complementary', { name: 'Log' });
  await beginFight(page, 1, 'ogres', 0);
  await passUntil(page, 'Brenna');
  await press(page, 't');
  await expect(page.getByTestId('obstacle')).toHaveText('Needs a free hand.');
  await press(page, 'Space');
  await expect(page.getByRole('alert')).toContainText('Press ! to overrule');

  await page.getByRole('button', { name: 'Overrule' }).click({ modifiers: ['Shift'] });
  await typeDice(page, 19, 17, 3);
  await expect(log).toContainText('Ruling: Brenna: Trip allowed (needs a free hand)');
  await expect(page.getByRole('row').filter({ hasText: 'Ogre' })).toContainText('Prone');
  expect(pageErrors).toEqual([]);
});

test('a spell that is only a name is given its effect, catches part of a mob, and wears off', async ({ launch }) => {
  const { page, pageErrors } = await launch();
  await beginFight(page, 10, 'goblins', 40);
  await page.getByRole('combobox', { name: 'Ilvane: in hand' }).selectOption('Cast…');
  await page.keyboard.type('Slumber\n');
  await page.getByRole('button', { name: 'Begin the round' }).click();
  await passUntil(page, 'Ilvane');
  await press(page, 'Space');

  const dialog = page.getByRole('dialog');
  await expect(field(dialog, 'Name')).toHaveValue('Slumber');
  await dialog.getByRole('combobox', { name: 'Condition' }).selectOption('Asleep');
  await field(dialog, 'Rounds').fill('2d');
  await dialog.getByRole('checkbox', { name: 'Goblins', exact: true }).check();
  await field(dialog, 'How many of Goblins').fill('6');
  await press(page, 'Enter');
  await expect(dialog.getByRole('alert').first()).toContainText('needs a number of sides');
  await field(dialog, 'Rounds').fill('2');
  await press(page, 'Enter');
  await expect(dialog).toBeHidden();
  const sleepers = page.getByRole('row').filter({ hasText: '6 of 6' });
  await expect(sleepers).toContainText('Asleep (2 rounds)');

  const thirdRound = page.getByRole('heading', { name: 'Round 3' });
  for (let turns = 0; turns < 30 && !(await thirdRound.isVisible()); turns++) await press(page, 'n', 'Space');
  await expect(sleepers).not.toContainText('Asleep');
  expect(pageErrors).toEqual([]);
});

test('losses prompt for morale, the rest surrender, and the experience is shared out', async ({ launch }) => {
  const { page, pageErrors } = await launch();
  await beginFight(page, 4, 'goblins', 30);
  await press(page, 'Space');
  await callOut(page, 'goblin 1 -9');
  await expect(page.getByTestId('morale')).toContainText('The goblins: a quarter down.');
  await press(page, 'Shift+Enter');
  await typeDice(page, 20);
  await page.getByRole('button', { name: 'Surrender' }).click();
  await expect(page.getByRole('heading', { name: 'The goblins surrendered after 1 round' })).toBeVisible();

  // Four goblins are worth 35 each, and six share them. A prime requisite of 16 adds a tenth.
  await expect(field(page, 'Experience')).toHaveValue('140');
  await field(page, 'Loot').fill('A tin crown');
  await press(page, 'Enter');
  await expect(page.getByTestId('date')).toContainText('07:11');
  await goTo(page, 'Party');
  await expect(field(page, 'Experience')).toHaveValue('9425');
  await goTo(page, 'Journal');
  await expect(page.getByText(/25 each to Brenna, .* 23 to Rowan.* Loot: A tin crown/)).toBeVisible();
  expect(pageErrors).toEqual([]);
});

test('one fight is prepared while another is paused, and both survive a crash at the same step', async ({ launch }) => {
  const app = await launch();
  const { page } = app;
  await beginFight(page, 1, 'ogres', 30);
  await passUntil(page, 'Tansy');
  await press(page, 'j');
  await expect(field(page, 'How many')).toBeFocused();
  await page.keyboard.type('3');
  await press(page, 'Tab');
  await typeCreature(page, 'wolves');
  await page.getByRole('combobox', { name: 'Side' }).selectOption('A side of their own');
  await page.getByRole('button', { name: 'Add them' }).click();
  await expect(page.getByRole('button', { name: /^Wolves: Initiative/ })).toBeVisible();

  await page.getByRole('button', { name: /^Ogre HD/ }).click();
  await field(page.getByRole('dialog'), 'DC').fill('2');
  await page.getByRole('button', { name: 'Done' }).click();
  await expect(page.getByRole('complementary', { name: 'Log' })).toContainText('Ruling: Ogre: DC changed from 7 to 2');
  const rows = await page.getByRole('table', { name: 'Combatants' }).innerText();

  await page.getByRole('combobox', { name: 'Fights' }).selectOption('A new fight…');
  await describeFoes(page, 2, 'trolls', 10);
  await page.getByRole('button', { name: 'Prepare for later' }).click();
  await expect(page.getByTestId('round')).toHaveText('Prepared');
  await app.expectSaved();
  await app.kill();

  const { page: again } = await launch();
  await expect(again.getByTestId('actor')).toHaveText('Tansy');
  await expect(again.getByRole('table', { name: 'Combatants' })).toHaveText(rows, { useInnerText: true });
  await again.getByRole('combobox', { name: 'Fights' }).selectOption('Prepared: 2 trolls');
  await expect(again.getByRole('rowheader')).toHaveCount(1);
  await again.getByRole('button', { name: 'Bring in the party' }).click();
  await expect(again.getByRole('rowheader')).toHaveCount(7);
});

test('an opposed roll can be made by itself, with real dice', async ({ launch }) => {
  const { page } = await launch();
  await page.getByRole('combobox', { name: 'Who rolls' }).selectOption('All real dice');
  await goTo(page, 'Tables');
  await page.getByRole('button', { name: 'Opposed roll' }).click();
  await field(page, 'Score, first').fill('15');
  await field(page, 'Name, first').fill('Brenna');
  await field(page, 'Score, second').fill('17');
  await press(page, 'Enter');
  await typeDice(page, 12, 9);
  await expect(page.getByRole('log', { name: 'Rolls' })).toContainText('Brenna won');
});
