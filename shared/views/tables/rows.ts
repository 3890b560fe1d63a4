import { oldestFirst } from '../../base/oldest-first';
import { orRefusal } from '../../base/refusal';
import { rangeText } from '../../base/text/wording';
import type { TimeOfDay } from '../../model/calendar/clock';
import type { Campaign } from '../../model/campaign/campaign';
import type { Terrain } from '../../model/map/terrain';
import { ROW_MEANINGS, tableRoleSchema } from '../../model/tables/roles';
import type { Library, Table, TableRow } from '../../model/tables/table';
import { reachOf } from '../../rules/tables/coverage';
import { buildCreatureTable } from '../../rules/tables/creature-table';
import { roleTable } from '../../rules/tables/role-table';
import { guessingIn } from '../../rules/tables/table-kinds';
import { tableProblems } from '../../rules/tables/table-problems';
import { weightOf } from '../../rules/tables/weights';
import { describeParts, partsToText } from '../../rules/tables/write-row';

/** Null for dice whose odds cannot be worked out. */
export function rowChances({ dice, rows }: Table): number[] | null {
  const chances = orRefusal(() => rows.map((row) => reachOf(dice, row)?.chance ?? 0));
  return typeof chances === 'string' ? null : chances;
}

export function shownGrid(library: Library, table: Table) {
  const problems = tableProblems(library, table);
  const chances = rowChances(table) ?? [];
  const likeliest = chances.reduce((most, chance) => Math.max(most, chance), Number.MIN_VALUE);
  return { problems, chances, likeliest, flagged: new Set(problems.flatMap(({ rows }) => rows)) };
}

/** A row as it would be typed. Its range may be one that is still being typed. */
export function rowCells(library: Library, table: Table, row?: TableRow, ranged = row) {
  const range = ranged && (table.isWeighted ? String(weightOf(ranged)) : rangeText(ranged.min, ranged.max));
  const text = row && partsToText(library, row.parts, [guessingIn(table, partsToText(library, row.parts))]);
  return { range: range ?? '', text: text ?? '' };
}

/** What its rows can be said to mean, for a table whose job gives them meanings. */
export function rowMeanings(campaign: Campaign, table: Table): Record<string, string> | undefined {
  const role = tableRoleSchema.options.find((each) => ROW_MEANINGS[each] && roleTable(campaign, each)?.id === table.id);
  return role && ROW_MEANINGS[role];
}

/** The table that would be built from the bestiary. */
export function shownBuild(campaign: Campaign, terrain: Terrain, time: TimeOfDay) {
  const { name, rows } = buildCreatureTable('built', terrain, time, oldestFirst(campaign.creatures));
  return { name, rows: rows.map(({ min, parts }) => ({ min, text: describeParts(campaign, parts) })) };
}
