/** Tables of a rule set that the referee can edit. They stay in code, and a campaign stores only its differences. */

import { diceProblem } from '../../../base/dice/parse-dice';
import { byAge } from '../../../base/oldest-first';
import { listed } from '../../../base/text/wording';
import type { Cell, TableEdits } from '../../../model/house-rules';
import type { Speech } from '../speech';
import { hasKit } from '../speech';

export type Column = { label: string } & (
  | { kind: 'whole'; min: number; max: number }
  | { kind: 'dice' | 'text' }
  | { kind: 'choice'; options: Record<string, string> }
);

export interface RuleTable<RowId extends string = string, Row extends object = object> {
  id: string;
  title: string;
  note?: string;
  /** The fields of a row that can be edited. A row that lacks one has no cell there. */
  columns: Record<string, Column>;
  rows: Record<RowId, Row>;
  rowLabel(rowId: RowId): string;
  /** What is wrong between the cells of a row, such as ranges out of order. */
  rowProblem?(row: Row): string | null;
  /** The cells that follow from others in an edited row, unless they are edited themselves. */
  following?(book: Row, edited: Row): Partial<Row>;
  /** For a list that the referee adds rows to: what a new one holds. */
  blankRow?: Row;
}

export function wholeColumn(label: string, min = -20, max = 20): Column {
  return { label, kind: 'whole', min, max };
}

export function diceColumn(label: string): Column {
  return { label, kind: 'dice' };
}

/** A table of named numbers, which `numberIn` reads. */
export function numberTable<RowId extends string>(
  id: string,
  title: string,
  heading: string,
  entries: Record<RowId, readonly [label: string, value: number]>,
): RuleTable<RowId, { value: number }> {
  const rows = Object.entries<readonly [string, number]>(entries).map(([rowId, [, value]]) => [rowId, { value }]);
  return {
    id,
    title,
    columns: { value: wholeColumn(heading) },
    rows: Object.fromEntries(rows),
    rowLabel: (rowId) => entries[rowId][0],
  };
}

export function cellProblem(column: Column, cell: Cell): string | null {
  if (column.kind === 'whole') {
    const fits = typeof cell === 'number' && Number.isInteger(cell) && cell >= column.min && cell <= column.max;
    return fits ? null : `Use a whole number from ${column.min} to ${column.max}.`;
  }
  if (typeof cell !== 'string') return `Write it as text.`;
  if (column.kind === 'dice') return diceProblem(cell);
  if (column.kind !== 'choice' || Object.hasOwn(column.options, cell)) return null;
  return `Choose ${listed(Object.values(column.options), 'or')}.`;
}

/** An edit that does not fit, which only a file edited by hand can hold, leaves the book's figure. */
export function editedRow<Row extends object>(
  table: RuleTable<string, Row>,
  row: Row,
  cells: Record<string, Cell>,
): Row {
  const fitting = Object.entries(table.columns).flatMap(([columnId, column]) => {
    const cell = cells[columnId];
    return cell !== undefined && Reflect.get(row, columnId) !== undefined && !cellProblem(column, cell)
      ? [[columnId, cell]]
      : [];
  });
  const own = Object.fromEntries(fitting);
  return { ...row, ...table.following?.(row, { ...row, ...own }), ...own };
}

/** All that a table needs of the rules in play. */
interface Edited {
  edits?: TableEdits;
  set?: { speech: Speech };
}

const edited = new WeakMap<object, WeakMap<object, object>>();

/** A table's rows under these rules. Rule functions read every editable figure through this. */
export function rowsOf<RowId extends string, Row extends object>(
  { edits, set }: Edited,
  table: RuleTable<RowId, Row>,
): Record<RowId, Row> {
  const own = edits?.[table.id];
  if (!own) return table.rows;
  const byTable = edited.get(own) ?? new WeakMap();
  edited.set(own, byTable);
  if (!byTable.has(table)) {
    const rows: Record<string, Row> = { ...table.rows };
    for (const [rowId, cells] of Object.entries(own).sort(([a], [b]) => byAge(a, b))) {
      const row = rows[rowId] ?? table.blankRow;
      if (row) rows[rowId] = editedRow(table, row, cells);
    }
    // Kit that the rule set lacks follows the house rules of what it counts as, unless it has its own.
    for (const [id, kin] of Object.entries(set?.speech.lacks ?? {})) {
      const [row, cells] = [rows[id], kin && own[kin]];
      if (row && cells && !own[id]) rows[id] = editedRow(table, row, cells);
    }
    byTable.set(table, rows);
  }
  return byTable.get(table) as Record<RowId, Row>;
}

/** A row for kit that the rule set lacks is listed only while it has a house rule of its own. */
export function isListed({ set, edits }: Edited, table: Pick<RuleTable, 'id'>, rowId: string): boolean {
  return !set || hasKit(set.speech, rowId) || Boolean(edits?.[table.id]?.[rowId]);
}

export function numberIn<RowId extends string>(
  rules: Edited,
  table: RuleTable<RowId, { value: number }>,
  rowId: RowId,
): number {
  return rowsOf(rules, table)[rowId].value;
}
