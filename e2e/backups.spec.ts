import { readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import { campaignOnDisk, newCampaignFile } from './support/campaign-files';
import { expectCampaign, renameCampaign } from './support/campaign-name';
import { expect, test } from './support/fixtures';

test('a backup shows its date and party, is restored, and the restore is undone', async ({ launch, folder }) => {
  const file = await newCampaignFile(folder, 'Fens', '--sample');
  const { name } = await campaignOnDisk(file);
  const first = await launch({ file });
  await renameCampaign(first, 'A week on');
  await first.quit();

  const app = await launch({ file });
  const { page } = app;
  await expectCampaign(app, 'A week on');
  await app.chooseMenu('File', 'Restore a backup');
  const rows = page.getByRole('dialog', { name: 'Backups' }).getByRole('listitem');
  await expect(rows).toHaveText([/During play/, /9 Blossom 612.*Ilvane.*On opening/]);
  expect((await new AxeBuilder({ page }).setLegacyMode().include('.modal').analyze()).violations).toEqual([]);
  await rows.last().getByRole('button', { name: 'Restore' }).click();
  await expectCampaign(app, name);
  await app.expectSaved();
  expect((await campaignOnDisk(file)).name).toBe(name);

  await app.chooseMenu('File', 'Restore a backup');
  await page.getByRole('button', { name: 'Undo the restore' }).click();
  await expectCampaign(app, 'A week on');
  await renameCampaign(app, 'And on');
  await app.quit();
  expect((await campaignOnDisk(file)).name).toBe('And on');
  expect(app.pageErrors).toEqual([]);
});

test('a damaged campaign is set aside, and its last evening comes back', async ({ launch, folder }) => {
  const file = await newCampaignFile(folder, 'Fens', '--sample');
  const first = await launch({ file });
  await renameCampaign(first, 'Last Tuesday');
  await first.quit();
  const damaged = (await readFile(file, 'utf8')).slice(0, 5000);
  await writeFile(file, damaged);

  const app = await launch();
  const offer = app.page.getByRole('dialog', { name: 'This campaign is damaged' });
  await expect(offer).toContainText('its JSON breaks off');
  await offer.getByRole('button', { name: 'Open the backup' }).click();
  await expectCampaign(app, 'Last Tuesday');
  const aside = (await readdir(folder)).find((name) => name.startsWith('Fens damaged ')) ?? '';
  await expect(app.page.getByText(`The damaged file is now ${aside}.`)).toBeVisible();
  expect(await readFile(join(folder, aside), 'utf8')).toBe(damaged);
});

test('a file that a sync program changes or removes loses neither version', async ({ launch, folder }) => {
  const file = await newCampaignFile(folder, 'Fens');
  const app = await launch({ file });
  await renameCampaign(app, 'Mine');
  await app.expectSaved();
  await writeFile(file, JSON.stringify({ ...(await campaignOnDisk(file)), name: 'From the laptop' }));
  const offer = app.page.getByRole('dialog', { name: 'There are two versions' });
  await expect(offer).toContainText('Another program changed Fens.hexmarch.json.');
  await offer.getByRole('button', { name: 'Switch to the other' }).click();
  await expectCampaign(app, 'From the laptop');
  await app.chooseMenu('File', 'Restore a backup');
  await app.page.getByRole('button', { name: 'Undo the restore' }).click();
  await expectCampaign(app, 'Mine');
  await app.expectSaved();

  await rm(file);
  await app.expectProblem('was moved or deleted while it was open');
  expect((await campaignOnDisk(file)).name).toBe('Mine');
});
