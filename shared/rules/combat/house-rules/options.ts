import type { RuleOption, RuleSet } from '../rule-set';

export const TREASURE_EXPERIENCE_ID = 'treasure-experience';

/** A rule set's own options, and the one that they all have. */
export function optionsOf({ options, careers }: RuleSet): RuleOption[] {
  const treasure = {
    id: TREASURE_EXPERIENCE_ID,
    label: 'Experience for treasure',
    explanation: 'A point for each gold piece brought to safety. Magic earns none.',
    isOnByDefault: careers.rewardsTreasure,
  };
  return [...options, treasure];
}
