import { existsSync } from 'node:fs';
import { copyFile, cp, mkdir, readdir, readFile, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { ENGINE } from '@node/campaigns/engine';
import { Backups } from '@node/storage/backups/backups';
import { readCampaignFile } from '@node/storage/campaign-file';
import { imageNamesIn, imagesFolder, readStoredImage } from '@node/storage/campaign-images';
import { CampaignStore } from '@node/storage/campaign-store';
import { seenBy } from '@shared/model/campaign/campaign';
import { expect, onTestFinished, test } from 'vitest';
import { fixturePath } from '../../support/format-fixtures';
import { renaming } from '../../support/stored-campaign';
import { temporaryFolder } from '../../support/temporary-folder';

const ENDINGS = ['json', 'images', 'backups'];

/** Open at games/fens/Fens.hexmarch.json, with a scan and a backup. */
async function openWithScan() {
  const root = temporaryFolder();
  const folder = join(root, 'games', 'fens');
  const path = join(folder, 'Fens.hexmarch.json');
  await mkdir(folder, { recursive: true });
  await copyFile(fixturePath(1), path);
  await cp(imagesFolder(fixturePath(1)), imagesFolder(path), { recursive: true });
  const formerPaths: string[] = [];
  const store = await CampaignStore.open(path, ENGINE, { onMoved: (former) => formerPaths.push(former) });
  onTestFinished(() => store.close());
  return { root, folder, path, store, formerPaths };
}

async function playOn(store: CampaignStore): Promise<string | null> {
  store.apply(renaming('Played on'));
  return (await store.flush()).problem;
}

async function expectWholeAt(path: string): Promise<void> {
  const { campaign } = await readCampaignFile(path, ENGINE);
  expect(campaign.name).toBe('Played on');
  expect((await readStoredImage(path, imageNamesIn(campaign)[0])).width).toBeGreaterThan(0);
}

test.each([
  ['its folder', 'games/fens', 'games/moors', 'games/moors'],
  ['a folder above that', 'games', 'old games', 'old games/fens'],
])('play follows a campaign when %s is renamed', async (_which, from, to, folder) => {
  const { root, path, store, formerPaths } = await openWithScan();
  await rename(join(root, from), join(root, to));
  const moved = join(root, folder, 'Fens.hexmarch.json');
  expect(await playOn(store)).toBeNull();
  expect([store.path, formerPaths]).toEqual([moved, [path]]);
  await expectWholeAt(moved);
  await expect(CampaignStore.open(moved, ENGINE)).rejects.toThrow('is open in another Hexmarch');
  await store.close();
  expect(existsSync(`${moved}.lock`)).toBe(false);
});

test('play follows the file, images and backups when they are renamed together', async () => {
  const { folder, store } = await openWithScan();
  for (const end of ENDINGS) await rename(join(folder, `Fens.hexmarch.${end}`), join(folder, `Moors.hexmarch.${end}`));
  await store.lookAtFile();
  await playOn(store);
  await store.backUp('timer');
  await store.close();
  await expectWholeAt(join(folder, 'Moors.hexmarch.json'));
  expect((await readdir(folder)).sort()).toEqual(ENDINGS.map((end) => `Moors.hexmarch.${end}`).sort());
});

test.each(['open', 'closed'])('a file that is renamed alone while %s keeps its scans and backups', async (state) => {
  const { folder, path, store } = await openWithScan();
  const renamed = join(folder, 'Moors.hexmarch.json');
  await playOn(store);
  await store.backUp('timer');
  if (state === 'closed') await store.close();
  await rename(path, renamed);
  if (state === 'closed') await (await CampaignStore.open(renamed, ENGINE)).close();
  else await store.lookAtFile().then(() => store.close());
  await expectWholeAt(renamed);
  expect((await new Backups(renamed, ENGINE).list()).map(({ reason }) => reason)).toEqual(['timer', 'upgrade']);
  expect((await readdir(folder)).sort()).toEqual(ENDINGS.map((end) => `Moors.hexmarch.${end}`).sort());
});

test('a file that is copied alone is given the scans, and takes no backups from anyone', async () => {
  const { folder, path, store } = await openWithScan();
  const copy = join(folder, 'Copy.hexmarch.json');
  await playOn(store);
  await store.backUp('timer');
  await copyFile(path, copy);
  const deleted = new Backups(join(folder, 'Deleted.hexmarch.json'), ENGINE);
  const another = seenBy({ ...store.campaign, nextId: store.campaign.nextId + 1 });
  await deleted.add([Buffer.from(JSON.stringify(another))], 'timer', another);
  await (await CampaignStore.open(copy, ENGINE)).close();
  for (const each of [path, copy]) await expectWholeAt(each);
  const lists = await Promise.all([store.backups, deleted, new Backups(copy, ENGINE)].map((backups) => backups.list()));
  expect(lists.map(({ length }) => length)).toEqual([2, 1, 0]);
});

test('a file that is moved alone is not begun again here, and play since then outlives a crash', async () => {
  const { path, store } = await openWithScan();
  const far = join(temporaryFolder(), 'Fens.hexmarch.json');
  await rename(path, far);
  expect(await playOn(store)).toContain('If you moved it, open it at its new place.');
  await store.close();
  expect(existsSync(path)).toBe(false);
  const later = await CampaignStore.open(far, ENGINE, { knownPaths: [path] });
  onTestFinished(() => later.close());
  await later.chooseVersion(later.otherVersions[0].id);
  await later.flush();
  await expectWholeAt(far);
});

test('three that are moved far away are not begun again here, and opening them there brings the changes', async () => {
  const { folder, path, store } = await openWithScan();
  const far = temporaryFolder();
  // Copied and deleted, as on the way to another disk.
  for (const name of ENDINGS.map((end) => `Fens.hexmarch.${end}`)) {
    await cp(join(folder, name), join(far, name), { recursive: true });
    await rm(join(folder, name), { recursive: true });
  }
  expect(await playOn(store)).toContain('If you moved it, open it at its new place.');
  await store.backUp('timer');
  await store.flush();
  expect(existsSync(path)).toBe(false);
  expect(await store.followTo(join(far, 'Fens.hexmarch.json'))).toBe(true);
  expect((await store.flush()).problem).toBeNull();
  await expectWholeAt(join(far, 'Fens.hexmarch.json'));
});

test('a file that is deleted is put back on request, and no other campaign is taken for it', async () => {
  const { folder, path, store } = await openWithScan();
  const other = join(folder, 'Other.hexmarch.json');
  await copyFile(path, other);
  const before = await readFile(other, 'utf8');
  expect(await store.followTo(other)).toBe(false);
  await rm(path);
  await playOn(store);
  expect([store.isMissing, existsSync(path)]).toEqual([true, false]);
  await store.putBack();
  await expectWholeAt(path);
  expect([store.saveState.problem, await store.backups.list('rival'), await readFile(other, 'utf8')]).toEqual([
    null,
    [],
    before,
  ]);
});

test('a lock that came along with a copied folder, or was away when it closed, keeps nobody out', async () => {
  const { root, folder, path, store } = await openWithScan();
  await cp(folder, join(root, 'copy'), { recursive: true });
  await (await CampaignStore.open(join(root, 'copy', 'Fens.hexmarch.json'), ENGINE)).close();
  await rename(folder, join(root, 'away'));
  await store.close();
  await rename(join(root, 'away'), folder);
  await expect(CampaignStore.open(path, ENGINE).then((again) => again.close())).resolves.toBeUndefined();
});

test('a copy has its scans after the folder is renamed, and says so when they cannot be had', async () => {
  const { root, folder, store } = await openWithScan();
  await playOn(store);
  await rename(folder, `${folder} 2`);
  expect(await store.saveCopy(join(root, 'Copy.json'), { mayReplace: false })).toEqual([]);
  await expectWholeAt(join(root, 'Copy.json'));
  await rm(`${folder} 2`, { recursive: true });
  const problems = await store.saveCopy(join(root, 'Bare.json'), { mayReplace: false });
  expect(problems).toEqual([expect.stringContaining('is missing from the folder Fens.hexmarch.images')]);
});
