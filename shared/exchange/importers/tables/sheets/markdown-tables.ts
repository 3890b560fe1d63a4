import { refuse } from '../../../../base/refusal';
import { escapeRowText } from '../../../../rules/tables/row-text';
import { diceOfFormula, isChoiceId, isMachinery, readAsTyped } from '../../grids/dice-roller';
import {
  findMarkdownGrids,
  type MarkdownGrid,
  markdownLines,
  plainText,
  readMarkdownGrids,
  type TableNamer,
} from '../../grids/markdown';
import { checkLimit } from '../../limits';
import type { Format, Reading, Source } from '../../reading';
import { diceIn, diceOfTitle, nameInTitle } from '../headings';
import { readLooseLines } from '../loose-text/pasted-tables';
import { isPageLine } from '../page-lines';
import { roughRange } from '../roll-cells';
import { TableImport } from '../table-import';
import { isExportedCsv } from './csv-tables';
import { addExported, cellsByHeading, type ExportedTable, exportedDraft, fitsHeader } from './exported-layout';
import { readGrid, readWordColumns } from './read-grid';

const NOTE_CALLOUT = '> [!note]';
const LONGEST_CHOICE = 100_000;
const TABLE_LINK = /`dice[^`[]{0,40}\[/;

/** The callout just above a table holds its notes, a line break being written as in a cell. */
function notesAbove({ lead }: MarkdownGrid): string | null {
  return lead.at(-2) === NOTE_CALLOUT && lead.at(-1)?.startsWith('> ') ? plainText(lead.at(-1)?.slice(2) ?? '') : null;
}

export function isExportedNote(text: string): boolean {
  const grids = text.startsWith('## ') ? findMarkdownGrids(text) : [];
  const isOurs = ({ blockId, rows: [header] }: MarkdownGrid): boolean =>
    blockId !== null && /^`?dice: .*\|(?:Result|Choice)$/.test(header?.cells.slice(0, 2).join('|') ?? '');
  return grids.length > 0 && grids.every(isOurs);
}

function readExported(into: TableImport, grid: MarkdownGrid, name: string): boolean {
  const [header, ...body] = grid.rows;
  const [corner = '', second] = header?.cells ?? [];
  if (!header || !corner.startsWith('dice: ') || second !== 'Result') return false;
  const cell = cellsByHeading(header, [corner.toLowerCase(), 'result', 'weight', 'tag']);
  if (!cell || !body.every((row) => fitsHeader(row, header))) return false;
  const formula = corner.slice('dice: '.length);
  const { dice, shift = 0, rows: spellings = {} } = readAsTyped(grid.lead);
  // A spelling follows its row, if that has been moved since.
  const moved = new Map(
    Object.entries(spellings).flatMap(([at, pair]) => (body[Number(at)]?.cells[1] === pair[0] ? [] : [pair])),
  );
  const typed = (text: string, index: number): string =>
    spellings[index]?.[0] === text ? spellings[index][1] : (moved.get(text) ?? text);
  const isSameDice = dice?.[0] === formula;
  const table: ExportedTable = {
    name,
    dice: isSameDice ? dice[1] : diceOfFormula(formula),
    notes: notesAbove(grid) ?? '',
    line: header.line,
    isWeighted: header.cells.includes('Weight'),
    rows: body.map((row, index) => {
      const [roll = '', text = ''] = row.cells;
      return { line: row.line, roll, text: typed(text, index), weight: cell(row, 'weight'), tag: cell(row, 'tag') };
    }),
  };
  const draft = exportedDraft(table);
  const by = isSameDice ? shift : 0;
  if (draft)
    addExported(into, table, {
      ...draft,
      rows: draft.rows.map((row) => ({ ...row, min: row.min - by, max: row.max - by })),
    });
  return draft !== null;
}

/** A table that goes over a page has its header again, and its rolls carry on. */
function withPagesJoined(grids: readonly MarkdownGrid[]): MarkdownGrid[] {
  const joined: MarkdownGrid[] = [];
  for (const grid of grids) {
    const above = joined.at(-1);
    const [header, first] = grid.rows;
    const due = (roughRange(above?.rows.at(-1)?.cells[0] ?? '')?.max ?? Number.NaN) + 1;
    const isSameHeader = header?.cells.join('|') === above?.rows[0]?.cells.join('|');
    const isSameHeading = grid.heading === above?.heading || isPageLine(grid.heading ?? '', '');
    if (above && !above.blockId && isSameHeader && isSameHeading && roughRange(first?.cells[0] ?? '')?.min === due)
      joined[joined.length - 1] = { ...above, blockId: grid.blockId, rows: [...above.rows, ...grid.rows.slice(1)] };
    else joined.push(grid);
  }
  return joined;
}

/** Reads the pipe tables, and gives the name of the first table made from each block. */
function readGrids(into: TableImport, grids: readonly MarkdownGrid[]): Map<string, string> {
  const names = new Map<string, string>();
  for (const [order, grid] of grids.entries()) {
    const { heading, blockId, rows } = grid;
    const lead = grid.lead.filter((line) => !isMachinery(line));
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
  const lines = markdownLines(text).map((line) => (isMachinery(line.trim()) ? '' : line));
  for (const grid of grids) {
    const first = (grid.rows[0]?.line ?? 1) - 1;
    const callout = notesAbove(grid) === null ? -1 : lines.lastIndexOf(NOTE_CALLOUT, first);
    lines.fill('', callout < 0 ? first : callout, grid.lastLine);
  }
  return lines;
}

/** The export writes a choice such as `[fat|thin]` as a small table of even chances. */
function isChoice({ blockId, rows: [header, ...body] }: MarkdownGrid): boolean {
  const isEven = body.every(({ cells }, at) => cells[0] === String(at + 1));
  return isChoiceId(blockId) && isEven && header?.cells[0] === `dice: 1d${body.length}`;
}

function readNote(into: TableImport, nameTable?: TableNamer): Map<string, string> | null {
  const grids = readMarkdownGrids(into.source.text, nameTable).filter(
    ({ rows }) => !rows.some(({ line }) => into.blockLines.has(line)),
  );
  if (grids.length === 0) return null;
  const names = readGrids(into, withPagesJoined(grids.filter((grid) => !isChoice(grid))));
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
    const choices = new Map<string, string>();
    const nameTable: TableNamer = (note, blockId, column) => {
      const name = names.get(blockId);
      if (name === undefined) {
        if (!choices.has(blockId)) strangers.add(blockId || note);
        return choices.get(blockId) ?? (blockId || note);
      }
      const isColumn = column !== null && name.includes(': ');
      return escapeRowText(isColumn ? `${name.slice(0, name.lastIndexOf(': '))}: ${column}` : name);
    };
    // A choice within a choice is written first.
    for (const { blockId, rows } of findMarkdownGrids(source.text).filter(isChoice)) {
      const options = rows
        .slice(1)
        .map(({ cells }) => plainText(cells[1] ?? '', nameTable))
        .join('|');
      checkLimit(options.length, LONGEST_CHOICE, 'characters in one choice');
      choices.set(blockId ?? '', options);
    }
    readNote(linked, nameTable);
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
