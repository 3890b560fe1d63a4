import { type DiceRange, diceRange } from '../../dice/expression';
import { diceOdds } from '../../dice/odds';
import { parseDice } from '../../dice/parse-dice';
import type { TableDraft } from '../../tables/table-draft';
import { listed, rangeText } from '../../text/wording';

const MOST_OUTCOMES = 1000;
const MOST_LISTED = 12;

interface Fault extends DiceRange {
  /** The index of the row nearest to it. */
  row: number;
}

/** Narrows a range to the totals that can come up, so that 17 to 20 is no gap on a d66. */
function narrowerFor(dice: string): (range: DiceRange) => DiceRange {
  const expression = parseDice(dice);
  const reach = diceRange(expression);
  const hasHoles = expression.groups.some(({ readAsDigits, factor }) => readAsDigits || Math.abs(factor) > 1);
  const outcomes = expression.groups.reduce((product, { count, sides }) => product * sides ** count, 1);
  if (!hasHoles || outcomes > MOST_OUTCOMES)
    return ({ min, max }) => ({ min: Math.max(min, reach.min), max: Math.min(max, reach.max) });
  const totals = [...diceOdds(expression).keys()];
  return ({ min, max }) => ({
    min: totals.find((total) => total >= min) ?? Infinity,
    max: totals.findLast((total) => total <= max) ?? -Infinity,
  });
}

function listOf(faults: readonly Fault[]): string {
  const shown = faults.slice(0, MOST_LISTED).map(({ min, max }) => rangeText(min, max));
  return listed(faults.length > MOST_LISTED ? [...shown, `${faults.length - MOST_LISTED} more`] : shown);
}

/** Gaps, overlaps and rows that the dice cannot reach. */
export function coverageNotes({ name, dice, rows }: TableDraft): { row: number; text: string }[] {
  const narrow = narrowerFor(dice);
  const [gaps, overlaps, unreached]: [Fault[], Fault[], Fault[]] = [[], [], []];
  const record = (faults: Fault[], range: DiceRange, row: number): void => {
    const { min, max } = narrow(range);
    if (min <= max) faults.push({ min, max, row });
  };
  let covered = -Infinity;
  for (const [row, range] of [...rows.entries()].sort(([, first], [, second]) => first.min - second.min)) {
    const reached = narrow(range);
    if (reached.min > reached.max) {
      unreached.push({ min: range.min, max: range.max, row });
      continue;
    }
    record(gaps, { min: covered + 1, max: range.min - 1 }, row);
    record(overlaps, { min: range.min, max: Math.min(covered, range.max) }, row);
    covered = Math.max(covered, range.max);
  }
  record(gaps, { min: covered + 1, max: Infinity }, rows.length - 1);
  const findings: [Fault[], string][] = [
    [gaps, `${name} has no row for ${listOf(gaps)}.`],
    [overlaps, `${name} has more than one row for ${listOf(overlaps)}.`],
    [unreached, `${name} has a row for ${listOf(unreached)}, which ${dice} cannot roll.`],
  ];
  return findings.flatMap(([[first], text]) => (first ? [{ row: first.row, text }] : []));
}
