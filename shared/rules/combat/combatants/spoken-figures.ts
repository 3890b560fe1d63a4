/** A creature's figures as the game in use prints them, and what typing over each changes. */
import { withOverride } from '../../../base/fields';
import { refuse } from '../../../base/refusal';
import { typedNumber } from '../../../base/text/typed-number';
import { armourClassOnBase, type Creature } from '../../../model/bestiary/creature';
import { ratingOf2d6, scoreOn2d6 } from '../../../model/bestiary/morale-scale';
import { usualExperience } from '../../bestiary/usual-figures';
import type { Rules } from '../rule-set';
import { spokenDefence } from './shown-defence';

const [BEST_ARMOUR_CLASS, WORST_ARMOUR_CLASS] = [-20, 12];

type Armoured = Pick<Creature, 'armourClass' | 'armourBase'>;

export function spokenArmourClass(rules: Rules, creature: Armoured): number {
  const isOnNine = rules.set.speech.unarmoured === 9;
  return spokenDefence(rules, isOnNine ? armourClassOnBase(creature, 9) : creature.armourClass);
}

/** The creature keeps its base, which also tells which game's scale its experience is on. */
export function typedArmourClass(rules: Rules, { armourBase }: Armoured, text: string): number {
  const shift = rules.set.speech.unarmoured === 9 ? armourBase - 9 : 0;
  const [descending, worst] = [spokenDefence(rules, typedNumber(text)), WORST_ARMOUR_CLASS - shift];
  if (!Number.isInteger(descending) || descending < BEST_ARMOUR_CLASS || descending > worst) {
    const ends = [spokenDefence(rules, BEST_ARMOUR_CLASS), spokenDefence(rules, worst)].sort((a, b) => a - b);
    refuse(`Use a whole number from ${ends.join(' to ')}.`);
  }
  return descending >= 9 ? descending + shift : descending;
}

type Rated = Pick<Creature, 'morale' | 'overrides'>;

export const isMoraleOn2d6 = ({ set }: Rules): boolean => set.morale.dice === '2d6';

/** One that was overridden for this rule set is the figure in play, so it is the one shown, until it is typed over. */
export function spokenMorale(rules: Rules, { morale, overrides }: Rated): number {
  return overrides[rules.set.id]?.morale ?? (isMoraleOn2d6(rules) ? scoreOn2d6(morale) : morale);
}

export function typedMorale(rules: Rules, { overrides }: Rated, text: string): Rated {
  const typed = typedNumber(text);
  return {
    morale: isMoraleOn2d6(rules) ? (ratingOf2d6(typed) ?? refuse('Use a whole number from 2 to 12.')) : typed,
    overrides: overrides[rules.set.id] ? withOverride(overrides, rules.set.id, 'morale', null) : overrides,
  };
}

/**
 * Under rules with a table of their own, a typed figure holds for those rules alone.
 * An empty field asks for what its hit dice are usually worth.
 */
export function typedExperience(
  { set }: Rules,
  { overrides, hitDice, armourBase }: Pick<Creature, 'overrides' | 'hitDice' | 'armourBase'>,
  text: string,
): Partial<Pick<Creature, 'experience' | 'hasUsualExperience' | 'overrides'>> {
  const figure = text.trim().replace(/,(?=\d{3})/g, '');
  const typed = figure === '' ? null : typedNumber(figure);
  return set.experienceFor
    ? { overrides: withOverride(overrides, set.id, 'experience', typed) }
    : {
        experience: typed ?? usualExperience(hitDice),
        ...(armourBase === 9 && { hasUsualExperience: typed === null }),
      };
}
