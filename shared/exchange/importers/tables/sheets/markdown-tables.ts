import { refuse } from '../../../../base/refusal';
import { type MarkdownGrid, markdownLines, plainText, readMarkdownGrids, type TableNamer } from '../../grids/markdown';
import type { Format, Reading, Source } from '../../reading';
import { diceIn, diceOfTitle, nameInTitle } from '../headings';
import { readLooseLines } from '../loose-text/pasted-tables';
import { TableImport } from '../table-import';
import { isExportedCsv } from './csv-tables';
import { addExported, cellsByHeading, type ExportedTable, exportedDraft, fitsHeader } from './exported-layout';
import { readGrid, readWordColumns } from './read-grid';

const NOTE_CALLOUT = '> [!note]';
const TABLE_LINK = /`dice[^`[]{0,40}\[/;

/** The callout just above a table holds its notes, a line break being written as in a cell. */
function notesAbove({ lead }: MarkdownGrid): string | null {
  return lead.at(-2) === NOTE_CALLOUT && lead.at(-1)?.startsWith('> ') ? plainText(lead.at(-1)?.slice(2) ?? '') : null;
}

function readExported(into: TableImport, grid: MarkdownGrid, name: string): boolean {
  const [header, ...body] = grid.rows;
  const [corner = '', second] = header?.cells ?? [];
  if (!header || !corner.startsWith('dice: ') || second !== 'Result') return false;
  const cell = cellsByHeading(header, [corner.toLowerCase(), 'result', 'weight', 'tag']);
  if (!cell || !body.every((row) => fitsHeader(row, header))) return false;
  const table: ExportedTable = {
    name,
    dice: corner.slice('dice: '.length),
    notes: notesAbove(grid) ?? '',
    line: header.line,
    isWeighted: header.cells.includes('Weight'),
    rows: body.map((row) => {
      const [roll = '', text = ''] = row.cells;
      return { line: row.line, roll, text, weight: cell(row, 'weight'), tag: cell(row, 'tag') };
    }),
  };
  const draft = exportedDraft(table);
  if (draft) addExported(into, table, draft);
  return draft !== null;
}

/** Reads the pipe tables, and gives the name of the first table made from each block. */
function readGrids(into: TableImport, grids: readonly MarkdownGrid[]): Map<string, string> {
  const names = new Map<string, string>();
  for (const [order, grid] of grids.entries()) {
    const { heading, blockId, lead, rows } = grid;
    const isShared = [grids[order - 1], grids[order + 1]].some((other) => other?.heading === heading);
    const caption = /^\*{1,3}[^*]{1,80}\*{1,3}:?$/.test(lead.at(-1) ?? '') ? plainText(lead.at(-1) ?? '') : null;
    const ownTitle = isShared || heading === null || heading === 'Contents' ? (caption ?? blockId) : null;
    const title = nameInTitle(ownTitle ?? heading ?? '') || (into.source.extension === '' ? null : into.source.name);
    const isTitleShared = isShared && ownTitle === null;
    const nearbyDice = diceIn(lead.at(-1) ?? '') ?? diceOfTitle(heading ?? '');
    const count = into.reading.tables.length;
    const exportedName = lead.length <= 2 && heading !== null && grids[order - 1]?.heading !== heading ? heading : null;
    const isRolledList = rows[0]?.cells.length === 1 && (nearbyDice ?? diceIn(heading ?? '')) !== null;
    const isRead =
      readExported(into, grid, exportedName ?? ownTitle ?? heading ?? into.source.name) ||
      readWordColumns(into, rows, title, blockId !== null || isRolledList);
    if (!isRead) readGrid(into, rows, { title, isTitleShared, nearbyDice, joiner: '|' });
    const first = into.reading.tables[count];
    if (blockId && first) names.set(blockId, first.name);
  }
  return names;
}

/** The note with its tables blanked, which may still hold lists to roll on. */
function linesOutside(text: string, grids: readonly MarkdownGrid[]): string[] {
  const lines = markdownLines(text);
  for (const grid of grids) {
    const first = (grid.rows[0]?.line ?? 1) - 1;
    const callout = notesAbove(grid) === null ? -1 : lines.lastIndexOf(NOTE_CALLOUT, first);
    lines.fill('', callout < 0 ? first : callout, grid.lastLine);
  }
  return lines;
}

function readNote(into: TableImport, nameTable?: TableNamer): Map<string, string> | null {
  const grids = readMarkdownGrids(into.source.text, nameTable).filter(
    ({ rows }) => !rows.some(({ line }) => into.blockLines.has(line)),
  );
  if (grids.length === 0) return null;
  const names = readGrids(into, grids);
  const lists = readLooseLines(into, linesOutside(into.source.text, grids), { isNote: true, nameTable });
  return new Map([...names, ...lists]);
}

/** Null when the text has no pipe table but those that hold stat blocks. */
export function readMarkdownNote(source: Source, blockLines?: ReadonlySet<number>): TableImport | null {
  let into = new TableImport(source, blockLines);
  const names = readNote(into);
  if (!names) return null;
  if (TABLE_LINK.test(source.text)) {
    // A link may point further down, so the names are known only once the note has been read.
    const linked = new TableImport(source, blockLines);
    const strangers = new Set<string>();
    readNote(linked, (note, blockId, column) => {
      const name = names.get(blockId);
      if (name === undefined) strangers.add(blockId || note);
      if (name === undefined || column === null) return name ?? (blockId || note);
      return name.includes(': ') ? `${name.slice(0, name.lastIndexOf(': '))}: ${column}` : name;
    });
    for (const name of strangers) linked.note('flagged', null, `A row rolls on [${name}], which is not in this note.`);
    into = linked;
  }
  return into;
}

function read(source: Source): Reading | null {
  const into = isExportedCsv(source.text) ? null : readMarkdownNote(source);
  if (!into) return null;
  return into.finish() ?? refuse('It has Markdown tables, but none with a column of rolls or weights.');
}

export const markdownTablesFormat: Format = { name: 'Markdown tables', read };
