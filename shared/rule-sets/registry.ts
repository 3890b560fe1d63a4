import { refuse } from '../base/refusal';
import { listed } from '../base/text/wording';
import type { RulesChoice } from '../model/combat/fight';
import { optionsIn } from '../model/house-rules';
import type { World } from '../model/world/world';
import { optionsOf } from '../rules/combat/house-rules/options';
import type { RuleSet, Rules } from '../rules/combat/rule-set';
import { adnd1e } from './adnd1e';
import { adnd2e } from './adnd2e';
import { bx } from './bx';
import { cyclopedia } from './cyclopedia';
import { defenceClass } from './defence-class';
import { odnd, solstice } from './fighting-capability';
import { hackmaster } from './hackmaster';

export const RULE_SETS: readonly RuleSet[] = [defenceClass, adnd2e, adnd1e, odnd, solstice, bx, cyclopedia, hackmaster];

export const DEFAULT_RULE_SET_ID = defenceClass.id;

export function ruleSetById(id: string): RuleSet {
  const ids = RULE_SETS.map((ruleSet) => ruleSet.id);
  return RULE_SETS[ids.indexOf(id)] ?? refuse(`There is no rule set "${id}". Choose ${listed(ids, 'or')}.`);
}

const settled = new Map<string, Rules>();

/** The same choice always gives the same object, so that the numbers derived under it stay cached. */
export function choiceToRules(
  { ruleSetId, edits: all = {}, classes }: RulesChoice,
  switched: Rules['options'] = {},
): Rules {
  const set = ruleSetById(ruleSetId);
  const chosen = { ...optionsIn(all), ...switched };
  const entries = optionsOf(set).map(({ id, isOnByDefault }) => [id, Boolean(chosen[id] ?? isOnByDefault)] as const);
  const { options: _options, ...tables } = all;
  const edits = Object.keys(tables).length > 0 && tables;
  const key = JSON.stringify([ruleSetId, entries, edits, classes]);
  // The edits and classes are copied, for they may be part of a command's draft.
  const rules = settled.get(key) ?? {
    set,
    options: Object.fromEntries(entries),
    ...(edits ? { edits: JSON.parse(JSON.stringify(edits)) } : {}),
    ...(classes ? { classes: JSON.parse(JSON.stringify(classes)) } : {}),
  };
  settled.set(key, rules);
  return rules;
}

/** The same rules with these classes of the referee's in place of any that they had. */
export function withClasses(
  { classes: _replaced, ...choice }: RulesChoice,
  classes: RulesChoice['classes'],
): RulesChoice {
  return classes?.length ? { ...choice, classes } : choice;
}

/** A rule set with this campaign's house rules and classes; by default the one being played. */
export function campaignRulesChoice(
  { settings }: Pick<World, 'settings'>,
  ruleSetId = settings.ruleSetId,
): RulesChoice {
  const edits = settings.houseRules[ruleSetId];
  return withClasses({ ruleSetId, ...(edits && { edits }) }, settings.classes);
}

export function campaignRules(world: Pick<World, 'settings'>, ruleSetId?: string): Rules {
  return choiceToRules(campaignRulesChoice(world, ruleSetId));
}
