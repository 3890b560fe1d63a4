import type { GoesWith, RuleSet } from './rule-set';

export const USUAL_SETTINGS: GoesWith = { travelRulesId: 'handbook' };

export function goesWith(set: RuleSet): GoesWith {
  return set.goesWith ?? USUAL_SETTINGS;
}
