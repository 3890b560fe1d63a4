/// <reference path="../../../base/text/papaparse.d.ts" />
import Papa from 'papaparse/papaparse.min.js';
import { type GridRow, linesOf } from './grid';

/** A spreadsheet runs these as formulas, or turns them into dates and numbers. */
const AT_RISK = /^'*(?:[=+\-@]|0\d+$|\d+ ?[-/:] ?\d+(?:[-/:]\d+)?$)/;

/** With the apostrophe that keeps a cell as text, where it needs one. */
export function guarded(cell: string): string {
  return AT_RISK.test(cell) ? `'${cell}` : cell;
}

/** Undoes `guarded`, and the `="1-2"` that other programs write for the same purpose. */
function unguarded(cell: string): string {
  if (cell.startsWith("'") && AT_RISK.test(cell)) return cell.slice(1);
  return /^="([^"]*)"$/.exec(cell)?.[1] ?? cell;
}

export interface DelimitedRow extends GridRow {
  /** A quotation mark opened a cell and did not close it, so the line was split as if it had none. */
  hasStrayQuote?: true;
}

/** On a tie the earlier wins, being less likely to be punctuation. */
const DELIMITERS = ['\t', '|', ';', ','];
const SAMPLE_LINES = 200;
const MOST_LINES_IN_A_ROW = 5000;

/** Null when the quotation marks do not pair up. */
function parseRecord(record: string, delimiter: string): string[] | null {
  if (!record.includes('"')) return record.split(delimiter);
  let cells: string[] | null = null;
  Papa.parse(record, {
    delimiter,
    newline: '\r',
    quoteChar: '"',
    step: ({ data, errors }) => {
      cells = errors.length === 0 ? data : null;
    },
  });
  return cells;
}

/** Where the quoted cell that is open at `from` closes, or -1. */
function closingQuote(line: string, from: number): number {
  let at = line.indexOf('"', from);
  while (at >= 0 && line[at + 1] === '"') at = line.indexOf('"', at + 2);
  return at;
}

/** Follows one line's cells, dropping the spaces that people type before an opening quotation mark. */
function scanLine(line: string, delimiter: string, startsOpen: boolean): { text: string; isOpen: boolean } {
  if (!line.includes('"')) return { text: line, isOpen: startsOpen };
  let text = '';
  for (let start = 0; start < line.length; ) {
    const isContinued = startsOpen && start === 0;
    let first = start;
    while (!isContinued && line[first] === ' ') first++;
    const isQuoted = isContinued || line[first] === '"';
    const close = isQuoted ? closingQuote(line, isContinued ? 0 : first + 1) : first;
    if (close < 0) return { text: text + line.slice(first), isOpen: true };
    const end = line.indexOf(delimiter, close) + 1 || line.length;
    text += line.slice(first, end);
    start = end;
  }
  return { text: text.trimEnd(), isOpen: false };
}

/** Records are parsed one by one, so that a stray quotation mark cannot swallow the rows below it. */
function parseLines(lines: readonly string[], delimiter: string, firstLine: number): DelimitedRow[] {
  const rows: DelimitedRow[] = [];
  let failedUpTo = 0;
  for (let index = firstLine; index < lines.length; index++) {
    const line = lines[index] ?? '';
    const scans = [scanLine(line, delimiter, false)];
    const reach = index < failedUpTo ? 1 : Math.min(MOST_LINES_IN_A_ROW, lines.length - index);
    while (scans.at(-1)?.isOpen && scans.length < reach) {
      scans.push(scanLine(lines[index + scans.length] ?? '', delimiter, true));
    }
    const parsed = parseRecord(scans.map(({ text }) => text).join('\n'), delimiter);
    const cells = (parsed ?? line.split(delimiter)).map((cell) => unguarded(cell.trim()));
    if (cells.some((cell) => cell !== ''))
      rows.push({ line: index + 1, cells, ...(!parsed && { hasStrayQuote: true }) });
    if (parsed) index += scans.length - 1;
    else failedUpTo = Math.max(failedUpTo, index + scans.length - 1);
  }
  return rows;
}

/** Rows of the commonest width count, and so do rows in which the delimiter sets a bare number apart. */
function fitOf(rows: readonly DelimitedRow[]): number {
  const split = rows.filter(({ cells, hasStrayQuote }) => cells.length > 1 && !hasStrayQuote);
  const byWidth = new Map<number, number>();
  for (const { cells } of split) byWidth.set(cells.length, (byWidth.get(cells.length) ?? 0) + 1);
  const numbered = split.filter(({ cells }) => /^[\d\s–—-]{1,12}$/.test(cells[0] ?? ''));
  const unsplit = rows.length - split.length;
  return split.length === 0
    ? 0
    : (Math.max(...byWidth.values()) + numbered.length + split.length) / (split.length + unsplit);
}

function likeliestDelimiter(lines: readonly string[]): string | undefined {
  const sample = lines.filter((line) => line !== '').slice(0, SAMPLE_LINES);
  const fits = DELIMITERS.map((delimiter) => fitOf(parseLines(sample, delimiter, 0)));
  const best = Math.max(...fits);
  return best > 0 ? DELIMITERS[fits.indexOf(best)] : undefined;
}

/** The rows that hold anything, or null when no delimiter splits any of them. Prose with commas is split too. */
export function readDelimited(text: string): DelimitedRow[] | null {
  const lines = linesOf(text);
  const declared = /^"?sep=([^"])"?[,;\t ]*$/i.exec(lines[0] ?? '')?.[1];
  const delimiter = declared ?? likeliestDelimiter(lines);
  return delimiter === undefined ? null : parseLines(lines, delimiter, declared ? 1 : 0);
}
