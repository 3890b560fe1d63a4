import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { goTo } from './support/desk';
import { expect, test } from './support/fixtures';

const SCREENS = ['Travel', 'Fight', 'Party', 'Tables', 'Bestiary', 'Journal', 'Print', 'Settings'];

async function faultsOn(page: Page): Promise<string[]> {
  // Electron cannot open the blank page that axe otherwise finishes in.
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  const tooWide = await page.evaluate(() =>
    [...document.querySelectorAll('.desk, .top-bar, main, main > *, .pane')]
      .filter((element) => element.scrollWidth > element.clientWidth)
      .map((element) => `too wide: ${element.className}`),
  );
  return [...serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)), ...tooWide];
}

for (const theme of ['Light', 'Dark']) {
  test(`${theme} theme: every screen fits 1366 × 768 and has no serious accessibility fault`, async ({ launch }) => {
    const { page, pageErrors } = await launch();
    await goTo(page, 'Settings');
    await page.getByRole('radio', { name: theme }).check();
    for (const screen of SCREENS) {
      await goTo(page, screen);
      expect(await faultsOn(page), screen).toEqual([]);
    }
    await goTo(page, 'Travel');
    await page.keyboard.press('e');
    expect(await faultsOn(page), 'the encounter card').toEqual([]);
    await page.keyboard.press('f');
    await page.keyboard.press('Space');
    await expect(page.getByTestId('actor')).toBeVisible();
    expect(await faultsOn(page), 'the tracker').toEqual([]);
    expect(pageErrors).toEqual([]);
  });
}

test('the palette runs an action by name, and ? lists the keys', async ({ launch }) => {
  const { page } = await launch();
  await expect(page.getByRole('radio', { name: '6 miles' })).toBeChecked();
  await page.keyboard.press('Control+k');
  await page.getByRole('dialog').getByRole('textbox').pressSequentially('24-mile');
  await expect(page.getByRole('menuitem')).toHaveAttribute('data-focused');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('radio', { name: '24 miles' })).toBeChecked();
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog', { name: 'Keys' })).toContainText('March a daySpace');
});
