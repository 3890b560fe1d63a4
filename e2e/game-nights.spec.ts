import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { campaignOnDisk, newCampaignFile } from './support/campaign-files';
import { enter, field, goTo } from './support/desk';
import { expect, test } from './support/fixtures';
import { readPdf } from './support/read-pdf';

test('a night is ended, its recap edited and handed out, and next week opens on where things stood', async ({
  launch,
  folder,
}) => {
  const file = await newCampaignFile(folder, 'Marches');
  const app = await launch({ file });
  const { page, dialogs } = app;
  await goTo(page, 'Journal');
  await field(page, 'New note').fill('The miller is a spy');
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: 'End the night' }).click();

  await enter(field(page, 'Title'), 'The <b>mill</b>');
  await field(page, 'What we won').fill(Array.from({ length: 300 }, (_, index) => `Gem ${index}`).join('\n'));
  await dialogs.answerSave(join(folder, 'recap.md'));
  await page.getByRole('button', { name: 'Save as Markdown' }).click();
  await expect(page.getByText('Saved recap.md.')).toBeVisible();
  const markdown = await readFile(join(folder, 'recap.md'), 'utf8');
  expect(markdown).toContain('- Gem 299');
  expect(markdown).not.toContain('spy');

  await dialogs.answerSave(join(folder, 'recap.pdf'));
  await page.getByRole('button', { name: 'Save as PDF' }).click();
  await expect(page.getByText('Saved recap.pdf, 1 page.')).toBeVisible({ timeout: 60_000 });
  const { text } = await readPdf(join(folder, 'recap.pdf'));
  expect(text).toContain('<b>mill</b>');
  expect(text).toContain('lists are cut short');
  await expect.poll(async () => JSON.stringify((await campaignOnDisk(file)).journal)).toContain('Gem 299');
  expect(app.pageErrors).toEqual([]);
  await app.quit();

  const next = (await launch({ file })).page;
  const card = next.getByRole('complementary', { name: 'Where things stand' });
  await expect(card).toContainText('The <b>mill</b>');
  await next.keyboard.press('ControlOrMeta+k');
  await expect(next.getByRole('dialog', { name: 'Find an action' })).toBeVisible();
  await expect(card).toBeHidden();
  await next.keyboard.type('Where things stand');
  await next.keyboard.press('Enter');
  await expect(card).toBeVisible();
});
