import { newCampaignFile } from './support/campaign-files';
import { field, goTo, pointOf } from './support/desk';
import { expect, test } from './support/fixtures';

/** A new campaign's party stands in 2115, on open plains. */
const START = { q: 20, r: 4 };
const south = (hexes: number) => ({ q: START.q, r: START.r + hexes });

test('painted ground slows the route, and partial miles are kept at both scales', async ({ launch, folder }) => {
  const file = await newCampaignFile(folder, 'Plains');
  const { page, pageErrors } = await launch({ file });
  const itinerary = page.getByTestId('itinerary');
  await page.getByRole('checkbox', { name: 'Encounter checks' }).uncheck();
  await page.mouse.click(...(await pointOf(page, south(4))));
  await expect(field(page, 'Destination')).toHaveValue('2119');
  await expect(itinerary).toContainText('miles24days1r');

  await page.keyboard.press('b');
  await page.getByRole('button', { name: 'Swamp' }).click();
  await page.mouse.move(...(await pointOf(page, south(1))));
  await page.mouse.down();
  await page.mouse.move(...(await pointOf(page, south(4))));
  await page.mouse.up();
  await expect(itinerary).toContainText('miles24days8r');
  await page.keyboard.press('Control+z');
  await expect(itinerary).toContainText('miles24days1r');
  await page.keyboard.press('Control+Shift+z');

  for (let day = 0; day < 3; day++) await page.keyboard.press('Space');
  await expect(page.getByTestId('progress')).toHaveText('Swamp · 3 of 6 miles into 2117');
  await page.getByRole('radio', { name: '24 miles' }).check();
  await expect(page.getByTestId('progress')).toHaveText('Swamp · 9 of 24 miles into 0605');
  await expect(page.getByTestId('date')).toContainText('11 Blossom 612');

  await goTo(page, 'Journal');
  await expect(page.getByText('Marched 3 miles from 2115 to 2116.')).toBeVisible();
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
  await expect(page.getByRole('list', { name: 'Encounter checks by watch' })).toContainText('09:007');
  await field(page, 'Encounter check at 17:00').fill('1');
  await page.keyboard.press('Control+Enter');
  await expect(page.getByRole('region', { name: 'Encounter' })).toContainText('17:00');
});
