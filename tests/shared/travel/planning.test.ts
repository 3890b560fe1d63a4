import { type Campaign, seenBy } from '@shared/model/campaign/campaign';
import { openEncounter } from '@shared/model/encounters/encounter';
import { type HexMap, keyName } from '@shared/model/map/hex-map';
import { partyMap } from '@shared/model/world/world';
import { outlookOf } from '@shared/play/forecast/outlook';
import { tablesAt } from '@shared/rules/encounters/local-tables';
import { checkAt } from '@shared/rules/travel/day/encounter-check';
import { itineraryOf, routeOffers } from '@shared/rules/travel/route/plan-journey';
import { describe, expect, it } from 'vitest';
import { boundFor, ONE_WATCH, TO_EVENT } from '../../support/journeys';
import { withPartyFields } from '../../support/parties';
import { character } from '../../support/sheets';
import { refusalOf, run, runScripted, START, south, southward, tinyCampaign } from '../../support/tiny-campaign';

const itinerary = (campaign: Campaign) => campaign.party.journey && itineraryOf(campaign, campaign.party.journey);

function withMap(campaign: Campaign, changes: Partial<HexMap>): Campaign {
  const map = partyMap(campaign);
  return seenBy({ ...campaign, maps: { [map.id]: { ...map, ...changes } } });
}

describe('waypoints', () => {
  const aside = { q: START.q + 3, r: START.r };
  const detour = run(boundFor(tinyCampaign(), south(3)), { type: 'add-waypoint', hex: aside, scale: 'local' });

  it('are passed through on the way', () => {
    expect(itinerary(detour)?.miles).toBe(36);
    expect(run(detour, TO_EVENT).party.trail).toContainEqual(aside);
  });

  it('can be taken off again', () => {
    expect(itinerary(run(detour, { type: 'remove-waypoint', place: 0 }))?.miles).toBe(18);
  });
});

it('the safest route goes round a swamp road that the quickest takes', () => {
  const setting = { painted: { swamp: southward(1, 5) }, paths: [{ kind: 'road' as const, hexes: southward(0, 6) }] };
  const quickest = boundFor(tinyCampaign({ ...setting, checksEncounters: true, checksNavigation: true }), south(6));
  const safest = run(quickest, { type: 'prefer-route', preference: 'safest' });
  expect(itinerary(quickest)?.miles).toBe(36);
  expect(outlookOf(quickest, quickest.party.journey)?.lostChance).toBe(0);
  expect(itinerary(safest)?.miles).toBe(42);
  expect(itinerary(safest)?.hexes.filter(({ q }) => q === START.q)).toEqual([south(6)]);
  // A day and three quarters on plains: three checks and one more.
  const guided = run(safest, { type: 'change-travel', aids: ['guide'] });
  expect(outlookOf(guided, guided.party.journey)?.encounters).toBeCloseTo(4 * 0.1);
});

describe('the routes offered', () => {
  const offers = (campaign: Campaign) =>
    (campaign.party.journey ? routeOffers(campaign, campaign.party.journey) : []).map(
      ({ names, itinerary, isChosen }) => [names.join(' '), itinerary.miles, isChosen],
    );
  const marsh = boundFor(tinyCampaign({ painted: { swamp: southward(1, 5) } }), south(6));

  it('include the way through the marsh, although it is neither quicker nor safer', () => {
    expect(offers(marsh)).toEqual([
      ['quickest safest', 42, true],
      ['shortest', 36, false],
    ]);
    const wading = run(marsh, { type: 'prefer-route', preference: 'shortest' });
    expect(itinerary(wading)?.hexes).toEqual(southward(1, 6));
  });

  it('include the direct way beside one with waypoints', () => {
    const aside = { q: START.q + 3, r: START.r };
    const detour = run(boundFor(tinyCampaign(), south(3)), { type: 'add-waypoint', hex: aside, scale: 'local' });
    expect(offers(detour)).toEqual([
      ['quickest safest shortest', 36, true],
      ['direct', 18, false],
    ]);
    expect(run(detour, { type: 'prefer-route', preference: 'direct' }).party.journey?.waypoints).toEqual([]);
  });

  it('come down to one when the party has set out', () => {
    expect(offers(run(marsh, ONE_WATCH))).toHaveLength(1);
  });
});

describe('vehicles', () => {
  it('a boat crosses open water at its own MV', () => {
    const start = tinyCampaign({ terrainId: 'sea', painted: { plains: [START] } });
    expect(refusalOf(start, { type: 'set-destination', hex: south(8), scale: 'local' })).toContain(
      'open water, and no boat',
    );
    const boats = [{ id: 'cog', name: 'Cog', isPresent: true, movement: 24, places: 10 }];
    expect(
      itinerary(boundFor(withPartyFields(start, { company: { ...start.party.company, boats } }), south(8)))?.days,
    ).toBeCloseTo(1);
  });

  it('a cart needs a road wherever a mile costs more than 1', () => {
    const mule = character({ id: 'mule', name: 'Mule', role: 'animal', race: 'mule', conveyanceId: 'cart' });
    const start = tinyCampaign({
      terrainId: 'hills',
      party: [character(), mule],
      paths: [{ kind: 'road', hexes: southward(0, 2) }],
    });
    const wagons = [{ id: 'cart', name: 'Cart', isPresent: true, kind: 'cart' as const, cargoPounds: 0 }];
    const carting = withPartyFields(start, { company: { ...start.party.company, wagons } });
    expect(itinerary(boundFor(carting, south(2)))?.days).toBeCloseTo(1);
    expect(refusalOf(carting, { type: 'set-destination', hex: south(4), scale: 'local' })).toContain(
      'wheels need a road or trail',
    );
  });
});

describe('areas and keys', () => {
  const area = {
    id: 'shire',
    name: 'Shire',
    colour: '#aa0000',
    hexes: [START],
    tableIds: { day: 'swamp-day', night: null },
  };

  it.each([
    ['wild', 1],
    ['patrolled', 2],
    ['settled', 3],
  ] as const)('%s plains have an encounter on %i or less', (settlement, chance) => {
    expect(checkAt(withMap(tinyCampaign(), { areas: { shire: { ...area, settlement } } }), START, 0)?.chance).toBe(
      chance,
    );
  });

  it('a hex’s table comes before its area’s, and that before its terrain’s', () => {
    const inArea = withMap(tinyCampaign({ checksEncounters: true }), {
      areas: { shire: { ...area, settlement: 'wild' } },
    });
    expect(openEncounter(runScripted(inArea, ONE_WATCH, { 'Encounter check': 1 }))?.tableId).toBe('swamp-day');
    expect(tablesAt(inArea, START, 'night')?.local?.id).toBe('swamp-day');
    const key = { hex: START, secretNotes: '', publicNotes: '', tableIds: { day: 'jungle-day', night: null } };
    expect(tablesAt(withMap(inArea, { keys: { [keyName(START)]: key } }), START, 'day')?.local?.id).toBe('jungle-day');
  });

  it('a keyed hex stops the march', () => {
    const key = { hex: south(2), secretNotes: 'A gibbet', publicNotes: '', tableIds: { day: null, night: null } };
    const campaign = run(boundFor(withMap(tinyCampaign(), { keys: { [keyName(south(2))]: key } }), south(8)), TO_EVENT);
    expect(campaign.party.position.hex).toEqual(south(2));
  });
});

describe('the travel rules’ numbers', () => {
  const setting = (id: string, value: number | null) => ({ type: 'set-travel-number', id, value }) as const;
  const start = boundFor(tinyCampaign(), south(4));

  it('can be changed, and put back', () => {
    const brisk = run(start, setting('points-per-mv', 4));
    expect(itinerary(brisk)?.days).toBe(0.5);
    expect(itinerary(run(brisk, setting('points-per-mv', null)))?.days).toBe(1);
  });

  it('include what each weather does', () => {
    const rainy = run(start, { type: 'set-weather', weatherId: 'light-rain' });
    expect(itinerary(rainy)?.days).toBe(2);
    expect(itinerary(run(rainy, setting('light-rain-adds', 0.5)))?.days).toBe(1.5);
  });

  it('belong to the rules that they were changed under', () => {
    expect(
      itinerary(run(start, setting('points-per-mv', 4), { type: 'change-settings', travelRulesId: 'realms' }))?.days,
    ).toBe(2);
  });

  it.each([0, 21, Number.NaN])('refuse %f points for each MV', (value) => {
    expect(refusalOf(start, setting('points-per-mv', value))).toBe('Use a number from 0.1 to 20.');
  });
});

it('of two ways that are as quick, the one along a road is taken, and each route names its ground', () => {
  const at = (q, r) => ({ q: START.q + q, r: START.r + r });
  // Every mix of three steps south and three south-east is 36 miles, and plains are as quick as a road.
  const road = [at(0, 0), at(0, 1), at(0, 2), at(0, 3), at(1, 3), at(2, 3)];
  const campaign = tinyCampaign({ paths: [{ kind: 'road', hexes: road }] });
  const bound = boundFor(campaign, at(3, 3));
  expect(routeOffers(bound, bound.party.journey)[0].names).toContain('shortest');
  expect(itinerary(bound)).toMatchObject({
    hexes: [...road.slice(1), at(3, 3)],
    grounds: ['road', 'plains'],
  });
});
