import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import { campaignOnDisk, newCampaignFile } from './support/campaign-files';
import { field, goTo } from './support/desk';
import { expect, test } from './support/fixtures';

test('a site is written from the keyboard, pinned on a picture, and outlasts the picture’s loss', async ({
  launch,
  folder,
}) => {
  test.slow();
  const file = await newCampaignFile(folder, 'Fens');
  const app = await launch({ file });
  const { page } = app;
  const rooms = page.getByRole('listbox', { name: 'Rooms' }).getByRole('option');
  await app.expectSaved();
  await goTo(page, 'Places');
  await page.getByRole('button', { name: 'New site, on no map yet' }).first().click();

  await page.keyboard.press('n');
  await expect(field(page, 'Room name')).toBeFocused();
  for (const words of ['Guardroom', 'Bones cover the floor.']) {
    await page.keyboard.type(words);
    await page.keyboard.press('Tab');
  }
  await page.keyboard.type('6 ghouls wait behind the locked door.');
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(field(page, 'Room number')).toHaveValue('2');
  await field(page, 'Room number').fill('4');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('note', { name: 'Room numbers' })).toHaveText('Missing: 2–3.');
  await rooms.first().click();
  await expect(field(page, 'Number of Ghouls')).toHaveValue('6');
  await expect(page.getByRole('combobox', { name: 'The way in' })).toHaveValue('locked');

  await page.getByRole('button', { name: 'Delete the room' }).click();
  await expect(rooms).toHaveText(['4']);
  await page.keyboard.press('ControlOrMeta+z');
  await expect(field(page, 'Room name')).toHaveValue('Guardroom');

  const png = await page.evaluate(() =>
    Object.assign(document.createElement('canvas'), { width: 800, height: 600 }).toDataURL(),
  );
  await writeFile(join(folder, 'plan.png'), png.split(',')[1] ?? '', 'base64');
  await app.dialogs.answerOpen(join(folder, 'plan.png'));
  await page.getByRole('button', { name: 'Add a picture of its map…' }).click();
  await expect(page.getByRole('application').locator('img')).toHaveJSProperty('naturalWidth', 800);
  await page.keyboard.press('p');
  for (const key of ['Enter', 'ArrowRight', 'ArrowRight', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await expect(page.getByText('2 of 2 pinned')).toBeVisible();
  await page.getByRole('button', { name: 'Room 1', exact: true }).click();
  await expect(field(page, 'Room name')).toHaveValue('Guardroom');

  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')).toEqual([]);
  await app.expectSaved();
  const site = Object.values((await campaignOnDisk(file)).sites).find(({ name }) => name === 'New site');
  expect(Object.values(site?.rooms ?? {}).find(({ number }) => number === '1')).toMatchObject({
    readAloud: 'Bones cover the floor.',
    pin: { x: 0.5, y: 0.5 },
  });

  await rm(join(folder, 'Fens.hexmarch.images'), { recursive: true });
  await page.reload();
  await goTo(page, 'Places');
  await page.getByRole('option', { name: /New site/ }).click();
  await expect(page.getByText(/is missing or damaged/)).toBeVisible();
  await expect(rooms).toHaveCount(2);
});
