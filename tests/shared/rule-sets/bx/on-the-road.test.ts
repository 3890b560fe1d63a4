import type { Campaign } from '@shared/model/campaign/campaign';
import { openEncounter } from '@shared/model/encounters/encounter';
import { travelNumber } from '@shared/model/travel/travel-numbers';
import type { Order } from '@shared/model/travel/travel-state';
import { checkAt, checkOn } from '@shared/rules/travel/day/encounter-check';
import { partyPace } from '@shared/rules/travel/day/pace';
import { lostChance } from '@shared/rules/travel/navigation/lost-chance';
import { describe, expect, it } from 'vitest';
import { boundFor, dayEntries, TO_DAWN } from '../../../support/journeys';
import { character, creature } from '../../../support/sheets';
import { type CampaignSetting, run, runScripted, START, south, tinyCampaign } from '../../../support/tiny-campaign';

function expert(setting: CampaignSetting = {}): Campaign {
  const settings = {
    ruleSetId: 'bx',
    travelRulesId: 'expert',
    distanceMethod: 'surprise',
    ...setting.settings,
  } as const;
  return tinyCampaign({ ...setting, settings });
}

const ordered = (order: Order, setting?: CampaignSetting) =>
  run(boundFor(expert(setting), south(16)), { type: 'give-order', order });
const milesOf = (campaign: Campaign) => dayEntries(run(campaign, TO_DAWN))[0]?.miles;

describe('a day’s travel', () => {
  it.each([
    ['plains', 12],
    ['forest', 8],
    ['mountains', 6],
  ])('in plate, with shield and sword, over %s is %i miles', (terrainId, miles) => {
    const party = [
      { ...character({ armourId: 'plated-mail', shieldId: 'heater', weapons: ['long-sword'] }), items: [] },
    ];
    expect(milesOf(ordered('march', { party, terrainId }))).toBeCloseTo(miles);
  });

  it('follows the combat rules’ way of counting load', () => {
    const party = [character({ armourId: 'leather', weapons: [] })];
    const houseRules = { bx: { options: { 'load-by-armour': { value: true } } } };
    expect([{}, { houseRules }].map((settings) => partyPace(expert({ party, settings })).movement)).toEqual([12, 9]);
  });

  it.each([
    ['plains', 1, 1],
    ['forest', 2, 2],
    ['hills', 2, 2],
    ['mountains', 2, 3],
    ['swamp', 3, 3],
    ['jungle', 3, 3],
  ])('in %s is lost on %i, and has one check, on %i', (terrainId, lost, chance) => {
    const campaign = expert({ terrainId, checksNavigation: true });
    expect(lostChance(campaign, campaign.terrains[terrainId])).toMatchObject({ dice: 'd6', chance: lost });
    expect([0, 1, 2, 3, 4, 5].flatMap((watch) => checkAt(campaign, START, watch) ?? [])).toEqual([
      { dice: 'd6', chance },
    ]);
  });

  it('has up to four checks, and 1 in 6 in any settled land', () => {
    const houseRules = { 'travel-expert': { options: { 'checks-a-day': { value: 4 } } } };
    const campaign = expert({ settings: { houseRules } });
    const settled = (terrainId: string) =>
      [0, 1, 2, 3, 4, 5].flatMap(
        (watch) =>
          checkOn(campaign, campaign.terrains[terrainId], travelNumber(campaign, 'settled'), watch)?.chance ?? [],
      );
    expect([settled('plains'), settled('swamp')]).toEqual([
      [1, 1, 1, 1],
      [1, 1, 1, 1],
    ]);
  });
});

describe('foraging', () => {
  const party = ['a', 'b', 'c', 'd'].map((id) => character({ id }));

  it.each([
    [1, 3, 99],
    [1, 6, 100],
    [2, 6, 96],
  ])('keeps the pace, and on %i and %i leaves %i rations', (die, fed, rations) => {
    const campaign = runScripted(ordered('forage', { party }), TO_DAWN, { Foraging: die, 'People fed': fed });
    expect([Math.round(dayEntries(campaign)[0]?.miles ?? 0), campaign.party.rations]).toEqual([24, rations]);
  });

  it('is a hunt as well, and no surer, without marching', () => {
    const campaign = runScripted(run(expert({ party }), { type: 'give-order', order: 'forage' }), TO_DAWN, {
      Foraging: 2,
      Hunting: 1,
    });
    expect([campaign.party.rations, dayEntries(campaign)[0]?.remarks[1]]).toEqual([
      96,
      expect.stringContaining('met game'),
    ]);
  });
});

it.each([
  ['march', 1],
  ['rest', 3],
  ['bed-rest', 3],
] as const)('a day’s %s, with 2 on the d3, takes 1 hit point to %i', (order, after) => {
  const party = [{ ...character({ hitPoints: 10 }), hitPoints: 1 }];
  expect(runScripted(ordered(order, { party }), TO_DAWN, { Healing: 2 }).characters.ada?.hitPoints).toBe(after);
});

describe('an encounter card', () => {
  const creatures = [creature({ terrainIds: ['plains'] })];
  const linesOf = (setting: CampaignSetting, script = {}) =>
    openEncounter(runScripted(expert({ creatures, ...setting }), { type: 'roll-encounter' }, script))?.lines;

  it.each([
    [3, '2d6−2'],
    [8, '2d6−1'],
    [12, '2d6'],
    [17, '2d6+1'],
    [18, '2d6+2'],
  ])('rolls reaction, for Charisma %i, on %s', (charisma, dice) => {
    const party = [
      character({ abilities: { charisma } }),
      character({ id: 'wat', role: 'retainer', abilities: { charisma: 18 } }),
    ];
    expect(linesOf({ party })?.reaction?.dice).toBe(dice);
    expect(linesOf({ party, settings: { ruleSetId: 'cyclopedia' } })?.reaction?.dice).toBe('2d6');
  });

  it.each([
    [6, '4d6x10'],
    [2, 'd4x10'],
  ])('with %i for surprise rolls %s yards', (die, dice) => {
    expect(linesOf({}, { Surprise: die })?.distance).toMatchObject({ dice, tag: 'yards' });
  });
});
