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

/** The rolls that a cell seems to hold, near enough to tell one kind of column from another. */
export function roughRange(cell: string): DiceRange | null {
  if (/^[1-9]\d{0,3}$/.test(cell)) return { min: Number(cell), max: Number(cell) };
  if (!/[\d０-９]/.test(cell)) return null;
  const range = rangeOfDate(cell) ?? readOpenRange(cell) ?? digitRanges(cell)[0];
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
  const ranges = filled.flatMap((cell) => rangeOf(cell) ?? []).sort((first, second) => first.min - second.min);
  const [lowest] = ranges;
  if (!lowest || ranges.length < filled.length * 0.6) return null;
  let [max, covered, total] = [lowest.min - 1, 0, 0];
  for (const range of ranges) {
    covered += Math.max(0, range.max - Math.max(max, range.min - 1));
    total += range.max - range.min + 1;
    max = Math.max(max, range.max);
  }
  const isRun = covered > 1 && covered >= (max - lowest.min + 1) * 0.6 && total <= covered * 1.3;
  return isRun ? { min: lowest.min, max, hasSpans: total > ranges.length } : null;
}

/** Whether some handful of dice has this for its lowest roll. */
export function isLowestRoll(min: number): boolean {
  return min <= 4 || min === 11 || min === 111;
}
