/** Cuts a grid into its tables, telling titles, headers and footers from rows. */

import { filledCells, type GridRow, widthOf } from '../../grids/grid';
import { quoted } from '../../reading';
import { isResultWord, isRollHeading, isWeightWord } from '../headings';
import { isPageLine } from '../page-lines';
import { isBlank, isFigure, roughRange } from '../roll-cells';
import type { TableImport } from '../table-import';

export interface Section {
  /** The rows above the header, such as a title. */
  above: GridRow[];
  header: GridRow | null;
  body: GridRow[];
}

const MOST_TITLE_ROWS = 20;

/** The column most like a table's rolls, or -1. */
export function keyColumnOf(rows: readonly GridRow[]): number {
  const sample = rows.slice(0, 200);
  const columns = Array.from({ length: widthOf(sample) }, (_, column) =>
    sample.map(({ cells }) => cells[column] ?? ''),
  );
  const counts = columns.map((cells) => cells.filter(isFigure).length);
  // A result may be "2d4" too, so it is the highest heading that counts.
  const headings = sample.map((row, at) => {
    const isOverRolls = (cell: string, column: number): boolean =>
      isRollHeading(cell) && (columns[column]?.findLastIndex(roughRange) ?? -1) > at;
    return at < MOST_TITLE_ROWS && filledCells(row).length > 1 ? row.cells.findIndex(isOverRolls) : -1;
  });
  const headed = headings.find((column) => column >= 0 && (counts[column] ?? 0) >= Math.max(...counts) / 10);
  const most = Math.max(1, ...counts);
  return headed ?? counts.findIndex((count) => count >= most / 2);
}

/** A total, a footnote or a page's footer, which nobody would miss. */
export function isAside(text: string): boolean {
  return (
    /^(?:[*†#]|(?:(?:grand |sub)?totals?|sum|notes?|source|generated|exported|printed|end of)\b)/i.test(text) ||
    isPageLine(text, '')
  );
}

export function skipRow(into: TableImport, row: GridRow): void {
  into.note('skipped', row.line, `${quoted(filledCells(row).join(', '))} is not a row of a table.`);
}

function isBodyRow({ cells }: GridRow, key: number): boolean {
  const cell = cells[key] ?? '';
  if (isFigure(cell)) return true;
  return isBlank(cell) && !cells.some(isRollHeading) && (cell !== '' || cells.some(roughRange));
}

function isSameRow(first: GridRow, second: GridRow | null): boolean {
  return second !== null && filledCells(first).join('\n') === filledCells(second).join('\n');
}

/** The header is the last row with two cells or more, unless another names the rolls or weights. */
function beginSection(into: TableImport, rows: GridRow[], key: number, inherited: GridRow | null): Section {
  const isKeyWord = (cell = ''): boolean => cell !== '' && (isRollHeading(cell) || isWeightWord(cell));
  const headed = rows.findLastIndex((row) => filledCells(row).length > 1 && isKeyWord(row.cells[key]));
  const at = headed >= 0 ? headed : rows.findLastIndex((row) => filledCells(row).length > 1 || row.cells[key] === '');
  const header = rows[at];
  if (!header) return { above: rows, header: inherited, body: [] };
  const section: Section = { above: rows.slice(0, at), header, body: [] };
  for (const row of rows.slice(at + 1)) placeStray(into, section, row, key);
  return section;
}

/** A row among the others that has no roll to be read. */
function placeStray(into: TableImport, section: Section, row: GridRow, key: number): void {
  const [lone = '', ...others] = filledCells(row);
  const last = section.body.at(-1);
  const column = row.cells[key] === '' ? row.cells.indexOf(lone) : (last?.cells.findLastIndex(Boolean) ?? key);
  if (isSameRow(row, section.header)) into.note('skipped', row.line, 'The header is repeated here.');
  else if (isPageLine(filledCells(row).join(' '), last?.cells.join(' ') ?? 'ROWS')) skipRow(into, row);
  else if (last && column !== key && others.length === 0 && /^[\p{Ll}(]/u.test(lone)) {
    last.cells[column] = `${last.cells[column] ?? ''} ${lone}`.trim();
    into.note('repaired', row.line, `${quoted(lone)} was joined to the row above.`);
  } else if (others.length > 0 || row.cells[key] === '') section.body.push(row);
  else if (last && /^\d\S* \S/.test(lone)) into.doubt(row.line, `${quoted(lone)} was left out: it is all in one cell.`);
  else skipRow(into, row);
}

function beginsAgain(section: Section, strays: readonly GridRow[], next: GridRow, key: number): boolean {
  const headers = strays.filter((row) => filledCells(row).length > 1 && isRollHeading(row.cells[key] ?? ''));
  if (headers.some((row) => !isSameRow(row, section.header))) return true;
  // Weights come in any order, so a row with a word for its weight is no header.
  const isMisweighted = (row: GridRow): boolean => filledCells(row).length > 1 && !isWeightWord(row.cells[key] ?? '');
  if (isWeightWord(section.header?.cells[key] ?? '') && strays.every(isMisweighted)) return false;
  const first = roughRange(section.body[0]?.cells[key] ?? '');
  const lastRow = section.body.findLast((row) => !isPageLine(filledCells(row).join(' '), next.cells.join(' ')));
  const last = roughRange(lastRow?.cells[key] ?? '');
  const range = roughRange(next.cells[key] ?? '');
  return Boolean(first && last && range && range.min <= first.min + 2 && range.min < last.max && first.min <= last.min);
}

export function sectionsOf(into: TableImport, rows: readonly GridRow[], key: number): Section[] {
  const sections: Section[] = [];
  let strays: GridRow[] = [];
  for (const row of rows) {
    let section = sections.at(-1);
    // "Monster, 1, 2, 3" heads a column for each level.
    const isNumberedHeader = !section && strays.length === 0 && isResultWord(row.cells[0] ?? '');
    if (isNumberedHeader || !isBodyRow(row, key)) {
      strays.push(row);
      continue;
    }
    if (!section || (strays.length > 0 && beginsAgain(section, strays, row, key))) {
      section = beginSection(into, strays, key, section?.header ?? null);
      sections.push(section);
    } else for (const stray of strays) placeStray(into, section, stray, key);
    strays = [];
    section.body.push({ line: row.line, cells: [...row.cells] });
  }
  const last = sections.at(-1);
  for (const footer of strays) {
    // Beside a shorter table, or as the wrapped end of the last row, it still belongs.
    if (last && (footer.cells[key] === '' || filledCells(footer).length === 1)) placeStray(into, last, footer, key);
    else if (!last || isAside(filledCells(footer).join(' ')) || isSameRow(footer, last.header)) skipRow(into, footer);
    else into.doubt(footer.line, `${quoted(filledCells(footer).join(', '))} was left out: it has no roll.`);
  }
  return sections;
}
