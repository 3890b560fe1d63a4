import { tablesToCsv } from '@shared/exchange/exporters/tables-csv';
import { tablesToMarkdown } from '@shared/exchange/exporters/tables-markdown';
import type { TableDraft } from '@shared/model/tables/table';
import { byWeight } from '@shared/rules/tables/weights';
import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { imported } from '../importers/tables/imported';

const AWKWARD = [
  ...'|"\'\\\n\t ,;=+-@[]{}()*_`<>&#^~!é',
  ...[
    '1-2',
    '2-Jan',
    '00',
    'Eels',
    'Roll',
    'd6',
    '<br>',
    '&amp;',
    '[2d6]',
    '[[a]]',
    '[d66]',
    '[a|[b|c]]',
    '{2-8 eels}',
    '[Eels]',
    '\u00a0',
    '-->',
    '`dice: 2d4`',
    ' ### ',
    '\n|-|-|\n',
  ],
];
const text = fc
  .oneof(fc.string({ unit: fc.constantFrom(...AWKWARD) }), fc.string({ unit: 'grapheme' }))
  .map((written) => written.trim());
const words = text.filter((written) => written !== '');
const row = fc.record(
  { min: fc.integer({ min: -5, max: 120 }), extra: fc.nat(5), text, tag: fc.constantFrom('lair', 'a-2') },
  { requiredKeys: ['min', 'extra', 'text'], noNullPrototype: true },
);
const table = fc
  .tuple(
    fc.record({ name: words, notes: words }, { requiredKeys: ['name'], noNullPrototype: true }),
    fc.constantFrom('weighted', 'd6', '1d100', 'd%', 'd8 + d12', 'd66', '2d6-7', '2-8', '-d4', '2d6*10', '1'),
    fc.array(row, { maxLength: 6 }),
  )
  .map(([head, dice, drawn]): TableDraft => {
    const rows = drawn.map(({ extra, ...rest }) => ({ ...rest, max: rest.min + extra }));
    return { ...head, ...(dice === 'weighted' ? byWeight(rows, ({ min, max }) => max - min + 1) : { dice, rows }) };
  });
const tables = fc.uniqueArray(table, { minLength: 1, maxLength: 4, selector: ({ name }) => name });

const FEN: TableDraft = {
  name: 'Fen',
  dice: 'd4',
  rows: [
    { min: 1, max: 2, text: '[2d4] eels, [fat|thin]' },
    { min: 3, max: 3, text: '=1+1' },
    { min: 4, max: 4, text: '1-2' },
  ],
};

describe('exported tables', () => {
  it.each([
    ['Tables.md', tablesToMarkdown],
    ['Tables.csv', tablesToCsv],
  ])('come back from %s as they left', (fileName, write) => {
    const property = fc.property(tables, fc.boolean(), (drafts, isPasted) => {
      const preview = imported(write(drafts), isPasted ? null : fileName);
      expect(preview.tables).toEqual(drafts);
      expect(preview.notes.filter(({ kind }) => kind !== 'flagged')).toEqual([]);
    });
    fc.assert(property, { seed: 5, numRuns: 500 });
  });

  it('stay text in a spreadsheet', () => {
    expect(Papa.parse(tablesToCsv([FEN]), { skipEmptyLines: true }).data).toEqual([
      ['Table', 'Dice', 'Roll', 'Result'],
      ['Fen', 'd4', '1–2', '[2d4] eels, [fat|thin]'],
      ['Fen', '', '3', "'=1+1"],
      ['Fen', '', '4', "'1-2"],
    ]);
  });

  it('still import as version 0.1.0 wrote them', () => {
    const note =
      '## Fen\n\n> [!note]\n> By night\n\n| dice: d66 | Result |\n| --- | --- |\n| −2 to 0 | [2d4] eels, [fat\\|thin] |\n| 11–66 | \\`Hag\\` {2 wolves} |\n\n^fen\n';
    const rows = [
      { min: -2, max: 0, text: '[2d4] eels, [fat|thin]' },
      { min: 11, max: 66, text: '`Hag` {2 wolves}' },
    ];
    expect(imported(note, 'Tables.md').tables).toEqual([{ name: 'Fen', dice: 'd66', notes: 'By night', rows }]);
  });

  it('come back with the edits that were made in Obsidian', () => {
    const rows = ['2d4 eels', '{2d6 otters}', 'A [fat|thin] hag'].map((text, at) => ({
      min: at + 1,
      max: at + 1,
      text,
    }));
    const note = tablesToMarkdown([{ name: 'Fen', dice: 'd4', rows }])
      .replace('| 1 ', '| 4 | Fog |\n| 1 ')
      .replace('` eels', '` pike')
      .replace('| thin', '| lean');
    const texts = imported(note, 'Tables.md').tables.map((table) => table.rows.map(({ text }) => text));
    expect(texts).toEqual([['Fog', '[2d4] pike', '{2d6 otters}', 'A [fat|lean] hag']]);
  });

  it('give no creature for a stat line in a row', () => {
    const text = '2d4 bog imps: AC 7, HD 1+1, hp 5, MV 90, #AT 1, D 1-6, Save F1, ML 8, AL C';
    const table = { name: 'Fen', dice: 'd2', rows: [{ min: 1, max: 2, text }] };
    expect(imported(tablesToMarkdown([table]))).toMatchObject({ tables: [table], creatures: [] });
  });
});
