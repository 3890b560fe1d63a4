import type { Modifier } from '../../base/dice/roll';
import { type Creature, hitDiceText } from '../../model/bestiary/creature';
import type { Sheet } from '../../model/combat/fight';
import { type Bands, inBand } from '../../model/party/abilities';
import type { Character } from '../../model/party/character';
import type { ClassGroup } from '../../model/party/lineage';
import type { HitDice } from '../../model/powers/vocabulary';
import type { Numbers } from '../../rules/combat/combatants/derived-numbers';
import { asWorn } from '../../rules/combat/combatants/sheets';
import { rowsOf } from '../../rules/combat/house-rules/rule-table';
import type { Rules } from '../../rules/combat/rule-set';
import { kitFallbacks } from '../../rules/combat/speech';
import { figureOf } from '../../rules/figure';
import { advancedCharacter, advancedCreature } from '../common/advanced-numbers';
import { bestOfClasses } from '../common/figures';
import { ARMOUR_TYPES, type ArmourType, weaponRowFallbacks } from './weapon-tables';

// The attack matrices, each column given by what it needs against AC 0 before the 20s repeat.

export const NORMAL_MAN_BASE = 21;

export const CLASS_BASES: Record<ClassGroup, Bands<number>> = {
  warrior: [
    [2, 20],
    [4, 18],
    [6, 16],
    [8, 14],
    [10, 12],
    [12, 10],
    [14, 8],
    [16, 6],
    [Infinity, 4],
  ],
  priest: [
    [3, 20],
    [6, 18],
    [9, 16],
    [12, 14],
    [15, 12],
    [18, 10],
    [Infinity, 9],
  ],
  rogue: [
    [4, 21],
    [8, 19],
    [12, 16],
    [16, 14],
    [20, 12],
    [Infinity, 10],
  ],
  wizard: [
    [5, 21],
    [10, 19],
    [15, 16],
    [20, 13],
    [Infinity, 11],
  ],
};

/** From 2 hit dice up, where a plus makes no difference. */
export const MONSTER_BASES: Bands<number> = [
  [3, 16],
  [5, 15],
  [7, 13],
  [9, 12],
  [11, 10],
  [13, 9],
  [15, 8],
  [Infinity, 7],
];

export function monsterBase({ count, bonus }: HitDice): number {
  if (count >= 2) return inBand(MONSTER_BASES, Math.floor(count));
  if (count < 1) return 21;
  if (count > 1 || bonus > 0) return 18;
  return Math.min(21, 19 - bonus);
}

/** The matrix asks for 20 six times before it goes on to 21. */
export function matrixRoll(baseLessArmourClass: number): number {
  return baseLessArmourClass < 20 ? baseLessArmourClass : Math.max(20, baseLessArmourClass - 5);
}

export function armourTypeOf(rules: Rules, sheet: Sheet): ArmourType {
  if (sheet.kind === 'creature') return sheet.creature.armourType;
  return rowsOf(rules, ARMOUR_TYPES)[asWorn(sheet).armour.armourId].letter;
}

/** 2e's numbers, on the matrices and with a type of armour. */
function onMatrix(numbers: Numbers, base: Modifier, suffix: ArmourType, armourFallbacks: string[] = []): Numbers {
  return {
    ...numbers,
    thac0: figureOf('thac0', 'THAC0', [base]),
    defence: { ...numbers.defence, suffix },
    fallbacks: [...weaponRowFallbacks(numbers.attacks), ...armourFallbacks, 'Saves and morale use the 2e tables.'],
  };
}

export function creatureNumbers(creature: Creature, rules: Rules): Numbers {
  const base = { label: `${hitDiceText(creature.hitDice)} HD`, value: monsterBase(creature.hitDice) };
  return onMatrix(advancedCreature(creature, rules), base, creature.armourType);
}

export function characterNumbers(character: Character, rules: Rules): Numbers {
  const base = bestOfClasses(character, rules, NORMAL_MAN_BASE, ({ career, level }) =>
    level === 0 ? NORMAL_MAN_BASE : inBand(CLASS_BASES[career.fightsAs], level),
  );
  const type = armourTypeOf(rules, { kind: 'character', character });
  const standIn = character.armour.armourId === 'brigandine' ? [`Brigandine counts as armour type ${type}.`] : [];
  const { fallbacks = [], ...numbers } = onMatrix(advancedCharacter(character, rules), base, type, standIn);
  return { ...numbers, fallbacks: [...kitFallbacks(rules.set.speech, character), ...fallbacks] };
}
