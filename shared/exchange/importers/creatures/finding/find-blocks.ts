import { refuse } from '../../../../base/refusal';
import type { ImportNote } from '../../../../play/importing/import-note';
import { readDelimited } from '../../grids/delimited';
import { readMarkdownGrids } from '../../grids/markdown';
import { checkLimit, IMPORT_LIMITS } from '../../limits';
import { quoted, type Source } from '../../reading';
import { Remarks } from '../stat-block';
import { splitGrades } from './grades';
import { isStatBlock, type Label, labelRuns, type Run } from './label-runs';
import { withValuesBesideLabels } from './page-layout';
import { type PlainLine, plainLines } from './plain-lines';
import { rosters } from './rosters';
import { emptySheetProblem, readSheet, type Sheet, sidewaysSheet } from './sheet-blocks';
import { textBlocks } from './text-blocks';

const ROW = /^["(]?(\d{1,5})(?: ?(?:[-–—−]|to) ?(\d{1,5}))?(?:\+| or less)?(?:[\s.):,;|"]|$)/;

const READS_ON = /^(?:[\p{Ll}(]|(?:AC|HD)\b)/u;

const LONGEST_ROW = 12;

/** For each random table, the index of each line that begins a row: its number follows on from the row before. */
function numberedRows(lines: readonly PlainLine[], isTaken: (line: number) => boolean): number[][] {
  const tables: { from: number; next: number; rows: number[] }[] = [];
  const awaiting = new Map<number, (typeof tables)[number]>();
  for (const [index, { text, kind }] of lines.entries()) {
    const [, low, high = low] = (kind === 'heading' || isTaken(index) ? null : ROW.exec(text)) ?? [];
    if (low === undefined) continue;
    // One number may be missing or doubled, as misprints are.
    const near = [0, -1, 1]
      .map((slip) => awaiting.get(Number(low) + slip))
      .map((each) => (index - (each?.rows.at(-1) ?? 0) <= LONGEST_ROW ? each : undefined));
    const table = near.find((each, slip) => each && (slip === 0 || each.rows.length > 1)) ?? {
      from: Number(low),
      next: -9,
      rows: [],
    };
    if (table.rows.length === 0) tables.push(table);
    awaiting.delete(table.next);
    table.rows.push(index);
    table.next = Number(high) + 1;
    awaiting.set(table.next, table);
  }
  // "2 orcs" above "3 goblins" is a coincidence.
  return tables.filter(({ from, rows }) => rows.length >= (from <= 1 ? 2 : 3)).map(({ rows }) => rows);
}

/** The rows with the lines that carry on from them. Under a table's last row, only one that reads on is part of it. */
function linesInRows(lines: readonly PlainLine[], tables: readonly number[][]): Set<number> {
  const inRows = new Set(tables.flat());
  const ends = new Set(tables.map((rows) => rows.at(-1)));
  let isPastEnd = false;
  for (const [index, { text, kind }] of lines.entries()) {
    if (inRows.has(index)) isPastEnd = ends.has(index);
    else if (inRows.has(index - 1) && text !== '' && kind !== 'heading' && (!isPastEnd || READS_ON.test(text)))
      inRows.add(index);
  }
  return inRows;
}

/** Whether the text is first of all a random table, whose rows happen to give a figure or two. */
function isRandomTable(
  lines: readonly PlainLine[],
  tables: readonly number[][],
  blockLines: readonly number[],
): boolean {
  const inRows = linesInRows(lines, tables);
  const blocksInRows = blockLines.filter((line) => inRows.has(line)).length;
  const written = lines.filter(({ text }) => text !== '').length;
  return blocksInRows * 2 > blockLines.length || tables.flat().length * 2 > written;
}

const SIGN_OF_CREATURES = /(?<![a-z])(?:a?ac|hd|a\.c|armou?r|hit.?di[ec])(?![a-df-z])|armou?r.?class/i;

const BARE_TITLE = /^[\p{L} ]{1,60}(?:\(?\d?d[\d%]{1,4}\)?)?:?$/u;

/** A note for each stretch of lines that no creature took. */
function skippedLines(lines: readonly PlainLine[], used: ReadonlySet<number>): ImportNote[] {
  const stretches: { first: number; last: number }[] = [];
  let isOpen = false;
  for (const [index, { text, kind }] of lines.entries()) {
    if (used.has(index)) isOpen = false;
    if (used.has(index) || text === '' || kind === 'heading') continue;
    const stretch = stretches.at(-1);
    if (stretch && isOpen) stretch.last = index;
    else stretches.push({ first: index, last: index });
    isOpen = true;
  }
  return stretches.map(({ first, last }) => {
    const extent = last > first ? `, and on to line ${last + 1},` : '';
    return {
      kind: 'skipped',
      line: first + 1,
      text: `${quoted(lines[first]?.text ?? '')}${extent} is not part of a stat block.`,
    };
  });
}

function pipeTables({ text, name }: Source, used: Set<number>): Sheet[] {
  return readMarkdownGrids(text).flatMap(({ rows, heading, lastLine }) => {
    const sheet = readSheet(rows, heading ?? name);
    for (let line = rows[0]?.line ?? lastLine; sheet && line <= lastLine; line += 1) used.add(line - 1);
    return sheet ?? [];
  });
}

function statRuns(lines: readonly PlainLine[], used: ReadonlySet<number>): { runs: Run[]; notes: ImportNote[] } {
  const runs: Run[] = [];
  const notes: ImportNote[] = [];
  for (const run of labelRuns(lines)) {
    const { line } = run[0];
    if (used.has(line) || run.every((label) => label.line === line && lines[line]?.text[label.end - 1] === '\t'))
      continue;
    if (
      !run.some(
        (label) => label.figure ?? /[\d¼-¾]/.test(lines[label.line]?.text.slice(label.end, label.end + 12) ?? ''),
      )
    )
      continue;
    if (isStatBlock(run)) runs.push(run);
    else {
      const text = lines[line]?.text ?? '';
      const hasCore = run.some(({ field }) => field === 'armourClass' || field === 'hitDice');
      // In a creature's prose, it is only a leader's or a youngster's figures.
      const isLost =
        hasCore &&
        !run.some(({ field }) => field === 'attackBonus') &&
        lines[line]?.kind !== 'bullet' &&
        /^(?:[^.:]{1,60}: ?)?$/.test(text.slice(0, run[0].start));
      if (run.length >= (hasCore ? 2 : 3))
        notes.push({
          kind: isLost ? 'flagged' : 'skipped',
          line: line + 1,
          text: `${quoted(text)} has too few figures to make a creature.`,
        });
    }
    if (runs.length > IMPORT_LIMITS.creatures) break;
  }
  return { runs, notes };
}

interface Search {
  lines: PlainLine[];
  /** The index of each line of a pipe table of creatures. */
  used: Set<number>;
  sheets: Sheet[];
  runs: Run[];
  notes: ImportNote[];
  tables: number[][];
}

function search(source: Source, text: string): Search {
  const used = new Set<number>();
  const lines = withValuesBesideLabels(plainLines(text));
  const sheets = [...pipeTables(source, used), ...rosters(lines, source.name, used)];
  const { runs, notes } = statRuns(lines, used);
  // A block that wraps may leave a figure at the start of a line.
  const wraps = new Set(runs.flatMap((run) => run.map(({ line }) => line).filter((line) => line > run[0].line)));
  const tables = numberedRows(lines, (line) => used.has(line) || wraps.has(line));
  return { lines, used, sheets, runs, notes, tables };
}

function inText(source: Source, text: string): Sheet | null {
  const { lines, used, sheets, runs, notes, tables } = search(source, text);
  const inSheets = sheets.flatMap(({ blocks }) => blocks);
  const starts = runs.map(([{ line }]) => line);
  if (inSheets.length === 0 && (runs.length === 0 || isRandomTable(lines, tables, starts))) return null;
  checkLimit(runs.length + inSheets.length, IMPORT_LIMITS.creatures, 'creatures');
  const remarks = new Remarks();
  const inLines = splitGrades(textBlocks(lines, runs, source.name, used, remarks));
  const blocks = [...inSheets, ...inLines].sort((a, b) => a.line - b.line);
  notes.push(...remarks.notes(blocks.length));
  const tableLine = tables.flat().find((line) => lines[line]?.kind === 'text');
  if (tableLine !== undefined)
    notes.push({
      kind: 'skipped',
      line: tableLine + 1,
      text: 'These numbered rows may be a table. To import it, paste it on its own.',
    });
  return { blocks, notes: [...sheets.flatMap((sheet) => sheet.notes), ...notes, ...skippedLines(lines, used)] };
}

/** Every stat block in the source, whatever its form. Null when it has none, or is a random table. */
export function findBlocks(source: Source): Sheet | null {
  if (!SIGN_OF_CREATURES.test(source.text)) return null;
  const hasPipeTable = /^[ >|:]{0,9}-[- :]{0,200}\|[- :]{0,9}-[-|: ]*$/m.test(source.text);
  const rows = (hasPipeTable ? null : readDelimited(source.text)) ?? [];
  const found = readSheet(rows, source.name) ?? inText(source, sidewaysSheet(rows) ?? source.text);
  const problem = found ? null : emptySheetProblem(rows);
  if (problem) refuse(problem);
  checkLimit(found?.blocks.length ?? 0, IMPORT_LIMITS.creatures, 'creatures');
  return found;
}

/** "Treasure (d6)" after a blank line is more likely to head a table than to end a stat block. */
function mayBeTitle(lines: readonly PlainLine[], { line }: Label): boolean {
  return lines[line - 1]?.text === '' && BARE_TITLE.test(lines[line]?.text ?? '');
}

/** The numbers of the lines that hold creatures' figures, leaving out any that a table's row gives. */
export function statBlockLines(source: Source): Set<number> {
  if (/^[ct]sv$/.test(source.extension) || !SIGN_OF_CREATURES.test(source.text)) return new Set();
  const { lines, used, runs, tables } = search(source, source.text);
  const inRows = linesInRows(lines, tables);
  for (const run of runs.filter(([{ line }]) => !inRows.has(line))) {
    const last = run.findLast((label) => !mayBeTitle(lines, label)) ?? run[0];
    for (let line = run[0].line; line <= last.line; line += 1) used.add(line);
  }
  for (const [line, { kind }] of lines.entries()) if (kind === 'moved') used.add(line);
  return new Set([...used].map((index) => index + 1));
}
