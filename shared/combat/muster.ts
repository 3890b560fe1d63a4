import { type Creature, hitPointDice } from '../bestiary/creature';
import { type Dice, REFEREE } from '../dice/dice';
import type { Character } from '../party/character';
import { CLASSES } from '../party/lineage';
import { capitalised } from '../text/wording';
import { type Combatant, type Fight, FOE_SIDE, type Member, PARTY_SIDE, type RulesChoice, type Sheet } from './fight';
import { numbersOf } from './numbers';
import type { Rules } from './rule-set';

export const MOST_IN_A_MOB = 500;
const REAR_RANK_YARDS = -5;

export function sheetToCombatant(rules: Rules, id: string, name: string, sheet: Sheet, members: Member[]): Combatant {
  const attackId = numbersOf(sheet, rules).attacks[0]?.id ?? 'unarmed';
  return { id, name, sideId: PARTY_SIDE, sheet, members, positionYards: 0, attackId, reloading: {}, declared: null };
}

/** Archers and wizards start a few yards behind the rest. */
export function characterToCombatant(rules: Rules, character: Character): Combatant {
  const { id, name, hitPoints, maxHitPoints, classes } = character;
  const sheet: Sheet = { kind: 'character', character };
  const isArcher = Boolean(numbersOf(sheet, rules).attacks[0]?.rangeYards);
  const isWizard = classes.length > 0 && classes.every(({ classId }) => CLASSES[classId].group === 'wizard');
  return {
    ...sheetToCombatant(rules, id, name, sheet, [{ number: 1, hitPoints, maxHitPoints, state: 'up' }]),
    positionYards: isArcher || isWizard ? REAR_RANK_YARDS : 0,
  };
}

export interface Mob {
  id: string;
  creature: Creature;
  count: number;
  positionYards: number;
}

/** Rolls each member's hit points. */
export function mobToCombatant(rules: Rules, dice: Dice, { id, creature, count, positionYards }: Mob): Combatant {
  const name = capitalised(count === 1 ? creature.name : creature.plural);
  const numbers = Array.from({ length: count }, (_, index) => index + 1);
  const members = dice
    .rollEach(numbers, () => ({
      purpose: 'Hit points',
      roller: { ...REFEREE, id, name },
      dice: hitPointDice(creature.hitDice),
    }))
    .map(([number, roll]): Member => {
      const hitPoints = Math.max(1, roll.total);
      return { number, hitPoints, maxHitPoints: hitPoints, state: 'up' };
    });
  return {
    ...sheetToCombatant(rules, id, name, { kind: 'creature', creature }, members),
    sideId: FOE_SIDE,
    positionYards,
  };
}

export interface Muster {
  rules: RulesChoice;
  combatants: Combatant[];
  foesName: string;
  isPartySurprised: boolean;
  areFoesSurprised: boolean;
}

export function musterToFight({ rules, combatants, foesName, isPartySurprised, areFoesSurprised }: Muster): Fight {
  return {
    rules,
    sides: [
      { id: PARTY_SIDE, name: 'The party', isSurprised: isPartySurprised },
      { id: FOE_SIDE, name: foesName, isSurprised: areFoesSurprised },
    ],
    combatants,
    round: 0,
    steps: [{ kind: 'round-start' }],
    carriedOver: [],
    outcome: null,
  };
}
