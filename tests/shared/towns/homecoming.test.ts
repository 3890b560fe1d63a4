import { campaignSchema } from '@shared/model/campaign/campaign';
import { emptyPack, itemGold, purseGold, tidyGold } from '@shared/model/party/inventory';
import { dispatch, openSession, undo } from '@shared/play/campaign/session';
import { goodsOf, partyHolders } from '@shared/play/goods/move-goods';
import { sharedPack } from '@shared/play/party/store-characters';
import { RULE_SETS } from '@shared/rule-sets/registry';
import { asFound } from '@shared/rules/goods/treasure';
import { describeEntry } from '@shared/views/journal/describe-entry';
import { homecomingOffer, shownHomecoming } from '@shared/views/towns/homecoming';
import { stayCommand } from '@shared/views/towns/stay';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { character } from '../../support/sheets';
import { refusalOf, run, runScripted, START, tinyCampaign } from '../../support/tiny-campaign';

const goods = (purse, items = []) => ({ items, purse: { ...emptyPack().purse, ...purse } });
const found = (purse, items) => asFound(goods(purse, items));
const ruby = { name: 'Ruby', count: 1, poundsEach: 0, goldEach: 500, kind: 'valuable' };
const wand = { name: 'Wand', count: 1, poundsEach: 1, goldEach: 9000, kind: 'magic' };
const hire = { goldADay: 1, share: 0.5, loyalty: 12, goldOwed: 0 };
const IDS = ['ada', 'bo', 'cy', 'di', 'wat'];
const HOME = { type: 'come-home' };

/** Four fighters of the first level and a retainer. Ada has the pack. */
function inTown(pack, { ruleSetId = 'bx', own = {}, ...setting } = {}) {
  const member = (id) =>
    character({
      id,
      name: id[0].toUpperCase() + id.slice(1),
      classes: [{ classId: 'fighter', level: 1 }],
      abilities: { strength: 10, constitution: 10 },
      experience: 0,
      hitPoints: 6,
      maxHitPoints: 6,
      ...(id === 'ada' && { pack }),
      ...(id === 'wat' && { role: 'retainer', hire }),
      ...own[id],
    });
  const places = [{ name: 'Ottersby', kind: 'town', hex: START }];
  return tinyCampaign({ party: IDS.map(member), places, settings: { ruleSetId }, ...setting });
}
const experience = ({ characters }) => IDS.map((id) => characters[id].experience);
const purses = ({ characters }) => IDS.map((id) => purseGold(characters[id].purse));
const common = (campaign) => purseGold(sharedPack(campaign).purse);
const worth = (campaign) =>
  [
    ...partyHolders(campaign).map((holder) => goodsOf(campaign, holder)),
    ...Object.values(campaign.piles).map((pile) => pile.goods),
  ].reduce((sum, { purse, items }) => sum + purseGold(purse) + itemGold(items), 0);

describe('a homecoming', () => {
  it('sells, pays, divides and teaches, in one entry and one undo step', () => {
    const pack = { ...found({ gold: 600 }, [ruby, wand]), foundGold: 500 };
    const start = inTown(pack, { own: { wat: { hire: { ...hire, loyalty: 7, goldOwed: 10 } } } });
    expect(homecomingOffer(start)).toBe('treasure worth 1,000 gp');
    const after = runScripted(start, HOME, { Loyalty: 7 });
    // 990 gp in four and a half shares. The 100 gp that were there before stay.
    expect([purses(after), common(after)]).toEqual([[220, 220, 220, 220, 110], 100]);
    expect(experience(after)).toEqual([200, 200, 200, 200, 100]);
    expect([sharedPack(after).items, after.characters.wat.hire.goldOwed]).toEqual([[wand], 0]);
    expect(after.journal.map(describeEntry)).toEqual([
      'Came home to Ottersby with treasure worth 1,000 gp. Sold Ruby for 500 gp. Paid 10 gp wages. ' +
        'Shares: 220 gp each to Ada, Bo, Cy and Di; 110 gp to Wat. ' +
        'Experience: 200 each to Ada, Bo, Cy and Di; 100 to Wat. Wat stayed (7 on 2d6, against loyalty 7).',
    ]);
    expect(homecomingOffer(after)).toBeNull();
    expect(campaignSchema.safeParse(JSON.parse(JSON.stringify(after))).error).toBeUndefined();

    const undone = undo(dispatch(openSession(start).session, HOME).session).session;
    expect(undone.campaign).toEqual(start);
    expect(experience(dispatch(undone, HOME).session.campaign)).toEqual([200, 200, 200, 200, 100]);
  });

  it('gives experience for treasure where the rule set does', () => {
    const earned = RULE_SETS.map(({ id }) => [
      id,
      experience(run(inTown(found({ gold: 1000 }), { ruleSetId: id }), HOME))[0],
    ]);
    expect(Object.fromEntries(earned)).toEqual({
      bx: 200,
      cyclopedia: 200,
      odnd: 200,
      solstice: 200,
      adnd1e: 222,
      adnd2e: 0,
      'defence-class': 0,
      hackmaster: 0,
    });
  });

  it.each([
    ['defence-class', true, 222],
    ['bx', false, 0],
  ])('follows a house rule under %s', (ruleSetId, isOn, each) => {
    const start = inTown(found({ gold: 1000 }), { ruleSetId });
    const { option } = shownHomecoming(start, {}).treasureRule;
    expect(experience(run(start, { type: 'set-rule-option', ...option, isOn }, HOME))[0]).toBe(each);
  });

  it('adds the prime’s part, stops short of a second level, and takes real hit dice', () => {
    const own = { bo: { abilities: { strength: 16, constitution: 13 } }, cy: { experience: 1999 } };
    const start = inTown(found({ platinum: 2200 }), { own });
    const after = runScripted(start, { ...HOME, people: { di: { takesLevels: false } } }, { 'Hit points': [3, 8, 1] });
    expect(experience(after)).toEqual([2200, 2420, 3999, 2200, 1100]);
    expect(IDS.map((id) => after.characters[id].maxHitPoints)).toEqual([9, 15, 7, 6, 6]);
    expect(after.journal[0].levels[1]).toEqual({ name: 'Bo', className: 'fighter', level: 2, hitPoints: 9 });
  });

  it('takes every level that is earned, where there is no limit', () => {
    const start = inTown(found({ platinum: 3600 }), { ruleSetId: 'adnd1e' });
    expect(shownHomecoming(start, {}).shares[0].rise).toBe('Rise to fighter 3');
    expect(run(start, HOME).characters.ada.classes[0].level).toBe(3);
  });

  it('divides what each carried, after a night at the inn too, and leaves them their own', () => {
    const own = { bo: { ...goods({ gold: 530 }), foundGold: 500 }, wat: found({ silver: 4000 }, [wand]) };
    const start = inTown(goods({ gold: 6 }), { own });
    const after = run(start, stayCommand(start, 1), HOME);
    expect([purses(after), common(after)]).toEqual([[200, 230, 200, 200, 100], 0]);
    expect([after.characters.wat.items, sharedPack(after).items]).toEqual([[], [wand]]);
  });

  it('is the referee’s to overrule, anywhere', () => {
    const start = inTown(found({ gold: 100 }, [{ ...ruby, count: 3 }]), { places: [] });
    expect(homecomingOffer(start)).toBeNull();
    const lots = { [shownHomecoming(start, {}).lots[0].key]: { sold: 2, goldEach: 300 } };
    const people = { ada: { share: 2 }, di: { share: 0, earnsExperience: false }, wat: { share: 1 } };
    expect(shownHomecoming(start, { lots }).experience).toBe(1000);
    const after = run(start, { ...HOME, lots, people, keptGold: 190, experience: 80, paidAs: 'platinum' });
    expect([purses(after), common(after)]).toEqual([[204, 102, 102, 0, 102], 190]);
    expect(after.characters.ada.purse).toMatchObject({ platinum: 40, gold: 4 });
    expect([experience(after), sharedPack(after).items]).toEqual([[20, 20, 20, 0, 10], [ruby]]);
  });

  it.each([
    [1000, [222, 222, 222, 222, 111], 1],
    [10, [2.22, 2.22, 2.22, 2.22, 1.11], 0.01],
  ])('leaves what will not divide of %i gp in the common purse', (gold, shares, odd) => {
    const after = run(inTown(found({ gold })), HOME);
    expect([purses(after), common(after)]).toEqual([shares, odd]);
  });

  it('passes over the dead and the absent', () => {
    const own = { bo: { isDead: true, hitPoints: 0 }, cy: { isPresent: false } };
    const after = run(inTown(found({ gold: 300 }), { own }), HOME);
    expect([purses(after), experience(after)]).toEqual([
      [120, 0, 0, 120, 60],
      [100, 0, 0, 100, 50],
    ]);
  });

  it('pays a retainer who then leaves', () => {
    const start = inTown(found({ gold: 90 }), { own: { wat: { hire: { ...hire, loyalty: 7 } } } });
    const { wat } = runScripted(start, HOME, { Loyalty: 8 }).characters;
    expect([wat.isRetired, purseGold(wat.purse)]).toEqual([true, 10]);
  });

  it('proposes a way to pay that does not slow the party, and warns of any other', () => {
    const start = inTown(found({}, [{ ...ruby, goldEach: 45000 }]));
    expect(shownHomecoming(start, {}).payment).toMatchObject({ paidAs: 'savings', warning: null });
    expect(shownHomecoming(start, { paidAs: 'gold' }).payment.warning).toMatch(/too laden to move/);
    expect(shownHomecoming(start, { lots: { 'pack/0': { sold: 0 } } }).payment.paidAs).toBe('gold');
    expect(refusalOf(inTown(found({ gold: 9 }), { places: [] }), { ...HOME, paidAs: 'savings' })).toBe(
      'Savings can only be left in a safe place.',
    );
  });

  it('leaves shares in town, where the characters’ pay evenly for the inn', () => {
    const home = run(inTown(found({ gold: 900 })), { ...HOME, paidAs: 'savings' });
    const savings = ({ piles }) => Object.values(piles).map((pile) => [pile.ownerId, purseGold(pile.goods.purse)]);
    const having = (each, wat) => IDS.map((id) => [id, id === 'wat' ? wat : each]);
    expect([savings(home), purses(home)]).toEqual([having(200, 100), [0, 0, 0, 0, 0]]);
    // Five beds and a wage are 6 gp a day, among four.
    const later = run(home, stayCommand(home, 10));
    expect([savings(later), later.party.rations]).toEqual([having(185, 100), 100]);
    const parted = run(later, { type: 'dismiss-retainer', characterId: 'wat' });
    expect([savings(parted).length, purses(parted)[4]]).toEqual([4, 100]);
  });

  it('counts treasure that was put down in the town once, and its carrier’s own coins never', () => {
    const start = inTown(goods({}), { own: { bo: { ...found({ gold: 530 }, [ruby]), foundGold: 500 } } });
    const down = run(start, { type: 'move-goods', from: { kind: 'member', characterId: 'bo' } });
    expect(homecomingOffer(down)).toBe('treasure worth 1,000 gp');
    const after = run(down, HOME);
    expect([experience(after), homecomingOffer(after)]).toEqual([[200, 200, 200, 200, 100], null]);
    expect(Object.values(after.piles)).toMatchObject([{ ownerId: 'bo', goods: { purse: { gold: 30 } } }]);
  });

  it('gives the party, and not the carrier, what found magic fetches', () => {
    const start = inTown(goods({}), { own: { wat: found({}, [wand]) } });
    const sold = run(start, { type: 'sell', from: { kind: 'member', characterId: 'wat' }, line: 0, count: 1 });
    expect([common(sold), purses(sold)[4], homecomingOffer(sold)]).toEqual([9000, 0, null]);
  });

  it.each([
    ['in town', {}, 500],
    ['in the wild', { places: [] }, 200],
  ])('takes a purse that is typed down %s as spent, and typed up as no treasure', (_, setting, gold) => {
    const typing = (gold) => [
      { type: 'edit-pack', changes: { purse: goods({ gold }).purse } },
      { type: 'edit-character', characterId: 'bo', changes: { purse: goods({ gold }).purse } },
    ];
    const start = inTown(found({ gold: 300 }), { own: { bo: found({ gold: 200 }) }, ...setting });
    const typed = run(start, ...typing(100), ...typing(900));
    expect(shownHomecoming(typed, {}).worthGold).toBe(gold);
  });

  it('takes one person’s experience as it is typed', () => {
    const after = run(inTown(found({ gold: 1000 })), { ...HOME, people: { bo: { experience: 750 } } });
    expect(experience(after)).toEqual([200, 750, 200, 200, 100]);
  });

  it('refuses experience for nobody', () => {
    const people = Object.fromEntries(IDS.map((id) => [id, { earnsExperience: false }]));
    expect(refusalOf(inTown(found({ gold: 9 })), { ...HOME, people })).toBe(
      'Choose who earns the experience, or make it 0.',
    );
  });

  it('loses no copper, and does what its sheet showed', () => {
    const purse = fc.record({ copper: fc.nat(999), electrum: fc.nat(99), platinum: fc.nat(99) });
    const load = fc
      .tuple(purse, fc.nat(40000), fc.subarray([ruby, { ...ruby, count: 3, goldEach: 3.33 }, wand]))
      .map(([coins, part, items]) => ({ ...found(coins, items), foundGold: Math.min(part / 100, purseGold(coins)) }));
    const share = fc.constantFrom(0, 0.1, 1 / 3, 0.5, 1, 7);
    const choices = fc.record(
      {
        keptGold: fc.nat(3000),
        paidAs: fc.constantFrom('gold', 'platinum', 'savings'),
        people: fc.dictionary(fc.constantFrom(...IDS), fc.record({ share })),
      },
      { requiredKeys: [] },
    );
    fc.assert(
      fc.property(load, load, load, fc.nat(1500), choices, (pack, bo, wat, goldOwed, chosen) => {
        const start = inTown(pack, { own: { bo, wat: { ...wat, hire: { ...hire, goldOwed } } } });
        const sheet = shownHomecoming(start, chosen);
        fc.pre(sheet.worthGold > 0);
        const after = run(start, { ...HOME, ...chosen });
        const wages = goldOwed - after.characters.wat.hire.goldOwed;
        expect(worth(after) + wages).toBeCloseTo(worth(start), 3);
        expect([common(after), purses(after)[2]]).toEqual([
          tidyGold(sheet.keptGold + sheet.oddGold),
          chosen.paidAs === 'savings' ? 0 : sheet.shares[2].gold,
        ]);
        expect(experience(after)).toEqual(sheet.shares.map((each) => each.experience));
        expect(homecomingOffer(after)).toBeNull();
      }),
      { seed: 19, numRuns: 60 },
    );
  });
});

describe('no coin earns experience twice', () => {
  const start = inTown(found({ gold: 500 }, [ruby]));
  const ONCE = [200, 200, 200, 200, 100];
  const keeping = { ...HOME, lots: { 'pack/0': { sold: 0 } }, keptGold: 500 };

  it('at a second homecoming', () => {
    expect(refusalOf(run(start, HOME), HOME)).toBe('There is nothing to sell, pay or share.');
    const again = run(start, keeping, { ...HOME, keptGold: 50 });
    expect([experience(again), purses(again)[0]]).toEqual([ONCE, 100]);
  });

  it('when a gem that was kept is sold later', () => {
    const kept = run(start, keeping);
    expect(experience(kept)).toEqual(ONCE);
    const sold = run(kept, { ...HOME, lots: { 'pack/0': { sold: 1, goldEach: 900 } } });
    expect([experience(sold), purses(sold)[0]]).toEqual([ONCE, 200]);
  });

  it('when it is put down and picked up, before and after', () => {
    function dropAndTake(campaign) {
      const dropped = run(campaign, { type: 'move-goods', from: { kind: 'pack' } });
      expect(homecomingOffer(dropped)).toBe(homecomingOffer(campaign));
      return run(dropped, { type: 'take-treasure', pileId: Object.keys(dropped.piles)[0] });
    }
    const once = run(dropAndTake(start), { ...HOME, keptGold: 1000 });
    expect(experience(once)).toEqual(ONCE);
    expect(experience(run(dropAndTake(once), { ...HOME, keptGold: 0 }))).toEqual(ONCE);
  });

  it('when it is sold in the market, before or after', () => {
    const sale = { type: 'sell', from: { kind: 'pack' }, line: 0, count: 1 };
    const haggled = run(start, { ...sale, goldEach: 400 }, HOME);
    expect([experience(haggled), purses(haggled)[0]]).toEqual([ONCE, 200]);
    expect(experience(run(start, keeping, sale, { ...HOME, keptGold: 0 }))).toEqual(ONCE);
  });

  it('when it has paid for the inn', () => {
    const after = run(start, stayCommand(start, 10), HOME);
    expect([experience(after), after.party.goldBroughtHome]).toEqual([ONCE, undefined]);
    expect(homecomingOffer(run(after, stayCommand(after, 3)))).toBeNull();
  });
});
