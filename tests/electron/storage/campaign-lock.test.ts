import { spawnSync } from 'node:child_process';
import { mkdir, readdir, readFile, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type LockOwner, lockCampaign, lockPathOf, thisProcessAsOwner } from '@node/storage/campaign-lock';
import { expect, test } from 'vitest';
import { temporaryFolder } from '../../support/temporary-folder';

async function lockedBy(owner: Partial<LockOwner>): Promise<string> {
  const path = join(temporaryFolder(), 'a.json');
  await writeFile(lockPathOf(path), JSON.stringify({ ...(await thisProcessAsOwner()), ...owner }));
  return path;
}

const endedPid = () => spawnSync(process.execPath, ['-e', '']).pid;

async function expectTakenOver(path: string): Promise<void> {
  const before = await readFile(lockPathOf(path), 'utf8');
  await lockCampaign(path);
  const after = await readFile(lockPathOf(path), 'utf8');
  expect(after).not.toBe(before);
  expect(JSON.parse(after).pid).toBe(process.pid);
}

test('a second writer is refused until the first lets go', async () => {
  const folder = temporaryFolder();
  const path = join(folder, 'a.json');
  const first = await lockCampaign(path);
  await expect(lockCampaign(path)).rejects.toThrow(`a.json is open in another Hexmarch (process ${process.pid}).`);
  await first.release();
  await (await lockCampaign(path)).release();
  expect(await readdir(folder)).toEqual([]);
});

test('a lock is recovered when its owner has ended', async () => {
  await expectTakenOver(await lockedBy({ pid: endedPid() }));
});

test('a lock is recovered when its pid has passed to another process since a restart', async () => {
  await expectTakenOver(await lockedBy({ lockedAt: 0, processStart: 'long ago' }));
  await expectTakenOver(await lockedBy({ lockedAt: 0, processStart: null }));
});

test('a lock is recovered when a crash left it half written and half cleared', async () => {
  const path = join(temporaryFolder(), 'a.json');
  await writeFile(lockPathOf(path), '');
  await mkdir(`${lockPathOf(path)}.clearing`);
  for (const leftover of [lockPathOf(path), `${lockPathOf(path)}.clearing`]) await utimes(leftover, 0, 0);
  await expectTakenOver(path);
});

test("another computer's lock stands, and the message says how to clear it", async () => {
  const path = await lockedBy({ host: 'the-attic', pid: endedPid() });
  await expect(lockCampaign(path)).rejects.toThrow(/on the computer "the-attic".*delete .*a\.json\.lock/);
});

test('of many that find the same dead lock, exactly one gets it', async () => {
  const pid = endedPid();
  for (let race = 0; race < 10; race++) {
    const path = await lockedBy({ pid });
    const results = await Promise.allSettled(Array.from({ length: 8 }, () => lockCampaign(path)));
    expect(results.filter(({ status }) => status === 'fulfilled')).toHaveLength(1);
  }
});

test('letting go leaves alone a lock that someone else has since taken', async () => {
  const path = join(temporaryFolder(), 'a.json');
  const lock = await lockCampaign(path);
  await writeFile(lockPathOf(path), 'theirs');
  await lock.release();
  expect(await readFile(lockPathOf(path), 'utf8')).toBe('theirs');
});
