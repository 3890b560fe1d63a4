import { listed, percent, rangeText } from '../../base/text/wording';
import type { Creature } from '../../model/bestiary/creature';
import type { Campaign } from '../../model/campaign/campaign';
import { type Library, linksOf, type Table, type TableRow } from '../../model/tables/table';
import { campaignRules } from '../../rule-sets/registry';
import { reachOf } from '../../rules/tables/coverage';
import { describeParts } from '../../rules/tables/write-row';
import { plainNote } from '../notes/plain-notes';
import { statLine } from '../notes/stat-line';
import { placesOf } from '../tables/shares';
import { shownType } from '../tables/treasure';

function oddsText(chance: number): string {
  if (chance === 0) return 'never';
  if (chance < 0.00001) return '<0.001%';
  return percent(chance, chance < 0.001 ? 3 : 1);
}

function creaturesNamedIn(tables: readonly Table[], { creatures }: Library, otherIds: readonly string[]): Creature[] {
  const ids = tables.flatMap(linksOf).flatMap((part) => (part.kind === 'creature' ? part.creatureId : []));
  const named = [...ids, ...otherIds].flatMap((id) => creatures[id] ?? []);
  return [...new Set(named)].sort((a, b) => a.name.localeCompare(b.name, 'en'));
}

/** A built-in table in its usual place needs no remark. */
function whereRolled(campaign: Campaign, table: Table): string {
  const places = placesOf(campaign, table).filter(({ isAsBuilt }) => !isAsBuilt);
  const namesWith = (share: string): string[] => places.flatMap(({ name, text }) => (text === share ? name : []));
  return [...new Set(places.map(({ text }) => text))]
    .map((share) => `In ${listed(namesWith(share))}: ${share}.`)
    .join(' ');
}

/** A line's mean stands where a row's odds would. */
function paperType(campaign: Campaign, type: Table) {
  const { summary, lines } = shownType(campaign, type);
  return { ...type, dice: '', where: summary, rows: lines.map(({ text, mean }) => ({ range: '', text, odds: mean })) };
}

/** Each creature comes once, by name: a wolf is in a dozen tables, and its stat line under each would treble the pages. */
export function paperTables(
  campaign: Campaign,
  { ruleSetId, tableIds }: { ruleSetId: string; tableIds: string[] },
  otherCreatureIds: readonly string[] = [],
) {
  const rules = campaignRules(campaign, ruleSetId);
  const tables = [...new Set(tableIds)].flatMap((id) => campaign.tables[id] ?? []);
  const notesOf = ({ notes = '' }: Table) => ({ notes: plainNote(campaign, notes) });
  const paperRow = (dice: string, row: TableRow) => ({
    range: rangeText(row.min, row.max),
    text: describeParts(campaign, row.parts),
    odds: oddsText(reachOf(dice, row)?.chance ?? 0),
  });
  return {
    rulesName: rules.set.name,
    tables: tables.map((table) => ({
      ...(table.treasure
        ? paperType(campaign, table)
        : { ...table, where: whereRolled(campaign, table), rows: table.rows.map((row) => paperRow(table.dice, row)) }),
      ...notesOf(table),
    })),
    creatures: creaturesNamedIn(tables, campaign, otherCreatureIds).map((creature) =>
      statLine(creature, rules, campaign),
    ),
  };
}

export type PaperTables = ReturnType<typeof paperTables>;
