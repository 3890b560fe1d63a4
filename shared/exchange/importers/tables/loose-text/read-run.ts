import type { GridRow } from '../../grids/grid';
import { quoted } from '../../reading';
import { addRolledTable } from '../add-table';
import {
  diceIn,
  diceOfTitle,
  isNumberingWord,
  isResultWord,
  isRollHeading,
  nameInTitle,
  withoutDice,
} from '../headings';
import { roughRange } from '../roll-cells';
import { nameOf, readSection } from '../sheets/read-section';
import type { TableImport } from '../table-import';
import { type NumberedLine, type RunRow, splitNumberedLine } from './numbered-runs';
import type { TextLine } from './text-lines';

/** A page often prints a long table in columns, which a copy runs together line by line. */

const LONGEST_LINE = 2000;
const MOST_COLUMNS = 100;

/** Cuts a row where the roll `min` begins a row of its own. */
function cutAt(row: RunRow, min: number): [RunRow, RunRow] | null {
  if (row.text.length > LONGEST_LINE) return null;
  const written = min === 100 ? '(?:100|00)' : `0?${min}`;
  for (const { index } of row.text.matchAll(new RegExp(String.raw`(?<=\s)${written}(?!\d)`, 'g'))) {
    const right: NumberedLine | null = splitNumberedLine(row.text.slice(index));
    const text = row.text.slice(0, index).trim().replace(/[,;]$/, '');
    if (right?.min === min && right.text !== '')
      return [
        { ...row, text, wraps: [] },
        { ...row, ...right },
      ];
  }
  return null;
}

/** "1 Wolf 11 Bear" over "2 Boar 12 Elk": the next column takes up where this one ends. */
function cutDown(rows: readonly RunRow[]): RunRow[] {
  const done: RunRow[] = [];
  let column = [...rows];
  for (let count = 0; count < MOST_COLUMNS && column.length > 1; count++) {
    const right: RunRow[] = [];
    const left = [...column];
    for (const [index, row] of column.entries()) {
      const halves = cutAt(row, (right.at(-1) ?? column.at(-1) ?? row).max + 1);
      if (!halves) break;
      left[index] = halves[0];
      right.push(halves[1]);
    }
    if (right.length < Math.max(2, column.length / 2)) break;
    done.push(...left);
    column = right;
  }
  return [...done, ...column];
}

/** "1 Wolf 2 Bear" over "3 Boar 4 Elk", or a whole table on one line. */
function cutAcross(rows: readonly RunRow[]): RunRow[] | null {
  const cut: RunRow[] = [];
  for (const [index, row] of rows.entries()) {
    const below = rows[index + 1]?.min ?? Infinity;
    let rest = row;
    for (let count = 0; count < MOST_COLUMNS && rest.max + 1 < below; count++) {
      const halves = cutAt(rest, rest.max + 1);
      if (!halves) break;
      cut.push(halves[0]);
      rest = halves[1];
    }
    cut.push(rest);
    if (cut.length < (rows.length === 1 ? 3 : 2)) return null;
  }
  return cut.length >= rows.length * 1.5 ? cut : null;
}

export function withColumnsParted(rows: readonly RunRow[]): RunRow[] {
  return cutAcross(rows) ?? cutDown(rows);
}

const LONGEST_TITLE = 80;
const COLUMN_GAP = /\t|\s{2,}/;

/** What the lines above a run say of it. */
export interface Lead {
  title: string | null;
  dice: string | null;
  /** The dice were found in a sentence, which may be about something else. */
  nearbyDice: string | null;
  header: TextLine | null;
  used: TextLine[];
}

function isTitleLike({ text, isHeading }: TextLine): boolean {
  return isHeading || (text.length <= LONGEST_TITLE && /\p{L}/u.test(text) && !/[.,;]$|^\^/.test(text));
}

/** "Roll Result", or one word of it where each cell has a line of its own. */
function isHeaderLine({ text, isHeading }: TextLine): boolean {
  if (isHeading || text.length > LONGEST_TITLE * 2) return false;
  const [first = '', ...rest] = text.split(/\s+/);
  if (rest.length === 0) return isRollHeading(first) || isResultWord(first);
  return (isRollHeading(first) || isNumberingWord(first)) && (!text.endsWith('.') || withoutDice(text) === '');
}

/** `above` holds the few lines before the run, nearest last. */
export function leadOf(above: readonly TextLine[]): Lead {
  const lead: Lead = { title: null, dice: null, nearbyDice: null, header: null, used: [] };
  for (const line of above.toReversed()) {
    const dice = diceIn(line.text);
    const isHeader = isHeaderLine(line) && !(lead.header && dice && lead.dice);
    if (!isHeader && !isTitleLike(line)) {
      lead.nearbyDice ??= dice;
      continue;
    }
    lead.used.push(line);
    lead.dice ??= isHeader ? dice : diceOfTitle(line.text);
    if (isHeader) lead.header ??= line;
    else lead.title = nameInTitle(line.text) || null;
    if (lead.title) break;
  }
  return lead;
}

function wholeText(into: TableImport, row: RunRow, header: TextLine | null): string {
  let text = row.text;
  for (const wrap of row.wraps) {
    const isFurniture = /^\d+$|\(cont(?:\.|inued|'d)?\)$/i.test(wrap.text) || wrap.text === header?.text;
    if (isFurniture || !(wrap.isAdjacent || text === '' || /^\p{Ll}/u.test(wrap.text))) {
      into.note('skipped', wrap.line, `${quoted(wrap.text)} lies between rows, and was left out.`);
      continue;
    }
    const isHyphenated = /\p{Ll}[-\u00ad]$/u.test(text.slice(-2)) && /^\p{Ll}/u.test(wrap.text);
    if (text !== '') {
      const hyphen = isHyphenated ? ', less the hyphen' : '';
      into.note('repaired', wrap.line, `${quoted(wrap.text)} was joined to the row above${hyphen}.`);
    }
    text = isHyphenated ? text.slice(0, -1) + wrap.text : `${text} ${wrap.text}`.trim();
  }
  return text;
}

function cellsOf(text: string): string[] {
  return text.split(COLUMN_GAP).flatMap((cell) => cell.trim() || []);
}

/** Columns lined up with spaces, under a header that has as many or beside rolls of their own. */
function readAligned(into: TableImport, rows: readonly RunRow[], lead: Lead): boolean {
  const headings = lead.header ? cellsOf(lead.header.text) : [];
  const body: GridRow[] = rows.map(({ line, roll, text }) => ({ line, cells: [roll, ...cellsOf(text)] }));
  const width = body[0]?.cells.length ?? 0;
  const isSecondTable = width === 4 && body.every(({ cells }) => cells[2] === undefined || roughRange(cells[2]));
  const isHeaded = headings.length === width;
  const isEven = body.every(({ cells }) => cells.length === width || (isSecondTable && cells.length === 2));
  if (width < 3 || width > 50 || !isEven || !(isHeaded || isSecondTable) || rows.some(({ wraps }) => wraps.length > 0))
    return false;
  const header = lead.header && isHeaded ? { line: lead.header.line, cells: headings } : null;
  return readSection(
    into,
    { above: [], header, body },
    { title: lead.title, nearbyDice: lead.dice ?? lead.nearbyDice },
  );
}

export function readRun(into: TableImport, run: readonly RunRow[], lead: Lead): void {
  if (into.isTooLong(lead.title ?? into.source.name, run[0]?.line ?? 1, run.length)) return;
  if (readAligned(into, run, lead)) return;
  const line = lead.used.at(-1)?.line ?? run[0]?.line ?? 1;
  const rows = withColumnsParted(run);
  const heading = withoutDice(lead.header?.text ?? '').replace(/^(?:roll|die|no\.|#)\s+/i, '');
  // A header over two columns says everything twice.
  const label = heading.split(/\s(?:\d?d[\d%]+|roll)\s/i)[0]?.trim() ?? '';
  const name = nameOf(into, lead.title ?? (/^results?$/i.test(label) ? '' : label));
  if (rows.length > run.length)
    into.note('repaired', run[0]?.line ?? line, `${name} had several rows to a line, which were parted.`);
  const entries = rows.map((row) => {
    const text = wholeText(into, row, lead.header).replace(/\s+/g, ' ');
    return { line: row.line, roll: row.roll, text };
  });
  addRolledTable(into, { name, title: lead.title, line, dice: lead.dice, nearbyDice: lead.nearbyDice, entries });
}
