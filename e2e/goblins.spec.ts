import type { Page } from '@playwright/test';
import { newCampaignFile } from './support/campaign-files';
import { field, goTo } from './support/desk';
import { beginFight, callOut, passUntil, press, typeDice } from './support/fights';
import { expect, test } from './support/fixtures';

const MOST_TURNS = 30;

function scrollingParts(page: Page): Promise<string[]> {
  return page.evaluate(() =>
    [...document.querySelectorAll('html, .desk, main, .tracker, .combatants, .turn-area')]
      .filter((part) => part.scrollHeight > part.clientHeight || part.scrollWidth > part.clientWidth)
      .map((part) => part.className),
  );
}

test('by keyboard alone: twenty goblins are split and fought, and the party runs, is caught and fights on', async ({
  launch,
}) => {
  const { page, pageErrors } = await launch();
  const log = page.getByRole('complementary', { name: 'Log' });
  const actor = page.getByTestId('actor');
  const rowOf = (name: RegExp) => page.getByRole('row').filter({ has: page.getByRole('rowheader', { name }) });
  const [archers, others] = [rowOf(/^Goblin archers/), rowOf(/^Goblins /)];
  const standing = (row: typeof archers) => row.locator('.pip:not([data-state=down])');

  await beginFight(page, 20, 'goblins', 20);
  await expect(standing(others)).toHaveCount(20);
  await press(page, 'q');
  await expect(field(page, 'Split off')).toBeFocused();
  await page.keyboard.type('8\n');
  await expect(standing(archers)).toHaveCount(8);
  await expect(standing(others)).toHaveCount(12);
  await expect(page.getByRole('dialog')).toBeHidden();

  await press(page, 'Space');
  const taken: string[] = [];
  while (taken.length < MOST_TURNS && (await actor.isVisible())) {
    const name = await actor.innerText();
    taken.push(name);
    expect(await scrollingParts(page), name).toEqual([]);
    if (name === 'Goblin archers') {
      await expect(page.getByTestId('needed')).toContainText('%');
      await press(page, 'Space');
      await expect(log).toContainText(/Goblin archers.* \(Short bow/);
    } else if (name === 'Goblins') {
      await press(page, 'Space');
      await expect(log).toContainText(/Goblins (advanced|charged|closed)/);
    } else if (name === 'Rowan') {
      // A goblin has at most 7 hit points and soaks 4, and a longbow at short range is rolled against DC 7.
      await callOut(page, 'I hit DC 5 for 11 on goblin 20');
      await expect(standing(archers)).toHaveCount(7);
      await expect(log).toContainText('Goblin 20 took 7');
      await press(page, 'ControlOrMeta+z');
      await expect(standing(archers)).toHaveCount(8);
      await expect(actor).toHaveText('Rowan');
      await press(page, 'n', 'Space');
    } else {
      await press(page, 'p', 'Space');
    }
  }
  expect(taken.toSorted()).toEqual([
    'Brenna',
    'Cuthwin',
    'Dorrik',
    'Goblin archers',
    'Goblins',
    'Ilvane',
    'Rowan',
    'Tansy',
  ]);

  await press(page, 'ControlOrMeta+f');
  const stage = page.getByTestId('chase-stage');
  await expect(stage).toBeVisible();
  await press(page, 'Shift+Space');
  const prompt = page.getByRole('form', { name: 'Roll the dice' });
  const first = await prompt.getByRole('textbox').first().getAttribute('aria-label');
  await typeDice(page, ...(first?.includes('Chase') ? [10, 1] : [1, 10]));
  await expect(stage).toContainText('Close contact');
  const wounds = await field(page, 'Brenna: hit points').inputValue();

  await press(page, 'f');
  await expect(standing(archers)).toHaveCount(8);
  await expect(field(page, 'Brenna: hit points')).toHaveValue(wounds);
  await expect(page.getByTestId('battle-line')).toContainText('Melee');
  await press(page, 'Space', 'a');
  await expect(page.getByTestId('needed')).toBeVisible();
  expect(await scrollingParts(page)).toEqual([]);
  expect(pageErrors).toEqual([]);
});

test('eight of the party, four rows of foes and a morale banner fit a laptop under side initiative', async ({
  launch,
  folder,
}) => {
  const { page } = await launch({ file: await newCampaignFile(folder, 'Fens', '--sample', '--rules', 'adnd2e') });
  await goTo(page, 'Party');
  await field(page, 'New name').focus();
  await page.keyboard.type('Pip the porter\n4\nHob\n5\n');
  await beginFight(page, 20, 'goblins', 30);
  for (const count of [8, 3, 2]) {
    await press(page, 'q');
    await expect(field(page, 'Split off')).toBeFocused();
    await page.keyboard.type(`${count}\n`);
    await expect(page.getByRole('dialog')).toBeHidden();
  }
  await press(page, 'Space');
  for (const number of [1, 2, 3, 4, 5]) await callOut(page, `goblin ${number} -20`);
  await expect(page.getByTestId('morale')).toBeVisible();
  await expect(page.getByRole('table', { name: 'Combatants' }).getByRole('rowheader')).toHaveCount(12);
  expect(await scrollingParts(page)).toEqual([]);
});

test('a creature is found by its singular, and a call made in a declaration is shown when its turn comes', async ({
  launch,
  folder,
}) => {
  const { page, pageErrors } = await launch({
    file: await newCampaignFile(folder, 'Fens', '--sample', '--rules', 'adnd1e'),
  });
  await goTo(page, 'Fight');
  await page.getByRole('combobox', { name: 'Creature' }).pressSequentially('wolf');
  await expect(page.getByRole('listbox').getByRole('option').first()).toHaveText('Wolves');
  await page.keyboard.type('x');
  await expect(page.getByRole('listbox')).toHaveText('Nothing by that name');
  await press(page, 'Escape');
  await goTo(page, 'Travel');

  await beginFight(page, 4, 'goblins', 0);
  await passUntil(page, 'Goblins');
  await callOut(page, '2 on Brenna, 1 on Dorrik for 1');
  await expect(page.getByRole('complementary', { name: 'Log' })).toContainText('called 3 hits for 1, which waits');
  await passUntil(page, 'Goblins');
  await expect(page.getByTestId('called')).toContainText('3 hits for 1');
  await page.getByRole('button', { name: 'Roll instead' }).click();
  await expect(page.getByTestId('needed')).toContainText('on Brenna');
  await press(page, 'Space');
  await expect(page.getByRole('complementary', { name: 'Log' })).toContainText(/\(Spear, \d+\+\)/);
  expect(pageErrors).toEqual([]);
});

test('Shift+Enter on a call asks for the damage dice', async ({ launch }) => {
  const { page } = await launch();
  await beginFight(page, 4, 'goblins', 0);
  await passUntil(page, 'Goblins');
  await press(page, '/');
  await page.keyboard.type('1 on Brenna');
  await press(page, 'Shift+Enter');
  await typeDice(page, 6);
  // Her chain mail soaks 4 of a spear's 6.
  await expect(page.getByRole('complementary', { name: 'Log' })).toContainText('Brenna took 2');
});
