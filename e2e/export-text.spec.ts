import { copyFile, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { newCampaignFile } from './support/campaign-files';
import { expect, test } from './support/fixtures';

test('Markdown goes where the referee says, and never over a campaign', async ({ launch, folder }) => {
  const file = await newCampaignFile(folder, 'Fens');
  const app = await launch({ file });
  await app.expectSaved();
  const exportText = () =>
    app.page.evaluate(() => window.hexmarch.exportText({ suggestedName: '../Fens', text: '# Day 1' }));

  expect(await exportText()).toEqual({ status: 'cancelled' });
  expect(await app.dialogs.asked()).toMatchObject([{ defaultPath: join(folder, 'Fens.md') }]);

  await app.dialogs.answerSave(join(folder, 'Journal'));
  expect(await exportText()).toEqual({ status: 'saved', fileName: 'Journal.md' });
  expect(await readFile(join(folder, 'Journal.md'), 'utf8')).toBe('# Day 1');

  await copyFile(file, join(folder, 'Backup.md'));
  await app.dialogs.answerSave(join(folder, 'Backup.md'));
  expect(await exportText()).toEqual({ status: 'failed', problem: expect.stringContaining('is a campaign') });
});
