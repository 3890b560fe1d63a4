/** Finds the characters in a spreadsheet or a Markdown table, with a row or a column for each. */
import { readDelimited } from '../grids/delimited';
import { checkGridSize, type GridRow, widthOf } from '../grids/grid';
import { readMarkdownGrids } from '../grids/markdown';
import { isRollHeading } from '../tables/headings';
import { type ClassNames, isForeignClass, readCalling, readStrangeClass } from './calling';
import type { FoundSheets } from './find-in-text';
import { CLASS_LABEL, fieldPhrases, HEADING_CELL, NAME_LABEL, type Sheet } from './sheet';

const MOST_ROWS_ABOVE = 5;
const HIT_POINTS = /^(?:max\.? )?(?:hp|hit points|hits)$/i;
const SCORE = /^(?:str|strength|dex|dexterity)$/i;
const OF_MONSTERS = /^(?:(?:no\.?|#|number) ?app\w*|na|tt|treasure(?: type)?|cr|frequency|saves? as)$/i;
const OF_STAT_BLOCKS = /^(?:hd|hit dice)$/i;
const OF_FIGHTING = /^(?:#? ?at|att|attacks?|dmg|damage|ml|morale)$/i;
const OF_SPELLS = /^(?:range|duration|school|casting time|effect|description)$/i;

const labelOf = (cell: string): string => cell.replace(/[:.]$/, '').replaceAll('_', ' ');

/** Null unless these headings are of characters. The first row holds them. */
function sheetsUnder([header, ...rows]: readonly GridRow[], names: ClassNames): Sheet[] | null {
  const labels = header?.cells.map(labelOf) ?? [];
  const has = (words: RegExp): boolean => labels.some((label) => words.test(label));
  const nameAt = labels.findIndex((label) => NAME_LABEL.test(label));
  const classAt = labels.findIndex((label) => CLASS_LABEL.test(label));
  if (nameAt < 0 || has(OF_MONSTERS) || labels.some((label) => /^(?:roll|\d?d(?:\d+|%))$/i.test(label))) return null;
  const hasFigures = has(HIT_POINTS) || has(SCORE);
  const classes = rows.map(({ cells }) => cells[classAt] ?? '');
  const hasLevels =
    has(/^(?:level|lvl|lv)$/i) ||
    classes.some((words) => (readCalling(words, names) ?? readStrangeClass(words))?.levels.length);
  const isOfCreatures = has(OF_STAT_BLOCKS) && !has(SCORE) && (has(OF_FIGHTING) || !hasLevels);
  const isOfPeople = classes.some((words) => readCalling(words, names) || isForeignClass(words))
    ? (hasFigures || (hasLevels && !has(OF_SPELLS))) && !isOfCreatures
    : hasFigures && !has(OF_STAT_BLOCKS) && (classAt < 0 ? !/^name$/i.test(labels[nameAt] ?? '') : hasLevels);
  if (!isOfPeople) return null;
  return rows.map(({ line, cells }) => ({
    name: cells[nameAt] ?? '',
    line,
    phrases: cells.flatMap((cell, at) => {
      const label = labels[at] ?? '';
      return at === nameAt || label === '#' ? [] : fieldPhrases(label, cell, line);
    }),
  }));
}

function turned(rows: readonly GridRow[]): GridRow[] {
  return Array.from({ length: widthOf(rows) }, (_, column) => ({
    line: rows[0]?.line ?? 1,
    cells: rows.map(({ cells }) => cells[column] ?? ''),
  })).filter(({ cells }) => cells.some(Boolean));
}

function findInGrid(all: readonly GridRow[], names: ClassNames): { sheets: Sheet[]; rows: GridRow[] } | null {
  const start = all
    .slice(0, MOST_ROWS_ABOVE)
    .findIndex(({ cells }) => cells.some((cell) => NAME_LABEL.test(labelOf(cell))));
  if (start < 0) return null;
  // What stands below a gap is something else if it has a heading of its own.
  const end = all.findIndex(({ line, cells }, index) => {
    const filled = cells.filter(Boolean);
    const isAfterGap = index > start + 1 && line > (all[index - 1]?.line ?? 0) + 1;
    return (
      isAfterGap &&
      (filled.length < 2 || isRollHeading(filled[0] ?? '') || filled.some((cell) => OF_STAT_BLOCKS.test(cell)))
    );
  });
  const rows = all.slice(start, end < 0 ? undefined : end);
  if (rows.length < 2) return null;
  checkGridSize(rows);
  const sheets = sheetsUnder(rows, names) ?? sheetsUnder(turned(rows), names);
  return sheets && { sheets, rows };
}

export function findInGrids(text: string, names: ClassNames): FoundSheets {
  const found: FoundSheets = { sheets: [], lines: new Set() };
  if (!HEADING_CELL.test(text)) return found;
  const tables = readMarkdownGrids(text).map(({ rows }) => rows);
  for (const grid of tables.length > 0 ? tables : [readDelimited(text) ?? []]) {
    const { sheets = [], rows = [] } = findInGrid(grid, names) ?? {};
    const [first, last] = [rows[0], rows.at(-1)];
    if (!first || !last) continue;
    found.sheets = found.sheets.concat(sheets);
    const lastLine = last.line + last.cells.join('').split('\n').length - 1;
    for (let line = first.line; line <= lastLine; line++) found.lines.add(line);
  }
  return found;
}
