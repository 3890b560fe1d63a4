import { diceRange } from '../../../dice/expression';
import { parseDice } from '../../../dice/parse-dice';
import { headingText, markdownLines } from '../../grids/markdown';
import { plainText, type TableNamer } from '../../grids/markdown-text';
import type { Format, Reading, Source } from '../../reading';
import { addEvenTable } from '../add-table';
import { withoutDice } from '../headings';
import { isLowestRoll, runOf } from '../roll-cells';
import { checkRowCount, quoted, TableImport } from '../table-import';
import { withStatBlocks } from '../with-stat-blocks';
import { type NumberedRun, numberedRunsOf, type TextLine } from './numbered-runs';
import { looksLikeList, plainListsOf } from './plain-lists';
import { type Lead, leadOf, readRun } from './read-run';
import { withColumnsParted } from './side-by-side';

const LEAD_LINES = 3;
const BULLET = /^[-*+•◦▪●·–][ \t]+/;
const RULE = /^[-=_*`~\s]+$/;

interface Manner {
  /** In a note that has pipe tables, a list is rolled on only if it says so. */
  isNote: boolean;
  nameTable?: TableNamer | undefined;
}

function textLinesOf(source: Source, written: readonly string[], { isNote, nameTable }: Manner): TextLine[] {
  const isMarkdown = isNote || /^(md|markdown)$/.test(source.extension) || /\*\*|`dice:|^#+ /m.test(source.text);
  const isSheet = /^[ct]sv$/.test(source.extension);
  // Markdown numbers a list whose every item begins "1."
  const isAllOnes = !written.some((line) => /^\s{0,9}2[.)]? /.test(line)) && /^1\. .*\n1\. /m.test(source.text);
  const lines: TextLine[] = [];
  for (const [index, raw] of written.entries()) {
    let bare = raw.replace(/[\u200b\ufeff]/g, '').trim();
    if (bare === '' || RULE.test(bare)) continue;
    if (isSheet) bare = /^"(.*)",*$/.exec(bare)?.[1]?.replaceAll('""', '"') ?? bare.replace(/(?<![,;])[,;]+$/, '');
    const heading = headingText(bare);
    const unbulleted = bare.replace(isAllOnes && bare.startsWith('1. ') ? '1. ' : BULLET, '');
    const text = heading ?? (isMarkdown ? plainText(unbulleted, nameTable) : unbulleted);
    const isAdjacent = lines.at(-1)?.line === index;
    if (text !== '')
      lines.push({ line: index + 1, text, isAdjacent, isHeading: heading !== null, isBulleted: unbulleted !== bare });
  }
  return lines;
}

/** Some PDFs give a table's whole column of rolls, and then its whole column of results. */
function withResultsFromBelow(into: TableImport, run: NumberedRun, below: readonly TextLine[]): void {
  const [first, last] = [run.rows[0], run.rows.at(-1)];
  if (!first || !last || run.rows.some((row) => row.text !== '' || (row !== last && row.wraps.length > 0))) return;
  const results = [...last.wraps, ...below];
  if (run.rows.length < 2 || results.length !== run.rows.length) return;
  run.rows = run.rows.map((row, index) => ({ ...row, text: results[index]?.text ?? '', wraps: [] }));
  run.end += below.length;
  into.note('assumed', first.line, 'The rolls come first and their results after, so they were matched in order.');
}

/** Steps and chapters are numbered too, so a run without dice or ranges must be most of what was pasted. */
function isTable({ rows }: NumberedRun, lead: Lead, isMostOfText: boolean, isMarked: boolean): boolean {
  checkRowCount(lead.title ?? 'A table', rows.length);
  const parted = withColumnsParted(rows);
  if (parted.length < 2) return false;
  const worded = parted.filter(({ text, wraps }) => /\p{L}/u.test(text + (wraps[0]?.text ?? '')));
  const run = runOf(parted.map(({ roll }) => roll));
  if (lead.dice) {
    // A list of modifiers also has dice above it, but they cannot roll it.
    const reach = diceRange(parseDice(lead.dice));
    const reached = parted.filter(({ min, max }) => max >= reach.min && min <= reach.max);
    return reached.length * 2 >= parted.length && (worded.length > 0 || parted.some(({ text }) => text !== ''));
  }
  if (!run || !isLowestRoll(run.min) || worded.length < parted.length / 2) return false;
  return isMarked || run.hasSpans || (isMostOfText && run.min >= 0);
}

function noteUnused(into: TableImport, lines: readonly TextLine[], used: ReadonlySet<TextLine>): void {
  const passages: TextLine[][] = [[]];
  for (const line of lines) {
    if (used.has(line)) passages.push([]);
    else passages.at(-1)?.push(line);
  }
  for (const passage of passages) {
    const [first, ...rest] = passage.filter(({ isHeading }) => !isHeading);
    if (!first) continue;
    const start = quoted(first.text);
    const whole = `The text outside any table, from ${start} to line ${rest.at(-1)?.line}, was left out.`;
    const note = into.note('skipped', first.line, rest.length > 0 ? whole : `${start} is not in a table.`);
    into.leftOver.push({ lines: passage.map(({ line }) => line), note });
  }
}

/** Reads numbered rows and plain lists, and gives the name of the table made from each block that has an id. */
export function readLooseLines(into: TableImport, written: readonly string[], manner: Manner): Map<string, string> {
  const lines = textLinesOf(into.source, written, manner);
  const lengthOf = (some: readonly TextLine[]): number => some.reduce((sum, { text }) => sum + text.length, 0);
  const isMost = (length: number): boolean => !manner.isNote && length * 2 >= lengthOf(lines);
  const used = new Set<TextLine>();
  const names = new Map<string, string>();
  const remember = (blockId: string | null | undefined): void => {
    if (blockId) names.set(blockId.toLowerCase(), into.reading.tables.at(-1)?.name ?? blockId);
  };

  const runs = numberedRunsOf(lines);
  const isMostOfText = isMost(
    runs
      .filter(({ rows }) => (rows[0]?.min ?? 0) >= 0)
      .reduce((sum, { start, end }) => sum + lengthOf(lines.slice(start, end + 1)) * 1.5, 0),
  );
  let floor = 0;
  for (const [order, run] of runs.entries()) {
    withResultsFromBelow(into, run, lines.slice(run.end + 1, runs[order + 1]?.start));
    const lead = leadOf(lines.slice(Math.max(floor, run.start - LEAD_LINES), run.start));
    const blockId = /^\^([\w-]+)$/.exec(lines[run.end + 1]?.text ?? '')?.[1];
    if (!isTable(run, lead, isMostOfText, blockId !== undefined)) continue;
    floor = run.end + (blockId ? 2 : 1);
    readRun(into, run.rows, { ...lead, title: lead.title ?? blockId ?? null });
    remember(blockId);
    for (const line of [...lead.used, ...lines.slice(run.start, floor)]) used.add(line);
  }

  const lists = plainListsOf(lines.filter((line) => !used.has(line)));
  const likely = new Set(lists.filter(({ items }) => used.size === 0 && looksLikeList(items)));
  const areListsMost = isMost(
    lengthOf([...likely].flatMap(({ title, items }) => (title ? [title, ...items] : items))) * 0.75,
  );
  // Notes are often kept in bullets, but a page of lists to roll on gives each a title.
  const areNotes = [...likely].filter(({ title }) => title === null).length > 2;
  for (const list of lists) {
    const { title, items, blockId, isRolled } = list;
    if (!isRolled && !(areListsMost && !areNotes && likely.has(list))) continue;
    addEvenTable(into, withoutDice(title?.text ?? '') || blockId || into.source.name, items);
    remember(blockId);
    for (const line of title ? [title, ...items] : items) used.add(line);
  }
  for (const line of lines)
    if (names.has(line.text.slice(1).toLowerCase()) && line.text.startsWith('^')) used.add(line);
  noteUnused(into, lines, used);
  return names;
}

function read(source: Source): Reading | null {
  const into = new TableImport(source);
  readLooseLines(into, markdownLines(source.text), { isNote: false });
  return withStatBlocks(into);
}

export const pastedTablesFormat: Format = { name: 'tables in plain text', read };
