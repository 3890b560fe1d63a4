import { readFileSync } from 'node:fs';
import { ENGINE } from '@node/campaigns/engine';
import { refileTypedDice } from '@shared/model/campaign/format-1/typed-dice';
import { readCampaign } from '@shared/model/campaign/read-campaign';
import { describe, expect, it } from 'vitest';
import { fixturePath } from '../../support/format-fixtures';

const saved = () => JSON.parse(readFileSync(fixturePath(1), 'utf8'));
const opened = (raw: object) => readCampaign(JSON.stringify(raw), 'old', ENGINE).campaign;

describe('from format 1', () => {
  it('typed dice go to the same throws, counted for each roller', () => {
    const [hit, miss, blank] = [19, 2, null].map((shown) => ({ dice: 'd20', shown }));
    const rolls = { 'ada/Attack on Orc/1': hit, 'bran/Attack on Orc/1': miss, 'ada/Attack on Half/Orc/1': blank };
    const campaign = { waiting: { answers: { rolls } } };
    refileTypedDice(campaign);
    expect(campaign.waiting.answers.rolls).toEqual({ 'ada/d20/1': hit, 'bran/d20/1': miss, 'ada/d20/2': blank });
  });

  it('a deleted entry leaves nothing', () => {
    const journal = [
      { type: 'note', minute: 420, text: 'Struck out', isDeleted: true },
      { type: 'note', minute: 420, text: 'Kept' },
    ];
    expect(opened({ ...saved(), journal }).journal).toEqual([{ id: 1, type: 'note', minute: 420, text: 'Kept' }]);
  });

  it('a fight keeps the hex of its deleted entry', () => {
    const raw = saved();
    const entry = raw.journal.find(({ type }: { type: string }) => type === 'fight');
    Object.assign(entry, { isDeleted: true, at: { ...entry.at, hex: { q: 3, r: 2 } } });
    expect(opened(raw).fights[entry.fightId]?.at?.hex).toEqual({ q: 3, r: 2 });
  });

  it('only the open card is kept, with its number and distance as figures', () => {
    const raw = saved();
    const card = Object.values<{ outcome: unknown }>(raw.encounters).find(({ outcome }) => outcome === null);
    const line = (text: string) => ({ dice: '1', total: null, source: 'picked', text, tag: null });
    raw.encounters = {
      settled: { ...card, id: 'settled', outcome: 'talked' },
      open: { ...card, id: 'open', lines: { number: line('12'), distance: line('70') } },
    };
    expect(Object.values(opened(raw).encounters)).toMatchObject([
      { id: 'open', lines: { number: { amount: 12 }, distance: { amount: 70 } } },
    ]);
  });
});
