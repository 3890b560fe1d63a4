import { copyFile, readdir, readFile, rename, rm, stat, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { ENGINE } from '@node/campaigns/engine';
import { Backups } from '@node/storage/backups/backups';
import { offerFor, rescue } from '@node/storage/backups/damaged-file';
import { readCampaignFile } from '@node/storage/campaign-file';
import { CampaignStore } from '@node/storage/campaign-store';
import { updateCampaignFile } from '@node/storage/update-campaign-file';
import { IN_THE_FILE, ON_SCREEN } from '@shared/model/campaign/backups';
import type { Campaign } from '@shared/model/campaign/campaign';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { renaming, storedCampaign } from '../../support/stored-campaign';

const disk = vi.hoisted(() => ({ whileWriting: null as (() => Promise<void>) | null }));

// Lets another program strike when a save of the campaign has begun, and has yet to be renamed into place.
vi.mock('node:fs/promises', async (original) => {
  const real = await original();
  return {
    ...real,
    async open(path, ...rest) {
      const strike = String(path).includes('.marches.hexmarch.json.') ? disk.whileWriting : null;
      if (strike) disk.whileWriting = null;
      await strike?.();
      return real.open(path, ...rest);
    },
  };
});

const nameOnDisk = async (path: string) => (await readCampaignFile(path, ENGINE)).campaign.name;
const kept = async (path: string) =>
  (await new Backups(path, ENGINE).list()).map(({ reason, glimpse }) => `${reason} ${glimpse?.name}`).sort();

async function opened(path: string): Promise<CampaignStore> {
  const store = await CampaignStore.open(path, ENGINE);
  onTestFinished(() => store.close());
  return store;
}

/** As a sync program does it. */
async function deliver(path: string, text: string | Buffer): Promise<void> {
  await writeFile(`${path}.part`, text);
  await rename(`${path}.part`, path);
}

async function play(store: CampaignStore, name: string) {
  store.apply(renaming(name));
  return store.flush();
}

function theirs(campaign: Campaign): string {
  const journal = [
    ...campaign.journal,
    { id: 1000, type: 'note', minute: campaign.minute, text: 'Reached the abbey.' },
  ];
  return JSON.stringify({ ...campaign, name: 'Theirs', journal });
}

async function inConflict() {
  const stored = await storedCampaign();
  const store = await opened(stored.path);
  await deliver(stored.path, theirs(stored.campaign));
  await play(store, 'Mine');
  return { ...stored, store };
}

describe.each<[string, (campaign: Campaign) => string]>([
  ['a sound version', theirs],
  ['a newer format', (campaign) => JSON.stringify({ ...campaign, formatVersion: 99 })],
  ['half a file', (campaign) => theirs(campaign).slice(0, 999)],
  ['an empty file', () => ''],
])('%s from another program', (_what, write) => {
  test('is left alone by an idle app, by play and by closing, and ours is on disk too', async () => {
    const { path, campaign } = await storedCampaign();
    const store = await opened(path);
    await deliver(path, write(campaign));
    await store.lookAtFile();
    await store.flush();
    expect(await readFile(path, 'utf8')).toBe(write(campaign));
    expect(await kept(path)).toContain('rival Marches');

    expect(await play(store, 'Mine')).toEqual({ savedRevision: 1, problem: null });
    await store.close();
    expect(await readFile(path, 'utf8')).toBe(write(campaign));
    const rivals = await store.backups.list('rival');
    expect(await Promise.all(rivals.map(async ({ id }) => (await store.backups.read(id)).name))).toEqual(['Mine']);
  });

  test('is left alone if it arrives in the middle of a save, or of a command', async () => {
    const { path, campaign } = await storedCampaign();
    const original = await readFile(path);
    disk.whileWriting = () => deliver(path, write(campaign));
    const command = updateCampaignFile(path, ENGINE, (read) => ({ campaign: { ...read, name: 'Mine' } }));
    await expect(command).rejects.toThrow('Another program changed marches.hexmarch.json meanwhile');
    expect(await readFile(path, 'utf8')).toBe(write(campaign));

    await deliver(path, original);
    const store = await opened(path);
    disk.whileWriting = () => deliver(path, write(campaign));
    await play(store, 'Mine');
    expect(await readFile(path, 'utf8')).toBe(write(campaign));
    expect(await kept(path)).toContain('rival Mine');
  });

  test('is backed up byte for byte when the referee keeps the one on screen', async () => {
    const { path, campaign } = await storedCampaign();
    const store = await opened(path);
    await deliver(path, write(campaign));
    await play(store, 'Mine');
    await store.chooseVersion(ON_SCREEN);
    await store.flush();
    expect([await nameOnDisk(path), store.otherVersions]).toEqual(['Mine', []]);
    const backups = await store.backups.list();
    expect(backups.map(({ reason }) => reason)).toEqual(['outside']);
    const packed = await readFile(join(store.backups.folder, `${backups[0].id}.json.gz`));
    expect(String(gunzipSync(packed))).toBe(write(campaign));
  });
});

test('the other version is shown by its date and last entry, and can be switched to', async () => {
  const { path, store, campaign } = await inConflict();
  expect(store.otherVersions).toMatchObject([
    {
      id: IN_THE_FILE,
      glimpse: { gameDate: expect.stringContaining('9 Blossom 612'), lastEntry: 'Reached the abbey.' },
    },
  ]);
  await store.chooseVersion(IN_THE_FILE);
  await store.flush();
  expect([store.campaign.name, store.otherVersions]).toEqual(['Theirs', []]);
  // A write here would set off the other computer in its turn.
  expect(await readFile(path, 'utf8')).toBe(theirs(campaign));
  expect(await kept(path)).toEqual(['outside Theirs', 'settled Mine']);
  await play(store, 'Onward');
  expect(await nameOnDisk(path)).toBe('Onward');
});

test('there are still two versions after each restart, until one is chosen', async () => {
  const { path, store } = await inConflict();
  await store.close();
  await (await opened(path)).close();
  const later = await opened(path);
  expect([later.campaign.name, later.otherVersions]).toMatchObject(['Theirs', [{ glimpse: { name: 'Mine' } }]]);
  await later.chooseVersion(later.otherVersions[0].id);
  await later.flush();
  await later.close();
  expect(await nameOnDisk(path)).toBe('Mine');
  expect(await kept(path)).toContain('settled Theirs');
  expect((await opened(path)).otherVersions).toEqual([]);
});

test('after a restart on a newer format ours is offered, and taking it sets the newer file aside', async () => {
  const { path, folder, store, campaign } = await inConflict();
  const newer = JSON.stringify({ ...campaign, formatVersion: 99 });
  await deliver(path, newer);
  await store.close();
  const offer = await offerFor(path, ENGINE);
  expect(offer).toMatchObject({ cause: 'newer', backup: { glimpse: { name: 'Mine' } } });
  expect(await readFile(join(folder, await rescue(path, ENGINE, offer.backup.id)), 'utf8')).toBe(newer);
  const reopened = await opened(path);
  expect([reopened.campaign.name, reopened.otherVersions]).toEqual(['Mine', []]);
});

test('two open copies in synced folders go quiet, and pile up no backups', async () => {
  const [first, second] = [await storedCampaign(), await storedCampaign()];
  const [busy, idle] = [await opened(first.path), await opened(second.path)];
  for (let day = 1; day <= 8; day++) {
    await play(busy, `Day ${day}`);
    await deliver(idle.path, await readFile(busy.path));
    await idle.lookAtFile();
    await idle.flush();
    await deliver(busy.path, await readFile(idle.path));
    await busy.lookAtFile();
    await busy.flush();
  }
  expect([await nameOnDisk(busy.path), busy.otherVersions, await kept(busy.path)]).toEqual(['Day 8', [], []]);
  expect(idle.otherVersions).toMatchObject([{ glimpse: { name: 'Day 8' } }]);
  expect(await kept(idle.path)).toEqual(['outside Day 1', 'outside Day 8', 'rival Marches']);
});

test('a write that keeps the size and the date is noticed', async () => {
  const { path } = await storedCampaign();
  await utimes(path, 1000, 1000);
  const store = await opened(path);
  await writeFile(path, (await readFile(path, 'utf8')).replace('"Marches"', '"Marshes"'));
  await utimes(path, 1000, 1000);
  await play(store, 'Mine');
  expect(await nameOnDisk(path)).toBe('Marshes');
});

test.each<[string, (path: string) => Promise<void>]>([
  ['touched', (path) => utimes(path, 1000, 1000)],
  ['replaced by the same bytes', async (path) => deliver(path, await readFile(path))],
  ['given Windows line ends', async (path) => deliver(path, (await readFile(path, 'utf8')).replaceAll('\n', '\r\n'))],
])('a file that is only %s is no second version, and is not written again', async (_how, disturb) => {
  const { path, folder } = await storedCampaign();
  const store = await opened(path);
  await play(store, 'Mine');
  await disturb(path);
  const { mtimeMs, ino } = await stat(path);
  await store.lookAtFile();
  expect(await stat(path)).toMatchObject({ mtimeMs, ino });
  expect(store.otherVersions).toEqual([]);
  expect(await readdir(folder)).not.toContain('marches.hexmarch.backups');
});

test('half a file that turns out to be our own version needs no choice', async () => {
  const { path } = await storedCampaign();
  const store = await opened(path);
  await copyFile(path, `${path}.whole`);
  await deliver(path, '{"format":');
  await play(store, 'Mine');
  await expect(store.chooseVersion(IN_THE_FILE)).rejects.toThrow('is damaged');
  await rename(`${path}.whole`, path);
  await store.lookAtFile();
  expect([await nameOnDisk(path), store.otherVersions, await kept(path)]).toEqual(['Mine', [], []]);
});

test('while no backup can be made, play is reported as not saved and nothing can be chosen', async () => {
  const { path, campaign } = await storedCampaign();
  const store = await opened(path);
  await writeFile(store.backups.folder, 'in the way');
  await deliver(path, theirs(campaign));
  expect((await play(store, 'Mine')).problem).toContain('marches.hexmarch.backups');
  for (const id of [ON_SCREEN, IN_THE_FILE]) await expect(store.chooseVersion(id)).rejects.toThrow('.backups');
  expect([await nameOnDisk(path), store.campaign.name]).toEqual(['Theirs', 'Mine']);
});

test('a version that follows half a file, or is followed by a staler one, outlives the deletion of the file', async () => {
  const { path, campaign } = await storedCampaign();
  const store = await opened(path);
  const versions = [
    '{"format":',
    JSON.stringify({ ...campaign, name: 'First' }),
    theirs(campaign),
    JSON.stringify({ ...campaign, name: 'Stale' }),
  ];
  for (const text of versions) {
    await deliver(path, text);
    await store.lookAtFile();
  }
  await rm(path);
  await store.putBack();
  expect([await nameOnDisk(path), store.otherVersions]).toEqual(['Marches', []]);
  expect(await kept(path)).toEqual(['outside First', 'outside Stale', 'outside Theirs']);
});

test('a damaged file is offered what was played last, and not a rival that was left unanswered', async () => {
  const { path, store } = await inConflict();
  await store.close();
  const later = await opened(path);
  await play(later, 'Weeks on');
  await later.backUp('timer');
  await later.close();
  await deliver(path, '{"format":');
  expect((await offerFor(path, ENGINE)).backup.glimpse.name).toBe('Weeks on');
});

test('a conflicted copy that a sync program sets aside is not followed', async () => {
  const { path, folder, campaign } = await storedCampaign();
  const store = await opened(path);
  await rename(path, join(folder, 'marches.hexmarch (conflicted copy).json'));
  await play(store, 'Mine');
  await deliver(path, theirs(campaign));
  await store.flush();
  expect([store.path, store.otherVersions]).toMatchObject([path, [{ glimpse: { name: 'Theirs' } }]]);
});
