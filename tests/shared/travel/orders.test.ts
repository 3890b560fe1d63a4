import type { Campaign } from '@shared/model/campaign/campaign';
import { openEncounter } from '@shared/model/encounters/encounter';
import { fogAt } from '@shared/model/map/fog';
import type { Order } from '@shared/model/travel/travel-state';
import { partyMap } from '@shared/model/world/world';
import { campaignRules } from '@shared/rule-sets/registry';
import { numbersOf } from '@shared/rules/combat/combatants/numbers';
import { describe, expect, it } from 'vitest';
import { boundFor, dayEntries, minuteAt, ONE_WATCH, TO_DAWN, TO_EVENT } from '../../support/journeys';
import { withPartyFields } from '../../support/parties';
import { neededToHit } from '../../support/plain-fight';
import { character, creature, sheetOf } from '../../support/sheets';
import {
  type CampaignSetting,
  refusalOf,
  run,
  runScripted,
  START,
  south,
  tinyCampaign,
} from '../../support/tiny-campaign';

const order = (given: Order) => ({ type: 'give-order', order: given }) as const;
const ada = (campaign: Campaign) => campaign.characters.ada;
const marching = (given: Order, setting: CampaignSetting = {}) =>
  run(boundFor(tinyCampaign(setting), south(16)), order(given));

describe('a forced march', () => {
  const endure = (campaign: Campaign, die: number) => runScripted(campaign, TO_DAWN, { 'Forced march': die });

  it.each([
    ['handbook', 30],
    ['classic', 36],
  ] as const)('under %s covers %i miles of plains at MV 12', (travelRulesId, miles) => {
    expect(dayEntries(endure(marching('forced-march', { settings: { travelRulesId } }), 1))[0]?.miles).toBeCloseTo(
      miles,
    );
  });

  it('needs a Constitution check that is 1 harder each day, and adds −1 to hit each day', () => {
    const first = endure(marching('forced-march'), 9);
    expect([ada(first)?.fatigue, first.party.isSpent]).toEqual([1, false]);
    const second = endure(first, 9);
    expect([ada(second)?.fatigue, second.party.isSpent, second.party.order]).toEqual([2, true, 'march']);
    expect(refusalOf(second, order('forced-march'))).toContain('until it has rested');
  });

  it('is recovered from at half a day’s rest for each day', () => {
    const tired = run(endure(endure(endure(marching('forced-march'), 1), 1), 20), order('rest'), TO_DAWN);
    expect([ada(tired)?.fatigue, tired.party.isSpent]).toEqual([1, true]);
    const rested = run(tired, TO_DAWN);
    expect([ada(rested)?.fatigue, rested.party.isSpent]).toEqual([0, false]);
  });

  it('under the classic rules calls for a day’s rest, with no check', () => {
    expect(run(marching('forced-march', { settings: { travelRulesId: 'classic' } }), TO_DAWN).party.isSpent).toBe(true);
  });

  it('shows in the number needed in a fight', () => {
    const fresh = neededToHit(character(), creature());
    expect(neededToHit(character({ fatigue: 3 }), creature())).toBe(fresh + 3);
  });
});

describe('six days without a rest', () => {
  const party = [character({ weapons: ['long-sword'] })];
  const damageLines = (campaign: Campaign) =>
    numbersOf(sheetOf(ada(campaign)), campaignRules(campaign)).attacks[0]?.strikes[0]?.toDamage;

  it.each(['cyclopedia', 'defence-class'])(
    'take 1 off damage under the classic rules and %s, until a rest',
    (ruleSetId) => {
      const start = marching('march', { party, settings: { travelRulesId: 'classic', ruleSetId } });
      const streaks = { ...start.party.streaks, travelled: 5 };
      const weary = run(withPartyFields(start, { streaks }), TO_DAWN);
      expect(damageLines(weary)).toEqual([{ label: 'Fatigue', value: -1 }]);
      expect(damageLines(run(weary, order('rest'), TO_DAWN))).toEqual([]);
    },
  );

  it('are not a forced march under the handbook, which leaves damage alone', () => {
    const tired = run(marching('forced-march', { party }), TO_DAWN);
    expect([ada(tired)?.fatigue, damageLines(tired)]).toEqual([1, []]);
  });
});

describe('foraging', () => {
  it.each([
    [3, 100],
    [4, 99],
  ])('is at two thirds of the pace, and on a %i leaves %i rations', (die, rations) => {
    const campaign = runScripted(marching('forage'), TO_DAWN, { Foraging: die });
    expect(dayEntries(campaign)[0]?.miles).toBeCloseTo(16);
    expect(campaign.party.rations).toBe(rations);
  });

  it('always feeds a party that stays near its camp', () => {
    expect(runScripted(run(tinyCampaign(), order('forage')), TO_DAWN, { Foraging: 6 }).party.rations).toBe(100);
  });
});

describe('exploring', () => {
  const cave = { name: 'Owl Hole', kind: 'cave', secrecy: 'hidden' } as const;

  it('costs two crossings of the hex, and reveals its hidden places', () => {
    // Twelve miles of forest at 3 points is a day and a half at 24 points a day.
    const campaign = run(
      tinyCampaign({ terrainId: 'forest', places: [{ ...cave, hex: START }] }),
      order('explore'),
      TO_EVENT,
    );
    expect(campaign.minute).toBeCloseTo(minuteAt(2, 12));
    expect(campaign.party.today.stop?.text).toBe('Explored 0507, and found Owl Hole.');
    expect(Object.values(partyMap(campaign).places)[0]?.secrecy).toBe('known');
  });

  it('is the only way to find one: a march goes straight past', () => {
    const campaign = run(marching('march', { places: [{ ...cave, hex: south(1) }] }), TO_DAWN);
    expect(campaign.party.position.hex).toEqual(south(4));
    expect(Object.values(partyMap(campaign).places)[0]?.secrecy).toBe('hidden');
  });
});

describe('camp', () => {
  const mule = character({ id: 'mule', name: 'Mule', role: 'animal', race: 'mule' });
  const stocked = (terrainId: string, water: number) =>
    run(
      tinyCampaign({ terrainId, party: [character(), mule] }),
      { type: 'set-supply', supply: 'water', amount: water },
      { type: 'set-supply', supply: 'fodder', amount: 5 },
    );

  it.each([
    ['plains', 9, 5],
    ['sand-desert', 7, 4],
    ['glacier', 7, 4],
  ])('in %s leaves %i of 9 water and %i of 5 fodder', (terrainId, water, fodder) => {
    expect(run(stocked(terrainId, 9), TO_DAWN).party).toMatchObject({ water, fodder });
  });

  it.each([
    [0, 9, 'd2'],
    [9, 0, 'd8'],
    [0, 0, 'd10'],
  ])('with %i rations and %i water proposes %s of damage, and applies none unasked', (amount, water, dice) => {
    const campaign = run(stocked('sand-desert', water), { type: 'set-supply', supply: 'rations', amount }, TO_DAWN);
    expect(campaign.party.starvation[0]).toEqual({ dice, characterIds: ['ada'] });
    expect(ada(campaign)?.hitPoints).toBe(10);
    expect(
      ada(runScripted(campaign, { type: 'settle-starvation', isApplied: true }, { 'ada/Hunger': 2 }))?.hitPoints,
    ).toBe(8);
    expect(run(campaign, { type: 'settle-starvation', isApplied: false }).party.starvation).toEqual([]);
  });

  it('heals 3 a day in bed, and the Constitution bonus for a full week', () => {
    const patient = character({
      levels: { fighter: 9 },
      abilities: { constitution: 18 },
      hitPoints: 1,
      maxHitPoints: 90,
    });
    const week = Array.from({ length: 7 }, () => TO_DAWN);
    expect(ada(run(tinyCampaign({ party: [patient] }), order('bed-rest'), ...week))?.hitPoints).toBe(1 + 21 + 4);
  });

  it('stops the march at the dawn of a reminder', () => {
    const campaign = run(
      { ...marching('march'), reminders: { rent: { id: 'rent', day: 3, text: 'Rent is due' } } },
      TO_EVENT,
    );
    expect(campaign.minute).toBe(minuteAt(3, 7));
    expect(campaign.party.today.stop).toEqual({ reason: 'reminder', text: 'Reminder: Rent is due' });
  });
});

describe('the referee', () => {
  it('lets hours pass with damage in one go, and they come off the march', () => {
    const start = marching('march', { checksEncounters: true });
    const wounds = [{ characterId: 'ada', damage: 6 }];
    const campaign = run(start, { type: 'pass-time', fromMinute: start.minute, minutes: 240, note: 'A ruin.', wounds });
    expect(campaign.minute).toBe(minuteAt(1, 11));
    expect(ada(campaign)?.hitPoints).toBe(4);
    expect(campaign.journal.at(-1)).toMatchObject({ text: '4 hours passed. A ruin. Ada took 6.' });
    expect(dayEntries(run(campaign, { type: 'switch-checks', areOn: false }, TO_DAWN))[0]?.miles).toBeCloseTo(14.4);
  });

  it('lets days pass, and the party eats', () => {
    const start = marching('march');
    const campaign = run(start, {
      type: 'pass-time',
      fromMinute: start.minute,
      minutes: 3 * 1440,
      note: '',
      wounds: [],
    });
    expect([campaign.today.day, campaign.party.rations, campaign.party.position.hex]).toEqual([4, 97, START]);
  });

  it('types over a check to bring an encounter about, or to take it back', () => {
    const quiet = runScripted(tinyCampaign({ checksEncounters: true }), ONE_WATCH, { 'Encounter check': 7 });
    const met = run(quiet, { type: 'override-check', watch: 0, shown: 1 });
    expect(openEncounter(met)).not.toBeNull();
    expect(openEncounter(run(met, { type: 'override-check', watch: 0, shown: 2 }))).toBeNull();
  });

  it.each([
    ['dawn', true],
    ['arrival', false],
  ] as const)('switches checks off until %s', (until, areOnNextDay) => {
    const start = run(boundFor(tinyCampaign(), south(6)), { type: 'switch-checks', areOn: false, until });
    expect(run(start, TO_DAWN).party.checksEncounters).toBe(areOnNextDay);
    if (until === 'arrival') expect(run(start, TO_EVENT).party.checksEncounters).toBe(true);
  });
});

it('travel visits the hexes that it crosses, sees those beside them, and leaves a trail', () => {
  const campaign = run(marching('march'), TO_DAWN);
  expect([2, 4, 5, 6].map((steps) => fogAt(partyMap(campaign), south(steps)))).toEqual([
    'visited',
    'visited',
    'seen',
    'unknown',
  ]);
  expect(campaign.party.trail).toEqual([0, 1, 2, 3, 4].map(south));
});
