import { packedHex } from '@shared/base/hex/axial';
import { localToRegion } from '@shared/base/hex/region';
import { type Campaign, campaignSchema } from '@shared/model/campaign/campaign';
import { brokenReference } from '@shared/model/campaign/references';
import { SIDES, sizeOf } from '@shared/model/map/extent';
import { fogAt } from '@shared/model/map/fog';
import { type HexMap, labelAtScale, labelOfLocal } from '@shared/model/map/hex-map';
import { hexesOf, terrainIdAt, usesTerrain } from '@shared/model/map/terrain';
import { partyMap } from '@shared/model/world/world';
import type { Command } from '@shared/play/campaign/commands';
import { RULE_SETS } from '@shared/rule-sets/registry';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { refusalOf, run, START, south, tinyCampaign } from '../../support/tiny-campaign';

type AddMap = Extract<Command, { type: 'add-map' }>;

function addMap(choices: Partial<AddMap> = {}): AddMap {
  return { type: 'add-map', name: 'Isle', scale: 'local', columns: 3, rows: 2, ...choices };
}

function newest({ maps }: Campaign): HexMap {
  const map = Object.values(maps).at(-1);
  if (!map) throw new Error('There is no map.');
  return map;
}

function numbersOn(map: HexMap): string[] {
  return [...hexesOf(map.grid)].map((hex) => labelOfLocal(map, hex, map.madeAt)).sort();
}

function expectValid(campaign: Campaign): void {
  expect(campaignSchema.parse(JSON.parse(JSON.stringify(campaign)))).toEqual(campaign);
  expect(brokenReference(campaign, RULE_SETS)).toBeNull();
}

const SIX_NUMBERS = ['0101', '0102', '0201', '0202', '0301', '0302'];

describe('a new map', () => {
  test.each(['flat', 'pointy'] as const)('with %s tops is a rectangle numbered from 0101', (orientation) => {
    const campaign = run(tinyCampaign(), addMap({ orientation, terrainId: 'sea' }));
    expect(numbersOn(newest(campaign))).toEqual(SIX_NUMBERS);
    expect(Object.values(newest(campaign).grid.legend)).toEqual(['sea']);
    expectValid(campaign);
  });

  test.each(['flat', 'pointy'] as const)('at 24 miles with %s tops has 16 local hexes in each', (orientation) => {
    const campaign = run(tinyCampaign(), addMap({ orientation, scale: 'region' }));
    expect(numbersOn(newest(campaign))).toEqual(SIX_NUMBERS.flatMap((number) => new Array(16).fill(number)));
    expect([newest(campaign).madeAt, campaign.settings.scale]).toEqual(['region', 'region']);
    expectValid(campaign);
  });

  test('is the same from the same seed, and has its places on the map', () => {
    const generated = (seed: number) => run(tinyCampaign(), addMap({ scale: 'region', columns: 10, rows: 8, seed }));
    const map = newest(generated(7));
    expect(newest(generated(7))).toEqual(map);
    expect(newest(generated(8)).grid).not.toEqual(map.grid);
    expect(Object.values(map.places).length).toBeGreaterThan(0);
    expect(Object.values(map.places).filter(({ hex }) => !terrainIdAt(map.grid, hex))).toEqual([]);
    expectValid(generated(7));
  });

  test('is generated with lakes for its seas when the sea has been deleted', () => {
    const command = addMap({ columns: 40, rows: 30, seed: 7 });
    const usual = newest(run(tinyCampaign(), command));
    const without = run(tinyCampaign(), { type: 'delete-terrain', terrainId: 'sea' }, command);
    const seas = [...hexesOf(usual.grid)].filter((hex) => terrainIdAt(usual.grid, hex) === 'sea');
    expect(new Set(seas.map((hex) => terrainIdAt(newest(without).grid, hex)))).toEqual(new Set(['lake']));
    expectValid(without);
  });

  test.each([
    [{ columns: 1001 }, 'A map has at most 1000 × 1000 local hexes.'],
    [{ columns: 1e9, rows: 1e9, seed: 1 }, 'A map has at most 1000 × 1000 local hexes.'],
    [{ scale: 'region', rows: 251 }, 'A map has at most 250 × 250 region hexes.'],
    [{ rows: 0 }, 'Give a whole number of hexes, 1 or more.'],
    [{ rows: Number.NaN }, 'Give a whole number of hexes, 1 or more.'],
    [{ name: '' }, 'Give it a name.'],
  ] as const)('of %o is refused', (choices, reason) => {
    expect(refusalOf(tinyCampaign(), addMap(choices))).toBe(reason);
  });
});

describe('growing a map', () => {
  test('west and north gives numbers below the first', () => {
    const made = run(tinyCampaign(), addMap({ columns: 2, rows: 1 }));
    const grow = { type: 'grow-map', mapId: newest(made).id, count: 1, terrainId: 'sea' } as const;
    const map = newest(run(made, { ...grow, side: 'west' }, { ...grow, side: 'north' }));
    expect(numbersOn(map)).toEqual(['0000', '0001', '0100', '0101', '0200', '0201']);
  });

  test('keeps every hex’s terrain and fog, and leaves a full rectangle', () => {
    const growths = fc.array(fc.record({ side: fc.constantFrom(...SIDES), count: fc.integer({ min: 1, max: 3 }) }), {
      minLength: 1,
      maxLength: 4,
    });
    const shapes = fc.record({
      scale: fc.constantFrom('local', 'region'),
      orientation: fc.constantFrom('flat', 'pointy'),
    });
    const property = fc.property(shapes, growths, (shape, steps) => {
      const made = run(tinyCampaign(), addMap({ ...shape, columns: 4, rows: 3 }));
      const mapId = newest(made).id;
      const stroke = { mapId, scale: 'local' as const, hexes: [{ q: 1, r: 1 }] };
      const before = run(
        made,
        { type: 'paint-terrain', ...stroke, terrainId: 'swamp' },
        { type: 'paint-fog', ...stroke, state: 'visited' },
      );
      const after = run(
        before,
        ...steps.map((step): Command => ({ type: 'grow-map', mapId, terrainId: 'sea', ...step })),
      );
      const [old, grown] = [newest(before), newest(after)];

      const added = (...sides: string[]) =>
        steps.reduce((sum, step) => sum + (sides.includes(step.side) ? step.count : 0), 0);
      const [columns, rows] = [4 + added('east', 'west'), 3 + added('north', 'south')];
      const hexes = [...hexesOf(grown.grid)];
      expect(sizeOf(grown)).toEqual({ columns, rows });
      expect(hexes).toHaveLength(columns * rows * (shape.scale === 'region' ? 16 : 1));
      expect(hexes.map((hex) => terrainIdAt(grown.grid, hex))).toEqual(
        hexes.map((hex) => terrainIdAt(old.grid, hex) ?? 'sea'),
      );
      expect(hexes.filter((hex) => fogAt(grown, hex) !== 'unknown')).toEqual(stroke.hexes);
    });
    fc.assert(property, { seed: 4, numRuns: 40 });
  });

  test('completes a region hex rather than cutting one', () => {
    const made = run(tinyCampaign(), addMap({ scale: 'region' }));
    const map = newest(
      run(made, { type: 'grow-map', mapId: newest(made).id, side: 'east', count: 1, terrainId: 'sea' }),
    );
    expect(new Set([...hexesOf(map.grid)].map((hex) => packedHex(localToRegion(hex)))).size).toBe(8);
  });

  test('stops at the limit', () => {
    const grow = { type: 'grow-map', side: 'east', terrainId: 'sea' } as const;
    expect(refusalOf(tinyCampaign(), { ...grow, count: 984 })).toBeNull();
    expect(refusalOf(tinyCampaign(), { ...grow, count: 985 })).toBe('A map has at most 1000 × 1000 local hexes.');
  });
});

describe('several maps', () => {
  test('neither the last map nor the party’s can be deleted', () => {
    const one = run(tinyCampaign(), { type: 'place-party', hex: START, scale: 'local' });
    const two = run(one, addMap());
    const deleteFirst = { type: 'delete-map', mapId: one.party.mapId } as const;
    expect(refusalOf(one, deleteFirst)).toBe('A campaign needs one map. Make another first.');
    expect(refusalOf(two, deleteFirst)).toBe('The party is on “The wilds”. Put it on another map first.');
    expect(run(two, { type: 'delete-map', mapId: newest(two).id }).maps).toEqual(one.maps);
  });

  test('an edit touches only the map that it names', () => {
    const two = run(tinyCampaign(), { type: 'place-party', hex: START, scale: 'local' }, addMap());
    const after = run(two, { type: 'edit-map', mapId: newest(two).id, changes: { name: 'Thule', climate: 'cold' } });
    expect(newest(after)).toMatchObject({ name: 'Thule', climate: 'cold' });
    expect(partyMap(after)).toBe(partyMap(two));
    expect(refusalOf(two, { type: 'edit-map', mapId: 'gone', changes: {} })).toBe(
      'That map is no longer in the campaign.',
    );
  });

  test('each scale has its own numbering', () => {
    const changes = { style: 'D12', firstColumn: 3, firstRow: -0 } as const;
    const campaign = run(tinyCampaign(), { type: 'change-numbering', scale: 'local', changes });
    expect(labelAtScale(partyMap(campaign), START, 'local')).toBe('G6');
    expect(labelOfLocal(partyMap(campaign), START, 'region')).toBe('0202');
    expectValid(campaign);
  });
});

describe('terrain types', () => {
  test('a new one begins as a copy, and can be edited and painted', () => {
    const added = run(tinyCampaign(), { type: 'add-terrain', name: 'Fungus', likeId: 'swamp' });
    const terrainId = 'terrain-1';
    const ownChecks = { chance: 5, watches: [3, 4] };
    const campaign = run(
      added,
      { type: 'edit-terrain', terrainId, changes: { pointsPerMile: 5, ownChecks } },
      { type: 'paint-terrain', terrainId, scale: 'local', hexes: [south(1)] },
    );
    expect(campaign.terrains[terrainId]).toMatchObject({ name: 'Fungus', glyph: 'swamp', pointsPerMile: 5, ownChecks });
    expect(campaign.terrains.swamp?.pointsPerMile).toBe(8);
    expect(usesTerrain(partyMap(campaign).grid, terrainId)).toBe(true);
    expectValid(campaign);
  });

  test('one that a map uses is kept until it has been painted over', () => {
    const painted = tinyCampaign({ painted: { swamp: [south(1)] } });
    const deletion = { type: 'delete-terrain', terrainId: 'swamp' } as const;
    expect(refusalOf(painted, deletion)).toBe('Swamp is used on “The wilds”. Paint over it first.');
    const after = run(
      painted,
      { type: 'paint-terrain', terrainId: 'plains', scale: 'local', hexes: [south(1)] },
      deletion,
    );
    expect(after.terrains.swamp).toBeUndefined();
    expectValid(after);
  });

  test('a cost of nothing, or a missing table, is refused', () => {
    const edit = { type: 'edit-terrain', terrainId: 'swamp' } as const;
    expect(refusalOf(tinyCampaign(), { ...edit, changes: { pointsPerMile: 0 } })).toBe('Use a number from 0.1 to 100.');
    expect(refusalOf(tinyCampaign(), { ...edit, changes: { tableIds: { day: 'gone', night: null } } })).toBe(
      'That table is no longer in the campaign.',
    );
  });
});
