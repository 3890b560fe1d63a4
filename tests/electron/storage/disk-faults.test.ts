import { chmod, readdir, readFile } from 'node:fs/promises';
import { readCampaignFile } from '@node/storage/campaign-file';
import { CampaignStore } from '@node/storage/campaign-store';
import { expect, test, vi } from 'vitest';
import { expectRefusal } from '../../support/run-in-terminal';
import { renaming, storedCampaign } from '../../support/stored-campaign';

const disk = vi.hoisted(() => ({ isFull: false }));

// A test cannot fill a real disk. This does as one does: the first write falls short, and the next one fails.
vi.mock('node:fs/promises', async (original) => {
  const real = await original();
  return {
    ...real,
    async open(...args) {
      const file = await real.open(...args);
      if (disk.isFull) file.writev = (chunks) => file.write(chunks[0]);
      return file;
    },
    async writeFile(...args) {
      if (disk.isFull) throw Object.assign(new Error('no space left on device'), { code: 'ENOSPC' });
      return real.writeFile(...args);
    },
  };
});

/** Permissions do not bind root, so root does it as nobody. */
async function whileReadOnly(folder: string, path: string, work: () => Promise<void>): Promise<void> {
  const isRoot = process.geteuid?.() === 0;
  await chmod(path, 0o666);
  await chmod(folder, 0o555);
  if (isRoot) process.seteuid(65_534);
  try {
    await work();
  } finally {
    if (isRoot) process.seteuid(0);
    await chmod(folder, 0o755);
  }
}

test('a full disk leaves the file whole, and the change is saved once there is room', async () => {
  const { folder, path } = await storedCampaign();
  const before = await readFile(path, 'utf8');
  const store = await CampaignStore.open(path);
  disk.isFull = true;
  store.apply(renaming('Fens'));
  const whileFull = await store.flush();
  disk.isFull = false;
  expect(whileFull.problem).toBe('marches.hexmarch.json could not be saved: the disk is full.');
  expect(await readFile(path, 'utf8')).toBe(before);

  expect(await store.flush()).toEqual({ savedRevision: 1, problem: null });
  await store.close();
  expect((await readCampaignFile(path)).campaign.name).toBe('Fens');
  expect(await readdir(folder)).toEqual(['marches.hexmarch.json']);
});

test('a campaign in a read-only folder is refused with advice', async () => {
  const { folder, path } = await storedCampaign();
  await whileReadOnly(folder, path, () => expect(CampaignStore.open(path)).rejects.toThrow('is in a read-only folder'));
});

test('a folder that turns read-only in play loses nothing', async () => {
  const { folder, path } = await storedCampaign();
  const store = await CampaignStore.open(path);
  await whileReadOnly(folder, path, async () => {
    store.apply(renaming('Fens'));
    expect((await store.flush()).problem).toContain('permission was denied');
  });
  await store.flush();
  await store.close();
  expect((await readCampaignFile(path)).campaign.name).toBe('Fens');
});

test('the command line does not write to a campaign that is open', async () => {
  const { path } = await storedCampaign();
  const before = await readFile(path, 'utf8');
  const store = await CampaignStore.open(path);
  await expectRefusal(['travel', path, '--save'], 'is open in another Hexmarch');
  await store.close();
  expect(await readFile(path, 'utf8')).toBe(before);
});
