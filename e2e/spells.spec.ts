import type { Page } from '@playwright/test';
import { enter, field } from './support/desk';
import { beginFight, callOut, passUntil, press } from './support/fights';
import { expect, test } from './support/fixtures';

async function beginSpell(page: Page, caster: string, spell: string): Promise<void> {
  const inHand = page.getByRole('combobox', { name: `${caster}: in hand` });
  await inHand.selectOption({ label: `Cast ${spell}` });
  await inHand.blur();
}

async function castWhenDue(page: Page, caster: string): Promise<void> {
  await passUntil(page, caster);
  await press(page, 'Space');
}

test('a cure heals, and Sleep survives a wound between rounds and wins the fight', async ({ launch }) => {
  const { page } = await launch();
  const roundTwo = page.getByRole('heading', { name: 'Round 2' });
  // The least that Sleep can roll is two Hit Dice.
  await beginFight(page, 2, 'goblins', 15);
  await enter(field(page, 'Tansy: hit points'), '2');
  await beginSpell(page, 'Cuthwin', 'Cure light wounds');
  await castWhenDue(page, 'Cuthwin');
  await expect(field(page, 'Tansy: hit points')).toHaveValue(/^([3-9]|10)$/);
  await expect(page.getByRole('complementary', { name: 'Log' })).toContainText(/healed [1-8] from Cure light wounds/);

  await expect(async () => {
    if (await page.getByTestId('actor').isVisible()) await press(page, 'n', 'Space');
    await expect(roundTwo).toBeVisible({ timeout: 200 });
  }).toPass({ intervals: [0] });
  await callOut(page, 'Ilvane -1');
  await beginSpell(page, 'Ilvane', 'Sleep');
  await castWhenDue(page, 'Ilvane');
  await expect(page.getByTestId('morale')).toContainText('Goblins cannot fight back.');
  await press(page, 'Enter');
  await expect(page.getByRole('heading', { name: 'The party won after 2 rounds' })).toBeVisible();
  await expect(page.getByRole('region', { name: 'Turn' })).toContainText('Goblins: 2 asleep.');
  await expect(field(page, 'Experience')).not.toHaveValue('0');
});
