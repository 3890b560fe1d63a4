/** Several columns of results are either a table each, or one result and its details. */

import { rangeOfDate } from '../../grids/date-damage';
import { widthOf } from '../../grids/grid';
import { quoted } from '../../reading';
import {
  isCountWord,
  isDescriptionWord,
  isFigureWord,
  isLookupWord,
  isNumberingWord,
  isResultWord,
  isRollHeading,
  isWeightWord,
} from '../headings';
import { isBlank, isFigure, isLowestRoll, REAL_DICE, type Run, roughRange, runOf } from '../roll-cells';
import type { TableImport } from '../table-import';
import type { Section } from './sections';

/** Tells a table's columns of rolls from its columns of results. */

export interface Column {
  index: number;
  heading: string;
  /** One for each row of the body. */
  cells: string[];
  isNumeric: boolean;
  run: Run | null;
}

/** A column of rolls, and the results that it picks from. */
export interface Pairing {
  rolls: Column;
  results: Column[];
}

/** Those with anything in them. */
export function columnsOf({ header, body }: Section): Column[] {
  return Array.from({ length: widthOf(body) }, (_, index) => {
    const cells = body.map((row) => row.cells[index] ?? '');
    const filled = cells.filter((cell) => !isBlank(cell));
    const numbers = filled.filter((cell) => isFigure(cell) || /^[-+]?\d[\d.,/ ]*%?$/.test(cell));
    const isNumeric = numbers.length > 0 && numbers.length >= filled.length / 2;
    return { index, heading: header?.cells[index] ?? '', cells, isNumeric, run: isNumeric ? runOf(cells) : null };
  }).filter(({ cells }) => cells.some((cell) => cell !== ''));
}

export function weightColumnOf(columns: readonly Column[]): Column | undefined {
  const isPercent = (cell: string): boolean => /^[\d.,]+ ?%$/.test(cell);
  return columns.find(
    ({ heading, cells, isNumeric, run }) =>
      isNumeric && !run?.hasSpans && (isWeightWord(heading) || (heading === '' && cells.every(isPercent))),
  );
}

/** Tables side by side repeat the first column's heading, or its numbers, or carry on from them. */
function echoes(column: Column, earlier: Column): boolean {
  if (!column.isNumeric || column.heading !== earlier.heading || column.index < earlier.index + 2) return false;
  if (column.heading !== '') return true;
  return column.run !== null && (column.run.min === earlier.run?.min || column.run.min - 1 === earlier.run?.max);
}

function unheadedRolls(columns: readonly Column[]): Column[] {
  if (weightColumnOf(columns) || columns.every(({ isNumeric }) => isNumeric)) return [];
  const runs = columns.filter(({ run }) => run && isLowestRoll(run.min));
  const [first] = runs;
  if (first && first === columns[0]) return isLookupWord(first.heading) ? [] : [first];
  if (columns[0]?.isNumeric) return [];
  const isRolls = ({ heading, run }: Column): boolean => {
    if (!run || isFigureWord(heading)) return false;
    if (run.hasSpans) return REAL_DICE.includes(run.max) || REAL_DICE.includes(run.max + 1);
    return isNumberingWord(heading) && !isCountWord(heading);
  };
  return runs.filter(isRolls);
}

function rollColumnsOf(columns: readonly Column[]): Column[] {
  const headed = columns.filter(({ heading, cells }) => isRollHeading(heading) && cells.some(roughRange));
  const rolls = headed.length > 0 ? headed.filter(({ run }, order) => order === 0 || run) : unheadedRolls(columns);
  for (const column of columns.slice(0, -1)) {
    const earlier = rolls.findLast(({ index }) => index < column.index);
    if (earlier && !rolls.includes(column) && echoes(column, earlier)) rolls.push(column);
  }
  return rolls.sort((first, second) => first.index - second.index);
}

/** Results belong to the rolls on their left, unless the table ends with its rolls. */
export function pairingsOf(columns: readonly Column[]): Pairing[] {
  const rollColumns = rollColumnsOf(columns);
  const isMirrored = rollColumns.some((column) => column === columns.at(-1));
  const blocks: { rolls: Column[]; results: Column[] }[] = [{ rolls: [], results: [] }];
  let wasRolls = true;
  for (const column of isMirrored ? columns.toReversed() : columns) {
    const isRolls = rollColumns.includes(column);
    if (isRolls && !wasRolls && blocks.at(-1)?.rolls.length) blocks.push({ rolls: [], results: [] });
    blocks.at(-1)?.[isRolls ? 'rolls' : 'results'].push(column);
    wasRolls = isRolls;
  }
  const pairings = blocks.flatMap(({ rolls, results }) =>
    rolls.map((column) => ({ rolls: column, results: isMirrored ? results.toReversed() : results })),
  );
  return (isMirrored ? pairings.toReversed() : pairings).filter(({ results }) => results.length > 0);
}

export function countTerrains(into: TableImport, columns: readonly Column[]): number {
  const names = into.source.terrains.map(({ name }) => name.toLowerCase());
  return columns.filter(({ heading }) => names.includes(heading.toLowerCase())).length;
}

function seemsDetailed(into: TableImport, columns: readonly Column[]): boolean {
  const [first, ...others] = columns;
  if (!first || countTerrains(into, columns) > 1) return false;
  const isDetail = ({ heading }: Column): boolean =>
    isDescriptionWord(heading) || isFigureWord(heading) || isCountWord(heading);
  if (columns.some(isDetail) || others.some(({ isNumeric }) => isNumeric !== first.isNumeric)) return true;
  return isResultWord(first.heading) && others.every(({ heading }) => heading !== first.heading);
}

export function hasTablePerColumn(into: TableImport, name: string, line: number, columns: readonly Column[]): boolean {
  if (columns.length < 2) return false;
  const options = [
    { id: 'columns', label: 'A table for each column' },
    { id: 'details', label: 'One table, with the columns joined' },
  ];
  const question = { id: `columns-${line}-${columns[0]?.index}`, heading: 'Columns', label: name, options };
  const isSplit = into.ask(question, seemsDetailed(into, columns) ? 'details' : 'columns') === 'columns';
  const outcome = isSplit ? 'were read as a table each' : 'were joined into one';
  into.note('assumed', line, `The ${columns.length} columns of results in ${name} ${outcome}.`);
  return isSplit;
}

function countIn(into: TableImport, cell: string, line: number): string {
  const range = rangeOfDate(cell);
  if (!range) return cell;
  into.note('repaired', line, `${quoted(cell)} was read as ${range.min}-${range.max}, from before it became a date.`);
  return `${range.min}-${range.max}`;
}

/** Roll Table Importer marks a description with ###. */
function tidied(cell: string): string {
  return cell.replaceAll('\u00a0', ' ').replace(' ### ', ' — ');
}

/** "2d4 Goblin — Hungry; HD: 1". A number appearing goes first, where the bestiary looks for it. */
export function joinedText(into: TableImport, columns: readonly Column[], row: number, line: number): string {
  const filled = columns.map(({ heading, cells }) => ({ heading, cell: tidied(cells[row] ?? '') }));
  if (filled.length === 1) return filled[0]?.cell ?? '';
  const parts = filled.filter(({ cell }) => !isBlank(cell));
  const count = parts.find(({ heading, cell }) => isCountWord(heading) && /^(?:\[?\d|d\d|\p{L}{3}-\d)/u.test(cell));
  const rest = parts.filter((part) => part !== count);
  const main = rest.find(({ heading }) => isResultWord(heading)) ?? rest[0];
  const details = rest
    .filter((part) => part !== main)
    .map(({ heading, cell }) => (isDescriptionWord(heading) ? cell : `${heading.replace(/:$/, '')}: ${cell}`));
  const result = `${count ? countIn(into, count.cell, line) : ''} ${main?.cell ?? ''}`.trim();
  return details.length > 0 ? `${result} — ${details.join('; ')}` : result;
}
