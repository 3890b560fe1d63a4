import type { Page } from '@playwright/test';
import { campaignOnDisk, newCampaignFile } from './support/campaign-files';
import { enter, field, paste } from './support/desk';
import { callOut, press, typeDice } from './support/fights';
import { expect, test } from './support/fixtures';

const KEY = `THE LIME KILN

Wandering monsters
Check every 2 turns, with a 1-in-6 chance. Roll d2:
1. 1d4 goblins
2. 2 goblins

1. Draw Hole. Read aloud: White dust lies ankle deep, and
something has dragged a sack through it.
The sack held the burner's supper.
2. Fuel Store. Read aloud: Faggots are stacked to the roof.
2 skeletons stand behind the stack.
3. Flue. It climbs to daylight, and is too narrow for armour.
`;

const region = (page: Page, name: string) => page.getByRole('region', { name, exact: true });

/** Under B/X the second of each two turns has a check, for which this types a 6. */
async function passTwoQuietTurns(page: Page): Promise<void> {
  await press(page, 'Space', 'Shift+Space');
  await typeDice(page, 6);
  await expect(page.getByRole('form', { name: 'Roll the dice' })).toBeHidden();
}

test('a key is pasted and played: a torch burns out, a wanderer comes, a room is cleared, and a crash loses nothing', async ({
  launch,
  folder,
}) => {
  test.slow();
  const file = await newCampaignFile(folder, 'Fens', '--sample', '--rules', 'bx');
  const first = await launch({ file });
  let { page } = first;
  const room = () => page.getByRole('article', { name: 'Room' });
  const turn = () => page.getByRole('list', { name: 'Turns' }).locator('[aria-current] strong');
  const clock = () => page.getByTestId('date');

  await expect(clock()).toContainText('07:00');
  await paste(page, KEY);
  await page.getByRole('dialog', { name: 'Import' }).getByRole('button', { name: 'Import' }).click();
  await page.getByRole('button', { name: 'Go in' }).click();
  await expect(page.getByTestId('inside')).toHaveText(/The Lime Kiln/i);

  await press(page, 'i');
  await expect(page.getByRole('textbox', { name: /^Turns left/ })).toHaveValue('6');
  for (let pair = 0; pair < 3; pair++) await passTwoQuietTurns(page);
  await expect(turn()).toHaveText('7');
  await expect(clock()).toContainText('08:00');
  await expect(page.getByText('In the dark', { exact: true })).toBeVisible();

  await press(page, 'i', '1', 'Enter');
  await expect(room()).toContainText('Draw Hole');
  await expect(region(page, 'Read aloud')).toContainText('ankle deep, and something has dragged');
  await expect(region(page, 'For the referee')).toContainText('supper');
  await press(page, 'r', 'Shift+Space');
  await typeDice(page, 6);
  await enter(field(page, 'Wandering check, turn 8'), '1');
  await expect(region(page, 'Encounter')).toContainText(/goblin/i);
  await expect(region(page, 'Encounter')).not.toContainText(/yards|Farmland/);
  await expect(region(page, 'Read aloud')).toBeInViewport();
  await press(page, 'd');
  await page.getByRole('button', { name: 'Other lights' }).click();
  await page.getByRole('menuitem', { name: 'Stop wandering checks' }).click();
  await expect(page.getByRole('menu')).toBeHidden();

  await page.keyboard.type('2\n');
  await expect(region(page, 'Who is here')).toContainText('2 skeletons');
  await press(page, 'e', 'f');
  await expect(page.getByRole('table', { name: 'Combatants' })).toBeVisible();
  await press(page, 'Space');
  for (const number of [1, 2]) await callOut(page, `skeleton ${number} -20`);
  const goOn = page.getByRole('button', { name: /Share out and go on|Back to the room/ });
  for (let presses = 0; presses < 20 && !(await goOn.isVisible()); presses++) await press(page, 'Escape', 'Space');
  await goOn.click();
  await expect(room()).toContainText('Fuel Store');
  await expect(clock()).toContainText('08:40');

  await first.expectSaved();
  expect(first.pageErrors).toEqual([]);
  await first.kill();
  const second = await launch({ file });
  ({ page } = second);
  await expect(page.getByTestId('inside')).toContainText('room 2');
  await expect(turn()).toHaveText('11');
  await expect(page.getByRole('textbox', { name: /^Turns left/ })).toHaveValue('2');
  await expect(region(page, 'Who is here')).toContainText('2 slain');
  await expect(page.getByRole('button', { name: 'Meet' })).toBeHidden();

  await press(page, 'q');
  await expect(page.getByRole('complementary', { name: 'Today' })).toBeVisible();
  await expect(clock()).toContainText('08:40');
  await second.expectSaved();
  const { journal, party } = await campaignOnDisk(file);
  expect(party.delve).toBeUndefined();
  expect(journal.filter(({ type }) => type === 'delve')).toHaveLength(1);
  expect(second.pageErrors).toEqual([]);
});
