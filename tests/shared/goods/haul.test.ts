import type { Campaign } from '@shared/model/campaign/campaign';
import type { Character } from '@shared/model/party/character';
import { emptyPack, packPounds } from '@shared/model/party/inventory';
import { carriedPounds } from '@shared/model/party/kit';
import { goldAtHand, goodsOf, heldBy, THE_PACK } from '@shared/play/goods/move-goods';
import { readLoot } from '@shared/rules/combat/aftermath/loot';
import { shedLoad } from '@shared/rules/goods/shed-load';
import { asFound, treasureGold } from '@shared/rules/goods/treasure';
import { expertEncumbrance } from '@shared/rules/party/encumbrance';
import { hoardText } from '@shared/rules/sites/hoard';
import { partyPace } from '@shared/rules/travel/day/pace';
import { haulsOf } from '@shared/rules/travel/haul';
import { shownMove, shownSource } from '@shared/views/goods/moving';
import { shownPiles, shownPilesHere, unsettledPacks } from '@shared/views/goods/piles';
import { describeEntry } from '@shared/views/journal/describe-entry';
import { paperCharacter } from '@shared/views/print/character-sheet';
import { describe, expect, it } from 'vitest';
import { withPartyFields } from '../../support/parties';
import { character } from '../../support/sheets';
import { withSite } from '../../support/sites';
import { lastFight, run, START, south, tinyCampaign } from '../../support/tiny-campaign';
import { chaseOf, fightId } from '../chase/chases';

const purse = (coins = {}) => ({ ...emptyPack().purse, ...coins });
/** Under the classic rules a person keeps MV 12 up to 40 lb, 9 to 80, 6 to 120, 3 to 160 and 1.5 to 240. */
const bare = (id: string, more: Partial<Character> = {}): Character => ({
  ...character({ id, name: id }),
  armour: { armourId: 'none', plus: 0 },
  shield: { shieldId: 'none', plus: 0 },
  weapons: [],
  ...more,
});
const band = (...party: Character[]) => tinyCampaign({ party, settings: { travelRulesId: 'classic' } });
const pair = band(bare('ada', { pack: emptyPack() }), bare('bran'));
const mule = bare('mule', { role: 'animal', race: 'mule', classes: [] });
const has = (campaign: Campaign, id: string) => hoardText(goodsOf(campaign, heldBy({ id })));
const lying = (campaign: Campaign) => shownPilesHere(campaign).map(({ text }) => text);
const firstPile = ({ piles }: Campaign) => ({ kind: 'pile', pileId: Object.keys(piles)[0] ?? '' }) as const;

function atHoard(campaign: Campaign, treasure: string): Campaign {
  return run(
    withSite(campaign, [{}, { treasure }]),
    { type: 'enter-site', siteId: 'crypt' },
    { type: 'go-to-room', roomId: 'room-2' },
    { type: 'count-treasure' },
  );
}

describe('hauling a hoard', () => {
  const HOARD = '3000 cp, 600 gp, an idol (1,000 gp, 30 lb), 10 rubies (500 gp each), a potion of healing';

  it('takes the most worth to the pound that keeps the pace, and leaves the rest', () => {
    const after = run(atHoard(pair, HOARD), { type: 'take-treasure' });
    // Two have room for 40 lb each: 1 of potion, 1 of rubies, 30 of idol and 48 of gold.
    expect(hoardText(goodsOf(after, THE_PACK))).toBe(
      '80 gp; Idol (1,000 gp); Rubies (500 gp each) × 10; Potion of healing',
    );
    expect(has(after, 'bran')).toBe('400 gp');
    expect(lying(after)).toEqual(['120 gp; 3,000 cp']);
    expect(partyPace(after).movement).toBe(12);
    expect(treasureGold(goodsOf(after, THE_PACK)) + treasureGold(goodsOf(after, heldBy({ id: 'bran' })))).toBe(6480);
    expect(() => run(after, { type: 'take-treasure' })).toThrow('Nobody has room for any of it at this pace.');
  });

  it('offers each slower pace that takes more', () => {
    const hauls = haulsOf(pair, asFound(readLoot('9000 sp')));
    expect(hauls.map(({ movement, share }) => [movement, share.purse.silver])).toEqual([
      [12, 800],
      [9, 1600],
      [6, 2400],
      [3, 3200],
      [1.5, 4800],
    ]);
  });

  it('slows nobody who need not be slowed', () => {
    const slow = band(bare('ada', { pack: emptyPack() }), bare('bran'), bare('col', { unlistedPounds: 120 }));
    const [{ loads }] = haulsOf(slow, asFound(readLoot('700 gp')));
    // Ada has the purse, and keeps 25 coins of her 400 free for change.
    expect(loads.map(({ goods }) => packPounds(goods))).toEqual([37.5, 32.5]);
  });

  it('gives a rider no room that the mount has not', () => {
    const riding = band(bare('ada', { conveyanceId: 'mule', bodyPounds: 150 }), mule);
    // A mule goes unhindered under 250 lb.
    expect(haulsOf(riding, readLoot('5000 gp'))[0].share.purse.gold).toBe(1000);
  });

  it('loads a cart on the road but not in a site, and unloads one that is removed', () => {
    const carted = run(band(bare('ada', { purse: purse({ gold: 2000 }) }), mule), {
      type: 'add-vehicle',
      kind: 'cart',
    });
    const wagonId = carted.party.company.wagons[0]?.id ?? '';
    const hitched = run(
      carted,
      { type: 'set-conveyance', characterId: 'mule', conveyanceId: wagonId },
      { type: 'move-goods', from: heldBy({ id: 'ada' }) },
    );
    const loaded = run(hitched, { type: 'take-treasure' });
    expect(hoardText(goodsOf(loaded, { kind: 'wagon', wagonId }))).toBe('2,000 gp');
    expect(hoardText(goodsOf(run(loaded, { type: 'remove-vehicle', vehicleId: wagonId }), THE_PACK))).toBe('2,000 gp');
    expect(has(run(atHoard(hitched, '90 sp'), { type: 'take-treasure' }), 'mule')).toBe('90 sp');
  });

  it('says that it is too much, and can be overruled', () => {
    const start = atHoard(pair, '5000 gp');
    const all = { type: 'take-treasure', share: { purse: purse({ gold: 5000 }), counts: [] as number[] } } as const;
    expect(() => run(start, all)).toThrow('ada cannot move under that load.');
    const after = run(start, { ...all, isOverruled: true });
    expect([partyPace(after).movement, after.piles]).toEqual([0, {}]);
  });

  it('shows the choices, the pace and a count that is wrong', () => {
    const start = atHoard(pair, '2000 gp');
    const from = firstPile(start);
    const { choices } = shownSource(start, from);
    expect(choices.map(({ label, counts }) => `${label} ${counts.gold}`)).toEqual([
      'Keep our pace 800',
      'MV 9 1600',
      'All 2000',
      'None ',
    ]);
    expect(shownMove(start, from, undefined, { gold: '1,000' })).toMatchObject({
      pace: 'MV 12 → 9',
      left: '100 lb, worth 1,000 gp',
      overload: null,
    });
    expect(shownMove(start, from, undefined, { gold: '2001' })).toBe(
      'For “Gold pieces”, give a whole number from 0 to 2,000.',
    );
  });
});

describe('whose coins are whose', () => {
  const mixed = (id: string, more = {}) => bare(id, { purse: purse({ gold: 300 }), foundGold: 200, ...more });
  const ada = bare('ada', { pack: emptyPack() });
  const gold = (count: number) => ({ purse: purse({ gold: count }), counts: [] });
  const bran = heldBy({ id: 'bran' });

  it('hands over or puts down the treasure, and leaves its carrier their own', () => {
    for (const to of [{ to: THE_PACK }, {}]) {
      const after = run(band(ada, mixed('bran')), { type: 'move-goods', from: bran, share: gold(200), ...to });
      expect(goodsOf(after, bran)).toEqual({ items: [], purse: purse({ gold: 100 }) });
    }
  });

  it('offers to move only the treasure', () => {
    const items = [
      { name: 'Rope', count: 1, poundsEach: 5 },
      { name: 'Ruby', count: 2, poundsEach: 0.1, isFound: true },
    ];
    const start = band(ada, mixed('bran', { purse: purse({ gold: 300, silver: 500 }), items }));
    const choice = shownSource(start, bran).choices.find(({ label }) => label === 'The treasure');
    expect(choice?.counts).toMatchObject({ silver: '500', gold: '150', 0: '', 1: '2' });
  });

  it('gives nobody the common purse’s old coins while it has treasure to hand out', () => {
    const start = band(bare('ada', { pack: { items: [], purse: purse({ gold: 300 }), foundGold: 200 } }), bare('bran'));
    const after = run(start, { type: 'move-goods', from: THE_PACK, to: bran, share: gold(150) });
    expect(goodsOf(after, bran).foundGold).toBe(150);
  });

  it('picks the common purse up into the common purse', () => {
    const rich = bare('ada', { pack: { items: [], purse: purse({ gold: 900 }), foundGold: 100 } });
    const down = run(band(rich, bare('wat', { role: 'retainer' })), { type: 'move-goods', from: THE_PACK });
    const after = run(down, { type: 'take-treasure', share: gold(900) });
    expect(goodsOf(after, heldBy({ id: 'wat' }))).toMatchObject({ purse: { gold: 100 }, foundGold: 100 });
    expect(goodsOf(after, THE_PACK)).toEqual({ items: [], purse: purse({ gold: 800 }) });
  });

  it('spends the treasure, whoever carries it, before anyone’s own money', () => {
    const town = tinyCampaign({
      settings: { ruleSetId: 'bx' },
      party: [ada, bare('bran', { purse: purse({ gold: 50 }) }), mixed('wat', { role: 'retainer' })],
      places: [{ name: 'Ottersby', kind: 'town', hex: START }],
    });
    expect(goldAtHand(town)).toBe(250);
    const orders = [{ wareId: 'torch', count: 6 }];
    const after = run(town, { type: 'buy', orders, to: THE_PACK });
    expect(after.characters).toMatchObject({ bran: { purse: { gold: 50 } }, wat: { foundGold: 199 } });
    expect(after.party.goldBroughtHome).toBe(1);
    expect(run(town, { type: 'buy', orders, to: bran }).characters.bran?.purse?.gold).toBe(49);
  });

  it.each(['retire-character', 'remove-character'] as const)('keeps an animal’s load on %s', (type) => {
    const laden = { ...mule, purse: purse({ gold: 70 }), items: [{ name: 'Rope', count: 1, poundsEach: 5 }] };
    expect(hoardText(goodsOf(run(band(ada, laden), { type, characterId: 'mule' }), THE_PACK))).toBe('70 gp; Rope');
  });
});

it('slows no mount for a rider in a site who is slow on foot', () => {
  const rider = bare('ada', { conveyanceId: 'mule', bodyPounds: 100, unlistedPounds: 100 });
  const start = atHoard(band(rider, mule, bare('bran')), '700 gp');
  // The mule has 50 lb to spare at MV 12, with or without its rider's share, and Bran 40.
  const after = run(start, { type: 'take-treasure' });
  expect([partyPace(after).movement, after.piles]).toEqual([12, {}]);
  expect(has(after, 'bran')).toBe('200 gp');
});

it('gives a rider in a site no more than they can walk with, and shows both paces', () => {
  const horse = bare('horse', { role: 'animal', race: 'draft-horse', classes: [] });
  const start = atHoard(band(bare('ada', { conveyanceId: 'horse', bodyPounds: 100 }), horse), '3000 gp');
  const toAda = (gold: string) => shownMove(start, firstPile(start), heldBy({ id: 'ada' }), { gold });
  expect(toAda('900')).toMatchObject({ pace: 'MV 12 → 6 here, MV 12 on the road', isSlower: true });
  expect(toAda('2500')).toMatchObject({ overload: 'ada cannot move under that load.' });
});

it.each([
  ['3 gems: 10gp, 50gp, 1,000gp', 'Gem (10 gp); Gem (50 gp); Gem (1,000 gp)'],
  ['5 sp, two rubies (100 gp, 500 gp), a rope', '5 sp; Ruby (100 gp); Ruby (500 gp); Rope'],
  ['3 gold brooches worth 10, 50 and 100 gp', 'Gold brooch (10 gp); Gold brooch (50 gp); Gold brooch (100 gp)'],
  ['gems (3 x 50gp)', 'Gems (50 gp each) × 3'],
  ['3 gems worth 150 gp, 20 sp', '20 sp; Gems (50 gp each) × 3'],
  ['2 gems worth 150 gp, 20 sp', '20 sp; Gems (75 gp each) × 2'],
  ['2 gems worth 150 gp and 20 gp', 'Gem (150 gp); Gem (20 gp)'],
])('"%s" has a price for each thing', (loot, read) => {
  expect(hoardText(readLoot(loot))).toBe(read);
});

it.each(['a ruby worth -50 gp', 'jewellery worth 1d6x100 gp', '3 gems (100 gp, 500 gp)', 'a gem worth 1.5k gp'])(
  '"%s" is refused, and not packed as worthless',
  (loot) => expect(() => readLoot(loot)).toThrow('cannot be read'),
);

describe('goods on the ground', () => {
  const rich = band(bare('ada', { purse: purse({ gold: 100 }) }));
  const putDown = { type: 'move-goods', from: heldBy({ id: 'ada' }) } as const;

  it('wait in their hex, and earn nothing by being picked up', () => {
    const left = run(rich, putDown);
    const away = withPartyFields(left, { position: { ...left.party.position, hex: south(3) } });
    expect([lying(left), lying(away)]).toEqual([['100 gp'], []]);
    expect(shownPiles(away).map(({ where }) => where)).toEqual(['In hex 0507']);
    expect(() => run(away, { type: 'take-treasure', pileId: firstPile(away).pileId })).toThrow('does not lie where');
    const back = run(left, { type: 'take-treasure' });
    expect(back.characters.ada).toEqual(rich.characters.ada);
    expect(back.journal.map(describeEntry)).toEqual(['Put down: 100 gp.', 'Picked up: 100 gp.']);
  });

  it('outlast a deleted room, though its own treasure does not', () => {
    const both = run(atHoard(rich, '7 sp'), putDown);
    const room = { siteId: 'crypt', roomId: 'room-2' };
    expect(lying(run(both, { type: 'edit-room', ...room, changes: { isCounted: null } }))).toEqual(['100 gp']);
    const deleted = shownPiles(run(both, { type: 'delete-room', ...room }));
    expect(deleted.map(({ where, text }) => [where, text])).toEqual([['In hex 0507', '100 gp']]);
  });

  it('include the arms and armour of the dead, once', () => {
    const armed = bare('bran', {
      isDead: true,
      armour: { armourId: 'chain-mail', plus: 1 },
      unlistedPounds: 5,
      purse: purse({ silver: 3 }),
    });
    const strip = { type: 'strip-body', characterId: 'bran' } as const;
    const after = run(band(bare('ada'), armed), strip);
    expect(lying(after)).toEqual(['3 sp; Chain mail +1; bran’s gear']);
    expect(packPounds(goodsOf(after, firstPile(after)))).toBe(45.3);
    expect(() => run(after, strip)).toThrow('bran has nothing left.');
    expect(() => run(after, { ...strip, characterId: 'ada' })).toThrow('ada is not dead.');
  });

  it('are not deleted with the chase that they were dropped in', () => {
    const dropped = run(chaseOf({ party: [character({ purse: purse({ gold: 300 }) })] }), {
      type: 'drop-load',
      fightId,
      poundsById: { ada: 10 },
    });
    expect(() => run(dropped, { type: 'delete-fight', fightId })).toThrow('Packs were dropped in this chase.');
    expect(unsettledPacks(dropped)).toEqual([]);
    expect(unsettledPacks(run(dropped, { type: 'end-fight', fightId }))).toEqual([{ fightId, text: 'Ada: 100 gp' }]);
  });

  it('include what was dropped in a chase and left, still marked as it was', () => {
    const laden = character({ purse: purse({ gold: 300 }), foundGold: 250 });
    const after = run(
      chaseOf({ party: [laden] }),
      { type: 'drop-load', fightId, poundsById: { ada: 10 } },
      { type: 'end-fight', fightId },
      { type: 'leave-packs', fightId },
    );
    expect(lastFight(after).dropped).toBeUndefined();
    expect(goodsOf(after, firstPile(after))).toEqual({ items: [], purse: purse({ gold: 100 }), foundGold: 100 });
    expect(after.characters.ada).toMatchObject({ purse: { gold: 200 }, foundGold: 150 });
  });
});

describe('handing over', () => {
  const mail = { name: 'Chain mail', count: 2, poundsEach: 40, kitId: 'chain-mail' } as const;
  const armour = { armourId: 'chain-mail', plus: 0 } as const;
  const start = band(bare('ada', { armour, items: [mail] }), bare('bran', { armour }));
  const hand = { type: 'move-goods', from: heldBy({ id: 'ada' }), to: heldBy({ id: 'bran' }) } as const;

  it('moves the weight of a spare, and leaves what is in use', () => {
    expect(Object.values(run(start, hand).characters).map((each) => carriedPounds(each))).toEqual([40, 80]);
    expect(() => run(start, { ...hand, share: { purse: purse(), counts: [2] } })).toThrow('“Chain mail” is in use.');
  });

  it('leaves listed kit weighed once when treasure is shared out', () => {
    const home = run(band(bare('ada', { armour, items: [mail], purse: purse({ gold: 10 }), foundGold: 10 })), {
      type: 'come-home',
    });
    expect(home.characters.ada?.items).toEqual([mail]);
  });
});

describe('a character’s own treasure', () => {
  const gems = { name: 'Gems', count: 10, poundsEach: 1, kind: 'valuable' } as const;
  const laden = bare('ada', { purse: purse({ gold: 310 }), items: [gems] });

  it('weighs under both of the B/X ways of counting', () => {
    // 310 coins, 100 of gems and 80 of sundries are over 400.
    expect(expertEncumbrance({}).movementOf(laden).value).toBe(9);
    expect(expertEncumbrance({ 'load-by-armour': true }).movementOf(laden).value).toBe(9);
  });

  it('is on the printed sheet', () => {
    const { equipment, coins } = paperCharacter(pair, 'bx', { ...laden, items: [{ ...gems, goldEach: 50 }] });
    expect(equipment).toMatchObject([
      { name: 'Gems (50 gp each) × 10', figure: '10' },
      { name: 'Coins', figure: '31' },
    ]);
    expect(Object.fromEntries(coins)).toEqual({ cp: '', sp: '', ep: '', gp: '310', pp: '' });
  });

  it('can be shed', () => {
    const { kept, dropped } = shedLoad(laden, 15);
    expect([kept.purse?.gold, dropped.purse?.gold, dropped.items]).toEqual([260, 50, [gems]]);
  });
});

it.each([
  ['a gold chain worth 300 gp', 'Gold chain', 1, 300, 1, 'valuable'],
  ['3 gems (50 gp each)', 'Gems', 3, 50, 0.1, 'valuable'],
  ['3 gems worth 150 gp', 'Gems', 3, 50, 0.1, 'valuable'],
  ['3 furs worth 100 gp', '3 furs', 1, 100, 5, 'valuable'],
  ['3 × ruby worth 500 gp each (0.1 lb)', 'Ruby', 3, 500, 0.1, 'valuable'],
  ['gold torc worth 1,200 gp (2 lb)', 'Gold torc', 1, 1200, 2, 'valuable'],
  ['a tapestry, worth 45 sp', 'Tapestry', 1, 4.5, 20, 'valuable'],
  ['a necklace of pearls (2 pp)', 'Necklace of pearls', 1, 10, 1, 'valuable'],
  ['a gold ring 20 gp', 'Gold ring', 1, 20, 0.1, 'valuable'],
  ['a bill for 50 gp', 'Bill for 50 gp', 1, undefined, 0, undefined],
  ['sword +1 (magic, 6 lb)', 'Sword +1', 1, undefined, 6, 'magic'],
  ['2 potions of healing', 'Potions of healing', 2, undefined, 1, 'magic'],
  ['wand of fireball (12 charges) (magic, 1 lb)', 'Wand of fireball (12 charges)', 1, undefined, 1, 'magic'],
  ['chain mail (75 gp)', 'Chain mail', 1, 75, 40, undefined],
])('"%s" is read with its worth, weight and kind', (loot, name, count, goldEach, poundsEach, kind) => {
  expect(readLoot(loot).items).toEqual([{ name, count, goldEach, poundsEach, kind }]);
});
