import type { Page } from '@playwright/test';
import type { Hex } from '@shared/base/hex/axial';
import { campaignOnDisk, firstSampleFile, newCampaignFile } from './support/campaign-files';
import { enter, field, goTo, pointOf } from './support/desk';
import { typeDice } from './support/fights';
import { expect, test } from './support/fixtures';

/** A new campaign's party stands in 2115, on open plains. */
const START = { q: 20, r: 4 };
const south = (hexes: number) => ({ q: START.q, r: START.r + hexes });

async function keepItQuiet(page: Page, canGetLost: boolean): Promise<void> {
  await page.getByRole('combobox', { name: 'Encounter checks' }).selectOption('No checks');
  await page.getByRole('button', { name: 'More' }).click();
  await page.getByRole('menuitem', { name: 'Navigation' }).click();
  await page.getByRole('checkbox', { name: 'Roll the weather' }).uncheck();
  await page.getByRole('checkbox', { name: 'can get lost' }).setChecked(canGetLost);
  await page.getByRole('button', { name: 'Done' }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
}

async function paint(page: Page, terrain: string, from: Hex, to: Hex): Promise<void> {
  await page.getByRole('button', { name: 'Edit map' }).click();
  await page.getByRole('button', { name: terrain, exact: true }).click();
  await page.mouse.move(...(await pointOf(page, from)));
  await page.mouse.down();
  await page.mouse.move(...(await pointOf(page, to)));
  await page.mouse.up();
  await page.getByRole('button', { name: 'Done' }).click();
}

test('painted ground slows the route, and partial miles are kept at both scales', async ({ launch, folder }) => {
  const { page, pageErrors } = await launch({ file: await newCampaignFile(folder, 'Plains') });
  const itinerary = page.getByTestId('itinerary');
  await keepItQuiet(page, false);
  await page.getByRole('button', { name: 'Start at 2115' }).click();
  await page.mouse.click(...(await pointOf(page, south(4))));
  await expect(field(page, 'Destination')).toHaveValue('2119');
  await expect(itinerary).toContainText(/24 miles.*Usually 1 day/);

  await paint(page, 'Swamp', south(1), south(4));
  await expect(itinerary).toContainText(/24 miles.*Usually 8 days/);
  await page.keyboard.press('ControlOrMeta+z');
  await expect(itinerary).toContainText(/24 miles.*Usually 1 day/);
  await page.keyboard.press('ControlOrMeta+Shift+z');

  for (let day = 0; day < 3; day++) await page.keyboard.press('Space');
  await expect(page.getByTestId('progress')).toHaveText('Swamp · 3 of 6 miles into 2117');
  await page.getByRole('radio', { name: '24 miles' }).check();
  await expect(page.getByTestId('progress')).toHaveText('Swamp · 9 of 24 miles into 0605');
  await expect(page.getByTestId('date')).toContainText('11 Blossom 612');

  await goTo(page, 'Journal');
  await expect(page.getByText('2 quiet days. Marched 6 miles from 2115 to 2116.')).toBeVisible();
  await page.getByRole('button', { name: 'Detail' }).click();
  await expect(page.getByText('Marched 3 miles from 2115 to 2116.')).toBeVisible();
  expect(pageErrors).toEqual([]);
});

test('a map is painted, and the party gets lost on it and finds the way again', async ({ launch, folder }) => {
  const { page, pageErrors } = await launch({ file: await newCampaignFile(folder, 'Wilds') });
  const lost = page.getByRole('region', { name: 'Lost' });
  await keepItQuiet(page, true);
  await paint(page, 'Hills', { q: START.q + 1, r: START.r }, { q: START.q + 4, r: START.r });
  await enter(field(page, 'Destination'), '2121');
  // Thirty-six miles of plains take two mornings, each with one chance in ten: 19%, to the nearest five.
  await expect(page.getByTestId('itinerary')).toContainText(/Lost (15|20|25)%/);

  await page.keyboard.press('Shift+Space');
  await typeDice(page, 4, 2);
  await expect(lost).toContainText('Lost, veering left. They think they are at 2117.');
  await expect(page.getByTestId('position')).toHaveText('2316');
  await expect(page.getByTestId('progress')).toHaveText('Hills');

  await page.keyboard.press('e');
  await expect(page.getByRole('region', { name: 'Encounter', exact: true })).toBeVisible();
  await expect(lost).toBeInViewport();
  await page.keyboard.press('ControlOrMeta+z');

  await page.keyboard.press('Shift+Space');
  await typeDice(page, 21);
  await expect(lost).toBeHidden();
  await expect(page.getByRole('status')).toContainText('Found the way again at 2316.');
  await page.keyboard.press('g');
  await expect(page.getByRole('status')).toContainText('Arrived at 2121.');
  expect(pageErrors).toEqual([]);
});

test('a waypoint lengthens the route, and an afternoon on paper is entered in one go', async ({ launch }) => {
  const { page, pageErrors } = await launch();
  await expect(page.getByTestId('itinerary')).toContainText('66 miles');
  await expect(page.getByTestId('other-itinerary')).toContainText('Shortest');
  await page.keyboard.press('v');
  // One hex back along the road from Maddern Cross, and the same again.
  await page.mouse.click(...(await pointOf(page, { q: 18, r: 5 })));
  await expect(page.getByTestId('itinerary')).toContainText('78 miles');
  await expect(page.getByTestId('other-itinerary').last()).toContainText(/Direct.*66 miles/);
  await page.getByRole('button', { name: '1915' }).click();
  await expect(page.getByTestId('itinerary')).toContainText('66 miles');

  await page.keyboard.press('t');
  await field(page, 'For the journal').fill('Searched the mill.');
  await field(page, 'Dorrik').fill('6');
  await page.keyboard.press('Enter');
  await expect(page.getByTestId('date')).toContainText('11:00');
  await expect(page.getByRole('region', { name: 'Lately' })).toContainText(
    '4 hours passed. Searched the mill. Dorrik took 6.',
  );
  expect(pageErrors).toEqual([]);
});

test('a roll that was being asked for is asked for again after a crash', async ({ launch }) => {
  const app = await launch();
  await app.page.getByRole('combobox', { name: 'Who rolls' }).selectOption('All real dice');
  await app.page.getByRole('button', { name: 'March a day' }).click();
  await field(app.page, 'Encounter check at 09:00').fill('7');
  await app.page.keyboard.press('Enter');
  await expect(field(app.page, 'Encounter check at 17:00')).toBeFocused();
  await app.expectSaved();
  await app.kill();

  const { page } = await launch();
  await expect(field(page, 'Check at 09:00')).toHaveValue('7');
  await field(page, 'Encounter check at 17:00').fill('1');
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(page.getByRole('region', { name: 'Encounter' })).toContainText('17:00');
});

test('the sketch of an encounter does not hide the party', async ({ launch, userData }) => {
  const app = await launch();
  const { page } = app;
  await expect(page.getByTestId('position')).toBeVisible();
  await page.keyboard.press('Space');
  await page.getByRole('combobox', { name: 'What' }).selectOption('Creatures');
  await app.expectSaved();
  const { party } = await campaignOnDisk(firstSampleFile(userData));
  const sketch = await page.locator('.encounter-area').boundingBox();
  const [x, y] = await pointOf(page, party.position.hex);
  expect(Math.max((sketch?.x ?? 0) - x, (sketch?.y ?? 0) - y)).toBeGreaterThan(20);
});
