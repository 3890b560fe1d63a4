/** A creature's armour class, movement and morale as the game in use prints them, and what typing over each changes. */
import type { Creature } from '../../model/bestiary/creature';
import type { Campaign } from '../../model/campaign/campaign';
import { campaignRules } from '../../rule-sets/registry';
import {
  spokenArmourClass,
  spokenMorale,
  typedArmourClass,
  typedMorale,
} from '../../rules/combat/combatants/spoken-figures';
import type { Rules } from '../../rules/combat/rule-set';
import { movementText, typedMovement } from '../../rules/combat/speech';

export interface BookFigure {
  label: string;
  text: string;
  /** Refuses what cannot be read, with the reason. */
  changes(text: string): Partial<Creature>;
}

function armourClass(rules: Rules, creature: Creature): BookFigure {
  return {
    label: 'Armour class',
    text: String(spokenArmourClass(rules, creature)),
    changes: (text) => ({ armourClass: typedArmourClass(rules, creature, text) }),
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

function morale(rules: Rules, creature: Creature): BookFigure {
  return {
    label: `Morale, ${rules.set.morale.dice}`,
    text: String(spokenMorale(rules, creature)),
    changes: (text) => typedMorale(rules, creature, text),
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
