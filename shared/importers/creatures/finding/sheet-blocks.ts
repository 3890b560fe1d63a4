import { listed } from '../../../text/wording';
import type { DelimitedRow } from '../../grids/delimited';
import type { ImportNote } from '../../reading';
import { type Field, fieldCalled } from '../labels';
import { quoted } from '../remarks';
import type { Fields, StatBlock } from '../stat-block';

export interface Sheet {
  blocks: StatBlock[];
  notes: ImportNote[];
}

interface Header {
  row: DelimitedRow;
  /** The field of each column. */
  fields: (Field | undefined)[];
}

const MOST_COLUMNS = 200;
const MOST_TITLE_ROWS = 30;
const DIE = /^(?:dice: ?)?(?:\d*d(?:\d+|%)(?: roll)?|roll|die|dice|die roll)\b|^d%/i;

/** "Attack short", "MVturn" and "AC (descending)" are known by their first word. */
function fieldOpening(header: string): Field | undefined {
  return (
    fieldCalled(/^#? ?(?:[A-Z]{2,}(?![A-Z])|[A-Za-z][a-z]+)/.exec(header)?.[0] ?? '') ??
    fieldCalled(header.replace(/[([].*/, ''))
  );
}

function headerOf(row: DelimitedRow): Header | null {
  const { cells } = row;
  if (cells.length > MOST_COLUMNS || cells.some((cell) => /^-?\d+$/.test(cell))) return null;
  const fields: Header['fields'] = cells.map(() => undefined);
  for (const find of [fieldCalled, (cell: string) => (/\d/.test(cell) ? undefined : fieldOpening(cell))]) {
    for (const [column, cell] of cells.entries()) {
      const field = cell.length > 60 || fields[column] ? undefined : find(cell);

      if (field && !fields.includes(field)) fields[column] = field;
    }
  }
  const has = (...wanted: Field[]): boolean => wanted.some((field) => fields.includes(field));
  const [hasArmour, hasDice] = [has('armourClass', 'ascendingArmour'), has('hitDice', 'hitPoints')];
  const isSheet =
    (hasArmour && hasDice) || ((hasArmour || has('hitDice')) && has('name') && has('attacks', 'damage', 'movement'));
  return isSheet ? { row, fields } : null;
}

/** Without a heading for names, they are in the first unclaimed column that holds words. */
function withNameColumn(header: Header, below: DelimitedRow | undefined): Header {
  if (header.fields.includes('name')) return header;
  const column = header.fields.findIndex((field, index) => !field && /^\p{L}{2}/u.test(below?.cells[index] ?? ''));
  return { ...header, fields: header.fields.map((field, index) => (index === column ? 'name' : field)) };
}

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
  blocks.push({ line, name, isNameGuessed: fields.name === undefined, fields, sourceText });
}

/** A creature to a row. Null for any other grid, and for a random table that has columns of figures. */
export function readSheet(rows: readonly DelimitedRow[], title: string): Sheet | null {
  const start = rows.slice(0, MOST_TITLE_ROWS).findIndex(headerOf);
  if (start < 0 || rows[start]?.cells.some((cell, column) => column < 2 && DIE.test(cell))) return null;
  const sheet: Sheet = { blocks: [], notes: [] };
  let header: Header | null = null;
  for (const [index, row] of rows.entries()) {
    const found = row.cells.some((cell) => /^\d/.test(cell)) && index !== start ? null : headerOf(row);
    if (found) {
      header = withNameColumn(found, rows[index + 1]);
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
