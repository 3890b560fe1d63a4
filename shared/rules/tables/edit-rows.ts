/** Changes to a table's rows, as plain functions, so that the editor can show a cell's effect before it is kept. */

import { diceRange } from '../../base/dice/expression';
import { parseDice } from '../../base/dice/parse-dice';
import { refuse } from '../../base/refusal';
import { MOST_ROWS_IN_A_TABLE, type Table, type TableRow } from '../../model/tables/table';
import { evenRanges, nextTotal, type Range } from './coverage';
import type { Names } from './names';
import { readRange } from './range';
import { textToParts } from './row-text';
import { guessingIn } from './table-kinds';
import { byWeight, weightOf } from './weights';

export function withRows(table: Table, rows: TableRow[]): Table {
  if (rows.length > MOST_ROWS_IN_A_TABLE) refuse(`A table has at most ${MOST_ROWS_IN_A_TABLE} rows.`);
  return table.isWeighted ? { ...table, ...byWeight(rows, weightOf) } : { ...table, rows };
}

function typedRange(table: Table, typed: string): Range {
  if (table.isWeighted) {
    const weight = /^\s*\d{1,6}\s*$/.test(typed) ? Number(typed) : 0;
    return weight > 0 ? { min: 1, max: weight } : refuse('A weight is a whole number from 1 up.');
  }
  const range = readRange(typed, diceRange(parseDice(table.dice)));
  return range ?? refuse('Write a number or a range, such as 7, 3-5, 12+ or 2 or less.');
}

export interface CellTexts {
  range?: string | undefined;
  text?: string | undefined;
}

/** The first total after the row above, if the dice have one left, and otherwise one that is flagged. */
function blankRow(table: Table, above: TableRow | undefined): TableRow {
  const after = above?.max ?? Number.NEGATIVE_INFINITY;
  const total = nextTotal(table.dice, after) ?? after + 1;
  return { min: total, max: total, parts: [] };
}

/** Types over the cells from one row down, adding rows past the end. */
export function withCells(table: Table, names: Names, firstRow: number, cells: readonly CellTexts[]): Table {
  const rows = [...table.rows];
  for (const [offset, { range, text }] of cells.entries()) {
    const index = Math.min(firstRow, table.rows.length) + offset;
    const { isEvent, ...row } = rows[index] ?? blankRow(table, rows[index - 1]);
    rows[index] = {
      ...row,
      ...(range === undefined ? {} : typedRange(table, range)),
      ...(text === undefined
        ? isEvent && { isEvent }
        : { parts: textToParts(text.trim(), names, guessingIn(table, text.trim())) }),
    };
  }
  return grownToFit(table, withRows(table, rows));
}

/** A list typed under one plain die, a row to a face, takes a bigger die as it grows. */
function grownToFit(before: Table, table: Table): Table {
  const isList = table.rows.every(({ min, max }, index) => min === index + 1 && max === min);
  const isFull = before.dice === byWeight(before.rows, () => 1).dice && before.rows.length > 0;
  return isList && isFull && table.rows.length > before.rows.length
    ? { ...table, dice: byWeight(table.rows, () => 1).dice }
    : table;
}

/** Results change places, and the ranges stay where they are. A weight goes with its result. */
export function withRowMoved(table: Table, from: number, to: number): Table {
  const moved = table.rows[from] ?? refuse('That row is gone.');
  const rows = table.rows.toSpliced(from, 1).toSpliced(to, 0, moved);
  if (table.isWeighted) return withRows(table, rows);
  return {
    ...table,
    rows: table.rows.map(({ min, max }, index) => ({ ...(rows[index] ?? moved), min, max })),
  };
}

/** Below the row at `index`: a blank one, or its copy. */
export function withRowAdded(table: Table, index: number, isCopy: boolean): Table {
  const above = table.rows[index];
  const blank = blankRow(table, above);
  const range = table.isWeighted ? {} : { min: blank.min, max: blank.max };
  const added = isCopy && above ? { ...above, ...range } : blank;
  return withRows(table, table.rows.toSpliced(index + 1, 0, added));
}

export function withEvenRanges(table: Table): Table {
  const ranges = table.isWeighted
    ? table.rows.map(() => ({ min: 1, max: 1 }))
    : evenRanges(table.dice, table.rows.length);
  return withRows(
    table,
    table.rows.map((row, index) => ({ ...row, ...ranges[index] })),
  );
}
