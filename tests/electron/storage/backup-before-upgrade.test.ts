import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { Backups } from '@node/storage/backups/backups';
import { CampaignStore } from '@node/storage/campaign-store';
import { expect, test, vi } from 'vitest';
import { storedCampaign } from '../../support/stored-campaign';

// No format is older than the first, so here every file is said to have been upgraded.
vi.mock('@shared/campaign/read-campaign', async (original) => {
  const real = await original();
  return { ...real, readCampaign: (...args) => ({ ...real.readCampaign(...args), formatVersion: 0 }) };
});

test('an older file is kept byte for byte before it can be rewritten', async () => {
  const { path, campaign } = await storedCampaign();
  const older = JSON.stringify(campaign, null, '\t');
  await writeFile(path, older);
  const store = await CampaignStore.open(path);
  await store.close();
  const [{ id, reason }] = await store.backups.list();
  expect(reason).toBe('upgrade');
  expect(String(gunzipSync(await readFile(join(store.backups.folder, `${id}.json.gz`))))).toBe(older);
});

test('it is not opened if it cannot be kept', async () => {
  const { path } = await storedCampaign();
  await writeFile(new Backups(path).folder, 'in the way');
  await expect(CampaignStore.open(path)).rejects.toThrow('marches.hexmarch.backups');
});
