import type { DiceRange } from '../../../base/dice/expression';
import { closeRange, readOpenRange } from '../../../rules/tables/range';
import { rangeOfDate } from '../grids/date-damage';

export const REAL_DICE = [2, 3, 4, 6, 8, 10, 12, 20, 30, 100, 1000];

/** How books and sheets write "no entry". */
export function isBlank(cell: string): boolean {
  return /^(?:[-‐-―−]{0,3}|n\/a)$/i.test(cell);
}

/** Iron Vault gives each digit its own range: "3-4;1-2" is 31–32 and 41–42. */
export function digitRanges(cell: string): DiceRange[] {
  if (!/^\d(?:[-–]\d)?(?: ?; ?\d(?:[-–]\d)?){1,2}$/.test(cell)) return [];
  const digits = cell.split(';').map((part) => readOpenRange(part) ?? { min: 1, max: 0 });
  const last = digits.pop() ?? { min: 1, max: 0 };
  if (last.min > last.max) return [];
  let stems = [0];
  for (const { min, max } of digits) {
    stems = stems.flatMap((stem) => Array.from({ length: max - min + 1 }, (_, step) => (stem + min + step) * 10));
  }
  return stems.map((stem) => ({ min: stem + last.min, max: stem + last.max }));
}

/** "3, 5", "1 or 4" and "1-2, 6", with neighbours joined. Empty for anything else. */
export function listedRanges(cell: string): DiceRange[] {
  const items = cell.length > 100 ? [] : cell.replace(/[.:]$/, '').split(/ ?(?:(?:, ?| )(?:or|and) |[,/&;]) ?/i);
  const ranges: DiceRange[] = [];
  // "1,000" is one number.
  const read = items.flatMap((item) => (/^0\d\d/.test(item) ? [] : (readOpenRange(item) ?? [])));
  if (items.length < 2 || read.length < items.length) return [];
  for (const range of read.sort((first, second) => first.min - second.min)) {
    const last = ranges.at(-1);
    if (last && range.min <= last.max) return [];
    if (last && range.min === last.max + 1) last.max = range.max;
    else ranges.push(range);
  }
  return ranges;
}

/** Obsidian's Dice Roller takes "1,5" for 1 to 5. */
export function readPair(roll: string): DiceRange | null {
  return /^\d+, ?\d+$/.test(roll) ? readOpenRange(roll.replace(',', '-')) : null;
}

/** The rolls that a cell seems to hold, near enough to tell one kind of column from another. */
export function roughRange(cell: string): DiceRange | null {
  if (/^[1-9]\d{0,3}$/.test(cell)) return { min: Number(cell), max: Number(cell) };
  if (!/[\d０-９]/.test(cell)) return null;
  const range = rangeOfDate(cell) ?? readOpenRange(cell) ?? digitRanges(cell)[0] ?? listedRanges(cell)[0];
  return range ? closeRange(range) : null;
}

/** "3", "2.5", "2,5", "1,000" or "10%", and otherwise null. */
export function readWeight(cell: string): number | null {
  const written = cell.length > 30 ? '' : cell.normalize('NFKC');
  const hasThousands = /^[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?$/.test(written);
  const text = hasThousands ? written.replaceAll(',', '') : written.replace(',', '.');
  return /^\+?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d\d?)? ?%?$/i.test(text) ? Number.parseFloat(text) : null;
}

/** A roll or a weight. */
export function isFigure(cell: string): boolean {
  return roughRange(cell) !== null || readWeight(cell) !== null;
}

export interface Run extends DiceRange {
  hasSpans: boolean;
}

/** What these cells cover, if they follow on from one another as a table's rolls do, give or take a misprint. */
export function runOf(cells: readonly string[]): Run | null {
  const filled = cells.filter((cell) => !isBlank(cell));
  // Five digits are a date's serial number, unless the column really counts that high.
  const countsHigh = filled.some((cell) => /^\d{4}$/.test(cell));
  const rangeOf = (cell: string): DiceRange | null =>
    countsHigh && /^\d{5}$/.test(cell) ? { min: Number(cell), max: Number(cell) } : roughRange(cell);
  const read = filled.filter(rangeOf);
  if (read.length < filled.length * 0.6) return null;
  const lists = read.map((cell) => (/^\d+$/.test(cell) || rangeOfDate(cell) ? [] : listedRanges(cell)));
  if (lists.every((list) => list.length < 2))
    return runOfRanges(
      read.flatMap((cell) => rangeOf(cell) ?? []),
      read.length,
    );
  // "1,5" may be two rolls, five rolls or a weight, so the cells must hold every roll just once.
  const asLists = read.flatMap((cell, at) =>
    lists[at]?.length ? lists[at].map((range) => closeRange(range)) : (rangeOf(cell) ?? []),
  );
  const asSpans = read.flatMap((cell) => readPair(cell) ?? rangeOf(cell) ?? []);
  const whole = [asLists, asSpans].find(isUnbroken);
  return whole ? runOfRanges(whole, read.length) : null;
}

export function isUnbroken(ranges: readonly DiceRange[]): boolean {
  const sorted = ranges.toSorted((first, second) => first.min - second.min);
  return sorted.every(({ min }, at) => min === (sorted[at - 1]?.max ?? min - 1) + 1);
}

function runOfRanges(ranges: DiceRange[], rowCount: number): Run | null {
  ranges.sort((first, second) => first.min - second.min);
  const [lowest] = ranges;
  if (!lowest) return null;
  let [max, covered, total] = [lowest.min - 1, 0, 0];
  for (const range of ranges) {
    covered += Math.max(0, range.max - Math.max(max, range.min - 1));
    total += range.max - range.min + 1;
    max = Math.max(max, range.max);
  }
  const isRun = covered > 1 && covered >= (max - lowest.min + 1) * 0.6 && total <= covered * 1.3;
  return isRun ? { min: lowest.min, max, hasSpans: total > rowCount } : null;
}

/** Whether some handful of dice has this for its lowest roll. */
export function isLowestRoll(min: number): boolean {
  return min <= 4 || min === 11 || min === 111;
}
