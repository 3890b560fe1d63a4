import type { Hex } from '@shared/base/hex/axial';
import { type Campaign, campaignSchema } from '@shared/model/campaign/campaign';
import { fogAt } from '@shared/model/map/fog';
import { cellToHex, hexesOf, terrainIdAt } from '@shared/model/map/terrain';
import { partyMap } from '@shared/model/world/world';
import type { Command } from '@shared/play/campaign/commands';
import { runCommand } from '@shared/play/campaign/run-command';
import { searchKeys } from '@shared/views/map/key';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { refusalOf, run, START, south, southward, tinyCampaign } from '../../support/tiny-campaign';

const scale = 'local';
/** The region hexes that are centred on the start, and four steps south of it. */
const REGION = { q: 1, r: 1 };
const NEXT_REGION = { q: 1, r: 2 };

function hexesWith(campaign: Campaign, terrainId: string): Hex[] {
  const { grid } = partyMap(campaign);
  return [...hexesOf(grid)].filter((hex) => terrainIdAt(grid, hex) === terrainId);
}

function courses(campaign: Campaign): Hex[][] {
  return Object.values(partyMap(campaign).paths).map(({ hexes }) => hexes);
}

describe('terrain and fog', () => {
  test('a fill takes only the hexes of that terrain which touch', () => {
    const before = tinyCampaign({ painted: { forest: [...southward(1, 3), south(5)] } });
    const after = run(before, { type: 'fill-terrain', hex: south(2), scale, terrainId: 'lake' });
    expect(hexesWith(after, 'lake')).toEqual(southward(1, 3));
    expect(hexesWith(after, 'forest')).toEqual([south(5)]);
  });

  test('a fill at 24 miles paints all 16 hexes of each region, whatever else they held', () => {
    const before = run(
      tinyCampaign(),
      { type: 'paint-terrain', hexes: [REGION, NEXT_REGION], scale: 'region', terrainId: 'forest' },
      { type: 'paint-terrain', hexes: [south(1)], scale, terrainId: 'hills' },
    );
    const after = run(before, { type: 'fill-terrain', hex: REGION, scale: 'region', terrainId: 'swamp' });
    expect(hexesWith(after, 'swamp')).toHaveLength(32);
  });

  test('a stroke saves only the rows that it crosses', () => {
    const result = runCommand(tinyCampaign(), {
      type: 'paint-terrain',
      hexes: southward(1, 2),
      scale,
      terrainId: 'sea',
    });
    expect(result.status === 'done' && result.patches.map(({ path }) => path.slice(3).join('.')).sort()).toEqual([
      'legend.s',
      'rows.7',
      'rows.8',
    ]);
  });

  test('fog is set all at once, and then by the brush', () => {
    const campaign = run(
      tinyCampaign(),
      { type: 'set-all-fog', state: 'seen' },
      { type: 'paint-fog', hexes: [REGION], scale: 'region', state: 'visited' },
      { type: 'paint-fog', hexes: [START], scale, state: 'unknown' },
    );
    const map = partyMap(campaign);
    const count = (state: string) => [...hexesOf(map.grid)].filter((hex) => fogAt(map, hex) === state).length;
    expect([count('unknown'), count('visited'), count('seen')]).toEqual([1, 15, 16 * 24 - 16]);
  });
});

describe('roads and rivers', () => {
  const road = { type: 'draw-path', kind: 'road', scale } as const;

  test('a road between two region hexes follows the four local steps between their centres', () => {
    expect(courses(run(tinyCampaign(), { ...road, scale: 'region', hexes: [REGION, NEXT_REGION] }))).toEqual([
      southward(0, 4),
    ]);
  });

  test('a line from the end of another of its kind carries it on', () => {
    const campaign = run(
      tinyCampaign(),
      { ...road, hexes: [START, south(2)] },
      { ...road, hexes: [south(2), south(5)] },
      { ...road, kind: 'trail', hexes: [south(5), south(6)] },
    );
    expect(courses(campaign)).toEqual([southward(0, 5), southward(5, 6)]);
  });

  test('one hex is no road, and none leaves the map', () => {
    expect(refusalOf(tinyCampaign(), { ...road, hexes: [START] })).toBe('A road runs through at least two hexes.');
    expect(refusalOf(tinyCampaign(), { ...road, hexes: [START, south(40)] })).toBe('Hex 0547 is off the map.');
  });

  test('points along the edge of the map are joined without leaving it', () => {
    for (const row of [0, 23]) {
      expect(courses(run(tinyCampaign(), { ...road, hexes: [cellToHex(1, row), cellToHex(9, row)] }))[0]).toHaveLength(
        9,
      );
      expect(courses(run(tinyCampaign(), { ...road, hexes: [cellToHex(0, row), cellToHex(8, row)] }))[0]).toHaveLength(
        9,
      );
    }
  });

  test('erasing the middle leaves two named stretches, and spares other kinds', () => {
    const campaign = run(
      tinyCampaign(),
      { ...road, name: 'Salt Way', hexes: [START, south(6)] },
      { ...road, kind: 'river', hexes: [south(2), south(4)] },
      { type: 'erase-paths', kind: 'road', scale, hexes: [south(3)] },
    );
    expect(courses(campaign)).toEqual([southward(0, 2), southward(2, 4), southward(4, 6)]);
    expect(Object.values(partyMap(campaign).paths).map(({ name }) => name)).toEqual(['Salt Way', '', 'Salt Way']);
  });

  test('a river can be named, reversed and deleted', () => {
    const pathId = 'path-0';
    const campaign = run(
      tinyCampaign({ paths: [{ kind: 'river', hexes: southward(0, 1) }] }),
      { type: 'edit-path', pathId, changes: { name: 'Wend' } },
      { type: 'reverse-path', pathId },
    );
    expect(partyMap(campaign).paths[pathId]).toMatchObject({ name: 'Wend', hexes: [south(1), START] });
    expect(courses(run(campaign, { type: 'delete-path', pathId }))).toEqual([]);
  });
});

describe('places, labels and areas', () => {
  test('at 24 miles a town goes in the centre, and a bridge on the river', () => {
    const campaign = run(
      tinyCampaign({ paths: [{ kind: 'river', hexes: southward(1, 5) }] }),
      { type: 'add-place', kind: 'town', hex: REGION, scale: 'region' },
      { type: 'add-place', kind: 'bridge', hex: REGION, scale: 'region' },
    );
    expect(Object.values(partyMap(campaign).places)).toMatchObject([
      { name: 'Town', hex: START, secrecy: 'unknown' },
      { name: 'Bridge', hex: south(1) },
    ]);
  });

  test('a place is edited, moved and deleted', () => {
    const placeId = 'place-0';
    const campaign = run(
      tinyCampaign({ places: [{ name: 'Barrow', kind: 'ruin', hex: START }] }),
      { type: 'edit-place', placeId, changes: { secrecy: 'hidden' } },
      { type: 'move-place', placeId, hex: south(3), scale },
    );
    expect(partyMap(campaign).places[placeId]).toMatchObject({ name: 'Barrow', secrecy: 'hidden', hex: south(3) });
    expect(partyMap(run(campaign, { type: 'delete-place', placeId })).places).toEqual({});
  });

  test('a label is turned, but never upside down', () => {
    const labelId = 'label-1';
    const campaign = run(
      tinyCampaign(),
      { type: 'add-label', text: 'The Weald', hex: START, scale },
      { type: 'edit-label', labelId, changes: { degrees: -30, size: 'large' } },
      { type: 'move-label', labelId, hex: south(2), scale },
    );
    expect(partyMap(campaign).labels[labelId]).toMatchObject({ degrees: -30, size: 'large', hex: south(2) });
    expect(refusalOf(campaign, { type: 'edit-label', labelId, changes: { degrees: 91 } })).toBe(
      'Use a whole number from -90 to 90.',
    );
    expect(partyMap(run(campaign, { type: 'delete-label', labelId })).labels).toEqual({});
  });

  test('an area holds each hex once, and can be rubbed out', () => {
    const paint = { type: 'paint-area', areaId: 'area-1', scale } as const;
    const campaign = run(
      tinyCampaign(),
      { type: 'add-area', name: 'Barony' },
      { ...paint, hexes: southward(0, 2) },
      { ...paint, hexes: [...southward(1, 3), south(40)] },
      { ...paint, hexes: [START], erases: true },
      { type: 'edit-area', areaId: 'area-1', changes: { settlement: 'settled' } },
    );
    expect(partyMap(campaign).areas['area-1']).toMatchObject({ hexes: southward(1, 3), settlement: 'settled' });
  });

  test('an area is deleted alone, and only once', () => {
    const remove = { type: 'delete-area', areaId: 'area-1' } as const;
    const campaign = run(
      tinyCampaign(),
      { type: 'add-area', name: 'Barony' },
      { type: 'add-area', name: 'March' },
      remove,
    );
    expect(Object.values(partyMap(campaign).areas).map(({ name }) => name)).toEqual(['March']);
    expect(() => run(campaign, remove)).toThrow('area');
  });
});

describe('the key', () => {
  const keyed = run(
    tinyCampaign({ places: [{ name: 'Troll Bridge', kind: 'bridge', hex: south(5), notes: 'A toll of goats.' }] }),
    { type: 'edit-key', hex: south(1), changes: { secretNotes: 'A troll sleeps here.' } },
    { type: 'edit-key', hex: south(1), changes: { publicNotes: 'Gnawed bones.' } },
  );

  test.each([
    ['TROLL', [south(5), south(1)]],
    ['bones sleeps', [south(1)]],
    ['goats', [south(5)]],
    ['0509', [south(2)]],
    ['9999', []],
    ['dragon', []],
  ])('is searched for "%s"', (query, hexes) => {
    expect(searchKeys(partyMap(keyed), query, scale).map(({ hex }) => hex)).toEqual(hexes);
  });

  test('forgets a hex whose notes are emptied', () => {
    const emptied = run(keyed, { type: 'edit-key', hex: south(1), changes: { secretNotes: '', publicNotes: ' ' } });
    expect(partyMap(emptied).keys).toEqual({});
  });
});

test('any run of strokes at either scale leaves a valid map', () => {
  const hex = fc.record(
    { q: fc.integer({ min: -1, max: 5 }), r: fc.integer({ min: -2, max: 5 }) },
    { noNullPrototype: true },
  );
  const stroke = fc.record({ hexes: fc.array(hex, { maxLength: 4 }), scale: fc.constantFrom('local', 'region') });
  const command = fc.tuple(stroke, fc.nat(4)).map(([along, choice]): Command => {
    if (choice === 0) return { type: 'erase-paths', ...along };
    if (choice === 1) return { type: 'paint-fog', state: 'seen', ...along };
    if (choice === 2) return { type: 'paint-terrain', terrainId: 'hills', ...along };
    return { type: 'draw-path', kind: 'road', ...along };
  });
  const start = tinyCampaign();
  const property = fc.property(fc.array(command, { minLength: 10, maxLength: 20 }), (commands) => {
    const campaign = commands.reduce((before, each) => (refusalOf(before, each) ? before : run(before, each)), start);
    const { grid } = partyMap(campaign);
    expect(campaignSchema.shape.maps.parse(JSON.parse(JSON.stringify(campaign.maps)))).toEqual(campaign.maps);
    expect(
      courses(campaign)
        .flat()
        .filter((each) => !terrainIdAt(grid, each)),
    ).toEqual([]);
  });
  fc.assert(property, { seed: 4, numRuns: 60 });
});
