/** Finds the runs of numbered rows in loose text, and mends the rows that the page wrapped. */

import type { DiceRange } from '../../../../base/dice/expression';
import { closeRange, readOpenRange } from '../../../../rules/tables/range';
import { diceIn } from '../headings';
import { isPageLine, isWrittenAsTitle } from '../page-lines';
import { listedRanges, runOf } from '../roll-cells';
import type { TextLine } from './text-lines';

const DASH = '[-‐-―−]';
const NUMBER = String.raw`[-−]?\d{1,6}`;
const OPEN_END = String.raw`\+| (?:or|and) (?:more|higher|greater|above|over|up|less|lower|fewer|below|under)`;
const SPAN = String.raw`\s?(?:${DASH}{1,2}|to)\s?${NUMBER}`;
const LIST = String.raw`(?:(?:(?:, ?| )(?:or|and) |, ?| ?[/&] ?)\d{1,3}(?:${DASH}\d{1,3})?){1,9}`;
const ROLL = `(?:[<>≤≥]=? ?)?${NUMBER}(?:(?:${SPAN})?${LIST}|${SPAN}|${OPEN_END})?`;
const NUMBERED = new RegExp(String.raw`^\(?(${ROLL})(?:[.):]{1,2}(?!\d)|(?=\s|$)|(?=${DASH}\D))`, 'i');
const FIRST_NUMBER = /^(\d{1,6})(?=\s)/;
const SEPARATOR = new RegExp(String.raw`^\s*(?:(?:${DASH}{1,2}(?!\d)|[=|:]|\.{2,})\s*)?`);

export interface NumberedLine extends DiceRange {
  roll: string;
  text: string;
  /** A dash stands between the roll and its result. */
  isDashed: boolean;
  isBarred?: boolean;
}

function splitAt(line: string, match: RegExpExecArray | null): NumberedLine | null {
  const roll = match?.[1] ?? '';
  const range = readOpenRange(roll) ?? listedRanges(roll)[0];
  if (!match || !range) return null;
  const rest = line.slice(match[0].length);
  const separator = SEPARATOR.exec(rest)?.[0] ?? '';
  return {
    ...closeRange(range),
    roll,
    text: rest.slice(separator.length),
    isDashed: /[-‐-―−]/.test(separator),
    isBarred: /^\s*[|•·]/.test(rest),
  };
}

/** Where every row reads "1 - Wolves", "2 - 4 bears" is row 2. */
function splitAfterNumber(line: string): NumberedLine | null {
  return splitAt(line, FIRST_NUMBER.exec(line));
}

/** "Wolves 01-20" */
function splitAtLastWord(line: string): NumberedLine | null {
  const start = Math.max(line.lastIndexOf(' '), line.lastIndexOf('\t')) + 1;
  const roll = line.slice(start);
  const range = start > 0 ? readOpenRange(roll) : null;
  return range && { ...closeRange(range), roll, text: line.slice(0, start).trim(), isDashed: false };
}

/** The roll that a line from a book begins with, and the rest of it. */
export function splitNumberedLine(line: string): NumberedLine | null {
  return splitAt(line, NUMBERED.exec(line)) ?? splitAfterNumber(line);
}

export interface RunRow extends NumberedLine {
  line: number;
  /** The lines that carry on from it. */
  wraps: TextLine[];
}

export interface NumberedRun {
  rows: RunRow[];
  /** Where its first and last lines are among all the lines. */
  start: number;
  end: number;
}

const LOOKAHEAD = 6;
const MOST_LINES_BETWEEN = 30;
export const FULL_LINE = 30;

export const startsSmall = (text: string): boolean => /^[\p{Ll}(]/u.test(text);
export const breaksOff = (text: string): boolean =>
  /(?:[,;&-]|\b(?:a|an|the|of|and|or|with|to|in|by|for|from))$/.test(text.slice(-8));

function numberedLines(lines: readonly TextLine[]): (NumberedLine | null)[] {
  const numbered = lines.map(({ text, isHeading }) => (isHeading ? null : splitNumberedLine(text)));
  if (!numbered.some(Boolean)) {
    const trailing = lines.map(({ text, isHeading }) => (isHeading ? null : splitAtLastWord(text)));
    return runOf(trailing.map((row) => row?.roll ?? ''))?.hasSpans ? trailing : numbered;
  }
  const dashed = numbered.filter((row) => row?.isDashed).length;
  if (dashed * 2 < numbered.filter(Boolean).length) return numbered;
  return numbered.map((row, index) =>
    row && !row.isDashed && /^\d+ \W /.test(row.roll) ? splitAfterNumber(lines[index]?.text ?? '') : row,
  );
}

function endOf(row: RunRow): string {
  return row.wraps.at(-1)?.text ?? row.text;
}

function follows(row: NumberedLine, last: NumberedLine): boolean {
  return row.min === last.max + 1 || row.max === last.min - 1 || (row.max === 0 && /^9+$/.test(String(last.max)));
}

/** "34 | The Book of Gates", where the rows run on without it or have ended. */
function isFooter(row: NumberedLine, line: TextLine, last: RunRow, next: NumberedLine | undefined): boolean {
  if (!/^\d+$/.test(row.roll)) return false;
  const isMarked = isPageLine(line.text, last.isBarred ? `| ${last.text}` : last.text);
  if (next && follows(next, row) && next.min !== last.max + 1) return false;
  if (next?.min === last.max + 1) return isMarked || (row.min > next.max + 1 && isWrittenAsTitle(row.text));
  const isApart = !line.isAdjacent && isWrittenAsTitle(row.text) && row.min > last.max * 2 + 1;
  return !follows(row, last) && (isMarked || isApart);
}

/** A wrapped line may itself begin with a number, and a page has one too. */
function isFalseRow(row: NumberedLine, line: TextLine, run: NumberedRun, ahead: readonly NumberedLine[]): boolean {
  const [first, last] = [run.rows[0], run.rows.at(-1)];
  if (!first || !last) return false;
  if (row.text !== '' && isFooter(row, line, last, ahead[0])) return true;
  const readsOn = line.isAdjacent && (startsSmall(row.text) || breaksOff(endOf(last)));
  if (follows(row, last)) return readsOn && ahead[0]?.min === row.min && !startsSmall(ahead[0].text);
  const resumes = ahead.some((later) => later.min === last.max + 1);
  if (row.text === '' && first.text !== '') return true;
  const leads = ahead[0] !== undefined && follows(ahead[0], row) && !follows(ahead[0], last);
  return readsOn && !leads && (resumes || (!startsSmall(first.text) && !follows(ahead[0] ?? last, row)));
}

function carriesOn(row: NumberedLine, run: NumberedRun, between: readonly TextLine[]): boolean {
  const [first, last] = [run.rows[0], run.rows.at(-1)];
  if (!first || !last || between.length > MOST_LINES_BETWEEN || between.some(({ isHeading }) => isHeading))
    return false;
  if (follows(row, last)) return row.min > last.max || between.length === 0 || row.min > 2;
  const isTitled = between.some(({ text, isAdjacent }) => !isAdjacent || (diceIn(text) && !startsSmall(text)));
  if (row.min > last.max) return !isTitled || between.filter(({ text }) => !isPageLine(text, last.text)).length <= 2;
  return !isTitled && (row.min > first.min + 1 || row.min >= last.min);
}

/** Under the last row, only a line that plainly reads on is part of it. */
function takeLastWraps(run: NumberedRun, lines: readonly TextLine[], limit: number): void {
  const last = run.rows.at(-1);
  const hasWraps = run.rows.some(({ wraps }) => wraps.length > 0);
  for (let next = lines[run.end + 1]; last && next && run.end + 1 < limit; next = lines[run.end + 1]) {
    const end = endOf(last);
    const isUnfinished = breaksOff(end) || (hasWraps && end.length >= FULL_LINE && limit === lines.length);
    const isDiceLine = /^d[\d%]/.test(next.text) && limit < lines.length;
    const readsOn = next.isAdjacent && !isDiceLine && (startsSmall(next.text) || isUnfinished);
    if (end !== '' && isPageLine(next.text, end)) return;
    if (next.isHeading || next.text.startsWith('^') || !(readsOn || end === '')) return;
    last.wraps.push(next);
    run.end++;
  }
}

export function numberedRunsOf(lines: readonly TextLine[]): NumberedRun[] {
  const numbered = numberedLines(lines);
  const places = [...numbered.keys()].filter((place) => numbered[place]);
  const runs: NumberedRun[] = [];
  for (const [order, place] of places.entries()) {
    const [row, line, run] = [numbered[place], lines[place], runs.at(-1)];
    if (!row || !line) continue;
    const ahead = places.slice(order + 1, order + 1 + LOOKAHEAD).flatMap((later) => numbered[later] ?? []);
    const between = run ? lines.slice(run.end + 1, Math.min(place, run.end + 2 + MOST_LINES_BETWEEN)) : [];
    if (run && between.length < MOST_LINES_BETWEEN && isFalseRow(row, line, run, ahead)) continue;
    const runRow: RunRow = { ...row, line: line.line, wraps: [] };
    if (run && carriesOn(row, run, between)) {
      run.rows.at(-1)?.wraps.push(...between);
      run.rows.push(runRow);
      run.end = place;
    } else runs.push({ rows: [runRow], start: place, end: place });
  }
  for (const [order, run] of runs.entries()) takeLastWraps(run, lines, runs[order + 1]?.start ?? lines.length);
  return runs;
}
