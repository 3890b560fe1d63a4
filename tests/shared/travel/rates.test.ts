import { automaticDice } from '@shared/base/dice/dice';
import { seedToState, stateToGenerator } from '@shared/base/dice/generator';
import { type Campaign, seenBy } from '@shared/model/campaign/campaign';
import { openEncounter } from '@shared/model/encounters/encounter';
import { rollWeather } from '@shared/rules/travel/weather/roll-weather';
import { describe, expect, it } from 'vitest';
import { boundFor, ONE_WATCH, TO_DAWN } from '../../support/journeys';
import { run, south, tinyCampaign } from '../../support/tiny-campaign';

const TRIALS = 1500;

/** The share of trials that come true. The dice run on from one to the next. */
function rateOf(start: Campaign, trial: (campaign: Campaign) => [Campaign, boolean]): number {
  let { generator } = start;
  let hits = 0;
  for (let count = 0; count < TRIALS; count++) {
    const [after, isHit] = trial({ ...start, generator });
    generator = after.generator;
    if (isHit) hits++;
  }
  return hits / TRIALS;
}

function expectNear(rate: number, exact: number): void {
  expect(Math.abs(rate - exact)).toBeLessThan(3.5 * Math.sqrt((exact * (1 - exact)) / TRIALS));
}

describe('over a long seeded run', () => {
  it.each([
    ['forest', 0.7379],
    ['plains', 0.271],
    ['swamp', 0.9533],
  ])('a day in %s has an encounter at the exact rate, %f', (terrainId, exact) => {
    const start = tinyCampaign({ terrainId, checksEncounters: true });
    const rate = rateOf(start, (campaign) => {
      const after = run(campaign, TO_DAWN);
      return [after, openEncounter(after) !== null];
    });
    expectNear(rate, exact);
  });

  it.each([
    ['plains', 'handbook', 0.1],
    ['forest', 'handbook', 0.5],
    ['forest', 'classic', 2 / 6],
  ] as const)('a party in %s under %s gets lost at the exact rate', (terrainId, travelRulesId, exact) => {
    const start = boundFor(tinyCampaign({ terrainId, checksNavigation: true, settings: { travelRulesId } }), south(8));
    const rate = rateOf(start, (campaign) => {
      const after = run(campaign, ONE_WATCH);
      return [after, after.party.lost !== null];
    });
    expectNear(rate, exact);
  });

  it('the weather leans toward yesterday’s', () => {
    const campaign = seenBy(structuredClone(tinyCampaign()));
    campaign.weatherTables.persistencePercent = 40;
    campaign.weatherTables.weights.temperate.spring = { fair: 3, gale: 1 };
    const dice = automaticDice(stateToGenerator(seedToState(1)));
    const galesAfter = (yesterday: 'fair' | 'gale' | 'snow') =>
      Array.from({ length: TRIALS }, () => rollWeather(campaign, dice, 1, yesterday)).filter(
        ({ weatherId }) => weatherId === 'gale',
      ).length / TRIALS;
    expectNear(galesAfter('gale'), 0.4 + 0.6 * 0.25);
    expectNear(galesAfter('fair'), 0.6 * 0.25);
    expectNear(galesAfter('snow'), 0.25);
  });
});
