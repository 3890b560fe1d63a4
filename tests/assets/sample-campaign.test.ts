import sampleJson from '@assets/content/sample-campaign.json';
import terrainsJson from '@assets/content/terrains.json';
import { type Hex, packedHex, sameHex } from '@shared/base/hex/axial';
import { seenBy } from '@shared/model/campaign/campaign';
import { sampleSchema } from '@shared/model/campaign/content';
import type { MapPath } from '@shared/model/map/hex-map';
import { type Terrain, terrainIdAt, terrainSchema } from '@shared/model/map/terrain';
import { loadOf } from '@shared/rules/party/movement';
import { watchRota } from '@shared/rules/party/watches';
import { laden, travelMovement } from '@shared/rules/travel/conveyance';
import { partyPace } from '@shared/rules/travel/day/pace';
import { encumbranceOnTheRoad } from '@shared/rules/travel/travel-rules';
import { describe, expect, test } from 'vitest';
import { tinyCampaign } from '../support/tiny-campaign';

const sample = sampleSchema.parse(sampleJson);
const terrains = terrainSchema.array().parse(terrainsJson);
const places = Object.values(sample.map.places);
const paths = Object.values(sample.map.paths);
const waterways = paths.filter(({ kind }) => kind === 'river' || kind === 'stream');
const ways = paths.filter(({ kind }) => kind === 'road' || kind === 'trail');

function terrainAt(hex: Hex): Terrain | undefined {
  return terrains.find(({ id }) => id === terrainIdAt(sample.map.grid, hex));
}

function passesThrough(path: MapPath, hex: Hex): boolean {
  return path.hexes.some((step) => sameHex(step, hex));
}

function placeKindAt(hex: Hex): string | undefined {
  return places.find((place) => sameHex(place.hex, hex))?.kind;
}

describe('the sample map', () => {
  test('is 40 by 32 hexes of built-in terrains', () => {
    const { rows, legend } = sample.map.grid;
    expect(rows.map((row) => row.length)).toEqual(new Array(32).fill(40));
    expect(terrains.map(({ id }) => id)).toEqual(expect.arrayContaining(Object.values(legend)));
  });

  test('keys each record by its own id', () => {
    for (const records of [sample.map.places, sample.map.paths, sample.map.labels]) {
      expect(Object.values(records).map(({ id }) => id)).toEqual(Object.keys(records));
    }
  });

  test('has a dozen places or more, each on land and with notes', () => {
    expect(places.length).toBeGreaterThanOrEqual(12);
    expect(places.filter(({ hex }) => terrainAt(hex)?.isWater !== false)).toEqual([]);
    expect(places.filter(({ notes }) => notes === '')).toEqual([]);
  });

  test.each(waterways)('$name ends in the first water that it meets', (waterway) => {
    const rivers = waterways.filter((other) => other.kind === 'river' && other !== waterway);
    const isWet = (hex: Hex) => terrainAt(hex)?.isWater || rivers.some((river) => passesThrough(river, hex));
    // A river may rise in a lake, so its source is left out.
    const course = waterway.hexes.slice(1);
    expect(course.findIndex(isWet)).toBe(course.length - 1);
  });

  test('keeps roads and trails on land, with a bridge or ford at each crossing', () => {
    const hexes = ways.flatMap((way) => way.hexes);
    expect(hexes.filter((hex) => terrainAt(hex)?.isWater !== false)).toEqual([]);
    const crossings = hexes.filter((hex) => waterways.some((waterway) => passesThrough(waterway, hex)));
    expect(crossings.map(placeKindAt).sort()).toEqual(['bridge', 'ford']);
  });

  test('joins every settlement to the start by road or trail', () => {
    const reached = new Set([packedHex(sample.start)]);
    for (let pass = 0; pass < ways.length; pass++) {
      const joined = ways.filter((way) => way.hexes.some((hex) => reached.has(packedHex(hex))));
      for (const hex of joined.flatMap((way) => way.hexes)) reached.add(packedHex(hex));
    }
    const settlements = places.filter(({ kind }) => ['city', 'town', 'village', 'inn'].includes(kind));
    expect(settlements.filter(({ hex }) => !reached.has(packedHex(hex)))).toEqual([]);
  });

  test('sends the party from a town to a ruin that no road reaches', () => {
    expect(placeKindAt(sample.start)).toBe('town');
    expect(placeKindAt(sample.destination)).toBe('ruin');
    expect(ways.filter((way) => passesThrough(way, sample.destination))).toEqual([]);
  });
});

describe('the sample party', () => {
  test('is six characters, with a mule and a pony that keep out of fights', () => {
    expect(sample.characters.map(({ order }) => order)).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
    expect(sample.characters.filter(({ joinsFights }) => !joinsFights)).toMatchObject([
      { race: 'mule' },
      { race: 'pony' },
    ]);
  });

  test('goes unencumbered at MV 12 with no overrides, and has two on every watch', () => {
    const campaign = tinyCampaign({ party: sample.characters });
    expect(sample.characters.filter((each) => loadOf(laden(campaign, each)) !== 'none')).toEqual([]);
    expect(sample.characters.filter(({ movementOverride }) => movementOverride !== null)).toEqual([]);
    expect(partyPace(campaign)).toMatchObject({ movement: 12, setBy: null });
    expect(watchRota(campaign)?.map((sentries) => sentries.length)).toEqual([2, 2, 2]);
  });

  test.each([
    ['realms', [12, 12, 12, 12, 12, 12, 12, 12]],
    // By B/X's weights, 84, 45, 45, 39 and 64 lb; Dorrik and his kit are 157 lb on a pony that bears 160.
    ['classic', [6, 12, 9, 9, 12, 9, 12, 12]],
  ] as const)('under %s travel has MV %j', (travelRulesId, movements) => {
    const tiny = tinyCampaign({ party: sample.characters });
    const campaign = seenBy({ ...tiny, settings: { ...tiny.settings, travelRulesId } });
    const { movementOf } = encumbranceOnTheRoad(campaign);
    expect(sample.characters.map((each) => travelMovement(campaign, each, movementOf).value)).toEqual(movements);
  });

  test('can be told apart by initial', () => {
    expect(new Set(sample.characters.map(({ name }) => name.charAt(0))).size).toBe(8);
  });
});
