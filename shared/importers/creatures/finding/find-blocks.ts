import { refuse } from '../../../campaign/refusal';
import { readDelimited } from '../../grids/delimited';
import { readMarkdownGrids } from '../../grids/markdown';
import { IMPORT_LIMITS } from '../../limits';
import type { ImportNote, Source } from '../../reading';
import { quoted } from '../remarks';
import { isStatBlock, labelRuns, type Run } from './label-runs';
import { isRandomTable, numberedRows } from './numbered-rows';
import { type PlainLine, plainLines } from './plain-lines';
import { emptySheetProblem, readSheet, type Sheet, sidewaysSheet } from './sheet-blocks';
import { textBlocks } from './text-blocks';

const SIGN_OF_CREATURES = /(?<![a-z])(?:a?ac|hd|a\.c|armou?r|hit.?di[ec])(?![a-df-z])|armou?r.?class/i;

function checkCount(count: number): void {
  if (count > IMPORT_LIMITS.creatures)
    refuse(`It has more than ${IMPORT_LIMITS.creatures} creatures, which is the limit.`);
}

/** A note for each stretch of lines that no creature took. */
function skippedLines(lines: readonly PlainLine[], used: ReadonlySet<number>): ImportNote[] {
  const stretches: { first: number; last: number }[] = [];
  let isOpen = false;
  for (const [index, { text }] of lines.entries()) {
    if (used.has(index)) isOpen = false;
    if (used.has(index) || text === '') continue;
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
    if (!run.some((label) => /[\d¼-¾]/.test(lines[label.line]?.text.slice(label.end, label.end + 12) ?? ''))) continue;
    if (isStatBlock(run)) runs.push(run);
    else if (
      run.length >= 3 ||
      (run.length === 2 && run.some(({ field }) => field === 'armourClass' || field === 'hitDice'))
    ) {
      notes.push({
        kind: 'skipped',
        line: line + 1,
        text: `${quoted(lines[line]?.text ?? '')} has too few figures to make a creature.`,
      });
    }
    if (runs.length > IMPORT_LIMITS.creatures) break;
  }
  return { runs, notes };
}

function inText(source: Source, text: string): Sheet | null {
  const used = new Set<number>();
  const sheets = pipeTables(source, used);
  const lines = plainLines(text);
  const { runs, notes } = statRuns(lines, used);
  const inSheets = sheets.flatMap(({ blocks }) => blocks);
  if (runs.length + inSheets.length === 0) return null;

  // A block that wraps may leave a figure at the start of a line.
  const wraps = new Set(runs.flatMap((run) => run.map(({ line }) => line).filter((line) => line > run[0].line)));
  const rows = numberedRows(lines, (line) => used.has(line) || wraps.has(line));
  if (
    inSheets.length === 0 &&
    isRandomTable(
      lines,
      rows,
      runs.map(([{ line }]) => line),
    )
  )
    return null;
  checkCount(runs.length + inSheets.length);
  const blocks = [...inSheets, ...textBlocks(lines, runs, source.name, used)].sort((a, b) => a.line - b.line);
  const tableLine = rows.find((line) => lines[line]?.kind === 'text');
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
  checkCount(found?.blocks.length ?? 0);
  return found;
}
