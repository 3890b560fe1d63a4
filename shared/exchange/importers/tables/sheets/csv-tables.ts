import { refuse } from '../../../../base/refusal';
import { withPlainSpaces } from '../../../../base/text/plain-spaces';
import { type DelimitedRow, readDelimited } from '../../grids/delimited';
import { checkGridSize, filledCells, type GridRow } from '../../grids/grid';
import { plainText } from '../../grids/markdown';
import { type Format, quoted, type Reading, type Source } from '../../reading';
import { addRolledTable } from '../add-table';
import { diceIn, isRollHeading } from '../headings';
import { splitNumberedLine } from '../loose-text/numbered-runs';
import { isFigure, isUnbroken, listedRanges, roughRange } from '../roll-cells';
import { TableImport } from '../table-import';
import { addExported, cellsByHeading, type ExportedTable, exportedDraft, fitsHeader } from './exported-layout';
import { readGrid, readWordColumns } from './read-grid';
import { isAside, skipRow } from './sections';

const EXPORTED_HEADINGS = ['table', 'dice', 'roll', 'result', 'weight', 'tag', 'notes'];

export function isExportedCsv(text: string): boolean {
  return text.startsWith('Table,Dice,Roll,Result');
}

/** A table begins at each new name, and at dice that were not just filled down from the row above. */
function readExported(into: TableImport, rows: readonly GridRow[]): boolean {
  const has = ({ cells }: GridRow, heading: string): boolean => cells.some((cell) => cell.toLowerCase() === heading);
  const at = rows.slice(0, 10).findIndex((row) => EXPORTED_HEADINGS.slice(0, 4).every((heading) => has(row, heading)));
  const header = rows[at];
  const added = header?.cells.filter((heading) => heading && !EXPORTED_HEADINGS.includes(heading.toLowerCase())) ?? [];
  const cell = header && cellsByHeading(header, [...EXPORTED_HEADINGS, ...added.map((each) => each.toLowerCase())]);
  if (!cell || !rows.slice(at).every((row) => fitsHeader(row, header))) return false;
  const tables: ExportedTable[] = [];
  let diceAbove = '';
  for (const heading of added) into.note('assumed', header.line, `${quoted(heading)} was added to each result.`);
  for (const [index, row] of rows.entries()) {
    if (index === at) continue;
    const [name = '', dice = '', roll = '', result = '', weight = '', tag = '', notes = ''] = EXPORTED_HEADINGS.map(
      (heading) => cell(row, heading),
    );
    if (index < at || roll.toLowerCase() === 'roll' || (dice === '' && roll === '')) {
      const isLost = index > at && roll === '' && result !== '' && !isAside(filledCells(row).join(' '));
      if (isLost) into.doubt(row.line, `${quoted(result)} was left out: it has no roll.`);
      else skipRow(into, row);
      continue;
    }
    const text = [result, ...added.map((heading) => cell(row, heading.toLowerCase()))].filter(Boolean).join(' — ');
    let table = tables.at(-1);
    const isRenamed = name !== '' && name !== table?.name;
    const readsOn =
      dice === '' && (roughRange(roll)?.min ?? 0) > (roughRange(table?.rows.at(-1)?.roll ?? '')?.max ?? 0);
    if (table && isRenamed && readsOn) into.note('assumed', row.line, `${quoted(name)} was taken for ${table.name}.`);
    else if (!table || isRenamed || (dice !== '' && dice !== diceAbove)) {
      table = { name, dice, notes: '', line: row.line, isWeighted: false, rows: [] };
      tables.push(table);
    }
    diceAbove = dice;
    if (notes !== '' && notes !== table.notes) table.notes = `${table.notes}\n${notes}`.trim();
    if (weight !== '') table.isWeighted = true;
    if (roll !== '' || text !== '') table.rows.push({ line: row.line, roll, text, weight, tag });
  }
  for (const table of tables) {
    const draft = exportedDraft(table);
    if (draft) addExported(into, table, draft);
    else {
      const { name, line, dice, notes, rows: entries } = table;
      addRolledTable(into, { name, line, dice: diceIn(dice), nearbyDice: null, entries });
      if (notes !== '' || entries.some(({ tag, weight }) => tag + weight !== ''))
        into.note(
          'flagged',
          line,
          `The notes, tags and weights of ${name} were left out, as its rolls needed mending.`,
        );
    }
  }
  return true;
}

/** "3 Wolves, hungry" and "1,2 Wolves" have commas, but are lines from a book. */
function isFromBook(rows: readonly DelimitedRow[]): boolean {
  const firstCells = rows.map((row) => filledCells(row)[0] ?? '');
  const bare = rows.filter((row) => filledCells(row).length > 1 && row.cells.some(roughRange));
  const numbered = firstCells.filter((cell) => !roughRange(cell) && splitNumberedLine(cell)?.text);
  // Read with its commas, each line begins with a list of rolls, and together they hold every roll once.
  const lines = rows.flatMap(({ cells }) => splitNumberedLine(cells.join(',')) ?? []);
  const rolls = lines.flatMap(({ roll }) => (roll.includes(',') ? listedRanges(roll) : (roughRange(roll) ?? [])));
  const isListed =
    lines.length >= bare.length &&
    lines.some(({ roll }) => roll.includes(',')) &&
    lines.every(({ text }) => /^[^,]/.test(text)) &&
    isUnbroken(rolls);
  const isHeaded = rows.some(
    ({ cells: [first = '', second] }) => second && isRollHeading(first) && !first.includes(' '),
  );
  return numbered.length > bare.length || (isListed && !isHeaded);
}

/** What a web page or a chat leaves behind: a code fence around the sheet, and tags or bold type in its cells. */
function withoutMarkup(rows: readonly GridRow[]): GridRow[] {
  const plain = (cell: string): string =>
    /<\/\w+>|<br ?\/?>|&#?\w+;|\*\*\w.*\*\*/.test(cell) ? withPlainSpaces(plainText(cell)) : cell;
  return rows.flatMap(({ line, cells }) => (/^```\w*$/.test(cells.join('')) ? [] : { line, cells: cells.map(plain) }));
}

function read(source: Source): Reading | null {
  const rows = readDelimited(source.text);
  if (!rows) return null;
  const isSheet = ['csv', 'tsv', 'tab'].includes(source.extension);
  const into = new TableImport(source);
  if (!readExported(into, rows)) {
    const split = rows.filter((row) => filledCells(row).length > 1);
    const isTabular = (isSheet || source.text.includes('\t')) && split.length > rows.length / 2;
    // Prose has commas too, and now and then a number between two of them.
    const isNumbered = split.filter(({ cells }) => cells.some(isFigure)).length >= Math.max(2, rows.length / 3);
    if (split.length < 2 || isFromBook(rows) || !(isTabular || isNumbered)) return null;
    checkGridSize(rows);
    const title = source.extension === '' ? null : source.name;
    const grid = withoutMarkup(rows);
    if (!(isTabular && readWordColumns(into, grid, title, false)))
      readGrid(into, grid, { title, nearbyDice: diceIn(source.name), joiner: ', ' });
    if (isTabular && !into.hasFound)
      refuse(
        'It has rows and columns, but none of rolls or weights, so it is not a random table. ' +
          'If it is one, head the rolls with their dice, such as d6.',
      );
  }
  for (const { line, hasStrayQuote } of rows) {
    if (hasStrayQuote) into.note('assumed', line, 'Its quotation marks do not enclose a cell, and were kept as text.');
  }
  return into.finish();
}

export const csvTablesFormat: Format = { name: 'spreadsheet tables', read };
