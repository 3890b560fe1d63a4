import { diceRange } from '../../../../base/dice/expression';
import { parseDice } from '../../../../base/dice/parse-dice';
import type { Creature, Routine, Strike } from '../../../../model/bestiary/creature';
import type { HitDice } from '../../../../model/powers/vocabulary';
import { usualSize } from '../../../../rules/bestiary/usual-figures';
import { isWeapon } from './attacks/blows';

const PERSON =
  /\b(?:(?:wo)?man|human|elf|dwarf|knight|lord|lady|captain|sergeant|guard|bandit|fighter|cleric|priest(?:ess)?|thief|mage|magic-user|wizard|witch|druid|ranger|paladin)\b/i;
const GIANT_KIN = /\b(?:giant|ogre|troll|minotaur|centaur|golem|statue|cyclops|ettin|titan|efreeti?|djinni?)/i;

/** No weapon that a person can lift rolls more widely than a d10. */
function isManSized({ damage }: Strike): boolean {
  const { min, max } = diceRange(parseDice(damage));
  return max - min < 10;
}

/** A beast grows with its Hit Dice, but a person only gains levels. */
export function likelySize(name: string, hitDice: HitDice, routines: readonly Routine[]): Creature['size'] {
  const strikes = routines.flatMap((routine) => routine.strikes);
  const isArmed = strikes.length > 0 && strikes.every(isWeapon);
  const isPerson = (isArmed || PERSON.test(name)) && strikes.every(isManSized) && !GIANT_KIN.test(name);
  return isPerson && hitDice.count >= 1 ? 'M' : usualSize(hitDice);
}
