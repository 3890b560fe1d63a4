import { signed } from '../../base/text/wording';
import type { Campaign } from '../../model/campaign/campaign';
import type { Character } from '../../model/party/character';
import { campaignRules } from '../../rule-sets/registry';
import { numbersAtRest, overrideAtRest, slungShieldText } from '../../rules/combat/opening/at-rest';
import { type Advance, hitDieAt, nextLevels } from '../../rules/party/advancement';
import { isActive } from '../../rules/party/roster';
import { shownAttacks, shownFigures } from './figures';

export function shownCharacter(campaign: Campaign, character: Character) {
  const rules = campaignRules(campaign);
  const numbers = numbersAtRest(character, rules);
  return {
    isActive: isActive(character),
    // A retainer's morale is their loyalty, which is among their terms.
    figures: shownFigures(rules, character.role === 'retainer' ? { ...numbers, morale: null } : numbers),
    attacks: shownAttacks(rules, numbers.attacks),
    notes: slungShieldText(character, rules),
    changesFor: (figureId: string, value: number | null) => overrideAtRest(character, rules, figureId, value),
  };
}

export function levelName({ name, level }: Advance): string {
  return `${name.toLowerCase()} ${level}`;
}

/** The levels that have been earned, and the next that has not. */
export function shownCareer(campaign: Campaign, character: Character) {
  const rules = campaignRules(campaign);
  const levels = nextLevels(character, rules);
  const next = levels.find(({ isEarned }) => !isEarned);
  const earned = character.role === 'animal' ? [] : levels.filter(({ isEarned }) => isEarned);
  return {
    isActive: isActive(character),
    earned: earned.map((advance) => {
      const { dice, bonus } = hitDieAt(character, advance, rules);
      return {
        classId: advance.id,
        label: `Rise to ${levelName(advance)} (${dice ?? ''}${bonus === 0 ? '' : signed(bonus)})`,
      };
    }),
    next: next && { name: levelName(next), experience: next.experience },
  };
}
