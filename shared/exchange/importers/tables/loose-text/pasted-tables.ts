import { diceRange } from '../../../../base/dice/expression';
import { parseDice } from '../../../../base/dice/parse-dice';
import { MOST_ROWS_IN_A_TABLE } from '../../../../model/tables/table';
import { blockIdOf, markdownLines } from '../../grids/markdown';
import { type Format, quoted, type Reading, type Source } from '../../reading';
import { addEvenTable } from '../add-table';
import { diceIn, isResultWord, nameInTitle, withoutDice } from '../headings';
import { isLowestRoll, runOf } from '../roll-cells';
import { TableImport } from '../table-import';
import { type NumberedRun, numberedRunsOf } from './numbered-runs';
import { type Lead, leadOf, readRun, withColumnsParted } from './read-run';
import { type Manner, type TextLine, textLinesOf } from './text-lines';

/** Tells a list of things to pick from, one to a line, from prose. */

const LONGEST_ITEM = 80;
const MOST_WORDS = 6;
const DICE_TITLE = /^d\d+ \p{Lu}/u;

interface PlainList {
  title: TextLine | null;
  items: TextLine[];
  blockId: string | null;
  /** It has a block id, or a title whose die has a face for each item. */
  isRolled: boolean;
}

function shareOf(items: readonly TextLine[], test: (text: string) => boolean): number {
  return items.filter(({ text }) => test(text)).length / items.length;
}

function looksLikeList(items: readonly TextLine[]): boolean {
  if (items.length > 1 && items.every(({ isBulleted }) => isBulleted)) return true;
  if (items.length < 3 || items.some(({ text }) => text.length > LONGEST_ITEM)) return false;
  const isData = (text: string): boolean => /[<>=\t]|^[{}"]|[{;]$|: |[,;].*[,;]|\S,\S|\d +\d/.test(text);
  const isSentence = (text: string): boolean => /[.,!?]$|\w{3}[.!?] /.test(text);
  return (
    shareOf(items, (text) => /\p{L}/u.test(text)) > 0.9 &&
    shareOf(items, isData) < 0.25 &&
    shareOf(items, isSentence) < 0.25 &&
    shareOf(items, (text) => text.split(/\s+/).length <= MOST_WORDS) >= 0.75
  );
}

function hasFaceForEach(title: string, count: number): boolean {
  // Dice in the middle of a sentence are about something else.
  const words = title.split(/\s+/);
  const dice = diceIn(words.slice(0, 2).join(' ')) ?? diceIn(words.at(-1) ?? '');
  const reach = dice === null ? null : diceRange(parseDice(dice));
  return reach?.min === 1 && reach.max === count && count > 1;
}

function listOf(block: readonly TextLine[]): PlainList {
  const blockId = blockIdOf(block.at(-1)?.text ?? '');
  const lines = block.slice(0, blockId ? -1 : undefined);
  const [first, second, third] = lines;
  const isTitled =
    first !== undefined &&
    !first.isBulleted &&
    (first.isHeading ||
      first.text.endsWith(':') ||
      isResultWord(first.text) ||
      hasFaceForEach(first.text, lines.length - 1) ||
      Boolean(second?.isBulleted || (third?.isAdjacent && !second?.isAdjacent)));
  const items = lines.slice(isTitled ? 1 : 0);
  const isRolled = items.length > 1 && (blockId !== null || (isTitled && hasFaceForEach(first.text, items.length)));
  return { title: isTitled ? first : null, items, blockId, isRolled };
}

/** Lines are parted at headings and blank lines, but for a title's blank line and a list that is double-spaced. */
function plainListsOf(lines: readonly TextLine[]): PlainList[] {
  const isDoubleSpaced = lines.every(({ isAdjacent }) => !isAdjacent);
  const blocks: TextLine[][] = [];
  for (const line of lines) {
    const block = blocks.at(-1) ?? [];
    const [above, hasOnlyTitle] = [block.at(-1), block.length === 1];
    const isSameKind = line.isBulleted === above?.isBulleted;
    const isJoined = isSameKind && (line.isAdjacent || line.isBulleted || isDoubleSpaced);
    const isTitle = line.isHeading || line.text.endsWith(':') || (!line.isAdjacent && DICE_TITLE.test(line.text));
    const belongs = hasOnlyTitle || isJoined || line.text.startsWith('^');
    if (above && belongs && !isTitle && !above.text.startsWith('^')) block.push(line);
    else blocks.push([line]);
  }
  return blocks.map(listOf);
}

const LEAD_LINES = 3;
const POWERS = /^(?:special )?(?:spells|powers|abilities|attacks|actions|tactics|combat|notes)\b/i;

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
  if (rows.length > MOST_ROWS_IN_A_TABLE) return true;
  const parted = withColumnsParted(rows);
  if (parted.length < 2) return false;
  const worded = parted.filter(({ text, wraps }) => /\p{L}/u.test(text + (wraps[0]?.text ?? '')));
  const run = runOf(parted.map(({ roll }) => roll));
  const dice = lead.dice ?? diceIn(lead.title ?? '');
  if (dice) {
    // A list of modifiers also has dice above it, but they cannot roll it.
    const reach = diceRange(parseDice(dice));
    const reached = parted.filter(({ min, max }) => max >= reach.min && min <= reach.max);
    if (reached.length * 2 >= parted.length) return worded.length > 0 || parted.some(({ text }) => text !== '');
    if (lead.dice) return false;
  }
  if (!run || !isLowestRoll(run.min) || worded.length < parted.length / 2) return false;
  return isMarked || run.hasSpans || (isMostOfText && run.min >= 0);
}

/** The lines that may give a run its title and dice, which never reach back past a stat block. */
function linesAbove(lines: readonly TextLine[], { start }: NumberedRun, floor: number): TextLine[] {
  const near = lines.slice(Math.max(floor, start - LEAD_LINES), start + 1);
  return near.slice(
    Math.max(
      0,
      near.findLastIndex(({ followsBlock }) => followsBlock),
    ),
    -1,
  );
}

/** Unlike a creature's numbered powers, which follow its figures or a word such as "Spells:". */
function standsApart({ rows }: NumberedRun, { title, used }: Lead): boolean {
  const top = used.at(-1);
  if (!title || !top || top.isAdjacent || POWERS.test(title)) return false;
  return rows.every(({ wraps }) => wraps.length === 0);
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
    into.note('skipped', first.line, rest.length > 0 ? whole : `${start} is not in a table.`);
  }
}

/** Reads numbered rows and plain lists, and gives the name of the table made from each block that has an id. */
export function readLooseLines(into: TableImport, written: readonly string[], manner: Manner): Map<string, string> {
  const lines = textLinesOf(into, written, manner);
  const lengthOf = (some: readonly TextLine[]): number => some.reduce((sum, { text }) => sum + text.length, 0);
  const hasBlocks = into.blockLines.size > 0;
  const isMost = (length: number): boolean => !manner.isNote && !hasBlocks && length * 2 >= lengthOf(lines);
  const used = new Set<TextLine>();
  const names = new Map<string, string>();
  const remember = (blockId: string | null): void => {
    if (blockId) names.set(blockId, into.reading.tables.at(-1)?.name ?? blockId);
  };

  const runs = numberedRunsOf(lines);
  const isMostOfText = isMost(
    runs
      .filter(({ rows }) => (rows[0]?.min ?? 0) >= 0)
      .reduce((sum, { start, end }) => sum + lengthOf(lines.slice(start, end + 1)) * 1.5, 0),
  );
  const rowCount = runs.reduce((sum, { rows }) => sum + rows.length, 0);
  const outnumbersBlocks = rowCount * 2 > lines.length + into.blockLines.size;
  let floor = 0;
  for (const [order, run] of runs.entries()) {
    withResultsFromBelow(into, run, lines.slice(run.end + 1, runs[order + 1]?.start));
    const lead = leadOf(linesAbove(lines, run, floor));
    const blockId = blockIdOf(lines[run.end + 1]?.text ?? '');
    const isMarked = blockId !== null || (hasBlocks && (outnumbersBlocks || standsApart(run, lead)));
    if (!isTable(run, lead, isMostOfText, isMarked)) continue;
    floor = run.end + (blockId ? 2 : 1);
    readRun(into, run.rows, { ...lead, title: lead.title ?? blockId });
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
    addEvenTable(into, (isRolled ? withoutDice : nameInTitle)(title?.text ?? '') || blockId || into.source.name, items);
    remember(blockId);
    for (const line of title ? [title, ...items] : items) used.add(line);
  }
  for (const line of lines) if (names.has(blockIdOf(line.text) ?? '')) used.add(line);
  // A heading stays, for it may name a creature as well, and it ends the entry above.
  into.linesLeft = [...written];
  for (const { line, isHeading } of used) if (!isHeading) into.linesLeft[line - 1] = '';
  // Beside stat blocks, the rest may be their prose.
  if (!hasBlocks) noteUnused(into, lines, used);
  return names;
}

function read(source: Source): Reading | null {
  const into = new TableImport(source);
  readLooseLines(into, markdownLines(source.text), { isNote: false });
  return into.finish();
}

export const pastedTablesFormat: Format = { name: 'tables in plain text', read };
