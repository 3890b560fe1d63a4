import { type Preview, readImport } from '@shared/exchange/importers/read-import';
import { jsonFormat } from '@shared/exchange/importers/records/json-format';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { expectReadOrRefused, mutationsOf, sourceOf } from '../../support/mutated-imports';

function read(json: unknown): Preview {
  const content = typeof json === 'string' ? json : JSON.stringify(json);
  return readImport({ fileName: 'fen.json', content, terrains: [] });
}

function withResult(result: object): Preview {
  return read({ name: 'Fen', formula: '1d2', results: [{ range: [1, 2], ...result }] });
}

function withRanges(formula: string, ...ranges: unknown[]): Preview {
  return read({ name: 'Fen', formula, results: ranges.map((range, index) => ({ range, text: `r${index}` })) });
}

const textOf = ({ tables }: Preview) => tables[0]?.rows[0]?.text;
const rangesOf = ({ tables }: Preview) => tables[0]?.rows.map(({ min, max }) => [min, max]);
const notesOf = ({ notes }: Preview) => notes.map(({ kind, line }) => [kind, line]);

const FEN = `{
  "name": "Fen", "formula": "1d6", "description": "<p>Roll [[/r 1d4]] ti&shy;mes.</p><p>Then rest.</p>",
  "results": [
    { "type": 2, "text": "Troll", "documentCollection": "demo.beasts", "documentId": "a1", "range": [6, 6] },
    { "type": 0, "text": "[[2d4]] imps", "range": [1, 5], "weight": 1 }
  ]
}`;

describe('a Foundry roll table', () => {
  it('goes by ranges, in their order, and not by weights', () => {
    const rows = [
      { min: 1, max: 5, text: '[2d4] imps' },
      { min: 6, max: 6, text: 'Troll' },
    ];
    expect(read(FEN)).toMatchObject({ notes: [] });
    expect(read(FEN).tables).toEqual([{ name: 'Fen', dice: '1d6', notes: 'Roll 1d4 times.\n\nThen rest.', rows }]);
  });

  it.each([
    [{ type: 'text', name: '', description: '<p>Reeds</p>' }, 'Reeds'],
    [{ name: 'Rope', description: 'Fifty feet.' }, 'Rope: Fifty feet.'],
    [{ type: 'document', name: 'Hag', description: '', documentUuid: 'Compendium.a.b.Actor.c' }, 'Hag'],
    [{ type: 'document', name: 'Ruins', documentUuid: 'Compendium.a.b.RollTable.c' }, '[Ruins]'],
    [{ type: 1, text: 'Ruins', documentCollection: 'RollTable', documentId: 'c' }, '[Ruins]'],
    [{ type: 0, text: 'Once a link', documentCollection: 'RollTable' }, 'Once a link'],
    [{ text: '[[/r 1d4 + 3]] eggs, [[d10 * 10]] gp' }, '[1d4+3] eggs, [d10*10] gp'],
    [{ text: '[[/gmr 2d6[fire] # heat]]' }, '[2d6]'],
    [{ text: '[[/r 1d4*10]]{1d4 x 10 feet} or [[/r 1d6]]{a few}' }, '[1d4*10] feet or [1d6] (a few)'],
    [{ text: '@UUID[Actor.x]{Eel}, @Item[y]{net}, @Actor[Heron]' }, 'Eel, net, Heron'],
    [{ text: 'See @UUID[RollTable.x]{Ruins} and @RollTable[St. Ide]' }, 'See [Ruins] and [St. Ide]'],
    [{ text: 'Be &amp;Reference[prone]' }, 'Be prone'],
    [{ text: 'AC 7 [12] {a|b}<script>alert(1)</script>' }, String.raw`AC 7 \[12\] \{a\|b\}`],
  ])('reads %j', (result, text) => {
    const preview = withResult(result);
    expect([textOf(preview), preview.notes]).toEqual([text, []]);
  });

  it.each([
    [{ text: '[[/save dexterity dc=12]]' }, 'dexterity DC 12', 'assumed'],
    [{ text: '[[1d6x6]]' }, '1d6x6', 'assumed'],
    [{ type: 'pack', text: 'Ruins', documentCollection: 'demo.tables', documentId: 'c' }, '[Ruins]', 'assumed'],
    [{ text: 'Eel', drawn: true }, 'Eel', 'assumed'],
    [{ text: '<img src="eel.png">Eel' }, 'Eel', 'skipped'],
    [{ text: '@UUID[Actor.aaaaBBBBcccc1234]' }, 'aaaaBBBBcccc1234', 'flagged'],
    [{ text: 'Eel', range: [2, 1] }, 'Eel', 'repaired'],
  ])('says what it did with %j', (result, text, kind) => {
    const preview = withResult(result);
    expect([textOf(preview), notesOf(preview)]).toEqual([text, [[kind, 1]]]);
  });

  it.each([
    ['', [1, 8], 'd8'],
    ['1d20 + @abilities.wis.mod', [1, 20], '1d20'],
    ['ceil(1d8/2)', [1, 4], 'd4'],
    ['1d66', [11, 66], 'd66'],
  ])('gives the formula %j a die, and says so', (formula, range, dice) => {
    const preview = withRanges(formula, range);
    expect([preview.tables[0]?.dice, notesOf(preview)]).toEqual([dice, [['assumed', 1]]]);
  });

  it('keeps a d66 that runs from 1 as one die of 66 sides', () => {
    expect(withRanges('1d66', [1, 66]).tables[0]?.dice).toBe('d66kh1');
  });

  it('keeps rows that overlap, and flags them and any gap by line', () => {
    const preview = read(FEN.replace('[6, 6]', '[4, 5]'));
    expect(rangesOf(preview)).toEqual([
      [1, 5],
      [4, 5],
    ]);
    expect(preview.notes).toEqual([
      { kind: 'flagged', line: 4, text: expect.stringContaining('no row for 6') },
      { kind: 'flagged', line: 4, text: expect.stringContaining('more than one row for 4–5') },
    ]);
  });

  it('names the line of a result that has no range', () => {
    const preview = read(FEN.replace('[6, 6]', 'null').replace('1d6', '1d5'));
    expect([rangesOf(preview), notesOf(preview)]).toEqual([[[1, 5]], [['skipped', 4]]]);
  });

  it('is read inside a code fence', () => {
    expect(read(['```json', FEN, '```', ''].join('\n')).tables).toEqual(read(FEN).tables);
  });

  it('falls back on weights when nothing has a range', () => {
    const preview = read({ name: 'Fen', results: [{ text: 'Eel', weight: 3 }, 'Heron'] });
    expect(preview.tables[0]).toMatchObject({ dice: 'd4', isWeighted: true, rows: [{ max: 3 }, { text: 'Heron' }] });
    expect(notesOf(preview)).toEqual([['assumed', 1]]);
  });

  it('links tables of one file by id, however they are listed', () => {
    const link = { type: 2, text: 'Old name', documentCollection: 'demo.all', documentId: 'b', range: [1, 2] };
    const tables = [
      { _id: 'a', name: 'Fen', formula: 'd2', results: [link] },
      { _id: 'b', name: 'Pools', formula: 'd2', results: [{ text: 'Eel', range: ['1', '2'] }] },
    ];
    for (const file of [tables, { items: tables }, tables.map((table) => JSON.stringify(table)).join('\n')]) {
      expect(read(file).tables.map(({ rows }) => rows[0]?.text)).toEqual(['[Pools]', 'Eel']);
    }
  });

  it.each([
    [FEN.slice(0, -8), 'It is JSON that breaks off on line 5.'],
    [FEN.replace('"results":', '"results"'), 'It is JSON that has a mistake on line 3.'],
    ['{"name":"Troll","type":"npc","items":[{"name":"Claw"}]}', 'not a Foundry roll table'],
    ['[1, 2]', 'not a Foundry roll table'],
    ['{"name":"Fen","results":["aaaaBBBBcccc1234"]}', 'only the ids'],
    ['['.repeat(100_000), 'nests more than 50 deep'],
  ])('refuses with the reason: %#', (text, reason) => {
    expect(() => read(text)).toThrow(reason);
  });

  it.each(['[2d6] wolves\n[1d4] bears', '{wolves}\n{bears}', '[1] Eel\n[2] Heron'])('leaves %j to others', (text) => {
    expect(jsonFormat.read(sourceOf(text))).toBeNull();
  });

  it('reads or refuses anything', () => {
    const field = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.array(fc.integer(), { maxLength: 3 }));
    const result = fc.dictionary(fc.constantFrom('type', 'text', 'name', 'range', 'weight', 'documentUuid'), field);
    const table = fc.record({ name: field, formula: field, flags: field, results: fc.array(result) });
    const tables = table.map((each) => JSON.stringify(each));
    expectReadOrRefused(jsonFormat, fc.oneof(fc.json(), tables, mutationsOf(FEN)));
  });
});
