import type { Page } from '@playwright/test';
import { goTo } from './support/desk';
import { beginFight, callOut, passUntil, press, typeCreature, typeDice } from './support/fights';
import { expect, test } from './support/fixtures';

async function join(page: Page, count: number, plural: string, yards: number): Promise<void> {
  await press(page, 'j');
  await expect(page.getByRole('textbox', { name: 'How many' })).toBeFocused();
  await page.keyboard.type(String(count));
  await press(page, 'Tab');
  await typeCreature(page, plural);
  await press(page, 'Tab');
  await page.keyboard.type(`${yards}\n`);
  await expect(page.getByRole('dialog')).toBeHidden();
}

/** Presses the key that is written on a chip. */
async function choose(page: Page, group: string, name: RegExp): Promise<void> {
  const chip = page.getByRole('group', { name: group, exact: true }).getByRole('button', { name });
  await press(page, (await chip.locator('kbd').innerText()).toLowerCase());
  await expect(chip).toHaveAttribute('aria-pressed', 'true');
}

async function keysPressedIn(page: Page, work: () => Promise<void>): Promise<number> {
  const keys = await page.evaluateHandle(() => {
    const pressed: string[] = [];
    window.addEventListener('keydown', ({ key }) => pressed.push(key), true);
    return pressed;
  });
  await work();
  return keys.evaluate((pressed) => pressed.length);
}

test('ghouls and a troll are fought by keyboard, with Sleep, a cure, Turn and fire', async ({ launch }) => {
  const { page, pageErrors } = await launch();
  const log = page.getByRole('complementary', { name: 'Log' });
  const powers = page.getByRole('list', { name: 'Powers in play' });
  const prompt = page.getByRole('form', { name: 'Roll the dice' });
  const rowOf = (name: string) => page.getByRole('row').filter({ has: page.getByRole('rowheader', { name }) });
  await beginFight(page, 1, 'trolls', 0);
  await join(page, 2, 'ghouls', 0);
  await join(page, 2, 'goblins', 20);

  await test.step('Sleep marks the undead, and takes four keys', async () => {
    await passUntil(page, 'Ilvane');
    const keys = await keysPressedIn(page, async () => {
      await press(page, 'z');
      await choose(page, 'Spell', /^Sleep/);
      const ghouls = page.getByRole('group', { name: 'Target' }).getByRole('button', { name: 'Ghouls' });
      await expect(ghouls).toHaveAttribute('title', /spares the undead/);
      await choose(page, 'Target', /^Goblins/);
      await press(page, 'Space');
    });
    await expect(rowOf('Goblins')).toContainText('Asleep');
    expect(keys).toBe(4);
  });

  await test.step('a ghoul’s hit asks for the save, which takes one key and can be overruled', async () => {
    await passUntil(page, 'Ghouls');
    await expect(powers).toContainText('paralysed');
    await press(page, 'a');
    await choose(page, 'Target', /^Dorrik/);
    await press(page, 'Shift+Space');
    await typeDice(page, 1, 1, 19, 1, 1, 1, 1);
    await expect(prompt).toContainText('Dorrik: Save against');
    expect(await keysPressedIn(page, () => press(page, 'f'))).toBe(1);
    await typeDice(page, 6);
    await expect(rowOf('Dorrik')).toContainText(/Paralysed \(\d+ \w+\)/);
    await press(page, ';');
    await expect(rowOf('Dorrik')).not.toContainText('Paralysed');
    await expect(log).toContainText('Dorrik saved against');
  });

  await test.step('a cure finds the wounded', async () => {
    await passUntil(page, 'Cuthwin');
    await callOut(page, 'dorrik -15');
    await press(page, 'z');
    await choose(page, 'Spell', /^Cure light wounds/);
    await press(page, 'Shift+Space');
    await typeDice(page, 5);
    await expect(log).toContainText('Dorrik healed 5 from Cure light wounds');
  });

  await test.step('a cleric of level 3 turns the ghouls on a 10', async () => {
    await passUntil(page, 'Cuthwin');
    await choose(page, 'Action', /^Turn undead/);
    await press(page, 'Shift+Space');
    await expect(prompt).toContainText('needs 10');
    await typeDice(page, 10, 2);
    await expect(rowOf('Ghouls')).toContainText('Turned');
    await expect(rowOf('Troll')).not.toContainText('Turned');
  });

  await test.step('a felled troll mends until it is burnt', async () => {
    await passUntil(page, 'Brenna');
    await callOut(page, 'troll -70');
    await expect(rowOf('Troll')).toContainText('down, mending');
    await expect(page.getByTestId('mending')).toContainText('Fire or acid will finish it');
    await press(page, ',');
    await expect(page.getByRole('group', { name: 'Use' })).toContainText('Torch');
    await press(page, 'Space');
    await expect(rowOf('Troll')).toContainText('dead');
    await expect(page.getByTestId('mending')).toBeHidden();
  });

  await goTo(page, 'Party');
  await page.getByRole('button', { name: 'Ilvane' }).click();
  await expect(page.getByRole('checkbox', { name: 'Sleep is cast' })).toBeChecked();
  await page.getByRole('button', { name: 'Rest' }).click();
  await expect(page.getByRole('checkbox', { name: 'Sleep is cast' })).not.toBeChecked();
  expect(pageErrors).toEqual([]);
});
