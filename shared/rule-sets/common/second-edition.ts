/** The AD&D 2e tables that several rule sets lean on. */

import { nonZero } from '../../base/dice/roll';
import { type Creature, hitDiceText } from '../../model/bestiary/creature';
import type { SaveClass } from '../../model/bestiary/saves-as';
import { type Bands, inBand } from '../../model/party/abilities';
import type { Character } from '../../model/party/character';
import type { WeaponId } from '../../model/party/equipment';
import { type ClassGroup, isRaceClass } from '../../model/party/lineage';
import type { HitDice } from '../../model/powers/vocabulary';
import type { Rules } from '../../rules/combat/rule-set';
import { type Figure, figureOf } from '../../rules/figure';
import { bestOfClasses, type SaveName, saveFigures } from './figures';

export const HIGHEST_LEVEL = 20;

const THAC0_GAIN: Record<ClassGroup, (levelsPastFirst: number) => number> = {
  warrior: (levels) => levels,
  priest: (levels) => 2 * Math.floor(levels / 3),
  rogue: (levels) => Math.floor(levels / 2),
  wizard: (levels) => Math.floor(levels / 3),
};

export function groupThac0(group: ClassGroup, level: number): number {
  return 20 - THAC0_GAIN[group](Math.min(level, HIGHEST_LEVEL) - 1);
}

/** A bonus of +3 or more counts as one more die, and 1−1 or less as none. */
function effectiveHitDice({ count, bonus }: HitDice): number {
  if (count < 1 || (count === 1 && bonus < 0)) return 0;
  return Math.floor(count) + (bonus >= 3 ? 1 : 0);
}

export function monsterThac0(hitDice: HitDice): number {
  const dice = effectiveHitDice(hitDice);
  return dice === 0 ? 20 : Math.max(5, 21 - 2 * Math.ceil(dice / 2));
}

export function characterThac0Figure(character: Character, rules: Rules): Figure {
  const best = bestOfClasses(character, rules, 20, ({ career, level }) => groupThac0(career.fightsAs, level));
  return figureOf('thac0', 'THAC0', [best]);
}

export function creatureThac0Figure({ hitDice }: Creature): Figure {
  return figureOf('thac0', 'THAC0', [{ label: `${hitDiceText(hitDice)} HD`, value: monsterThac0(hitDice) }]);
}

export const SAVE_NAMES: SaveName[] = [
  { id: 'save-death', label: 'Death' },
  { id: 'save-wand', label: 'Wand' },
  { id: 'save-petrify', label: 'Petrify' },
  { id: 'save-breath', label: 'Breath' },
  { id: 'save-spell', label: 'Spell' },
];

export const SAVES: Record<ClassGroup, Bands<readonly number[]>> = {
  warrior: [
    [0, [16, 18, 17, 20, 19]],
    [2, [14, 16, 15, 17, 17]],
    [4, [13, 15, 14, 16, 16]],
    [6, [11, 13, 12, 13, 14]],
    [8, [10, 12, 11, 12, 13]],
    [10, [8, 10, 9, 9, 11]],
    [12, [7, 9, 8, 8, 10]],
    [14, [5, 7, 6, 5, 8]],
    [16, [4, 6, 5, 4, 7]],
    [Infinity, [3, 5, 4, 4, 6]],
  ],
  priest: [
    [3, [10, 14, 13, 16, 15]],
    [6, [9, 13, 12, 15, 14]],
    [9, [7, 11, 10, 13, 12]],
    [12, [6, 10, 9, 12, 11]],
    [15, [5, 9, 8, 11, 10]],
    [18, [4, 8, 7, 10, 9]],
    [Infinity, [2, 6, 5, 8, 7]],
  ],
  rogue: [
    [4, [13, 14, 12, 16, 15]],
    [8, [12, 12, 11, 15, 13]],
    [12, [11, 10, 10, 14, 11]],
    [16, [10, 8, 9, 13, 9]],
    [20, [9, 6, 8, 12, 7]],
    [Infinity, [8, 4, 7, 11, 5]],
  ],
  wizard: [
    [5, [14, 11, 13, 15, 12]],
    [10, [13, 9, 11, 13, 10]],
    [15, [11, 7, 9, 11, 8]],
    [20, [10, 5, 7, 9, 6]],
    [Infinity, [8, 3, 5, 7, 4]],
  ],
};

function saveAt(group: ClassGroup, level: number, index: number): number {
  return inBand(SAVES[group], level)[index] ?? 20;
}

export function characterSaves(character: Character, rules: Rules): Figure[] {
  return saveFigures(SAVE_NAMES, (index) => [
    bestOfClasses(character, rules, saveAt('warrior', 0, index), ({ career, level }) =>
      saveAt(isRaceClass(career.savesAs) ? career.fightsAs : career.savesAs, level, index),
    ),
    ...nonZero('Protection', -character.protectionPlus),
  ]);
}

/** A race is no class here, so a dwarf, elf or halfling saves as a warrior. */
const SAVE_GROUPS: Partial<Record<SaveClass, ClassGroup>> = {
  cleric: 'priest',
  'magic-user': 'wizard',
  thief: 'rogue',
};

export function creatureSaves({ hitDice, savesAs }: Creature): Figure[] {
  const group = (savesAs && SAVE_GROUPS[savesAs.class]) ?? 'warrior';
  const level = savesAs?.level ?? effectiveHitDice(hitDice);
  return saveFigures(SAVE_NAMES, (index) => [{ label: `As ${group} ${level}`, value: saveAt(group, level, index) }]);
}

/** Attacks in two rounds, by level. */
export const WARRIOR_ATTACKS: Bands<number> = [
  [6, 2],
  [12, 3],
  [Infinity, 4],
];

export const SPECIALIST_ATTACKS: Bands<number> = [
  [6, 3],
  [12, 4],
  [Infinity, 5],
];

/** In two rounds, like the rest. Any other thrown weapon, and a sling, goes at the melee specialist's rate. */
export const SPECIALIST_THROWS: Partial<Record<WeaponId, Bands<number>>> = {
  dagger: [
    [6, 6],
    [12, 8],
    [Infinity, 10],
  ],
  dart: [
    [6, 8],
    [12, 10],
    [Infinity, 12],
  ],
};
