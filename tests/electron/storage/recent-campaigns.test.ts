import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { RecentCampaigns } from '@node/storage/recent-campaigns';
import { expect, test } from 'vitest';
import { temporaryFolder } from '../../support/temporary-folder';

test('the ten newest are remembered, each once', async () => {
  const folder = temporaryFolder();
  const recent = new RecentCampaigns(folder);
  for (const path of 'abcdefghijkle') await recent.add(path);
  const afterRestart = new RecentCampaigns(folder);
  await afterRestart.load();
  expect(afterRestart.paths.join('')).toBe('elkjihgfdc');
});

test('a damaged list starts afresh', async () => {
  const folder = temporaryFolder();
  await writeFile(join(folder, 'recent-campaigns.json'), '[1,');
  const recent = new RecentCampaigns(folder);
  await recent.load();
  expect(recent.paths).toEqual([]);
});
