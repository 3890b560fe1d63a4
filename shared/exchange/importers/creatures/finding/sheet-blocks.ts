import { listed } from '../../../../base/text/wording';
import type { ImportNote } from '../../../../play/importing/import-note';
import type { DelimitedRow } from '../../grids/delimited';
import { htmlToText } from '../../html-text';
import { quoted } from '../../reading';
import { type Field, fieldCalled } from '../labels';
import type { Fields, StatBlock } from '../stat-block';
import { looksLikeField } from './block-names';

interface Header {
  row: DelimitedRow;
  /** The field of each column. */
  fields: (Field | undefined)[];
}

const MOST_COLUMNS = 200;
const LONGEST_HEADING = 60;

/** A lower rank is a closer match: "HD" before "HD#", and both before "HD (average)". */
function fieldHeaded(heading: string): { field: Field; rank: number } | null {
  if (heading.length > LONGEST_HEADING) return null;
  const exact = fieldCalled(heading);
  if (exact) return { field: exact, rank: heading.endsWith('#') ? 1 : 0 };
  const opening = /^#? ?(?:mv|[A-Z]{2,}(?![A-Z])|[A-Za-z][a-z]+)/.exec(heading.replace(/^mv/i, 'mv'))?.[0] ?? '';
  const loose = /\d/.test(heading) ? undefined : (fieldCalled(heading.replace(/[([].*/, '')) ?? fieldCalled(opening));
  return loose ? { field: loose, rank: 2 } : null;
}

/** The field of each heading. Of those that fit a field equally well, the fullest is used. */
function fieldsHeaded(headings: readonly string[], filled: (column: number) => number): Header['fields'] {
  const candidates = headings
    .flatMap((heading, column) => {
      const match = fieldHeaded(heading);
      return match ? { ...match, column } : [];
    })
    .sort((a, b) => a.rank - b.rank || filled(b.column) - filled(a.column));
  const fields: Header['fields'] = headings.map(() => undefined);
  for (const { field, column } of candidates) if (!fields.includes(field)) fields[column] = field;
  return fields;
}

/** Null when it is not a header. */
function headerOf(row: DelimitedRow, below: readonly DelimitedRow[]): Header | null {
  const { cells } = row;
  if (cells.length > MOST_COLUMNS || cells.some((cell) => /^-?\d+$/.test(cell))) return null;
  const fields = fieldsHeaded(cells, (column) => below.filter((each) => each.cells[column]).length);
  const has = (...wanted: Field[]): boolean => wanted.some((field) => fields.includes(field));
  const hasArmour = has('armourClass', 'ascendingArmour');
  const hasEnoughElse = has('name') && has('attacks', 'damage', 'movement');
  if (!(hasArmour ? has('hitDice', 'hitPoints') || hasEnoughElse : has('hitDice') && hasEnoughElse)) return null;

  // Without a heading for names, they are in the first unclaimed column that holds words.
  const wordy = fields.findIndex((field, column) => !field && /^\p{L}{2}/u.test(below[0]?.cells[column] ?? ''));
  if (!has('name') && wordy >= 0) fields[wordy] = 'name';
  return { row, fields };
}

export interface Sheet {
  blocks: StatBlock[];
  notes: ImportNote[];
}

const MOST_TITLE_ROWS = 30;
const SAMPLE_ROWS = 20;
const DIE = /^(?:dice: ?)?(?:\d*d(?:\d+|%)(?: roll)?|roll|die|dice|die roll)\b|^d%/i;

function unusedColumns({ row, fields }: Header): ImportNote[] {
  const unused = row.cells.filter((cell, column) => cell !== '' && !fields[column]).map(quoted);
  const text = `Columns kept only in each creature's source text: ${listed(unused)}.`;
  return unused.length > 0 ? [{ kind: 'skipped', line: row.line, text }] : [];
}

function readRow(
  { line, cells, hasStrayQuote }: DelimitedRow,
  header: Header,
  title: string,
  { blocks, notes }: Sheet,
): void {
  const fields: Fields = {};
  for (const [column, field] of header.fields.entries()) if (field) fields[field] = cells[column] ?? '';
  const figures = [
    fields.armourClass,
    fields.ascendingArmour,
    fields.hitDice,
    fields.hitPoints,
    fields.damage,
    fields.movement,
  ];
  const name = fields.name ?? title;
  if (name === '' || !figures.some((figure) => figure && figure !== '-')) {
    notes.push({
      kind: 'skipped',
      line,
      text: `${quoted(cells.filter(Boolean).join(', '))} has no ${name ? 'figures' : 'name'}.`,
    });
    return;
  }
  if (/^(?:(?:grand |sub-?)?totals?|sum|average):?$/i.test(name)) {
    notes.push({ kind: 'skipped', line, text: `${quoted(name)} is a row of totals.` });
    return;
  }
  if (hasStrayQuote || cells.slice(header.fields.length).some(Boolean)) {
    const fault = hasStrayQuote ? 'a quotation mark that is never closed' : 'more cells than the header';
    notes.push({
      kind: 'flagged',
      line,
      text: `${name}: the row has ${fault}, so its figures may be in the wrong columns.`,
    });
  }
  const sourceText = cells
    .flatMap((cell, column) => (cell === '' ? [] : `${header.row.cells[column] || '?'}: ${cell}`))
    .join('\n');
  blocks.push({ line, name, isNameGuessed: fields.name === undefined || looksLikeField(name), fields, sourceText });
}

/** A list that was scraped from the web keeps its markup. A footnote's mark must not join the figure before it. */
function withoutMarkup(row: DelimitedRow): DelimitedRow {
  const plain = (cell: string): string =>
    /<\/?[a-z][^<>]*>|&#?\w+;/i.test(cell)
      ? htmlToText(cell.replace(/<sup\b/gi, ' $&'))
      : cell.replace(/^\*\*(.+)\*\*$/, '$1');
  return { ...row, cells: row.cells.map(plain) };
}

/** A creature to a row. Null for any other grid, and for a random table that has columns of figures. */
export function readSheet(printed: readonly DelimitedRow[], title: string): Sheet | null {
  const start = printed.slice(0, MOST_TITLE_ROWS).findIndex((row) => headerOf(withoutMarkup(row), []));
  if (start < 0) return null;
  const rows = printed.map(withoutMarkup);
  if (rows[start]?.cells.some((cell, column) => column < 2 && DIE.test(cell))) return null;
  const sheet: Sheet = { blocks: [], notes: [] };
  let header: Header | null = null;
  for (const [index, row] of rows.entries()) {
    const found =
      row.cells.some((cell) => /^\d/.test(cell)) && index !== start
        ? null
        : headerOf(row, rows.slice(index + 1, index + SAMPLE_ROWS));
    if (found) {
      header = found;
      sheet.notes.push(...unusedColumns(header));
    } else if (header) readRow(row, header, title, sheet);
    else
      sheet.notes.push({
        kind: 'skipped',
        line: row.line,
        text: `${quoted(row.cells.filter(Boolean).join(', '))} is above the header.`,
      });
  }
  // A sentence that lists "AC, HD and damage" splits like a header, but no figures follow it.
  const figured = sheet.blocks.filter(({ fields }) =>
    [fields.armourClass, fields.hitDice, fields.hitPoints].some((text) => /^\W?\d/.test(text ?? '')),
  );
  return figured.length * 2 > sheet.blocks.length ? sheet : null;
}

/** Why rows that open with a header for creatures gave none, or null when they have no such header. */
export function emptySheetProblem([first, ...below]: readonly DelimitedRow[]): string | null {
  const column = (first && headerOf(first, below))?.fields.indexOf('name') ?? -1;
  if (column < 0 || below.some(({ cells }) => cells[column])) return null;
  return `It has a header for creatures, but ${below.length === 0 ? 'no rows under it' : 'no row has a name'}.`;
}

/** A field list that a spreadsheet saved, with its labels down the first column, as tabbed lines. Otherwise null. */
export function sidewaysSheet(rows: readonly DelimitedRow[]): string | null {
  const labels = new Set(
    rows
      .slice(0, MOST_COLUMNS)
      .map(({ cells: [first = '', second] }) => second && first.length < 30 && fieldCalled(first)),
  );
  if (!labels.has('armourClass') || !labels.has('hitDice')) return null;
  const lines: string[] = [];
  for (const { line, cells } of rows) lines[line - 1] = cells.join('\t').replaceAll('\n', ' ');
  return Array.from(lines, (line = '') => line).join('\n');
}
