import { listed } from '../../base/text/wording';
import type { Campaign } from '../../model/campaign/campaign';
import { campaignRules } from '../../rule-sets/registry';
import { ruleTablesOf } from '../../rules/combat/house-rules/common-tables';
import type { Rules, SummarySection } from '../../rules/combat/rule-set';

function houseRulesOf({ set, options, edits }: Rules): string[] {
  const switched = set.options
    .filter(({ id, isOnByDefault, group }) => options[id] !== isOnByDefault && (options[id] || !group))
    .map(({ id, label, group }) => (group ? label : `${label} ${options[id] ? 'on' : 'off'}`));
  const edited = ruleTablesOf(set).flatMap(({ id, title }) => (edits?.[id] ? title.toLowerCase() : []));
  return [...switched, ...(edited.length > 0 ? [`our own figures for ${listed(edited)}`] : [])];
}

const TURNING_LEVELS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 14];

/** A level that changes nothing has no row. */
function turningSection({ set }: Rules): SummarySection {
  const { dice, ranks, result, counts, starred, isOnceAFight } = set.magic.turning;
  const cellsAt = (level: number): string[] => ranks.map((_, rank) => String(result(level, rank) ?? '–'));
  const levels = TURNING_LEVELS.filter(
    (level, index) => String(cellsAt(level)) !== String(index > 0 && cellsAt(level - 1)),
  );
  const areNamed = counts === 'creatures';
  const star =
    starred && ('destroys' in starred ? ` D* destroys ${starred.destroys}.` : ` D* turns ${starred.alsoTurns} more.`);
  const table = areNamed
    ? {
        columns: ['Level', ...levels.map(String)],
        rows: ranks.map((name, rank) => [name, ...levels.map((level) => cellsAt(level)[rank] ?? '')]),
      }
    : { columns: ['Level', ...ranks], rows: levels.map((level) => [String(level), ...cellsAt(level)]) };
  return {
    title: `Turning, ${dice}`,
    tables: [{ ...table, wordColumns: 1 }],
    notes: [
      `T turns and D destroys 2d6 ${counts}, weakest first.${star ?? ''} ${isOnceAFight ? 'One try.' : 'Until a try fails.'}`,
    ],
  };
}

export function paperRules(campaign: Campaign, ruleSetId: string) {
  const rules = campaignRules(campaign, ruleSetId);
  const { name, credit } = rules.set;
  return {
    name,
    credit,
    sections: [...rules.set.summary(rules), turningSection(rules)],
    houseRules: houseRulesOf(rules),
  };
}

export type PaperSection = ReturnType<typeof paperRules>['sections'][number];
