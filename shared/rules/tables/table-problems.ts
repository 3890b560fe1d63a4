import { Refusal } from '../../base/refusal';
import { listed, rangeText } from '../../base/text/wording';
import { type Library, linksOf, plainParts, type Table } from '../../model/tables/table';
import { type Range, reachOf, stretchesOf } from './coverage';

export interface TableProblem {
  kind: 'gap' | 'overlap' | 'unreachable' | 'broken-link' | 'cycle' | 'dice';
  text: string;
  /** The rows to mark, from 0. */
  rows: number[];
  totals?: Range;
}

const MOST_ROWS_MARKED = 20;

function firstOf<Item>(items: Iterable<Item>, most: number): Item[] {
  const first: Item[] = [];
  for (const item of items) if (first.push(item) === most) break;
  return first;
}

export function rangeProblems(dice: string, ranges: readonly Range[]): TableProblem[] {
  const rows = ranges.map(({ min, max }, index) => ({ min, max, index }));
  const problems: TableProblem[] = [];
  try {
    for (const { min, max, rows: holding } of stretchesOf(dice, rows)) {
      const totals = rangeText(min, max);
      if (holding.size === 0)
        problems.push({ kind: 'gap', text: `There is no row for ${totals}.`, rows: [], totals: { min, max } });
      if (holding.size < 2) continue;
      const text = `${holding.size} rows overlap on ${totals}, and that roll gives them all.`;
      problems.push({
        kind: 'overlap',
        text,
        rows: firstOf(holding, MOST_ROWS_MARKED).map(({ index }) => index),
        totals: { min, max },
      });
    }
    for (const { min, max, index } of rows.filter((row) => !reachOf(dice, row))) {
      problems.push({
        kind: 'unreachable',
        text: `${dice} never shows ${rangeText(min, max)}.`,
        rows: [index],
        totals: { min, max },
      });
    }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    problems.push({ kind: 'dice', text: error.message, rows: [] });
  }
  return problems;
}

/** For each table that leads to this one, the next table on its shortest way there. */
function waysBackTo({ tables }: Library, goal: Table): Map<string, string> {
  const users = new Map<string, Set<string>>();
  for (const table of Object.values({ ...tables, [goal.id]: goal })) {
    for (const part of linksOf(table)) {
      if (part.kind === 'table') users.set(part.tableId, (users.get(part.tableId) ?? new Set()).add(table.id));
    }
  }
  const next = new Map([[goal.id, goal.id]]);
  for (const id of next.keys()) for (const user of users.get(id) ?? []) if (!next.has(user)) next.set(user, id);
  return next;
}

function linkProblems(library: Library, table: Table): TableProblem[] {
  const next = waysBackTo(library, table);
  function cycleText(firstId: string): string {
    const names: string[] = [];
    for (let id = firstId; id !== table.id; id = next.get(id) ?? table.id) names.push(`“${library.tables[id]?.name}”`);
    return `A cycle: this row leads back to its own table${names.length > 0 ? ` through ${listed(names)}` : ''}.`;
  }
  return table.rows.flatMap(({ parts }, index) =>
    plainParts(parts).flatMap((part): TableProblem[] => {
      const broken = (text: string): TableProblem[] => [{ kind: 'broken-link', text, rows: [index] }];
      if (part.kind === 'unlinked') return broken(`No ${part.to} is called “${part.name}”.`);
      if (part.kind === 'creature' && !library.creatures[part.creatureId]) return broken('A creature is missing.');
      if (part.kind !== 'table') return [];
      if (!library.tables[part.tableId]) return broken('A linked table is missing.');
      return next.has(part.tableId) ? [{ kind: 'cycle', text: cycleText(part.tableId), rows: [index] }] : [];
    }),
  );
}

/** `table` may be an edited copy of the one in the library. */
export function tableProblems(library: Library, table: Table): TableProblem[] {
  return [...(table.treasure ? [] : rangeProblems(table.dice, table.rows)), ...linkProblems(library, table)];
}
