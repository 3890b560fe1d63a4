/** Every house rule is a cell that differs from the book's: an option, a figure, a travel number or a chase's method. */
import { z } from 'zod';
import { idSchema } from '../base/fields';

export const cellSchema = z.union([z.number(), z.boolean(), z.string().max(200)]);
export type Cell = z.infer<typeof cellSchema>;

const keySchema = z.string().regex(/^(?!constructor$)[a-z][\w-]{0,79}$/i);

/** By table, row and column. */
export const tableEditsSchema = z.record(idSchema, z.record(keySchema, z.record(keySchema, cellSchema)));
export type TableEdits = z.infer<typeof tableEditsSchema>;

/** By book: a rule set's id, `travel-` and the travel rules' id, or `chase`. So changing rules loses nothing. */
export type HouseRules = Record<string, TableEdits>;

/** A book, and as many of a table, a row and a column as are meant. */
export type RulePath = readonly [bookId: string, tableId?: string, rowId?: string, columnId?: string];

interface Branch {
  [key: string]: Branch | Cell;
}

function setIn(branch: Branch, [key = '', ...rest]: readonly (string | undefined)[], cell: Cell | undefined): void {
  const inner = Object(Object.hasOwn(branch, key) ? branch[key] : {}) as Branch;
  if (rest[0] !== undefined) setIn(inner, rest, cell);
  const value = rest[0] === undefined ? cell : Object.keys(inner).length > 0 ? inner : undefined;
  // JSON cannot keep −0.
  if (value === undefined) delete branch[key];
  else branch[key] = value === 0 ? 0 : value;
}

/** With no cell, all that is at the path goes back to the book. Nothing empty is kept. */
export function setHouseRule(houseRules: HouseRules, path: RulePath, cell?: Cell): void {
  setIn(houseRules, path, cell);
}

/** A book's options are a table with a single column. */
export function optionsIn(edits: TableEdits | undefined): Record<string, Cell | undefined> {
  return Object.fromEntries(Object.entries(edits?.options ?? {}).map(([id, { value }]) => [id, value]));
}

export function setOption(books: HouseRules, bookId: string, id: string, value?: Cell, usual?: Cell): void {
  setHouseRule(books, [bookId, 'options', id, 'value'], value === usual ? undefined : value);
}
