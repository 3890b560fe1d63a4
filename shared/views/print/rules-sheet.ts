import { counted, listed } from '../../base/text/wording';
import type { Campaign } from '../../model/campaign/campaign';
import { campaignRules } from '../../rule-sets/registry';
import { ruleTablesOf } from '../../rules/combat/house-rules/common-tables';
import { optionsOf } from '../../rules/combat/house-rules/options';
import type { Rules } from '../../rules/combat/rule-set';
import { turningLevelOf } from '../../rules/party/class-abilities';
import { walkers } from '../../rules/party/roster';

function houseRulesOf({ set, options, edits }: Rules): string[] {
  const switched = optionsOf(set)
    .filter(({ id, isOnByDefault, group }) => options[id] !== isOnByDefault && (options[id] || !group))
    .map(({ id, label, group }) => (group ? label : `${label} ${options[id] ? 'on' : 'off'}`));
  const edited = ruleTablesOf(set).flatMap(({ id, title }) => (edits?.[id] ? title.toLowerCase() : []));
  return [...switched, ...(edited.length > 0 ? [`our own figures for ${listed(edited)}`] : [])];
}

const HIGHEST_TURNING_LEVEL = 14;

/** A row for each run of levels that turn alike. A full page has only a few, from `ownRow`: that of the party's first cleric. */
function turningOnPaper(campaign: Campaign, rules: Rules) {
  const { dice, ranks, result, counts, starred, isOnceAFight } = rules.set.magic.turning;
  const byLevel = Array.from({ length: HIGHEST_TURNING_LEVEL }, (_, index) => ({
    level: index + 1,
    cells: ranks.map((_, rank) => String(result(index + 1, rank) ?? '–')),
  }));
  const runs = byLevel.filter(({ cells }, index) => String(cells) !== String(byLevel[index - 1]?.cells));
  const rows = runs.map(({ level, cells }, index) => {
    const last = (runs[index + 1]?.level ?? Infinity) - 1;
    return [`Level ${level}${last === level ? '' : last === Infinity ? '+' : `–${last}`}`, ...cells];
  });
  const own =
    walkers(campaign)
      .map((each) => turningLevelOf(each, rules))
      .find(Boolean) ?? 1;
  const star =
    starred && ('destroys' in starred ? ` D* destroys ${starred.destroys}.` : ` D* turns ${starred.alsoTurns} more.`);
  const lesser = Object.values(rules.set.careers.classes).flatMap(({ name, turnsBehind }) =>
    turnsBehind ? ` A ${name.toLowerCase()} is ${counted(turnsBehind, 'level')} lower.` : [],
  );
  return {
    columns: [`Turning, ${dice}`, ...ranks],
    rows,
    ownRow: runs.findLastIndex(({ level }) => level <= own),
    note: `T turns and D destroys 2d6 ${counts}, weakest first.${star ?? ''} ${isOnceAFight ? 'One try a fight.' : 'Try until one fails.'}${lesser.join('')}`,
  };
}

export function paperRules(campaign: Campaign, ruleSetId: string) {
  const rules = campaignRules(campaign, ruleSetId);
  const { name, credit } = rules.set;
  return {
    name,
    credit,
    sections: rules.set.summary(rules),
    turning: turningOnPaper(campaign, rules),
    houseRules: houseRulesOf(rules),
  };
}

export type PaperSection = ReturnType<typeof paperRules>['sections'][number];
