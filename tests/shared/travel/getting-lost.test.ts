import { journeyUnattended } from '@node/cli/commands/travel';
import type { Campaign } from '@shared/model/campaign/campaign';
import { fogAt } from '@shared/model/map/fog';
import { partyMap } from '@shared/model/world/world';
import { lostChance, usableAids } from '@shared/rules/travel/navigation/lost-chance';
import { describe, expect, it } from 'vitest';
import { boundFor, ONE_WATCH, TO_DAWN } from '../../support/journeys';
import {
  type CampaignSetting,
  run,
  runScripted,
  START,
  south,
  southward,
  tinyCampaign,
} from '../../support/tiny-campaign';

/** Heading south, left is south-east and right is south-west. */
const southEast = (steps: number) => ({ q: START.q + steps, r: START.r });
const southWest = (steps: number) => ({ q: START.q - steps, r: START.r + steps });

function setOut(setting: CampaignSetting = {}, steps = 12): Campaign {
  return boundFor(tinyCampaign({ checksNavigation: true, ...setting }), south(steps));
}

const lostToTheLeft = (campaign: Campaign) => runScripted(campaign, TO_DAWN, { Navigation: 1, Veering: 3 });

function chanceIn(campaign: Campaign, terrainId: string) {
  const terrain = campaign.terrains[terrainId];
  return terrain && lostChance(campaign, terrain)?.chance;
}

describe('the chance of getting lost', () => {
  it.each([
    ['plains', 10],
    ['hills', 20],
    ['light-forest', 30],
    ['wooded-hills', 40],
    ['mountains', 50],
    ['swamp', 60],
    ['heavy-forest', 70],
    ['jungle', 80],
  ])('in %s is %i per cent', (terrainId, chance) => {
    expect(chanceIn(setOut(), terrainId)).toBe(chance);
  });

  it('is 15 per cent in wooded hills with a landmark and a poor trail', () => {
    expect(chanceIn(run(setOut(), { type: 'change-travel', aids: ['landmark', 'poor-trail'] }), 'wooded-hills')).toBe(
      15,
    );
  });

  it.each([
    ['overcast', 40],
    ['heavy-fog', 40],
    ['light-rain', 20],
  ] as const)('on plains in %s weather is %i per cent', (weatherId, chance) => {
    expect(chanceIn(run(setOut(), { type: 'set-weather', weatherId }), 'plains')).toBe(chance);
  });

  it.each([
    ['plains', 1],
    ['forest', 2],
    ['mountains', 2],
    ['sand-desert', 3],
    ['swamp', 3],
  ])('under the classic rules in %s is %i in 6', (terrainId, chance) => {
    expect(chanceIn(setOut({ settings: { travelRulesId: 'classic' } }), terrainId)).toBe(chance);
  });
});

describe('navigation', () => {
  it('loses the party on a roll at the chance, and not on one above it', () => {
    expect(runScripted(setOut(), ONE_WATCH, { Navigation: 10 }).party.lost).not.toBeNull();
    expect(runScripted(setOut(), ONE_WATCH, { Navigation: 11 }).party.lost).toBeNull();
  });

  it('is rolled only once a day', () => {
    expect(runScripted(setOut(), TO_DAWN, { Navigation: [11, 1] }).party.position.hex).toEqual(south(4));
  });

  it.each(['road', 'trail', 'river'] as const)('is not rolled along a %s', (kind) => {
    expect(lostToTheLeft(setOut({ paths: [{ kind, hexes: southward(0, 12) }] })).party.position.hex).toEqual(south(4));
  });

  it('is not rolled on a day when the referee has ruled', () => {
    const ruledLost = run(setOut(), { type: 'lose-way', side: 'left' });
    expect(runScripted(ruledLost, TO_DAWN, { Navigation: 100 }).party.position.hex).toEqual(southEast(4));
    expect(lostToTheLeft(run(ruledLost, { type: 'find-way' })).party.position.hex).toEqual(south(4));
  });

  it('is not rolled with a guide', () => {
    expect(lostToTheLeft(run(setOut(), { type: 'change-travel', aids: ['guide'] })).party.lost).toBeNull();
  });
});

describe('a lost party', () => {
  it.each([
    [3, southEast(4)],
    [4, southWest(4)],
  ])('veers 60 degrees by the d6 (%i), believing that it is on course', (side, trueHex) => {
    const { party } = runScripted(setOut(), TO_DAWN, { Navigation: 1, Veering: side });
    expect(party.position.hex).toEqual(trueHex);
    expect(party.lost?.believed.hex).toEqual(south(4));
  });

  it('veers the other way when the first is impassable', () => {
    const { party } = lostToTheLeft(setOut({ painted: { lake: [southEast(1)] } }));
    expect(party.lost?.trueTrail[0]).toEqual(southWest(1));
  });

  it('draws the terrain that it saw where it believes it was, and lifts no true fog', () => {
    const campaign = lostToTheLeft(setOut({ painted: { farmland: [southEast(3)] } }));
    expect(campaign.party.lost?.sightings).toContainEqual({ hex: south(3), terrainId: 'farmland', isVisited: true });
    expect(fogAt(partyMap(campaign), southEast(3))).toBe('unknown');
  });

  it('finds itself by passing the next morning’s roll, and the map and the route are put right', () => {
    const campaign = runScripted(lostToTheLeft(setOut()), TO_DAWN, { Navigation: 11 });
    expect(campaign.party.lost).toBeNull();
    expect(campaign.party.today.stop?.reason).toBe('found');
    expect(fogAt(partyMap(campaign), southEast(3))).toBe('visited');
    expect(fogAt(partyMap(campaign), south(3))).toBe('unknown');
    expect(campaign.party.journey?.hexes[0]).toEqual(southEast(4));
    expect(campaign.party.journey?.hexes.at(-1)).toEqual(south(12));
  });

  it('stays lost by failing it', () => {
    expect(runScripted(lostToTheLeft(setOut()), TO_DAWN, { Navigation: 10 }).party.position.hex).toEqual(southEast(8));
  });

  const crossing = [southEast(2), { q: START.q + 2, r: START.r - 1 }];
  it.each<[string, CampaignSetting, boolean]>([
    ['a road', { paths: [{ kind: 'road', hexes: crossing }] }, true],
    ['a river', { paths: [{ kind: 'river', hexes: crossing }] }, true],
    ['a known place', { places: [{ name: 'Ely', kind: 'town', hex: southEast(2), secrecy: 'known' }] }, true],
    ['a place that it has never heard of', { places: [{ name: 'Ely', kind: 'town', hex: southEast(2) }] }, false],
  ])('at %s', (_name, setting, isFound) => {
    const { party } = lostToTheLeft(setOut(setting));
    expect(party.position.hex).toEqual(southEast(2));
    expect(party.lost === null).toBe(isFound);
  });

  it('does not arrive where it only believes it is', () => {
    const campaign = lostToTheLeft(setOut({}, 2));
    expect(campaign.party.today.stop?.text).toBe('The party looks for 0509, but is at 0708.');
    expect(campaign.journal.some(({ type }) => type === 'arrival')).toBe(false);
  });

  it.each([1, 2, 3, 4, 5])('always gets there in the end (seed %i)', (seed) => {
    const start = tinyCampaign({ seed, terrainId: 'heavy-forest', checksNavigation: true, rollsWeather: true });
    const { campaign } = journeyUnattended(start, 'local', south(4));
    expect(campaign.party.position).toEqual({ hex: south(4), step: null });
    expect(campaign.party.lost).toBeNull();
  });
});

it('the classic rules offer a guide and no other aid', () => {
  expect(usableAids(tinyCampaign({ settings: { travelRulesId: 'classic' } }))).toEqual(['guide']);
  expect(usableAids(tinyCampaign({ settings: { travelRulesId: 'handbook' } }))).toContain('navigator');
});
