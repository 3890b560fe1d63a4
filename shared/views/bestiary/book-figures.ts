/** A creature's armour class, movement and morale as the game in use prints them, and what typing over each changes. */
import { withOverride } from '../../base/fields';
import { refuse } from '../../base/refusal';
import { typedNumber } from '../../base/text/typed-number';
import { armourClassOnBase, type Creature } from '../../model/bestiary/creature';
import { ratingOf2d6, scoreOn2d6 } from '../../model/bestiary/morale-scale';
import type { Campaign } from '../../model/campaign/campaign';
import { campaignRules } from '../../rule-sets/registry';
import { spokenDefence } from '../../rules/combat/combatants/shown-defence';
import type { Rules } from '../../rules/combat/rule-set';
import { movementText, typedMovement } from '../../rules/combat/speech';

export interface BookFigure {
  label: string;
  text: string;
  /** Refuses what cannot be read, with the reason. */
  changes(text: string): Partial<Creature>;
}

function armourClass(rules: Rules, creature: Creature): BookFigure {
  const isOnNine = rules.set.speech.unarmoured === 9;
  const ends = [spokenDefence(rules, -20), spokenDefence(rules, 12)].sort((a, b) => a - b);
  return {
    label: 'Armour class',
    text: String(spokenDefence(rules, isOnNine ? armourClassOnBase(creature, 9) : creature.armourClass)),
    changes(text) {
      const kept = spokenDefence(rules, typedNumber(text));
      if (!Number.isInteger(kept) || kept < -20 || kept > 12) refuse(`Use a whole number from ${ends.join(' to ')}.`);
      return { armourClass: kept, ...(isOnNine && { armourBase: 9 }) };
    },
  };
}

function rate(
  { set: { speech } }: Rules,
  creature: Creature,
  label: string,
  mode: keyof Creature['movement'],
): BookFigure {
  const own = creature.movement[mode];
  return {
    label,
    text: own === undefined ? '' : movementText(speech, own),
    changes(text) {
      const { [mode]: _replaced, ...others } = creature.movement;
      const movement = { ...others, walk: creature.movement.walk };
      const isNone = mode !== 'walk' && /^\s*[0–-]?\s*$/.test(text);
      return { movement: isNone ? movement : { ...movement, [mode]: typedMovement(speech, text) } };
    },
  };
}

/** One that was overridden for this rule set is the figure in play, so it is the one shown, until it is typed over. */
function morale({ set }: Rules, creature: Creature): BookFigure {
  const isOn2d6 = set.morale.dice === '2d6';
  const own = isOn2d6 ? scoreOn2d6(creature.morale) : creature.morale;
  return {
    label: `Morale, ${set.morale.dice}`,
    text: String(creature.overrides[set.id]?.morale ?? own),
    changes(text) {
      const typed = typedNumber(text);
      return {
        morale: isOn2d6 ? (ratingOf2d6(typed) ?? refuse('Use a whole number from 2 to 12.')) : typed,
        overrides: withOverride(creature.overrides, set.id, 'morale', null),
      };
    },
  };
}

export function bookFigures(campaign: Campaign, creature: Creature) {
  const rules = campaignRules(campaign);
  const { has, unarmoured } = rules.set.speech;
  return {
    armourClass: armourClass(rules, creature),
    hasArmourType: has.includes('armour-types'),
    /** The games that count from 9 take every figure as their own. */
    asksArmourBase: unarmoured === 10,
    rates: [
      rate(rules, creature, 'Walks', 'walk'),
      rate(rules, creature, 'Flies', 'fly'),
      rate(rules, creature, 'Swims', 'swim'),
    ],
    morale: morale(rules, creature),
  };
}
