import { addHexes, DIRECTIONS, hexDistance } from '@shared/base/hex/axial';
import { LEFT_OFF } from '@shared/exchange/importers/maps/match-terrain';
import { textMapperFormat } from '@shared/exchange/importers/maps/text-mapper/text-mapper';
import type { Source } from '@shared/exchange/importers/reading';
import { labelAtScale } from '@shared/model/map/hex-map';
import { hexesOf } from '@shared/model/map/terrain';
import { describe, expect, test } from 'vitest';
import { readMap, sourceOf } from '../../../support/imported-maps';

function read(lines: string[], changes: Partial<Source> = {}) {
  return readMap(textMapperFormat, lines.join('\n'), changes);
}

function coordinate(column: number, row: number): string {
  return [column, row].map((value) => (value < 0 ? '-' : '') + String(Math.abs(value)).padStart(2, '0')).join('');
}

function grassland(first: number, last: number): string[] {
  const numbers = Array.from({ length: last - first + 1 }, (_, index) => first + index);
  return numbers.flatMap((column) => numbers.map((row) => `${coordinate(column, row)} grass`));
}

describe('numbers and neighbours', () => {
  // Clockwise from north, as columns and rows.
  const FROM_LOWER = '0,-1 1,0 1,1 0,1 -1,1 -1,0';
  const FROM_HIGHER = '0,-1 1,-1 1,0 0,1 -1,0 -1,-1';
  const cases = ['6', '24'].flatMap((scale) =>
    [-3, -2, 0, 1].flatMap((first) => [false, true].map((isSwapped) => ({ scale, first, isSwapped }))),
  );

  test.each(cases)('at $scale miles from $first, swapped: $isSwapped', ({ scale, first, isSwapped }) => {
    const lines = [...grassland(first, first + 3), isSwapped ? 'option swap-even-odd' : ''];
    const { map, maps, hexAt, terrainAt } = read(lines, { answers: { scale } });
    expect(maps[0]?.hexCount).toBe(16);
    expect([...hexesOf(map.grid)]).toHaveLength(scale === '24' ? 256 : 16);
    for (const column of [first + 1, first + 2]) {
      const row = first + 1;
      const steps = ((column % 2 === 0) !== isSwapped ? FROM_LOWER : FROM_HIGHER).split(' ');
      const expected = steps
        .map((step) => step.split(',').map(Number))
        .map(([x = 0, y = 0]) => coordinate(column + x, row + y));
      const around = DIRECTIONS.map((step) => addHexes(hexAt(coordinate(column, row)), step));
      expect(around.map((hex) => labelAtScale(map, hex, map.madeAt))).toEqual(expected);
      expect(expected.map(terrainAt)).toEqual(new Array(6).fill('plains'));
    }
  });

  test('with pointy tops, even rows sit further right', () => {
    const { map, hexAt } = read(['option horizontal', ...grassland(1, 3)]);
    expect(map.orientation).toBe('pointy');
    expect(['0301', '0303', '0101'].map((label) => hexDistance(hexAt('0202'), hexAt(label)))).toEqual([1, 1, 2]);
  });

  test('six digits are a hex on a level, and a dotted number may pass 99', () => {
    const { maps, terrainAt } = read(['100.07 hill', '101.07.00 swamp', '031201 forest', '031202 water']);
    expect(maps.map(({ map, hexCount }) => [map.name, hexCount])).toEqual([
      ['Fens', 2],
      ['Fens, level 1', 1],
      ['Fens, level 2', 1],
    ]);
    expect(['100.07', '101.07'].map(terrainAt)).toEqual(['hills', 'swamp']);
  });
});

describe('paths', () => {
  test.each([
    ['0101-0203', '0101 0102 0202 0203'],
    ['0101-0501', '0101 0201 0301 0401 0501'],
    ['0004-0800', '0004 0104 0203 0303 0402 0502 0601 0701 0800'],
    ['-01-01--0201-0001', '-01-01 -0100 -0101 -0201 -0101 0001'],
    ['01.01-02.03', '0101 0102 0202 0203'],
  ])('%s passes through the hexes that Text Mapper draws', (waypoints, hexes) => {
    expect(read([...grassland(-2, 8), `${waypoints} trail`]).paths).toEqual([`trail ${hexes}`]);
  });

  test('at 24 miles a step is four local hexes, from centre to centre', () => {
    const { map } = read([...grassland(1, 2), '0101-0102 road "Peat Way" left 20%'], { answers: { scale: '24' } });
    expect(Object.values(map.paths)).toMatchObject([
      { name: 'Peat Way', hexes: [0, 1, 2, 3, 4].map((r) => ({ q: 0, r })) },
    ]);
  });

  test('a tributary ends where it joins, and no hex is made for a mouth off the map', () => {
    const { paths, noted, terrainAt } = read(['0201-0102-0103 river', '0101-0104 river', ...grassland(1, 3)]);
    expect(paths).toEqual(['river 0101 0102 0103', 'river 0201 0102']);
    expect(noted).toEqual(['repaired 1', 'repaired 2']);
    expect(terrainAt('0104')).toBeNull();
  });

  test('borders, lines off the map and lines between levels are listed', () => {
    const { paths, noted } = read(['0101-0102 border', '0808-0809 road', '010100-010201 road', ...grassland(1, 3)]);
    expect(paths).toEqual([]);
    expect(noted).toEqual(['skipped 1', 'skipped 2', 'skipped 3']);
  });
});

describe('hex lines', () => {
  test.each([
    ['white forest-hill', 'wooded-hills'],
    ['hill trees', 'wooded-hills'],
    ['water', 'lake'],
    ['dark-green town', 'forest'],
    ['deep_sea', 'sea'],
    ['clear light_evergreen_forest', 'light-forest'],
    ['rocky_deserts', 'rocky-desert'],
    ['grey swamp2 cliff1', 'swamp'],
  ])('"%s" is %s', (words, terrainId) => {
    expect(read([`0101 ${words}`]).terrainAt('0101')).toBe(terrainId);
  });

  test('each terrain is a question, and an unknown one is also a note', () => {
    const lines = ['0101 green forest', '0102 forest', '0103 ocean goo', '0104 hill', 'include gnomeyland.txt'];
    const { questions, noted } = read(lines);
    expect(questions.map(({ id, label, answer }) => [id, label, answer])).toEqual([
      ['scale', 'Each hex is', '6'],
      ['terrain:forest', 'forest (2 hexes)', 'forest'],
      ['terrain:goo', 'goo (1 hex)', 'sea'],
      ['terrain:hill', 'hill (1 hex)', 'hills'],
    ]);
    expect(noted).toEqual(['assumed 3']);

    const answered = read(lines, { answers: { 'terrain:goo': 'swamp', 'terrain:hill': LEFT_OFF } });
    expect(['0103', '0104'].map(answered.terrainAt)).toEqual(['swamp', null]);
    expect(answered.noted).toEqual(['skipped 4']);
    expect(answered.maps[0]?.hexCount).toBe(4);
  });

  test('labels name places, or stand by themselves', () => {
    const { map, places, maps, terrainAt } = read([
      '0101 soil village “Eel &amp; Otter” 24',
      '0102 swamp name="Sallow Mire" 40 lord="Hob"',
      '0103 hill keep shrine "High Hold" "The Downs" rotate(200)',
      '0101 forest',
    ]);
    expect(places).toEqual(['0101 village Eel & Otter', '0103 castle High Hold', '0103 temple Shrine']);
    expect(Object.values(map.labels)).toMatchObject([
      { text: 'Sallow Mire', size: 'large' },
      { text: 'The Downs', size: 'small', degrees: 20 },
    ]);
    expect(Object.values(map.keys)).toMatchObject([{ secretNotes: 'Lord: Hob' }]);
    expect([maps[0]?.hexCount, terrainAt('0101')]).toEqual([3, 'forest']);
  });

  test('what Text Mapper ignores is listed with its line', () => {
    const lines = ['0101 hill', '  0102 hill', '0103', '# 0104 hill', 'include https://example.com/mine.txt'];
    const { maps, noted } = read(lines);
    expect(maps[0]?.hexCount).toBe(1);
    expect(noted).toEqual(['skipped 2', 'skipped 3', 'skipped 5']);
  });

  test('each fence in an Obsidian note is a map', () => {
    const fence = (...lines: string[]) => ['```text-mapper', ...lines, '```'];
    const { maps, places, noted } = read([
      'My notes',
      ...fence('option global', 'option horizontal', '0101 hill town "Towns/Ash|Ashby"'),
      ...fence('0101 water'),
    ]);
    expect(maps.map(({ map }) => map.orientation)).toEqual(['pointy', 'pointy']);
    expect(places).toEqual(['0101 town Ashby']);
    expect(noted).toEqual(['skipped 1', 'skipped 5']);
  });
});

describe('what is not a map', () => {
  test.each([
    '01-04 Goblins\n05-00 Wolves',
    '0001 The caster turns into a tree\n0002 A forest springs up\n0003 Rain',
    '0001-5000 river\n5001-0000 road',
    '0101 A ruined tower on a hill.\n0102 Swamp, with 2d6 lizard men',
    '1066 Invasion\n1215 Charter',
    'Prices\n10.50 sword\n12.25 shield',
    ';forest\n1,wolves\n\n;text\n1,path through the trees',
  ])('%j is left to the other formats', (text) => {
    expect(textMapperFormat.read(sourceOf(text))).toBeNull();
  });

  test.each([
    ['peat attributes fill="#553311"\npeat path M 0,0 L 9,9', {}, 'style library'],
    ['0101-0303 road\ninclude default.txt', {}, 'no hexes'],
    ['0101 starport-C gas\ninclude traveller.txt', {}, 'star map'],
    ['01.01 hill\n1001.01 hill', {}, '1001 × 1 hexes'],
    ['01.01 hill\n251.01 hill', { scale: '24' }, '250 × 250 is the limit at 24 miles'],
    ['0101 hill\n01.01-999999.01 road', {}, 'roads and rivers'],
  ])('%j is refused', (text, answers, reason) => {
    expect(() => textMapperFormat.read(sourceOf(text, { answers }))).toThrow(reason);
  });
});
