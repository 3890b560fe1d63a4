import { emptyPack, type Item, readItem } from '@shared/model/party/inventory';
import { linkSupply } from '@shared/model/party/supply-names';
import { outlookOf } from '@shared/play/forecast/outlook';
import { larderOf } from '@shared/play/goods/larder';
import { describeEntry } from '@shared/views/journal/describe-entry';
import { shownSupplies } from '@shared/views/travel/today';
import { describe, expect, it } from 'vitest';
import { character } from '../../support/sheets';
import { run, south, tinyCampaign } from '../../support/tiny-campaign';

const food = (count: number): Item => ({ name: 'Rations', count, poundsEach: 1, kind: 'rations' });
const DAY = { type: 'travel', until: 'dawn' } as const;

function provisioned(rations = 2) {
  return tinyCampaign({
    rations,
    party: [
      character({ items: [food(3)] }),
      character({ id: 'wat', name: 'Wat', items: [food(1)] }),
      character({ id: 'mule', role: 'animal', race: 'mule', classes: [], pack: { ...emptyPack(), items: [food(3)] } }),
    ],
  });
}
const stocks = ({ characters: { ada, wat, mule }, party }) => [
  ...[ada, wat, mule.pack].map(({ items }) => items[0]?.count ?? 0),
  party.rations,
];

describe('the larder', () => {
  it('is eaten from people’s backs, then from the pack, and last from what weighs nothing', () => {
    let campaign = provisioned();
    expect(shownSupplies(campaign).rations.days).toBe(4);
    const days = [1, 2, 3, 4].map(() => {
      campaign = run(campaign, DAY);
      return stocks(campaign);
    });
    expect(days).toEqual([
      [1, 1, 3, 2],
      [0, 0, 3, 2],
      [0, 0, 1, 2],
      [0, 0, 0, 1],
    ]);
    expect(campaign.journal.map(describeEntry)[0]).toContain('Ate 2 rations, leaving 7.');
    expect(campaign.party.starvation).toEqual([]);
    expect(run(campaign, DAY).party.today.stop?.text).toBe('The larder is empty, and 1 went hungry.');
  });

  it('holds what is in a wagon that is here', () => {
    const start = run(provisioned(0), { type: 'add-vehicle', kind: 'cart' });
    const wagonId = start.party.company.wagons[0]?.id ?? '';
    const to = { kind: 'wagon', wagonId } as const;
    const loaded = run(start, { type: 'move-goods', from: { kind: 'pack' }, to, isOverruled: true });
    expect(larderOf(run(loaded, DAY, DAY, DAY)).rations).toBe(1);
    expect(larderOf(run(loaded, { type: 'edit-wagon', wagonId, changes: { isPresent: false } })).rations).toBe(4);
  });

  it('leaves out the food of someone who is away', () => {
    const campaign = run(provisioned(), { type: 'edit-character', characterId: 'wat', changes: { isPresent: false } });
    expect(larderOf(campaign).rations).toBe(8);
  });

  it('takes a typed figure as the whole, and touches listed food last', () => {
    const typed = (amount: number) => stocks(run(provisioned(), { type: 'set-supply', supply: 'rations', amount }));
    expect([20, 8, 5, 0].map(typed)).toEqual([
      [3, 1, 3, 13],
      [3, 1, 3, 1],
      [1, 1, 3, 0],
      [0, 0, 0, 0],
    ]);
  });

  it('has the outlook count listed food as eaten', () => {
    const campaign = run(provisioned(), { type: 'set-destination', hex: south(2), scale: 'local' });
    const slow = campaign.party.journey && outlookOf(campaign, campaign.party.journey)?.slow;
    expect(slow?.rations).toBe(2 * (slow?.days ?? Number.NaN));
  });

  it.each([
    ['5 rations 1 lb', 'rations', 5, 1],
    ['Iron rations (1 week) 7 lb', 'Iron rations', 7, 1],
    ['Rations, 4 days 8 lb', 'Rations', 4, 2],
    ['2 weeks of trail rations', 'Trail rations', 14, 0],
    ['Rations (6)', 'Rations', 6, 0],
    ['a week’s food', 'Food', 7, 0],
  ])('reads “%s” as food', (text, name, count, poundsEach) => {
    expect(linkSupply(readItem(text))).toEqual({ name, count, poundsEach, kind: 'rations' });
  });

  it.each(['Ration tin', 'Decorations', 'Dog food', 'Torches (6)'])('does not eat “%s”', (text) => {
    expect(linkSupply(readItem(text))).toEqual(readItem(text));
  });

  it('feeds the party from a line as it is typed, and leaves an older line alone', () => {
    const old = readItem('Iron rations (7 days) 7 lb');
    const start = tinyCampaign({ rations: 0, party: [character({ items: [old] })] });
    const items = [old, readItem('3 rations')];
    expect(larderOf(run(start, { type: 'edit-character', characterId: 'ada', changes: { items } })).rations).toBe(3);
  });
});
