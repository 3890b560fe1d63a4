import { campaignOnDisk, newCampaignFile } from './support/campaign-files';
import { field, goTo, paste } from './support/desk';
import { expect, test } from './support/fixtures';

const CREATURES = `Fen Adder: AC 6 [13], HD 1* (4hp), Att 1 × bite (1d3 + poison), THAC0 19 [0], MV 90' (30'), ML 7, XP 13
Poison: Causes death (save versus poison).

Fen Brute: AC 5 [14], HD 2 (45hp), Att 1 × club (1d10), THAC0 18 [+1], MV 90' (30'), ML 10, XP 20

Fen Owl: AC 7 [12], HD 2 (9hp), Att 2 × claw (1d2), THAC0 18 [+1], MV 30' (10'), ML 8, XP 20`;

test('a doubt is corrected in the preview, and a power that was unticked is read later', async ({ folder, launch }) => {
  const file = await newCampaignFile(folder, 'fens');
  const app = await launch({ file });
  const { page } = app;
  const saved = async () => {
    await app.expectSaved();
    return Object.values((await campaignOnDisk(file)).creatures).filter(({ name }) => name.startsWith('Fen '));
  };
  await goTo(page, 'Bestiary');
  await paste(page, CREATURES);
  const dialog = page.getByRole('dialog', { name: 'Import' });
  const doubts = dialog.getByRole('region', { name: 'Doubts', exact: true }).getByRole('listitem');
  await expect(doubts).toHaveText([/Fen Brute: Hit Dice.*45hp/]);
  await field(doubts, 'Fen Brute: Hit Dice').fill('10');
  await page.keyboard.press('Enter');
  await dialog.getByRole('checkbox', { name: 'Fen Owl' }).uncheck();
  // A stray click beside the dialog loses nothing.
  await page.mouse.click(5, 5);
  await dialog.getByRole('checkbox', { name: /poison/i }).uncheck();
  await dialog.getByRole('button', { name: 'Import', exact: true }).click();
  expect((await saved()).map(({ name, hitDice, powers }) => [name, hitDice.count, powers])).toEqual([
    ['Fen Adder', 1, undefined],
    ['Fen Brute', 10, undefined],
  ]);

  await page.getByRole('button', { name: 'Read the powers of 1 creature…' }).click();
  await expect(page.getByRole('dialog').getByRole('region', { name: 'Fen Adder' })).toContainText('Causes death');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('button', { name: /Read the powers/ })).toBeHidden();
  expect((await saved())[0].powers).toMatchObject([{ save: { threat: 'poison' }, effects: [{ kind: 'death' }] }]);
});

test('a pasted hex key goes into the secret notes, and one undo takes it back', async ({ launch }) => {
  const { page } = await launch();
  await goTo(page, 'Travel');
  await paste(page, '1812 Drowned mill.\nThe eel-wife lies.\n\n1813 A cold cairn.\n9901 A far isle.');
  const dialog = page.getByRole('dialog', { name: 'Import' });
  await expect(dialog.getByRole('region', { name: 'Doubts' })).toContainText('has no hex “9901”');
  await page.keyboard.press('ControlOrMeta+Enter');
  const notes = page.getByRole('textbox', { name: /secret/i });
  await expect(notes).toHaveValue('Drowned mill.\nThe eel-wife lies.');
  await page.getByRole('button', { name: /^Undo/ }).click();
  await expect(notes).toHaveValue('');
});

test('a correction that is still being typed is imported, unless it is refused', async ({ launch }) => {
  const { page } = await launch();
  await page.keyboard.press('ControlOrMeta+i');
  await page.getByLabel('Text to import').fill("Yed: AC 6, HD 2, Att 3 attacks, Damage 1d4/1d6, MV 90' (30'), ML 7");
  const attacks = page.getByRole('textbox', { name: 'Yed: Attacks' });
  await attacks.fill('3 × bite (1d0)');
  await attacks.press('ControlOrMeta+Enter');
  await expect(attacks).toHaveAttribute('aria-invalid', 'true');
  await attacks.fill('3 × bite (1d20)');
  await attacks.press('ControlOrMeta+Enter');
  await expect(page.getByRole('textbox', { name: 'strike 1: damage' })).toHaveValue('1d20');
});
