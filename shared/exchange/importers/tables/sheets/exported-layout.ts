/** Reads tables as Hexmarch exports them. Nothing here is guessed or mended, so they come back as they left. */

import { diceProblem, dieOf } from '../../../../base/dice/parse-dice';
import type { RowDraft, TableDraft } from '../../../../model/tables/table';
import { readRange } from '../../../../rules/tables/range';
import { weightOf } from '../../../../rules/tables/weights';
import type { GridRow } from '../../grids/grid';
import type { TableImport } from '../table-import';

export interface ExportedTable {
  name: string;
  dice: string;
  notes: string;
  line: number;
  isWeighted: boolean;
  rows: { line: number; roll: string; text: string; weight: string; tag: string }[];
}

function rowOf({ roll, text, tag }: ExportedTable['rows'][number]): RowDraft | null {
  const range = /^−?(?:0|[1-9]\d*)(?:(?:[–-]| to )−?(?:0|[1-9]\d*))?$/.test(roll) ? readRange(roll) : null;
  return range && { ...range, text, ...(tag !== '' && { tag }) };
}

/** Null when it has been edited into something that needs the ordinary reader. */
export function exportedDraft({ name, dice, notes, isWeighted, rows: written }: ExportedTable): TableDraft | null {
  const rows = written.flatMap((row) => rowOf(row) ?? []);
  if (name === '' || diceProblem(dice) !== null || rows.length < written.length) return null;
  return { name, dice, ...(isWeighted && { isWeighted }), ...(notes !== '' && { notes }), rows };
}

/** Weights only say that a table is shown by weight, and one whose rows were edited may no longer be fit for that. */
export function addExported(into: TableImport, table: ExportedTable, { isWeighted, ...draft }: TableDraft): void {
  const { rows, dice, name } = draft;
  const stale = table.rows.find(({ weight }, index) => {
    const row = rows[index];
    return !row || weight !== String(weightOf(row)) || row.min !== (rows[index - 1]?.max ?? 0) + 1;
  });
  const isSound = !stale && dice.replace(/^1d/, 'd') === dieOf(rows.at(-1)?.max ?? 1);
  if (isWeighted && !isSound)
    into.note(
      'assumed',
      stale?.line ?? table.line,
      `The weights and rolls of ${name} disagree, so the rolls are used.`,
    );
  into.freshName(name);
  const lines = table.rows.map(({ line }) => line);
  into.add({ ...draft, ...(isWeighted && isSound && { isWeighted }) }, table.line, lines);
}

/** Finds a row's cells by their headings, or gives null if the header has any but these. */
export function cellsByHeading(
  header: GridRow,
  known: readonly string[],
): ((row: GridRow, heading: string) => string) | null {
  const headings = header.cells.map((cell) => cell.toLowerCase());
  const filled = headings.filter((heading) => heading !== '');
  if (filled.some((heading) => !known.includes(heading)) || new Set(filled).size < filled.length) return null;
  return (row, heading) => row.cells[headings.indexOf(heading)] ?? '';
}

export function fitsHeader(row: GridRow, header: GridRow): boolean {
  return row.cells.every((cell, column) => cell === '' || Boolean(header.cells[column]));
}
