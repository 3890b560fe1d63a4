import type { Campaign } from '@shared/model/campaign/campaign';
import { emptyPack, readItem } from '@shared/model/party/inventory';
import { carriedPounds } from '@shared/model/party/kit';
import { packCarrier, sharedPack } from '@shared/play/party/store-characters';
import { shedLoad } from '@shared/rules/goods/shed-load';
import { partyPace } from '@shared/rules/travel/day/pace';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { character } from '../../support/sheets';
import { lastFight, run, tinyCampaign } from '../../support/tiny-campaign';

const item = (name: string, count: number, poundsEach: number) => ({ name, count, poundsEach });
const pack = {
  items: [item('Tent', 1, 10), item('Map', 1, 0)],
  purse: { ...emptyPack().purse, copper: 50, gold: 100 },
};
const laden = character({ unlistedPounds: 5, items: [item('Sword', 1, 4), item('Torch', 6, 1)], pack });
const start = tinyCampaign({ party: [laden, character({ id: 'bran', unlistedPounds: 30 })] });

it.each([
  ['Rope', item('Rope', 1, 0)],
  ['6 torches 1 lb', item('torches', 6, 1)],
  ['12 x arrow, .1lb', item('arrow', 12, 0.1)],
  ['Rope, 50 ft', item('Rope, 50 ft', 1, 0)],
  ['10-foot pole 8 lbs', item('10-foot pole', 1, 8)],
  ['5 lb', item('', 1, 5)],
])('reads "%s"', (text, expected) => {
  expect(readItem(text)).toEqual(expected);
});

describe('load', () => {
  it('is the unlisted part, the items, the pack, and coins at ten to the pound', () => {
    expect(carriedPounds(laden)).toBe(5 + 10 + 10 + 15);
    expect(partyPace(start).movement).toBe(12);
    const richer = run(start, { type: 'edit-pack', changes: { purse: { ...pack.purse, gold: 101 } } });
    expect(partyPace(richer)).toMatchObject({ movement: 8, setBy: 'Ada' });
  });

  it('goes with the pack when it is handed over', () => {
    const handed = run(start, { type: 'hand-over-pack', carrierId: 'bran' });
    expect(handed.characters.ada?.pack).toBeNull();
    expect(partyPace(handed)).toMatchObject({ movement: 8, setBy: 'Bran' });
  });

  it('never loses the pack with its carrier', () => {
    const withCart = run(start, { type: 'add-vehicle', kind: 'cart' }, { type: 'hand-over-pack', carrierId: 'cart-1' });
    expect(packCarrier(withCart)?.name).toBe('Cart');
    const partings: Campaign[] = [
      run(start, { type: 'remove-character', characterId: 'ada' }),
      run(start, { type: 'retire-character', characterId: 'ada' }),
      run(withCart, { type: 'remove-vehicle', vehicleId: 'cart-1' }),
    ];
    for (const after of partings) expect([sharedPack(after), packCarrier(after)]).toEqual([pack, undefined]);
  });
});

describe('dropping load', () => {
  it('takes the unlisted load, the pack and then the cheapest coins off the roster, and says what went', () => {
    const chase = run(start, { type: 'open-chase', creatureId: 'orc', count: 1, distanceYards: 50, quarry: 'party' });
    const after = run(chase, { type: 'drop-load', fightId: lastFight(chase).id, poundsById: { ada: 22 } });
    expect(after.characters.ada).toMatchObject({ unlistedPounds: 0, items: laden.items });
    expect(sharedPack(after)).toEqual({ items: [item('Map', 1, 0)], purse: { ...emptyPack().purse, gold: 80 } });
    expect(after.journal.at(-1)).toMatchObject({
      text: 'Ada dropped 22 lb in a chase, and now carries 18 lb. Dropped: Tent, 20 gp, 50 cp and 5 lb of unlisted gear.',
    });
  });

  it('takes a runner’s own items last, whole, and from the bottom up', () => {
    expect(shedLoad(laden, 32.5).kept.items).toEqual([item('Sword', 1, 4), item('Torch', 3, 1)]);
  });

  it('sheds what was asked, and less than one item more', () => {
    const holds = fc.property(fc.integer({ min: 1, max: 400 }), (tenthsOfPounds) => {
      const shedTenths = Math.round(
        10 * (40 - carriedPounds({ ...laden, ...shedLoad(laden, tenthsOfPounds / 10).kept })),
      );
      return shedTenths >= tenthsOfPounds && shedTenths < tenthsOfPounds + 100;
    });
    fc.assert(holds, { seed: 1 });
  });
});
