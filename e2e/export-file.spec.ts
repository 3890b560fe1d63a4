import { copyFile, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { newCampaignFile } from './support/campaign-files';
import { expect, test } from './support/fixtures';

test('Markdown goes where the referee says, and never over a campaign', async ({ launch, folder }) => {
  const file = await newCampaignFile(folder, 'Fens');
  const app = await launch({ file });
  await app.expectSaved();
  const exportFile = () =>
    app.page.evaluate(() =>
      window.hexmarch.exportFile({ suggestedName: '../Fens', kind: 'markdown', content: '# Day 1' }),
    );

  expect(await exportFile()).toEqual({ status: 'cancelled' });
  expect(await app.dialogs.asked()).toMatchObject([{ defaultPath: join(folder, 'Fens.md') }]);

  await app.dialogs.answerSave(join(folder, 'Journal'));
  expect(await exportFile()).toEqual({ status: 'saved', fileName: 'Journal.md' });
  expect(await readFile(join(folder, 'Journal.md'), 'utf8')).toBe('# Day 1');

  await copyFile(file, join(folder, 'Backup.md'));
  await app.dialogs.answerSave(join(folder, 'Backup.md'));
  expect(await exportFile()).toEqual({ status: 'failed', problem: expect.stringContaining('is a campaign') });
});

test('the links in a note of tables have the name that it is saved under', async ({ launch, folder }) => {
  const app = await launch({ file: await newCampaignFile(folder, 'Fens') });
  await app.expectSaved();
  await app.dialogs.answerSave(join(folder, 'Omens'));
  const content = '`dice: [[Tables^fen]]`';
  await app.page.evaluate(
    (content) => window.hexmarch.exportFile({ suggestedName: 'Fens', kind: 'markdown', content, linksToItself: true }),
    content,
  );
  expect(await readFile(join(folder, 'Omens.md'), 'utf8')).toBe('`dice: [[Omens^fen]]`');
});
