import type { Campaign } from '@shared/model/campaign/campaign';
import type { Character } from '@shared/model/party/character';
import { emptyPack, type Item, purseGold } from '@shared/model/party/inventory';
import { carriedPounds } from '@shared/model/party/kit';
import { partyMap } from '@shared/model/world/world';
import type { Command } from '@shared/play/campaign/commands';
import { outlookOf } from '@shared/play/forecast/outlook';
import { larderOf } from '@shared/play/goods/larder';
import { goldAtHand, goodsOf, heldBy, partyHolders, THE_PACK } from '@shared/play/goods/move-goods';
import { sharedPack } from '@shared/play/party/store-characters';
import { pricesOf } from '@shared/play/towns/prices';
import { treasureGold } from '@shared/rules/goods/treasure';
import { partyPace } from '@shared/rules/travel/day/pace';
import { describeEntry } from '@shared/views/journal/describe-entry';
import { shownSaleables, shownShelves, typedGold } from '@shared/views/towns/market';
import { shownStockUp } from '@shared/views/towns/stock-up';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { character } from '../../support/sheets';
import { type CampaignSetting, refusalOf, run, START, south, tinyCampaign } from '../../support/tiny-campaign';

const ADA = heldBy({ id: 'ada' });
const MULE = {
  id: 'mule',
  name: 'Mule',
  role: 'animal',
  race: 'mule',
  classes: [],
  weapons: [],
} satisfies Partial<Character>;
const purse = (gold: number) => ({ ...emptyPack().purse, gold });

function inTown(gold: number, ada: Partial<Character> = {}, setting: CampaignSetting = {}, items: Item[] = []) {
  return tinyCampaign({
    settings: { ruleSetId: 'bx' },
    party: [character(ada), character({ ...MULE, pack: { items, purse: purse(gold) } })],
    places: [{ name: 'Ottersby', kind: 'town', hex: START }],
    rations: 0,
    ...setting,
  });
}
const buy = (wareId: string, count = 1, more = {}): Command => ({ type: 'buy', orders: [{ wareId, count }], ...more });
const linkOf = ({ party }: Campaign) => ({ mapId: party.mapId, placeId: 'place-0' });
const told = ({ journal }: Campaign) => journal.map(describeEntry);
const lines = (items: readonly Item[] = []) => items.map(({ name, count }) => `${name} ${count}`);
function shelves(campaign: Campaign, query = '') {
  const [place] = Object.values(partyMap(campaign).places);
  if (!place) throw new Error('No town.');
  return shownShelves(campaign, place, query);
}
const priceOf = (campaign: Campaign, query: string) => shelves(campaign, query).best?.price;

describe('the price list', () => {
  it.each([
    ['bx', 15, 30, 1, 10],
    ['adnd1e', 42, 18, 0.06, 7],
    ['adnd2e', 10, 8, 0.06, 7],
  ])('follows the book of %s', (ruleSetId, ...golds) => {
    const { wares } = pricesOf(tinyCampaign({ settings: { ruleSetId } }));
    expect(
      ['iron-rations', 'mule', 'torch', 'lantern'].map((id) => wares.find((each) => each.id === id)?.gold),
    ).toEqual(golds);
  });

  it('is searched by name, with a count made up to whole lots', () => {
    const found = (query: string) => shelves(inTown(0), query).best?.label;
    expect(['8 torches', 'sword', 'rat', 'iron r', 'oil', 'rope', '3', 'lute'].map(found)).toEqual([
      'Torch × 12',
      'Sword',
      'Rations × 7',
      'Iron rations × 7',
      'Flask of oil',
      'Rope, 50 ft',
      undefined,
      undefined,
    ]);
  });

  it.each([
    ['adnd1e', [400, 90, 30, 60]],
    ['adnd2e', [600, 200, 50, 75]],
  ])('has %s’s own prices for arms and armour', (ruleSetId, golds) => {
    const { wares } = pricesOf(tinyCampaign({ settings: { ruleSetId } }));
    const ids = ['plated-mail', 'banded-mail', 'two-handed-sword', 'longbow'];
    expect(ids.map((id) => wares.find((ware) => ware.id === id)?.gold)).toEqual(golds);
  });

  it('keeps the referee’s prices and lines, and can go back to the book', () => {
    const edited = run(
      inTown(0),
      { type: 'edit-ware', wareId: 'lantern', changes: { gold: 4 } },
      { type: 'remove-ware', wareId: 'mule' },
      { type: 'add-ware', name: 'Lute', gold: 25 },
    );
    const asked = (campaign: Campaign) => ['lantern', 'mule', 'lute'].map((name) => priceOf(campaign, name));
    expect(asked(edited)).toEqual(['4 gp', undefined, '25 gp']);
    expect(asked(run(edited, { type: 'restore-prices' }))).toEqual(['10 gp', '30 gp', '25 gp']);
    expect(refusalOf(edited, { type: 'edit-ware', wareId: 'lantern', changes: { lot: 0 } })).toMatch(/from 1 to/);
  });

  it('lets a place mark up, lack a line, sell one alone, or have no market', () => {
    const place = linkOf(inTown(0));
    const town = run(
      inTown(100),
      { type: 'edit-market', place, changes: { markUpPercent: 25, lackedIds: ['mule'] } },
      { type: 'add-ware', place, name: 'Eel pie', gold: 2 },
    );
    expect([priceOf(town, 'lantern'), priceOf(town, 'eel')]).toEqual(['12 gp 5 sp', '2 gp']);
    expect(refusalOf(town, buy('mule'))).toBe('That is not sold at Ottersby.');
    const wareId = shelves(town, 'eel').best?.id ?? '';
    const food = run(town, { type: 'edit-ware', place, wareId, changes: {}, supply: 'rations' }, buy(wareId, 3));
    expect([larderOf(food).rations, goldAtHand(food)]).toEqual([3, 94]);
    expect(priceOf(run(town, { type: 'remove-ware', place, wareId }), 'eel')).toBeUndefined();
    const closed = run(town, { type: 'edit-market', place, changes: { isClosed: true } });
    expect(refusalOf(closed, buy('torch'))).toBe('Ottersby has no market.');
    expect(refusalOf(inTown(9, {}, { places: [] }), buy('torch'))).toBe('The party is not at a market.');
  });

  it('reads a price in any coins', () => {
    expect(['12', '5 sp', '1,200 gp 5 sp', '2PP', '.5', '', 'lots', '-3'].map(typedGold)).toEqual([
      12,
      0.5,
      1200.5,
      10,
      0.5,
      Number.NaN,
      Number.NaN,
      Number.NaN,
    ]);
  });
});

describe('buying', () => {
  it('takes the money and adds the food and its weight, and journals a run as one entry', () => {
    const after = run(inTown(100), buy('rations', 10), buy('torch', 6), buy('rations', 7));
    expect([goldAtHand(after), larderOf(after).rations]).toEqual([100 - 15 - 1, 21]);
    expect(sharedPack(after).items).toMatchObject([
      { name: 'Rations', count: 21, poundsEach: 1 },
      { name: 'Torch', count: 6, holds: { spellId: 'torch' } },
    ]);
    expect(told(after)).toEqual(['At Ottersby (0507), bought Rations × 21 and Torch × 6 for 16 gp.']);
  });

  it('says when the money is short, and can be overruled', () => {
    expect(refusalOf(inTown(4), buy('lantern'))).toBe('That costs 10 gp, and the party is 6 gp short.');
    const after = run(inTown(4), buy('lantern', 1, { isOverruled: true }));
    expect(goldAtHand(after)).toBe(0);
    expect(told(after)).toEqual(['At Ottersby (0507), bought Lantern for 4 gp. 6 gp went unpaid.']);
  });

  it('says when the load is too great, and can be overruled', () => {
    expect(refusalOf(inTown(500), buy('tent', 20, { to: ADA }))).toMatch(/^Ada cannot move/);
    expect(lines(run(inTown(500), buy('tent', 20, { to: ADA, isOverruled: true })).characters.ada?.items)).toEqual([
      'Tent 20',
    ]);
  });

  it('has a character pay for their own things first', () => {
    const after = run(inTown(50, { purse: purse(4) }), buy('lantern', 1, { to: ADA }));
    expect([purseGold(after.characters.ada?.purse), purseGold(sharedPack(after).purse)]).toEqual([0, 44]);
  });

  it('adds a mule for a mule, and a cart for a cart', () => {
    const after = run(inTown(200), buy('mule', 2), buy('cart'));
    expect(after.party.memberIds.slice(2).map((id) => after.characters[id])).toMatchObject([
      { name: 'Mule 2', role: 'animal', race: 'mule', hitPoints: 9, joinsFights: false },
      { name: 'Mule 3' },
    ]);
    expect([after.party.company.wagons.length, goldAtHand(after)]).toEqual([1, 40]);
  });

  it('puts new armour on, and keeps the old to be sold', () => {
    const start = inTown(100, { armour: { armourId: 'leather', plus: 0 } });
    const after = run(start, buy('plated-mail', 1, { to: ADA }));
    expect(after.characters.ada?.armour.armourId).toBe('plated-mail');
    expect(shownSaleables(after, 'Ada')).toMatchObject([{ name: 'Leather', spare: 1, goldEach: 10 }]);
    expect(refusalOf(after, { type: 'sell', from: ADA, line: 1, count: 1 })).toMatch(/Plate mail” is in use/);
    const magic = run(inTown(100, { armour: { armourId: 'leather', plus: 1 } }), buy('leather', 1, { to: ADA }));
    expect([magic.characters.ada?.armour.plus, shownSaleables(magic, 'Ada').length]).toEqual([1, 1]);
  });

  it('adds the weight of every piece of kit, whatever the buyer already has', () => {
    const kit = fc.constantFrom(['long-sword', 6], ['dagger', 1], ['heater', 10], ['leather', 20], ['javelin', 2]);
    const pounds = ({ characters: { ada } }: Campaign) => (ada ? carriedPounds(ada, 'basic') : Number.NaN);
    const property = fc.property(
      fc.array(fc.tuple(kit, fc.integer({ min: 1, max: 3 })), { maxLength: 5 }),
      (orders) => {
        const start = inTown(999);
        const after = run(start, ...orders.map(([[id], count]) => buy(id, count, { to: ADA, isOverruled: true })));
        expect(pounds(after) - pounds(start)).toBe(orders.reduce((sum, [[, each], count]) => sum + each * count, 0));
      },
    );
    fc.assert(property, { seed: 19, numRuns: 40 });
  });

  it('leaves the purse’s mule room for its change', () => {
    // Of the 250 lb that a mule carries at full pace, 5.5 are free once the food is paid for. The candle's change is 1.7.
    const hay = [{ name: 'Hay', count: 1, poundsEach: 243 }];
    const start = inTown(20, {}, {}, hay);
    const after = run(start, buy('rations', 7), buy('candle'));
    expect(partyPace(after).movement).toBe(12);
  });

  it('puts arrows in a quiver that is counted', () => {
    const bow = {
      id: 'bow',
      weaponId: 'longbow',
      plus: 0,
      isSpecialist: false,
      name: null,
      damage: null,
      ammunition: 3,
    } as const;
    const { ada } = run(inTown(9, { weapons: [bow] }), buy('arrows', 20, { to: ADA })).characters;
    expect([ada?.weapons[0]?.ammunition, lines(ada?.items)]).toEqual([23, ['Longbow 1']]);
  });
});

describe('selling', () => {
  const GEM: Item = { name: 'Garnet', count: 2, poundsEach: 0, goldEach: 100, kind: 'valuable', isFound: true };
  const sell = (line: number, count: number, goldEach?: number): Command => ({
    type: 'sell',
    from: THE_PACK,
    line,
    count,
    goldEach,
  });
  const claim = (campaign: Campaign) =>
    partyHolders(campaign).reduce(
      (sum, each) => sum + treasureGold(goodsOf(campaign, each)),
      campaign.party.goldBroughtHome ?? 0,
    );

  it('buys an animal or a wagon back for half, and keeps its load', () => {
    const start = run(inTown(130), buy('cart'));
    const sales = shownSaleables(start, 'the party').map(({ sale }) => sale(1));
    const after = run(start, ...sales);
    // B/X's mule is 30 gp, and its cart 100.
    expect([goldAtHand(after), after.party.company.wagons]).toEqual([30 + 15 + 50, []]);
    expect([after.party.memberIds, after.characters.ada?.pack?.purse.gold]).toEqual([['ada'], 95]);
    expect(refusalOf(after, { type: 'sell-transport', id: 'ada' })).toBe('That is no longer there to sell.');
  });

  it('gives a valuable’s worth and a part of gear’s price, and asks the price of the unknown', () => {
    const items = [
      GEM,
      { name: 'Lanterns', count: 2, poundsEach: 2 },
      { name: 'Stuffed owl', count: 1, poundsEach: 1 },
    ];
    const start = inTown(0, {}, {}, items);
    expect(told(run(start, sell(2, 1, 3), sell(1, 2), sell(0, 1)))).toEqual([
      'At Ottersby (0507), sold Stuffed owl, Lanterns × 2 and Garnet for 113 gp.',
    ]);
    expect(goldAtHand(run(start, { type: 'set-sale-percent', percent: 20 }, sell(1, 2)))).toBe(4);
    expect(refusalOf(start, sell(2, 1))).toBe('Say what “Stuffed owl” fetches.');
    expect(refusalOf(start, sell(0, 3))).toBe('There is only Garnet × 2 here.');
  });

  it('knows gear by a longer name, and gives a copper for the cheapest', () => {
    const items = ['Hooded lantern', 'Candle'].map((name) => ({ name, count: 1, poundsEach: 0 }));
    expect(shownSaleables(inTown(0, {}, {}, items), 'pack').map(({ goldEach }) => goldEach)).toEqual([5, 0.01]);
  });

  it.each([0, 60, 100, 150])('leaves treasure its experience, once, when it fetches %i gp and is spent', (gold) => {
    const sold = run(inTown(0, {}, {}, [GEM]), sell(0, 2, gold));
    const bought = run(sold, buy('lantern', 10, { isOverruled: true }));
    expect([sold, bought, run(bought, sell(0, 10))].map(claim)).toEqual([200, 200, 200]);
  });
});

describe('stocking up', () => {
  const SLOW = { days: 10, rations: 10, water: 0, fodder: 0 };
  const counts = ({ lines }: ReturnType<typeof shownStockUp>) => lines.map(({ count }) => count);

  it('buys what is lacking of the cheapest food, in whole lots, one way or both', () => {
    const start = inTown(100, {}, { rations: 4 });
    expect(shownStockUp(start, SLOW, false).summary).toMatch(/^5 gp, from 100 gp. The pace stays/);
    expect([counts(shownStockUp(start, SLOW, true)), counts(shownStockUp(start, SLOW, true, { rations: 8 }))]).toEqual([
      [21],
      [14],
    ]);
    expect(shownStockUp(inTown(100, {}, { rations: 10 }), SLOW, false).purchase).toBeNull();
    expect(shownStockUp(inTown(1), SLOW, false).problem).toBe('That costs 10 gp, and the party is 9 gp short.');
  });

  it('allows for the days that the load itself adds', () => {
    // 28 lb takes a walker with 30 lb past 40, from 120' to 90', so 28 days become 37⅓.
    const bare = {
      armour: { armourId: 'none', plus: 0 },
      shield: { shieldId: 'none', plus: 0 },
      weapons: [],
    } satisfies Partial<Character>;
    const start = tinyCampaign({
      settings: { ruleSetId: 'cyclopedia', travelRulesId: 'classic' },
      party: [character({ ...bare, unlistedPounds: 26, purse: purse(40) })],
      places: [{ name: 'Ottersby', kind: 'town', hex: START }],
      rations: 0,
    });
    const plan = shownStockUp(start, { ...SLOW, days: 28, rations: 28 }, false);
    expect([plan.isSlowed, plan.lines[0]?.needed, counts(plan)]).toEqual([true, 38, [42]]);
  });

  it('sees a party across a desert with nobody going short', () => {
    const start = run(inTown(200, {}, { terrainId: 'sand-desert' }), {
      type: 'set-destination',
      hex: south(5),
      scale: 'local',
    });
    const slow = start.party.journey && outlookOf(start, start.party.journey)?.slow;
    const purchase = slow && shownStockUp(start, slow, false).purchase;
    if (!purchase) throw new Error('Nothing was offered.');
    let campaign = run(start, purchase);
    expect(Math.min(...Object.values(larderOf(campaign)))).toBeGreaterThan(0);
    for (let day = 0; day < 30 && campaign.party.journey; day++)
      campaign = run(campaign, { type: 'travel', until: 'dawn' });
    expect([campaign.party.position.hex, campaign.party.starvation]).toEqual([south(5), []]);
  });
});
