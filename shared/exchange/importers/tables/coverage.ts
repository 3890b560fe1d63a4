import { listed, rangeText } from '../../../base/text/wording';
import type { TableDraft } from '../../../model/tables/table';
import type { Range } from '../../../rules/tables/coverage';
import { rangeProblems, type TableProblem } from '../../../rules/tables/table-problems';
import { kindTagged } from '../treasure/kind-tags';

const MOST_LISTED = 12;

function listOf(ranges: readonly Range[]): string {
  const shown = ranges.slice(0, MOST_LISTED).map(({ min, max }) => rangeText(min, max));
  return listed(ranges.length > MOST_LISTED ? [...shown, `${ranges.length - MOST_LISTED} more`] : shown);
}

/** Gaps, overlaps and rows that the dice cannot reach: one note of each kind, at the row nearest to the first. */
export function coverageNotes({ name, dice, rows }: TableDraft): { row: number; text: string }[] {
  const problems = kindTagged({ rows }) ? [] : rangeProblems(dice, rows);
  const wordings: [TableProblem['kind'], (totals: string) => string][] = [
    ['gap', (totals) => `${name} has no row for ${totals}.`],
    ['overlap', (totals) => `${name} has more than one row for ${totals}.`],
    ['unreachable', (totals) => `${name} has a row for ${totals}, which ${dice} cannot roll.`],
  ];
  return wordings.flatMap(([kind, wording]) => {
    const found = problems.filter((problem) => problem.kind === kind);
    const ranges = found.flatMap(({ totals }) => totals ?? []);
    const [first] = ranges;
    if (!first) return [];
    const after = rows.findIndex(({ min }) => min > first.max);
    return { row: found[0]?.rows.at(-1) ?? (after < 0 ? rows.length - 1 : after), text: wording(listOf(ranges)) };
  });
}
