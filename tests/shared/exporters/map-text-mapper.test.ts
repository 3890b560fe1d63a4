import { hexLine, packedHex } from '@shared/base/hex/axial';
import { mapToTextMapper } from '@shared/exchange/exporters/map-text-mapper';
import { textMapperFormat } from '@shared/exchange/importers/maps/text-mapper/text-mapper';
import { rectangleOfHexes } from '@shared/model/map/extent';
import { type HexMap, keyName, mapLabelSchema, PLACE_KINDS, pathSchema, placeSchema } from '@shared/model/map/hex-map';
import { bareMap } from '@shared/model/map/new-map';
import type { Terrain } from '@shared/model/map/terrain';
import { hexesOf, paintHexes, terrainIdAt } from '@shared/model/map/terrain';
import { partyMap } from '@shared/model/world/world';
import { generateLand } from '@shared/rules/map/generate/generate-land';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BUILT_IN_TERRAINS, readMap } from '../../support/imported-maps';
import { START, south, tinyCampaign } from '../../support/tiny-campaign';

const OWN_TERRAINS = BUILT_IN_TERRAINS.slice(11, 14).map(
  (terrain, index): Terrain => ({
    ...terrain,
    id: `terrain-${index}`,
    name: index === 0 ? 'Forest' : `Ash "${index}"`,
  }),
);
const TERRAINS = [...BUILT_IN_TERRAINS, ...OWN_TERRAINS];
const BY_ID = Object.fromEntries(TERRAINS.map((terrain) => [terrain.id, terrain]));

/** All that an export carries, in an order that does not depend on ids. */
function contentOf({ id: _id, grid, places, labels, paths, ...rest }: HexMap) {
  const listed = (records: Record<string, { id: string }>) =>
    Object.values(records)
      .map(({ id: _, ...record }) => JSON.stringify(Object.entries(record).sort()))
      .sort();
  const ground = new Map([...hexesOf(grid)].map((hex) => [packedHex(hex), terrainIdAt(grid, hex)]));
  return { ...rest, ground, places: listed(places), labels: listed(labels), paths: listed(paths) };
}

function expectRoundTrip(map: HexMap): void {
  const back = readMap(textMapperFormat, mapToTextMapper(map, BY_ID, { hasSecrets: true }), { terrains: TERRAINS });
  expect(contentOf(back.map)).toEqual(contentOf(map));
  expect(back.notes).toEqual([]);
}

function byId<Item>(items: Item[]): Record<string, Item & { id: string }> {
  return Object.fromEntries(items.map((item, index) => [`item-${index}`, { ...item, id: `item-${index}` }]));
}

const anyText = fc.string({ minLength: 1, unit: fc.constantFrom(...'ab "“”|=&<>#\n\té🜁(1)', '&#45;', '&amp;') });
const anyNumbering = fc.record({
  shifted: fc.constantFrom('even', 'odd'),
  firstColumn: fc.constantFrom(-999, -2, 0, 1, 97, 999),
  firstRow: fc.constantFrom(-120, -1, 0, 1, 2),
  style: fc.constantFrom('0412', '4.12', 'D12'),
});
const anySettings = fc.record({
  name: anyText,
  scale: fc.constantFrom('local', 'region'),
  columns: fc.integer({ min: 1, max: 6 }),
  rows: fc.integer({ min: 2, max: 5 }),
  milesPerHex: fc.constantFrom(5, 6, 10),
  orientation: fc.constantFrom('flat', 'pointy'),
  climate: fc.constantFrom('temperate', 'arid'),
});
const anyMark = fc.record({
  at: fc.nat(),
  to: fc.nat(),
  text: anyText,
  placeKind: fc.constantFrom(...PLACE_KINDS),
  secrecy: fc.constantFrom(...placeSchema.shape.secrecy.options),
  pathKind: fc.constantFrom(...pathSchema.shape.kind.options),
  size: fc.constantFrom(...mapLabelSchema.shape.size.options),
  degrees: fc.integer({ min: -90, max: 90 }),
});

test('any map comes back as it went', () => {
  const numberings = fc.record({ local: anyNumbering, region: anyNumbering });
  const marksOf = fc.array(anyMark, { maxLength: 5 });
  const holds = fc.property(anySettings, numberings, marksOf, fc.nat(99), (settings, numbering, marks, shift) => {
    const hexes = rectangleOfHexes(settings, settings.scale, settings.orientation);
    // Half the region maps keep to whole region hexes, and the rest have local detail.
    const stride = settings.scale === 'region' && shift % 2 === 0 ? 16 : 1;
    const hexAt = (index: number) => hexes[(index * stride) % hexes.length] ?? { q: 0, r: 0 };
    const terrainIdOf = (index: number) => TERRAINS[(Math.floor(index / stride) + shift) % TERRAINS.length]?.id ?? '';
    const map = { ...bareMap('map-1', settings, hexes, terrainIdOf), numbering };
    const lines = marks.map(({ at, to, text, pathKind }) => ({
      name: text,
      kind: pathKind,
      hexes: hexLine(hexAt(at), hexAt(to)),
    }));
    map.paths = byId(lines.filter(({ hexes }) => hexes.length > 1 && hexes.every((hex) => terrainIdAt(map.grid, hex))));
    map.places = byId(
      marks.map(({ at, text, placeKind, secrecy }) => ({
        hex: hexAt(at),
        name: text,
        kind: placeKind,
        secrecy,
        notes: at % 2 ? text : '',
      })),
    );
    map.labels = byId(marks.map(({ to, text, size, degrees }) => ({ hex: hexAt(to), text, size, degrees })));
    if (map.labels['item-0'] && marks.length === 1) map.labels['item-0'].awaitsEntry = true;
    for (const { at, text } of marks) {
      const hex = hexAt(at + 1);
      map.keys[keyName(hex)] = { hex, secretNotes: text, publicNotes: 'Mud', tableIds: { day: null, night: null } };
    }
    expectRoundTrip(map);
  });
  fc.assert(holds, { seed: 1, numRuns: 200 });
});

test('a generated land comes back as it went', () => {
  const settings = {
    name: 'Wold',
    scale: 'local',
    columns: 30,
    rows: 24,
    milesPerHex: 6,
    orientation: 'flat',
    climate: 'temperate',
  } as const;
  const hexes = rectangleOfHexes(settings, 'local', 'flat');
  const land = generateLand({ ...settings, hexes, seed: 7 });
  const map = bareMap('map-1', settings, hexes, (index) => land.terrainIds[index] ?? '');
  expect(land.paths.length).toBeGreaterThan(3);
  expectRoundTrip({ ...map, places: byId(land.places), paths: byId(land.paths), labels: byId(land.labels) });
});

test('the text is plain Gnomeyland, in region hexes until the map has local detail', () => {
  const lines = [
    '0101 green forest village "Eel &#38; Otter"',
    '0102 water',
    '0101-0102 road',
    'include gnomeyland.txt',
  ];
  const { map } = readMap(textMapperFormat, lines.join('\n'), { answers: { scale: '24' } });
  const statements = () =>
    mapToTextMapper(map, BY_ID)
      .split('\n')
      .filter((line) => /^(-?\d|include)/.test(line));
  expect(statements()).toEqual(lines);
  paintHexes(map.grid, [{ q: 1, r: 0 }], 'hills');
  expect(statements()).toHaveLength(2 * 16 + 2);
});

test('in a campaign that lacks a terrain, one drawn like it is offered', () => {
  const { map } = readMap(textMapperFormat, '0101 swamp', {
    terrains: TERRAINS,
    answers: { 'terrain:swamp': 'terrain-2' },
  });
  const { terrainAt, noted } = readMap(textMapperFormat, mapToTextMapper(map, BY_ID));
  expect([terrainAt('0101'), noted]).toEqual(['jungle', ['assumed 2']]);
});

test('secret notes and hidden places are left out unless they are asked for', () => {
  const inn = { name: 'The Eel', kind: 'inn', hex: START } as const;
  const lair = { name: 'Wyrm’s den', kind: 'lair', hex: south(2), secrecy: 'hidden' } as const;
  const key = { hex: START, publicNotes: 'A well', secretNotes: '', tableIds: { day: null, night: null } };
  const plain = { ...partyMap(tinyCampaign({ places: [inn] })), keys: { [keyName(START)]: key } };
  const secret = {
    ...partyMap(tinyCampaign({ places: [{ ...inn, notes: 'A cult' }, lair] })),
    keys: {
      [keyName(START)]: { ...key, secretNotes: 'Poisoned' },
      [keyName(south(1))]: { ...key, hex: south(1), publicNotes: '', secretNotes: 'Gold' },
    },
  };
  expect(mapToTextMapper(secret, BY_ID)).toBe(mapToTextMapper(plain, BY_ID));
  expect(mapToTextMapper(secret, BY_ID)).toMatch(/The Eel.*A well/s);
  expect(mapToTextMapper(secret, BY_ID, { hasSecrets: true })).toMatch(/A cult.*Poisoned.*Gold.*Wyrm’s den/s);
});
