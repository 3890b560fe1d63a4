import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { enter, field, goTo, paste } from './support/desk';
import { expect, test } from './support/fixtures';

const FEN_TABLE = `Fen Prowlers
d6 Encounter
1–3 2d4 goblins, dragging a punt
across the mud
4 Wolves
6 <b>A troll</b>`;

test('a table is pasted, mended, assigned to a terrain and met', async ({ launch }) => {
  const app = await launch();
  const { page } = app;
  await goTo(page, 'Tables');
  const terrainTable = await field(page, 'Table name').inputValue();
  await paste(page, FEN_TABLE);
  const dialog = page.getByRole('dialog', { name: 'Import' });
  await expect(dialog.getByRole('region', { name: 'Preview' })).toContainText(
    '2d4 goblins, dragging a punt across the mud',
  );
  await expect(dialog.getByRole('region', { name: 'Doubts' })).toContainText('no row for 5');
  await dialog.getByRole('button', { name: 'Import', exact: true }).click();

  await expect(field(page, 'Table name')).toHaveValue('Fen Prowlers');
  const problems = page.getByRole('status', { name: 'Problems' });
  await expect(problems).toHaveText('There is no row for 5.');
  await field(page, 'Range 2').fill('3-5');
  await expect(problems).toContainText('2 rows overlap on 3');
  await field(page, 'Range 2').fill('4-5');
  await expect(problems).toBeEmpty();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('region', { name: 'Rows' }).getByRole('listitem').nth(1)).toContainText('33.3%');

  await page.getByRole('combobox', { name: 'Use this table for' }).fill(terrainTable);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('list', { name: 'Where it is rolled' })).toContainText('every encounter, by day');
  await page.getByRole('radio', { name: 'What can be met' }).check();
  await page.getByRole('combobox', { name: 'Odds of meeting' }).selectOption('terrain');
  await expect(page.getByRole('region', { name: 'What can be met' }).getByRole('listitem').first()).toHaveText(
    'Goblins50.00%',
  );

  await goTo(page, 'Travel');
  await page.keyboard.press('e');
  const card = page.getByRole('region', { name: 'Encounter' });
  await expect(card).toContainText('Rolled on “Fen Prowlers”.');
  await enter(field(card, 'Who: dice'), '2');
  await enter(field(card, 'Number'), '7');
  await expect(card.getByRole('heading', { name: '7 goblins' })).toBeVisible();
  await expect(card).toContainText('dragging a punt across the mud');
  await enter(field(card, 'Cover: dice'), '2');
  await expect(page.getByRole('img', { name: /The area: .*Hard cover for them/ })).toBeVisible();

  await card.getByRole('button', { name: 'Keep these creatures' }).click();
  await page.getByRole('menuitem', { name: 'Keep as a lair' }).click();
  const who = card.getByRole('combobox', { name: 'Who' });
  await who.click();
  await who.pressSequentially('orcs', { delay: 50 });
  await expect(who).toHaveValue('orcs');
  await page.getByRole('option', { name: 'Orcs', exact: true }).click();
  await expect(who).toHaveValue('Orcs');
  await card.getByRole('button', { name: 'Avoid' }).click();
  await page.keyboard.press('ControlOrMeta+t');
  await page.getByRole('button', { name: 'Meet them now' }).click();
  await expect(page.getByTestId('band')).toContainText('who have a lair: 7 orcs');
  await app.expectSaved();
  expect(app.pageErrors).toEqual([]);
});

test('a table is typed like a spreadsheet, and its links survive a new name', async ({ launch }) => {
  const { page } = await launch();
  await goTo(page, 'Tables');
  await page.keyboard.press('n');
  await field(page, 'Result 1').click();
  await page.keyboard.type('Owl\nSee [Twis');
  await page.keyboard.press('Tab');
  await page.keyboard.type('\n[New table]');
  await expect(page.getByRole('status', { name: 'Problems' })).toContainText('A cycle');
  await page.keyboard.press('Escape');
  await paste(page, 'Hare\nStoat\nCrow\nMole\nToad');
  await expect(field(page, 'Table dice')).toHaveValue('d7');
  await page.keyboard.press('Alt+ArrowUp');
  await page.keyboard.press('ControlOrMeta+d');
  const results = () =>
    page.getByRole('textbox', { name: /^Result/ }).evaluateAll((cells) => cells.map((cell) => cell.value).slice(0, 5));
  await expect.poll(results).toEqual(['Owl', 'Hare', 'Hare', 'See [Twist]', 'Stoat']);
  await page.keyboard.press('ControlOrMeta+Delete');
  await page.getByRole('region', { name: 'Rows' }).locator('.row-grip').first().dragTo(field(page, 'Result 2'));
  await expect.poll(results).toEqual(['Hare', 'Owl', 'See [Twist]', 'Stoat', 'Crow']);

  await page.getByRole('button', { name: 'Open “Twist”' }).click();
  await enter(field(page, 'Table name'), 'Snag');
  await page.getByRole('button', { name: 'More for this table' }).click();
  await page.getByRole('menuitem', { name: 'Delete the table' }).click();
  await expect(page.getByRole('dialog', { name: 'Delete “Snag”' })).toContainText('The table “New table”');
  await page.keyboard.press('Enter');
  await page.getByRole('searchbox', { name: 'Search tables' }).fill('New table');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('status', { name: 'Problems' })).toHaveText('No table is called “Snag”.');
});

test('files are imported by drop or by choice, undone in one step, and exported', async ({ launch, folder }) => {
  const app = await launch();
  const { page } = app;
  await app.expectSaved();
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(
      new File(['0101 gloom\n0201 soil village "Ottersby"\n0102 water\ninclude gnomeyland.txt'], 'Fen.txt'),
    );
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  });
  const dialog = page.getByRole('dialog', { name: 'Import' });
  await dialog.getByRole('combobox', { name: /gloom/ }).selectOption('Swamp');
  const move = dialog.getByRole('checkbox', { name: 'Move the party' });
  await expect(move).not.toBeChecked();
  await move.check();
  await dialog.getByRole('button', { name: 'Import', exact: true }).click();
  await expect(page.getByTestId('position')).toHaveText(/0[12]01/);
  await page.keyboard.press('ControlOrMeta+z');
  await expect(page.getByTestId('position')).toContainText('Maddern Cross');

  await app.chooseMenu('File', 'Import');
  await writeFile(join(folder, 'notes.pdf'), '%PDF-1.7');
  await dialog.getByLabel('File to import').setInputFiles(join(folder, 'notes.pdf'));
  await app.expectProblem('It is a PDF');
  await writeFile(join(folder, 'Sums.csv'), 'd4;Result\n1-2;=1+1\n3-4;<img src=x>');
  await dialog.getByLabel('File to import').setInputFiles(join(folder, 'Sums.csv'));
  await expect(dialog.getByRole('status')).toContainText('1 table');
  await dialog.getByRole('button', { name: 'Import', exact: true }).click();
  await expect(field(page, 'Result 1')).toHaveValue('=1+1');

  await app.chooseMenu('File', 'Export');
  await page.getByRole('radio', { name: 'CSV' }).check();
  await app.dialogs.answerSave(join(folder, 'Out.csv'));
  await page.getByRole('button', { name: 'Save…' }).click();
  await expect(page.getByText('Saved Out.csv.')).toBeVisible();
  const csv = await readFile(join(folder, 'Out.csv'), 'utf8');
  expect(csv).toContain('1+1');
  expect(csv).not.toMatch(/(^|,)"?(=1|1-2)/m);
  expect(app.pageErrors).toEqual([]);
});

test('a table is found by searching in the export dialog, which stays open', async ({ launch }) => {
  const { page } = await launch();
  await goTo(page, 'Tables');
  await page.getByRole('button', { name: 'More for this table' }).click();
  await page.getByRole('menuitem', { name: 'Export…' }).click();
  await page.getByRole('radio', { name: 'Foundry VTT' }).check();
  const tables = page.getByRole('combobox', { name: 'Tables' });
  await tables.fill('swamp by n');
  await page.keyboard.press('Enter');
  await expect(tables).toHaveValue('Swamp by night');
  await expect(page.getByRole('dialog', { name: 'Export' })).toBeVisible();
});
