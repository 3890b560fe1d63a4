import { Refusal } from '@shared/base/refusal';
import { pastedTablesFormat } from '@shared/exchange/importers/tables/loose-text/pasted-tables';
import { csvTablesFormat } from '@shared/exchange/importers/tables/sheets/csv-tables';
import { markdownTablesFormat } from '@shared/exchange/importers/tables/sheets/markdown-tables';
import { tableDraftSchema } from '@shared/model/tables/table';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { imported } from './imported';

const PIECES = [
  ...'\n\n\n,,;|||\t "-–+*`[]()^#\\<>',
  ...['1', '2', '3-4', '00', '0', '12+', '-1', '999999999', '2-Jan', '1;1-6', '50%', 'Eels', '\n|-|-|\n', 'd6', 'd66'],
  ...['dice: ', 'Roll', 'Weight', 'Result', 'Table,Dice,Roll,Result,Tag\n', '`dice: [[a^b]]`', 'Min,Max'],
];
const SOUND = [
  'Fen\nd6,Day,Night\n1-2,Eels,Hag\n4-Mar,"Otter, wet",-\n5+,Heron,Wisp',
  '# Fen\n| dice: d6 | Result | Weight |\n|-|-|-|\n| 1-2 | *Eels* | 2 |\n| 3–6 | `dice: [[a^b]]` | 4 |\n^b',
  'Fen\nRoll 2d6:\n2-6 Eels in\nthe reeds\n7 Hag 8 Wisp\n9+ Heron',
  'Monster,Weight\nEels,3\nHag,1.5',
];
const piece = fc.constantFrom(...PIECES);
const mutated = fc
  .tuple(fc.constantFrom(...SOUND), fc.array(fc.tuple(fc.nat(100), fc.nat(4), piece), { maxLength: 6 }))
  .map(([sound, edits]) =>
    edits.reduce((text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut), sound),
  );
const anyText = fc.oneof(
  fc.string({ unit: 'binary' }),
  fc.string({ unit: piece, maxLength: 60, size: 'max' }),
  mutated,
);

describe('any input', () => {
  it.each([markdownTablesFormat, csvTablesFormat, pastedTablesFormat])('gives sound $name or a refusal', (format) => {
    const property = fc.property(anyText, fc.constantFrom('', 'csv', 'md'), (text, extension) => {
      try {
        const reading = format.read({ name: 'Fen', extension, text, terrains: [], answers: {} });
        for (const table of reading?.tables ?? []) tableDraftSchema.parse(table);
        for (const { line } of reading?.notes ?? []) expect(line ?? 1).toBeLessThanOrEqual(text.split('\n').length);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
      }
    });
    fc.assert(property, { seed: 5, numRuns: 2000 });
  });

  it('is refused past the limits on rows and columns', () => {
    const rows = Array.from({ length: 50_001 }, () => `1,Eels`);
    expect(() => imported(`Weight,Result\n${rows.join('\n')}`, 'Fen.csv')).toThrow('50,000 is the limit for one table');
    expect(() => imported(`1${',a'.repeat(600)}\n2${',b'.repeat(600)}`, 'Fen.csv')).toThrow('more than 500 columns');
  });
});
