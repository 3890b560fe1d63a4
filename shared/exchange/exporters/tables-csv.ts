/// <reference path="../../base/text/papaparse.d.ts" />
import Papa from 'papaparse/papaparse.min.js';
import type { TableDraft } from '../../model/tables/table';
import { weightOf } from '../../rules/tables/weights';
import { guarded } from '../importers/grids/delimited';
import { withKindTagged } from '../importers/treasure/kind-tags';
import { hasTags, rollCell } from './table-cells';

/** Excel reads UTF-8 as such only after this mark. */
const BYTE_ORDER_MARK = '\uFEFF';

type Line = Partial<Record<'Table' | 'Dice' | 'Roll' | 'Result' | 'Weight' | 'Tag' | 'Notes', string>>;

function linesOf({ name, dice, isWeighted, notes = '', rows }: TableDraft): Line[] {
  const [first, ...rest] = rows.map(
    (row): Line => ({
      Table: name,
      Roll: rollCell(row),
      Result: row.text,
      Weight: isWeighted ? String(weightOf(row)) : '',
      Tag: row.tag ?? '',
    }),
  );
  return [{ Table: name, Weight: isWeighted ? '0' : '', ...first, Dice: dice, Notes: notes }, ...rest];
}

/** One sheet for any number of tables. Each row names its table, and the first has the dice and notes. */
export function tablesToCsv(tables: readonly TableDraft[]): string {
  const drafts = tables.map(withKindTagged);
  const headings: (keyof Line)[] = ['Table', 'Dice', 'Roll', 'Result'];
  if (drafts.some(({ isWeighted }) => isWeighted)) headings.push('Weight');
  if (drafts.some(({ rows }) => hasTags(rows))) headings.push('Tag');
  if (drafts.some(({ notes }) => notes)) headings.push('Notes');
  const rows = drafts.flatMap(linesOf).map((line) => headings.map((heading) => guarded((line[heading] ?? '').trim())));
  // A spreadsheet set to another delimiter would otherwise begin a new cell, and so perhaps a formula, at one of these.
  const quotes = (cell: string): boolean => /[;\t|]/.test(cell);
  return `${BYTE_ORDER_MARK}${Papa.unparse([headings, ...rows], { quotes })}\r\n`;
}
