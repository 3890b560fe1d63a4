import { type Hex, neighbours, packedHex } from '@shared/base/hex/axial';
import { orientationSchema } from '@shared/base/hex/layout';
import { climateSchema, mapLabelSchema, pathSchema, placeSchema } from '@shared/model/map/hex-map';
import { cellToHex } from '@shared/model/map/terrain';
import { generateLand, type LandRequest } from '@shared/rules/map/generate/generate-land';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import terrains from '../../../../assets/content/terrains.json';

const WATER = ['sea', 'lake'];
const HEIGHTS: Record<string, number> = {
  hills: 1,
  'wooded-hills': 1,
  badlands: 1,
  mountains: 2,
  'high-mountains': 3,
  glacier: 3,
};

function sheetOf(columns: number, rows: number): Hex[] {
  return Array.from({ length: columns * rows }, (_, index) => cellToHex(index % columns, Math.floor(index / columns)));
}

function survey(request: LandRequest) {
  const land = generateLand(request);
  const byKey = new Map(request.hexes.map((hex, index) => [packedHex(hex), land.terrainIds[index]]));
  const terrainAt = (hex: Hex): string => byKey.get(packedHex(hex)) ?? 'void';
  return {
    ...land,
    request,
    terrainAt,
    isWater: (hex: Hex): boolean => WATER.includes(terrainAt(hex)),
    courses: land.paths.filter(({ kind }) => kind === 'river' || kind === 'stream'),
    ways: land.paths.filter(({ kind }) => kind === 'road' || kind === 'trail'),
    settlements: land.places.filter(({ kind }) => ['city', 'town', 'village'].includes(kind)),
  };
}

function forAnyLand(check: (land: ReturnType<typeof survey>) => void, [columns, rows] = [1, 1]): void {
  const requests = fc.record({
    seed: fc.integer(),
    hexes: fc
      .tuple(fc.integer({ min: columns, max: 30 }), fc.integer({ min: rows, max: 22 }))
      .map((size) => sheetOf(...size)),
    climate: fc.constantFrom(...climateSchema.options),
    orientation: fc.constantFrom(...orientationSchema.options),
  });
  fc.assert(
    fc.property(requests, (request) => check(survey(request))),
    { seed: 1, numRuns: 25, endOnFailure: true },
  );
}

function reachedFrom(start: Hex, next: (hex: Hex) => Hex[]): Set<number> {
  const reached = new Map([[packedHex(start), start]]);
  for (const hex of reached.values()) for (const other of next(hex)) reached.set(packedHex(other), other);
  return new Set(reached.keys());
}

describe('a generated land', () => {
  it('is the same for the same seed, and another for the next', () => {
    forAnyLand(
      ({ request, terrainIds, paths, places, labels }) => {
        expect(generateLand(request)).toEqual({ terrainIds, paths, places, labels });
        expect(generateLand({ ...request, seed: request.seed ^ 1 }).terrainIds).not.toEqual(terrainIds);
      },
      [6, 6],
    );
  });

  it('is valid, lies on the map and survives JSON, at any size', () => {
    const known = terrains.map(({ id }) => id);
    forAnyLand(({ request, terrainIds, paths, places, labels, terrainAt }) => {
      expect(terrainIds).toHaveLength(request.hexes.length);
      expect(terrainIds.filter((id) => !known.includes(id))).toEqual([]);
      for (const path of paths) pathSchema.parse({ id: 'a', ...path });
      for (const place of places) placeSchema.parse({ id: 'a', ...place });
      for (const label of labels) mapLabelSchema.parse({ id: 'a', ...label });
      const used = [...paths.flatMap(({ hexes }) => hexes), ...[...places, ...labels].map(({ hex }) => hex)];
      expect(used.map(terrainAt)).not.toContain('void');
      expect(JSON.parse(JSON.stringify([paths, places, labels]))).toEqual([paths, places, labels]);
    });
  });

  it('is empty for no hexes, and dry for one', () => {
    const request = { seed: 1, climate: 'temperate', orientation: 'flat' } as const;
    expect(generateLand({ ...request, hexes: [] })).toEqual({ terrainIds: [], paths: [], places: [], labels: [] });
    expect(survey({ ...request, hexes: sheetOf(1, 1) }).isWater({ q: 0, r: 0 })).toBe(false);
  });

  it('has a coast, mountains, a river, roads, a ruin and a label from 12 by 10 up', () => {
    forAnyLand(
      ({ terrainIds, courses, ways, settlements, places, labels }) => {
        expect(terrainIds).toEqual(expect.arrayContaining(['sea', 'mountains', 'farmland']));
        expect(settlements.length).toBeGreaterThanOrEqual(3);
        expect(Math.min(courses.length, ways.length, labels.length)).toBeGreaterThan(0);
        expect(places.map(({ kind }) => kind)).toContain('ruin');
      },
      [12, 10],
    );
  });

  it('has rivers that never climb, and end in the first water that they reach', () => {
    forAnyLand(({ courses, isWater, terrainAt }) => {
      const next = new Map<number, Hex | undefined>();
      for (const { hexes } of courses) {
        expect(hexes.slice(1, -1).filter(isWater)).toEqual([]);
        const heights = hexes.filter((hex) => !isWater(hex)).map((hex) => HEIGHTS[terrainAt(hex)] ?? 0);
        expect(heights).toEqual(heights.toSorted((a, b) => b - a));
        for (const [index, hex] of hexes.slice(0, -1).entries()) next.set(packedHex(hex), hexes[index + 1]);
      }
      for (const { hexes } of courses) {
        let hex = hexes.at(-1);
        for (let steps = 0; hex && !isWater(hex) && steps < next.size; steps++) hex = next.get(packedHex(hex));
        expect(hex && isWater(hex)).toBe(true);
      }
    });
  });

  it('joins all the settlements of a landmass by road', () => {
    forAnyLand(({ settlements, ways, terrainAt, isWater }) => {
      const joined = new Map<number, Hex[]>();
      for (const { hexes } of ways.filter(({ kind }) => kind === 'road')) {
        for (const [index, hex] of hexes.entries()) {
          const beside = hexes.slice(Math.max(0, index - 1), index + 2);
          joined.set(packedHex(hex), [...(joined.get(packedHex(hex)) ?? []), ...beside]);
        }
      }
      const among = (reached: Set<number>) => settlements.filter(({ hex }) => reached.has(packedHex(hex)));
      const isDry = (hex: Hex): boolean => terrainAt(hex) !== 'void' && !isWater(hex);
      for (const { hex: start } of settlements) {
        const onFoot = reachedFrom(start, (hex) => neighbours(hex).filter(isDry));
        const byRoad = reachedFrom(start, (hex) => joined.get(packedHex(hex)) ?? []);
        expect(among(byRoad)).toEqual(among(onFoot));
      }
    });
  });

  it('keeps roads and places dry, with a bridge, ford or settlement wherever a road meets a river', () => {
    forAnyLand(({ ways, courses, places, settlements, isWater }) => {
      const onRoads = ways.flatMap(({ hexes }) => hexes);
      expect([...onRoads, ...places.map(({ hex }) => hex)].filter(isWater)).toEqual([]);
      const wet = new Set(courses.flatMap(({ hexes }) => hexes.map(packedHex)));
      const crossings = [...settlements, ...places.filter(({ kind }) => kind === 'bridge' || kind === 'ford')];
      const crossed = new Set(crossings.map(({ hex }) => packedHex(hex)));
      expect(onRoads.map(packedHex).filter((key) => wet.has(key) && !crossed.has(key))).toEqual([]);
    });
  });

  it('gives each place a hex and a name of its own', () => {
    forAnyLand(({ places }) => {
      expect(new Set(places.map(({ name }) => name)).size).toBe(places.length);
      expect(new Set(places.map(({ hex }) => packedHex(hex))).size).toBe(places.length);
    });
  });

  it.each([
    ['temperate', 'forest', ['jungle', 'sand-desert', 'tundra', 'glacier']],
    ['cold', 'tundra', ['jungle', 'sand-desert']],
    ['arid', 'sand-desert', ['jungle', 'forest', 'tundra', 'glacier']],
    ['tropical', 'jungle', ['sand-desert', 'tundra', 'glacier']],
  ] as const)('in a %s climate has %s, and nothing out of place', (climate, typical, strangers) => {
    const { terrainIds } = generateLand({ seed: 7, hexes: sheetOf(30, 20), climate, orientation: 'flat' });
    expect(terrainIds).toContain(typical);
    for (const stranger of strangers) expect(terrainIds).not.toContain(stranger);
  });
});
