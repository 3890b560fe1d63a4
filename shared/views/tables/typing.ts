/// <reference path="../../base/text/papaparse.d.ts" />

import Papa from 'papaparse/papaparse.min.js';
import { orRefusal } from '../../base/refusal';
import { type Library, specialLinkSchema, type Table } from '../../model/tables/table';
import { type CellTexts, withCells } from '../../rules/tables/edit-rows';
import { namesIn } from '../../rules/tables/names';
import { readRange } from '../../rules/tables/range';

const NUMBERED_LINE = /^(\d+(?: ?[-–—] ?\d+|\+| or (?:less|more))?)[.):]? +(\S.*)$/;

/** Lines that are pasted into the editor fill the cells below, as they would in a spreadsheet. */
export function pastedCells(text: string, column: keyof CellTexts): CellTexts[] {
  const { data } = Papa.parse(text, { delimiter: '\t', quoteChar: text.includes('\t') ? '"' : '\0' });
  const lines = data
    .map((cells) => cells.map((cell) => cell.trim()).filter(Boolean))
    .filter(({ length }) => length > 0);
  const split = lines.map((cells) =>
    cells.length > 1 ? cells : (NUMBERED_LINE.exec(cells[0] ?? '')?.slice(1) ?? cells),
  );
  const hasTabs = lines.some(({ length }) => length > 1);
  const starts = split.map(([first = '', second]) => (second === undefined ? null : readRange(first)?.min) ?? null);
  // "2 wolves" and "1 bear" begin with counts. Row numbers rise.
  const isRanged = starts.every((start, index) => start !== null && (hasTabs || start > (starts[index - 1] ?? -1e9)));
  if (isRanged) return split.map(([range, ...rest]) => ({ range, text: rest.join(', ') }));
  const isOnlyRanges = column === 'range' && lines.every(([first = '']) => readRange(first));
  return lines.map((cells) => (isOnlyRanges ? { range: cells[0] } : { text: cells.join(', ') }));
}

export const MOST_SUGGESTIONS = 6;

/** A bracket that is still open at the end of the text, and a count if one follows it. */
export const OPEN_LINK = /([[{])((?:\d\S{0,10} )?)([^[\]{}|]{0,60})$/;

/** The names that could finish a link that is being typed. */
export function suggestionsFor({ tables, creatures }: Library, text: string): string[] {
  const [, bracket, , begun = ''] = OPEN_LINK.exec(text) ?? [];
  if (!bracket) return [];
  const names =
    bracket === '{'
      ? Object.values(creatures).map(({ plural }) => plural)
      : [...Object.values(tables).map(({ name }) => name), ...specialLinkSchema.options];
  const at = (name: string): number => name.toLowerCase().indexOf(begun.toLowerCase());
  const found = [...new Set(names)].filter((name) => at(name) >= 0);
  return found.sort((a, b) => Math.sign(at(a)) - Math.sign(at(b)) || a.localeCompare(b)).slice(0, MOST_SUGGESTIONS);
}

export function completed(text: string, name: string): string {
  return text.replace(OPEN_LINK, (_, bracket, count) => (bracket === '{' ? `{${count}${name}}` : `[${name}]`));
}

/** The table as it would be with these cells kept. A range that is half typed changes nothing yet. */
export function whileTyping(library: Library, table: Table, row: number, cells: CellTexts): Table {
  const typed = orRefusal(() => withCells(table, namesIn(library), row, [cells]));
  return typeof typed === 'string' ? table : typed;
}
