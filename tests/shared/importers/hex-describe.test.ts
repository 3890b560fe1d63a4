import { hexDescribeFormat } from '@shared/exchange/importers/hex-describe/hex-describe-format';
import { type Preview, readImport } from '@shared/exchange/importers/read-import';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { expectReadOrRefused, mutationsOf, sourceOf } from '../../support/mutated-imports';

const OTHERS = ';mood\n2,sly\n1,shy\n;lair 1\n1,a pit\n;lair 2\n1,a nest\n;sly cry\n1,Psst\n;shy cry\n1,Oh\n';

function read(content: string): Preview {
  return readImport({ fileName: 'fen.txt', content, terrains: [] });
}

const notesOf = ({ notes }: Preview) => notes.map(({ kind, line }) => [kind, line]);

/** The row text and notes of an entry on line 2. */
function entry(text: string): [string | undefined, unknown[]] {
  const preview = read(`;fen\n1,${text}\n${OTHERS};name for a hag\n1,Meg`);
  return [preview.tables[0]?.rows[0]?.text, notesOf(preview)];
}

describe('Hex Describe tables', () => {
  it('lay their entries out by weight, across blank lines and comments', () => {
    const { tables, notes } = read('# Fens\n;Fen # wet\n3,eels, mostly\n\n# more\n1,200 imps\n2,\n;fen\n1,reeds');
    const rows = [
      { min: 1, max: 3, text: 'eels, mostly' },
      { min: 4, max: 4, text: '200 imps' },
      { min: 5, max: 6, text: '' },
    ];
    expect(tables).toEqual([
      { name: 'Fen', dice: 'd6', isWeighted: true, rows },
      { name: 'fen', dice: '1', isWeighted: true, rows: [{ min: 1, max: 1, text: 'reeds' }] },
    ]);
    expect(notes).toEqual([]);
  });

  it('report by line what is stray, replaced, once only or empty', () => {
    const preview = read('1,early\n;fen\n1,old\n;fen\n0,king\nstray\n1,new\n;bog');
    expect(preview.tables.map(({ rows }) => rows.map(({ text }) => text))).toEqual([['king', 'new'], []]);
    const kinds = { 1: 'skipped', 2: 'skipped', 5: 'assumed', 6: 'skipped', 8: 'flagged' };
    expect(notesOf(preview)).toEqual(Object.entries(kinds).map(([line, kind]) => [kind, Number(line)]));
  });

  it.each([
    [' [2d6x10+5] eels, [mood]', ' [2d6x10+5] eels, [mood]'],
    ['[grey|[a|the] [mood]] heron', '[grey|[a|the] [mood]] heron'],
    ['[1d66]', '[d66kh1]'],
    ['[7] and [3*(2+1)] and [5-3]', '7 and 9 and 2'],
    ['[1d4-2>=1]', '[1|1|1|2]'],
    ['[1d4>=1<=9]', '[1d4]'],
    ['[[2d6]*10]', '[(2d6)*10]'],
    ['[lair [1d2]]', '[[lair 1]|[lair 2]]'],
    ['[[sly|shy] cry]', '[[sly cry]|[shy cry]]'],
    ['[[mood] cry]', '[[sly cry]|[sly cry]|[shy cry]]'],
    ['HD 2* or 3* {a|b}', String.raw`HD 2* or 3* \{a\|b\}`],
  ])('convert %j exactly', (text, rowText) => {
    expect(entry(text)).toEqual([rowText, []]);
  });

  it.each([
    ['[same mood]', '[mood]', 'assumed'],
    ['[with mood], [and mood]', '[mood], [mood]', 'assumed'],
    ['[here capitalize mood as temper]', '[mood]', 'assumed'],
    ['[1d6 as eels]', '[1d6]', 'assumed'],
    ['[name for a hag]', '[name for a hag]', 'assumed'],
    ['[d6]', '[d6]', 'repaired'],
    [' a **big *grey* [mood]** <i>eel</i>', ' a big grey [mood] eel', 'repaired'],
    ['very ', 'very ', 'assumed'],
    ['Meg[[redirect https://example.org/face]]', 'Meg', 'skipped'],
    ['[weather]', '[weather]', 'flagged'],
    ['[same temper]', String.raw`\[same temper\]`, 'flagged'],
    ['[store [mood] as temper]', String.raw`\[store \[mood\] as temper\]`, 'flagged'],
    ['[nearby mood]', String.raw`\[nearby mood\]`, 'flagged'],
    ['[temper?||cross]', String.raw`\[temper?\|\|cross\]`, 'flagged'],
    ['[lair [9d9]]', String.raw`\[lair \[9d9\]\]`, 'flagged'],
    ['[a|b [mood]', String.raw`\[a\|b [mood]`, 'flagged'],
  ])('say what became of %j', (text, rowText, kind) => {
    expect(entry(text)).toEqual([rowText, [[kind, 2]]]);
  });

  it.each([';Fen;Moor\n1;Eel;Hare\n2;Imp;Fox', ';Result\n1,2;Eel\n3,4;Imp', 'd2,Result\n1,Eel; or two\n2,Imp'])(
    'are not seen in the CSV %j',
    (text) => {
      expect(hexDescribeFormat.read(sourceOf(text))).toBeNull();
    },
  );

  it.each([
    [`;fen\n1,${'['.repeat(51)}`, 'Line 2 nests more than 50 deep.'],
    [';fen\n100001,eels', 'weights add up to 100000 at most'],
    [`;fen\n${'1,eel\n'.repeat(50_001)}`, 'has 50,001 rows'],
  ])('are refused past a limit: %#', (text, reason) => {
    expect(() => read(text)).toThrow(reason);
  });

  it('are read or refused, whatever is done to them', () => {
    const file = `;fen\n3,[2d4x10+1>=30] **imps** in [lair [1d2]]\n0,<b>[same mood]</b> [a|[[mood] cry]] [[1d6]*2]\n${OTHERS}`;
    const entries = fc.string({ unit: 'binary' }).map((text) => `;fen\n1,${text}`);
    expectReadOrRefused(hexDescribeFormat, fc.oneof(fc.string(), entries, mutationsOf(file)));
  });
});
