import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { ENGINE } from '@node/campaigns/engine';
import { createCampaignFile, readCampaignFile } from '@node/storage/campaign-file';
import { CampaignStore } from '@node/storage/campaign-store';
import { updateCampaignFile } from '@node/storage/update-campaign-file';
import { FileLimits } from '@shared/model/campaign/file-limits';
import type { Patch } from 'immer';
import { expect, onTestFinished, test } from 'vitest';
import { renaming, storedCampaign } from '../../support/stored-campaign';

const nested = (depth: number): unknown => (depth === 0 ? 0 : [nested(depth - 1)]);

/** The one place whose contents the schema leaves free. They lie inside three objects. */
const waitingWith = (more: unknown): Patch[] => [
  { op: 'replace', path: ['waiting'], value: { command: { type: 'roll', more }, answers: { rolls: {} } } },
];

/** Each is 600,000 bytes as JSON, so 450 are more than 256 MB (268,435,456 bytes). */
const LONG_NOTES = Array.from({ length: 450 }, (_, id) => ({
  id,
  type: 'note',
  minute: 0,
  text: '\u0001'.repeat(100_000),
}));

test.each<[string, () => Patch[]]>([
  ['take more than 256 MB', () => [{ op: 'replace', path: ['journal'], value: LONG_NOTES }]],
  ['nest more than 100 deep', () => waitingWith(nested(98))],
  ['have more than 3,000,000 entries', () => waitingWith(Array(3_000_001).fill(0))],
  ['have more than 15,000,000 lists', () => waitingWith(Array(15_000).fill(Array(1000).fill([])))],
])(
  'a change is refused if the campaign would %s, and play goes on',
  async (excess, patches) => {
    const { path, campaign } = await storedCampaign();
    const store = await CampaignStore.open(path, ENGINE);
    onTestFinished(() => store.close());
    expect(() => store.apply(patches())).toThrow(`The campaign would ${excess}`);
    store.apply(renaming('Fens'));
    expect(await store.flush()).toEqual({ savedRevision: 1, problem: null });
    expect((await readCampaignFile(path, ENGINE)).campaign).toEqual({ ...campaign, name: 'Fens' });
  },
  60_000,
);

test('what is just within the limits is saved, and opens', async () => {
  const { path } = await storedCampaign();
  const store = await CampaignStore.open(path, ENGINE);
  onTestFinished(() => store.close());
  store.apply(waitingWith([nested(96), Array(3_000_000).fill(0)]));
  await store.flush();
  expect((await readCampaignFile(path, ENGINE)).campaign.waiting?.command.type).toBe('roll');
});

test('neither a command nor a new file can pass them', async () => {
  const { folder, path, campaign } = await storedCampaign();
  const before = await readFile(path, 'utf8');
  const tooDeep = { ...campaign, waiting: waitingWith(nested(98))[0].value };
  await expect(updateCampaignFile(path, ENGINE, () => ({ campaign: tooDeep }))).rejects.toThrow(
    'would nest more than 100',
  );
  await expect(createCampaignFile(join(folder, 'copy.json'), tooDeep)).rejects.toThrow('would nest more than 100');
  expect([await readFile(path, 'utf8'), await readdir(folder)]).toEqual([before, ['marches.hexmarch.json']]);
});

test('lists are counted across changes, and those that are removed make room', () => {
  // 4,999 lists of 1,000, and their own: 4,999 × 1,001 + 1 = 5,004,000.
  const third = Array(4999).fill(Array(1000).fill([]));
  const limits = new FileLimits();
  const check = (campaign: object) => () => limits.check(campaign, 50_000_000);
  limits.trust({ a: third, b: third });
  expect(check({ a: third, b: third, c: third })).toThrow('15,000,000 lists');
  expect(check({ b: third, c: third })).not.toThrow();
  expect(check({ b: third, c: third, d: third })).toThrow('15,000,000 lists');
}, 60_000);
