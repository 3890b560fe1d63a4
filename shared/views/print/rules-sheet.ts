import { listed } from '../../base/text/wording';
import type { Campaign } from '../../model/campaign/campaign';
import { campaignRules } from '../../rule-sets/registry';
import { ruleTablesOf } from '../../rules/combat/house-rules/common-tables';
import type { Rules } from '../../rules/combat/rule-set';

function houseRulesOf({ set, options, edits }: Rules): string[] {
  const switched = set.options
    .filter(({ id, isOnByDefault, group }) => options[id] !== isOnByDefault && (options[id] || !group))
    .map(({ id, label, group }) => (group ? label : `${label} ${options[id] ? 'on' : 'off'}`));
  const edited = ruleTablesOf(set).flatMap(({ id, title }) => (edits?.[id] ? title.toLowerCase() : []));
  return [...switched, ...(edited.length > 0 ? [`our own figures for ${listed(edited)}`] : [])];
}

export function paperRules(campaign: Campaign, ruleSetId: string) {
  const rules = campaignRules(campaign, ruleSetId);
  const { name, credit } = rules.set;
  return { name, credit, sections: rules.set.summary(rules), houseRules: houseRulesOf(rules) };
}

export type PaperSection = ReturnType<typeof paperRules>['sections'][number];
