import { localToRegion, regionToCentre } from '@shared/base/hex/region';
import { emptyPack, purseGold } from '@shared/model/party/inventory';
import { sharedPack } from '@shared/play/party/store-characters';
import { describeEntry } from '@shared/views/journal/describe-entry';
import { shownClock, shownDue } from '@shared/views/story/due';
import { stayCommand, stayOutlook } from '@shared/views/towns/stay';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { character } from '../../support/sheets';
import { run, START, south, tinyCampaign } from '../../support/tiny-campaign';

const coins = (purse, more = {}) => ({ ...emptyPack(), purse: { ...emptyPack().purse, ...purse }, ...more });
const hire = { goldADay: 1, share: 0.5, loyalty: 7, goldOwed: 0 };

function inTown(pack, setting = {}) {
  return tinyCampaign({
    party: [
      character({ hitPoints: 2, maxHitPoints: 40, pack }),
      character({ id: 'wat', name: 'Wat', role: 'retainer', hire }),
      character({ id: 'mule', name: 'Mule', role: 'animal', race: 'mule', classes: [] }),
    ],
    places: [{ name: 'Ottersby', kind: 'town', hex: START }],
    rations: 4,
    ...setting,
  });
}
const stay = (campaign, days) => run(campaign, stayCommand(campaign, days));
const gold = (campaign) => purseGold(sharedPack(campaign).purse);
const told = ({ journal }) => journal.map(describeEntry);

describe('a stay in town', () => {
  it('charges 30 days, heals, spares the rations and writes one entry', () => {
    const start = inTown(coins({ gold: 3364 }));
    expect(stayOutlook(start, 30).cost).toBe('30 days: 75 gp upkeep and 30 gp wages, from 3,364 gp.');
    const after = stay(start, 30);
    // Two people at 1 gp, a mule at 5 sp and a wage of 1 gp.
    expect(gold(after)).toBe(3364 - 30 * 3.5);
    expect(after.party).toMatchObject({ rations: 4, starvation: [] });
    expect(told(after)).toEqual([
      'Stayed 30 days at Ottersby (0507). Paid 75 gp upkeep and 30 gp wages. Ada healed 38 hit points.',
    ]);
  });

  it('stops when the money will not meet another night', () => {
    const after = stay(inTown(coins({ gold: 8 })), 30);
    expect([after.today.day, gold(after)]).toEqual([3, 1]);
    expect(after.party.today.stop?.text).toBe('There is too little left for another night at Ottersby.');
  });

  it('buys bread before wages when there is no food and too little for the inn', () => {
    const after = stay(inTown(coins({ silver: 9 }), { rations: 0 }), 4);
    expect([after.today.day, gold(after), after.party.starvation]).toEqual([5, 0.1, []]);
    expect(after.characters.wat?.hire?.goldOwed).toBe(4);
  });

  it('goes by the place’s own prices, or by rations for a party that camps', () => {
    const start = inTown(coins({ gold: 100 }));
    const changes = { upkeep: { goldAPerson: 5, goldAnAnimal: 0 } };
    const dear = run(start, { type: 'edit-place', mapId: start.party.mapId, placeId: 'place-0', changes });
    expect(gold(stay(dear, 2))).toBe(100 - 2 * 11);
    const camped = stay(run(start, { type: 'change-travel', campsOut: true }), 1);
    expect([gold(camped), camped.party.rations]).toEqual([99, 2]);
  });

  it('writes one entry for a month in camp, and another once the party takes rooms', () => {
    const start = run(inTown(coins({ gold: 100 }), { rations: 70 }), { type: 'change-travel', campsOut: true });
    const camped = stay(start, 30);
    const entry =
      'Camped 30 days at Ottersby (0507). Ate 60 rations, leaving 10. Paid 30 gp wages. Ada healed 30 hit points.';
    expect(told(camped)).toEqual([entry]);
    const lodged = stay(run(camped, { type: 'change-travel', campsOut: false }), 2);
    expect(told(lodged)).toEqual([entry, expect.stringContaining('Stayed 2 days')]);
  });

  it('counts the bread and the hunger of a camp in that entry', () => {
    const start = inTown(null, { party: [character({ pack: coins({ silver: 3 }) })], rations: 2 });
    expect(told([1, 2, 3, 4, 5, 6, 7].reduce((campaign) => stay(campaign, 1), start))).toEqual([
      'Camped 7 days at Ottersby (0507). Ate 2 rations, leaving 0. Bought bread for 3 meals. Went without 2 meals.',
    ]);
  });

  it('says what a party without rooms will eat', () => {
    expect(stayOutlook(inTown(coins({ gold: 2 })), 3)).toEqual({
      cost: '3 days: 6 rations, from 4; 3 gp wages, from 2 gp.',
      warnings: [
        'The inn is 2 gp 5 sp a night, so the party has to camp.',
        'That is 1 gp short. Wages will be left owing.',
        'When the rations are gone, bread is 1 sp a head.',
      ],
    });
  });

  it('is reached at the 24-mile scale, though the town is off its hex’s centre', () => {
    const places = [{ name: 'Ottersby', kind: 'town', hex: south(5) }];
    const start = inTown(coins({ gold: 100 }), { places, rations: 50, settings: { scale: 'region' } });
    const bound = run(start, { type: 'set-destination', hex: localToRegion(south(5)), scale: 'region' });
    expect(regionToCentre(localToRegion(south(5)))).toEqual(south(4));
    expect(bound.party.journey?.hexes.at(-1)).toEqual(south(5));
    const placed = run(start, { type: 'place-party', hex: localToRegion(south(5)), scale: 'region' });
    expect(gold(stay(placed, 2))).toBe(93);
  });

  it('lets wages mount up in the wild', () => {
    const after = stay(inTown(coins({ gold: 100 }), { places: [], rations: 50 }), 5);
    expect([gold(after), after.characters.wat?.hire?.goldOwed]).toEqual([100, 5]);
  });

  it('keeps the worth of treasure that pays for the inn', () => {
    const after = stay(inTown(coins({ gold: 50 }, { foundGold: 50 })), 3);
    expect([after.party.goldBroughtHome, sharedPack(after).foundGold]).toEqual([10.5, 39.5]);
  });

  it('is the same over N days as in N stays of one', () => {
    const settings = fc.record({
      ruleSetId: fc.constantFrom('odnd', 'adnd2e', 'bx'),
      travelRulesId: fc.constantFrom('handbook', 'realms', 'classic', 'expert'),
    });
    const case_ = fc.record({
      settings,
      seed: fc.nat(999),
      days: fc.integer({ min: 2, max: 20 }),
      copper: fc.nat(9000),
    });
    fc.assert(
      fc.property(case_, ({ days, copper, ...setting }) => {
        const start = run(inTown(coins({ copper }), { ...setting, rollsWeather: true }), {
          type: 'add-reminder',
          text: 'Market day',
          inDays: 3,
          everyDays: 7,
        });
        let [whole, singly] = [start, start];
        while (whole.today.day <= days) whole = stay(whole, days + 1 - whole.today.day);
        while (singly.today.day <= days) singly = stay(singly, 1);
        expect(whole).toEqual(singly);
      }),
      { seed: 19, numRuns: 40 },
    );
  });
});

describe('what falls due', () => {
  const rich = inTown(coins({ gold: 999 }));

  it('repeats a reminder, in one stay’s entry, until it is told not to', () => {
    let campaign = run(rich, { type: 'add-reminder', text: 'Rent', inDays: 2, everyDays: 7 });
    const days = [1, 2, 3].map(() => {
      campaign = stay(campaign, 30);
      return campaign.today.day;
    });
    expect(days).toEqual([3, 10, 17]);
    expect(campaign.journal.map(({ type }) => type)).toEqual(['stay', 'event', 'event', 'event']);
    const [reminderId] = Object.keys(campaign.reminders);
    campaign = stay(run(campaign, { type: 'edit-reminder', reminderId, everyDays: 0 }), 30);
    expect([campaign.today.day, shownDue(campaign)]).toEqual([24, []]);
  });

  describe('a thread’s clock', () => {
    const open = run(rich, { type: 'add-thread', text: 'The ransom' });
    const [threadId] = Object.keys(open.threads);
    const wound = run(open, { type: 'set-clock', threadId, inDays: 10, outcome: 'The captive is sold.' });

    it('runs on the calendar, and strikes once', () => {
      const early = stay(wound, 4);
      expect(shownClock(early, early.threads[threadId])).toMatchObject({ fraction: 0.4, text: 'strikes in 6 days' });
      const struck = stay(early, 30);
      expect([struck.today.day, struck.party.today.stop?.text]).toEqual([11, 'A clock strikes: The captive is sold.']);
      expect(stay(struck, 30).today.day).toBe(41);
    });

    it.each([
      { type: 'stop-clock', threadId },
      { type: 'edit-thread', threadId, changes: { isOpen: false } },
    ])('is silent after $type', (command) => {
      expect(stay(run(wound, command), 30).today.day).toBe(31);
    });
  });
});
