import { cp, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { imagesFolder } from '@node/storage/campaign-images';
import { expect, type Page } from '@playwright/test';
import { type Campaign, FORMAT_VERSION } from '@shared/model/campaign/campaign';
import { fixturePath } from '../../tests/support/format-fixtures';
import { campaignOnDisk } from './campaign-files';
import { goTo } from './desk';

const PATIENTLY = { timeout: 120_000 };

/** A copy of the campaign that uses every feature. It opens at a dice prompt, with a card on the table. */
export async function fullCampaignFile(folder: string, change = (campaign: Campaign) => campaign) {
  const source = fixturePath(FORMAT_VERSION);
  const campaign = change(await campaignOnDisk(source));
  const file = join(folder, 'Full.hexmarch.json');
  await writeFile(file, JSON.stringify(campaign));
  await cp(imagesFolder(source), imagesFolder(file), { recursive: true });
  return { file, campaign };
}

async function fromPalette(page: Page, words: string): Promise<void> {
  await page.keyboard.press('ControlOrMeta+k');
  const palette = page.getByRole('dialog', { name: 'Find an action' });
  await palette.getByRole('textbox').fill(words);
  await palette.getByRole('menuitem').first().click();
  await expect(palette).toBeHidden();
}

/** Opens each dialog of that campaign in turn. */
export async function tourDialogs(page: Page, campaign: Campaign, visit: (name: string) => Promise<void>) {
  const dialog = page.getByRole('dialog');
  async function stop(name: string, open: () => Promise<void>): Promise<void> {
    await open();
    await expect(dialog, name).toBeVisible();
    // A forecast that plays powers is long work on a busy machine.
    await expect(dialog.getByRole('progressbar').or(dialog.locator('[aria-busy=true]')), name).toHaveCount(
      0,
      PATIENTLY,
    );
    await visit(name);
    await page.keyboard.press('Escape');
    await expect(dialog, name).toBeHidden();
  }
  async function stops(...actions: string[]): Promise<void> {
    for (const action of actions) await stop(action, () => fromPalette(page, action));
  }
  async function showFight(id: string | undefined): Promise<void> {
    await page.getByRole('combobox', { name: /^(Earlier f|F)ights$/ }).selectOption(id ?? 'missing');
  }

  await page.getByRole('form', { name: 'Roll the dice' }).waitFor();
  await page.keyboard.press('Escape');
  await goTo(page, 'Travel');
  await stop('Palette', () => page.keyboard.press('ControlOrMeta+k'));
  await stops('Forecast');
  await page.getByRole('region', { name: 'Encounter' }).getByRole('button', { name: 'Avoid' }).click();
  await stop('Keys', () => page.keyboard.press('?'));
  await stops('Calendar and', 'Plot threads', 'Restore a backup', 'Import…', 'Export tables', 'Compare the');
  await stops('Split the party', 'Opposed roll', 'Time passes', 'Navigation, weather', 'Change the travel rules');
  await stops('Homecoming', 'Hire a retainer');
  await page.keyboard.press('b');
  await stops('New map');
  const scanned = Object.values(campaign.maps).find(({ underlay }) => underlay);
  await page.getByRole('combobox', { name: 'Map to edit' }).selectOption(scanned?.id ?? 'missing');
  await page.keyboard.press('n');
  await stops('Line up the scan');

  await goTo(page, 'Tables');
  await stops('Build a d8+d12', 'Delete its whole group');

  await goTo(page, 'Fight');
  const fights = Object.values(campaign.fights);
  await showFight(fights.find(({ state, chase }) => state.round > 0 && !state.outcome && !chase)?.id);
  await stops('Effect', 'Split', 'Join', 'Sides, cover', 'check morale…', 'Rename for the players');
  await stop('A row', () =>
    page.getByRole('table', { name: 'Combatants' }).getByRole('rowheader').last().getByRole('button').click(),
  );
  await showFight(fights.find(({ chase }) => chase)?.id);
  await stops('Method, stamina', 'Add a modifier', 'Drop', 'Obstacle', 'Shoot', 'Split');
}
