import { diceRange } from '../../../../base/dice/expression';
import { parseDice } from '../../../../base/dice/parse-dice';
import { listed } from '../../../../base/text/wording';
import type { GridRow } from '../../grids/grid';
import { quoted } from '../../reading';
import { addRolledTable, type Entry } from '../add-table';
import {
  diceIn,
  diceOfTitle,
  isNumberingWord,
  isResultWord,
  isRollHeading,
  nameInTitle,
  withoutDice,
} from '../headings';
import { isPageLine, isWrittenAsTitle } from '../page-lines';
import { roughRange } from '../roll-cells';
import { nameOf, readSection } from '../sheets/read-section';
import type { TableImport } from '../table-import';
import { breaksOff, FULL_LINE, type NumberedLine, type RunRow, splitNumberedLine, startsSmall } from './numbered-runs';
import { partColumns } from './run-together';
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
  // Each page has its own columns, so the rolls jump where one ends.
  const pages: RunRow[][] = [];
  for (const [index, row] of rows.entries()) {
    const above = rows[index - 1];
    if (!above || (above.wraps.length > 0 && row.min > above.max + 1)) pages.push([]);
    pages.at(-1)?.push(row);
  }
  const whole = cutAcross(rows) ?? cutDown(rows);
  const paged = pages.length > 1 ? pages.flatMap(cutDown) : [];
  return paged.length > whole.length ? paged : whole;
}

/** "1 Wolf 1 Rain" over "2 Boar 2 Fog": the rolls begin again, for a table of their own. */
function cutBeside(rows: readonly RunRow[], min: number): [RunRow[], RunRow[]] {
  const right: RunRow[] = [];
  const left = rows.map((row, index) => {
    const halves = index === right.length ? cutAt(row, (right.at(-1)?.max ?? min - 1) + 1) : null;
    if (halves) right.push(halves[1]);
    return halves?.[0] ?? row;
  });
  return [left, right];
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

function wholeText(into: TableImport, row: RunRow, { used }: Lead): string {
  let text = row.text;
  const isOfPage = (wrap: TextLine): boolean =>
    text === ''
      ? /^\d+$/.test(wrap.text)
      : used.some((line) => line.text === wrap.text) ||
        (isPageLine(wrap.text, row.text) && !(breaksOff(text) && /^\D+$/.test(wrap.text) && row.wraps.length === 1)) ||
        (splitNumberedLine(wrap.text) !== null && !breaksOff(text) && isWrittenAsTitle(wrap.text));
  const isAtPageEnd = text !== '' && row.wraps.some(isOfPage);
  for (const wrap of row.wraps) {
    const words = quoted(wrap.text);
    // A sentence that the page broke takes up again below its running head.
    const resumes = wrap !== row.wraps.at(-1) && startsSmall(row.wraps.at(-1)?.text ?? '');
    if (isOfPage(wrap) || (isAtPageEnd && (resumes || !breaksOff(text)) && isWrittenAsTitle(wrap.text))) {
      // A number and one word may as well be a row that is out of its place.
      if (/^\d+ \p{Lu}\p{Ll}+$/u.test(wrap.text))
        into.doubt(wrap.line, `${words} was taken for a page’s footer, and left out.`);
      else into.note('skipped', wrap.line, `${words} belongs to the page, and was left out.`);
      continue;
    }
    const readsOn = text === '' || startsSmall(wrap.text) || breaksOff(text);
    if (!wrap.isAdjacent && !readsOn) {
      into.doubt(wrap.line, `${words} lies between rows, and was left out.`);
      continue;
    }
    const isHyphenated = /\p{Ll}[-\u00ad]$/u.test(text.slice(-2)) && /^\p{Ll}/u.test(wrap.text);
    const joining = `${words} was joined to the row above${isHyphenated ? ', less the hyphen' : ''}.`;
    const hadRoom = text.length < FULL_LINE || /[.!?]$/.test(text);
    if ((!readsOn && hadRoom && isWrittenAsTitle(wrap.text)) || /^l\d+ /.test(wrap.text))
      into.doubt(wrap.line, `${joining} It may be a heading, or a row without its roll.`);
    else if (text !== '') into.note('repaired', wrap.line, joining);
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

/** Columns with a single space between them. False when the rows are left whole. */
function readRunTogether(into: TableImport, entries: readonly Entry[], lead: Lead, line: number): boolean {
  const texts = entries.map(({ text }) => text);
  const parting = partColumns(lead.header?.text ?? '', lead.title ?? '', texts);
  if (!parting) return false;
  const columns = `The columns${parting.headings.length > 0 ? ` ${listed(parting.headings)}` : ''}`;
  if (parting.kind === 'unsure') {
    const advice = 'Put a tab or two spaces between them, in the header too.';
    const entry = entries[parting.row];
    into.doubt(
      entry?.line ?? line,
      `${columns} seem run together, and ${quoted(entry?.text ?? '')} cannot be parted. ${advice}`,
    );
    return false;
  }
  into.note('repaired', line, `${columns} were run together, and were parted.`);
  const header = { line, cells: [lead.dice ?? 'Roll', ...parting.headings] };
  const body = entries.map((entry, at) => ({ line: entry.line, cells: [entry.roll, ...(parting.rows[at] ?? [])] }));
  const title = lead.title?.endsWith(parting.headings.join(' ')) ? null : lead.title;
  return readSection(into, { above: [], header, body }, { title, nearbyDice: lead.nearbyDice });
}

/** Tables side by side, under a header that gives each its dice: "d6 Beast d4 Weather". */
function readBeside(into: TableImport, run: readonly RunRow[], lead: Lead): boolean {
  const { header } = lead;
  const [own = '', ...others] = header?.text.split(/(?<!\broll)\s+(?=(?:roll )?\d?d[\d%]+\s)/i) ?? [];
  const dice = diceIn(others[0] ?? '');
  const [left, right] = cutBeside(run, dice ? diceRange(parseDice(dice)).min : (run[0]?.min ?? 1));
  if (!header || !dice || !diceIn(own) || right.length < 2) {
    if (right.length > 2 && right.length === run.length)
      into.doubt(run[0]?.line ?? 1, 'Two tables seem run together. Put a tab or two spaces between their columns.');
    return false;
  }
  for (const [rows, text] of [
    [left, own],
    [right, others.join(' ')],
  ] as const) {
    const title = others.length > 1 && rows === right ? lead.title : nameOf(into, lead.title, withoutDice(text));
    readRun(into, rows, { ...lead, title, dice: diceIn(text), header: { ...header, text } });
  }
  return true;
}

export function readRun(into: TableImport, run: readonly RunRow[], lead: Lead): void {
  if (into.isTooLong(lead.title ?? into.source.name, run[0]?.line ?? 1, run.length)) return;
  if (readAligned(into, run, lead)) return;
  const line = lead.used.at(-1)?.line ?? run[0]?.line ?? 1;
  const rows = withColumnsParted(run);
  if (rows.length === run.length && readBeside(into, run, lead)) return;
  const heading = withoutDice(lead.header?.text ?? '').replace(/^(?:roll|die|no\.|#)\s+/i, '');
  // A header over two columns says everything twice.
  const label = heading.split(/\s(?:\d?d[\d%]+|roll)\s/i)[0]?.trim() ?? '';
  const name = nameOf(into, lead.title ?? (/^results?$/i.test(label) ? '' : label));
  const entries = rows.map((row) => {
    const text = wholeText(into, row, lead).replace(/\s+/g, ' ');
    return { line: row.line, roll: row.roll, text };
  });
  if (rows.length > run.length)
    into.note('repaired', run[0]?.line ?? line, `${name} had several rows to a line, which were parted.`);
  else if (readRunTogether(into, entries, lead, line)) return;
  addRolledTable(into, { name, title: lead.title, line, dice: lead.dice, nearbyDice: lead.nearbyDice, entries });
}
