import { type Modifier, negated } from '../../base/dice/roll';
import { idsOf, type Overrides } from '../../base/fields';
import { type Creature, hitDiceText } from '../../model/bestiary/creature';
import { type Bands, inBand } from '../../model/party/abilities';
import type { Career } from '../../model/party/career';
import type { Character } from '../../model/party/character';
import type { HitDice } from '../../model/powers/vocabulary';
import type { Numbers } from '../../rules/combat/combatants/derived-numbers';
import type { Rules } from '../../rules/combat/rule-set';
import { kitFallbacks } from '../../rules/combat/speech';
import { type Figure, figureOf, overridden } from '../../rules/figure';
import { careersOf } from '../../rules/party/careers';
import { rangeTable, WEAPONS, type WeaponTable } from '../basic/equipment';
import { armourBonuses, armourWorn, characterNumbers, creatureNumbers, weaponAttacks } from '../basic/numbers';
import { CYCLOPEDIA_CHARTS } from '../basic/tables';
import { HIGH_CLERICS, isStatic, STRENGTH_COUNTS } from './options';

// Fighting Capability by level and hit dice: the one thing in which OD&D and Solstice differ.

export const CALLINGS = { warrior: 'Fighting man', priest: 'Cleric', wizard: 'Magic-user' };
type Calling = keyof typeof CALLINGS;

export interface Progression {
  normalMan: number;
  atLevel(calling: Calling, level: number, rules: Rules): number;
  monster(hitDice: HitDice): number;
  /** For the printed page: hit dice, and their FC. */
  monsterRows: string[][];
}

const MATRIX: Record<Calling, Bands<number>> = {
  warrior: [
    [3, 1],
    [6, 3],
    [9, 6],
    [12, 8],
    [15, 10],
    [Infinity, 13],
  ],
  priest: [
    [4, 1],
    [8, 3],
    [12, 6],
    [Infinity, 8],
  ],
  wizard: [
    [5, 1],
    [10, 3],
    [15, 6],
    [Infinity, 8],
  ],
};

/** Any plus counts as half a die, and so moves a monster out of a band that ends at its dice. */
const MONSTER_MATRIX: Bands<number> = [
  [1, 1],
  [1.5, 2],
  [3, 3],
  [4, 5],
  [6, 6],
  [8, 7],
  [10, 9],
  [Infinity, 11],
];

function monsterRow([dice, capability]: Bands<number>[number]): string[] {
  const band = Number.isInteger(dice) ? `to ${dice}` : `${Math.floor(dice)}+`;
  return [dice === Infinity ? 'more' : band, String(capability)];
}

export const BY_THE_MATRIX: Progression = {
  normalMan: 1,
  atLevel: (calling, level, { options }) =>
    calling === 'priest' && level >= 17 && options[HIGH_CLERICS.id] ? 10 : inBand(MATRIX[calling], level),
  monster: ({ count, bonus }) => inBand(MONSTER_MATRIX, count + (bonus > 0 ? 0.5 : 0)),
  monsterRows: MONSTER_MATRIX.map(monsterRow),
};

const EVEN_GAINS: Record<Calling, (level: number) => number> = {
  warrior: (level) => level,
  priest: (level) => Math.min(8, Math.ceil(level / 2)),
  wizard: (level) => Math.min(4, Math.floor((level - 1) / 3)),
};

export const EVENLY: Progression = {
  normalMan: 0,
  atLevel: (calling, level) => EVEN_GAINS[calling](level),
  monster: ({ count }) => Math.floor(count),
  monsterRows: [
    ['under 1', '0'],
    ['1 or more', '1 for each whole die'],
  ],
};

export const RANGE = rangeTable({ short: 2, medium: 1, long: 0 });

function everyWeaponDealingD6(): WeaponTable['rows'] {
  const rows = { ...WEAPONS.rows };
  for (const id of idsOf(rows)) if (id !== 'unarmed') rows[id] = { ...rows[id], damage: '1d6' };
  return rows;
}

export const D6_WEAPONS: WeaponTable = { ...WEAPONS, rows: everyWeaponDealingD6() };

function callingOf({ fightsAs }: Career): Calling {
  return fightsAs === 'rogue' ? 'priest' : fightsAs;
}

function capabilityOf(progression: Progression, rules: Rules, character: Character): Figure {
  const [best = { label: 'Normal man', value: progression.normalMan }] = careersOf(character, rules)
    .map(({ name, career, level }) => ({
      label: `${name} ${level}`,
      value: progression.atLevel(callingOf(career), level, rules),
    }))
    .sort((a, b) => b.value - a.value);
  return figureOf('fc', 'FC', [best]);
}

/** Static AC keeps the bonuses as a figure of their own. An override of either means the same under fluid AC. */
function armourClassOf(
  rules: Rules,
  overrides: Overrides,
  worn: Modifier[],
  bonuses: Modifier[],
): Pick<Numbers, 'defence' | 'others'> {
  const own = overrides[rules.set.id];
  // An AC that the referee has set is the whole of it.
  const derived = figureOf('defence-bonus', 'AC bonus', own?.defence === undefined ? negated(bonuses) : []);
  if (isStatic(rules)) return { defence: figureOf('defence', 'AC', worn), others: [derived] };
  const { parts } = overridden(derived, own?.[derived.id]);
  return { defence: figureOf('defence', 'AC', [...worn, ...negated(parts)]), others: [] };
}

function classFallbacks(character: Character, rules: Rules): string[] {
  return careersOf(character, rules)
    .filter(({ career }) => career.fightsAs === 'rogue')
    .map(({ name, career }) => `${name} fights as a ${CALLINGS[callingOf(career)].toLowerCase()}.`);
}

/** Saves, morale and movement are the Cyclopedia's. */
export function capableCreature(progression: Progression, creature: Creature, rules: Rules): Numbers {
  const { hitDice, overrides } = creature;
  const capability = { label: `${hitDiceText(hitDice)} HD`, value: progression.monster(hitDice) };
  const numbers = creatureNumbers(CYCLOPEDIA_CHARTS, creature, rules);
  return {
    ...numbers,
    ...armourClassOf(rules, overrides, numbers.defence.parts, []),
    thac0: figureOf('fc', 'FC', [capability]),
  };
}

export function capableCharacter(progression: Progression, character: Character, rules: Rules): Numbers {
  const countsStrength = rules.options[STRENGTH_COUNTS.id] === true;
  return {
    ...characterNumbers(CYCLOPEDIA_CHARTS, character, rules),
    ...armourClassOf(rules, character.overrides, armourWorn(rules, character), armourBonuses(rules, character)),
    thac0: capabilityOf(progression, rules, character),
    attacks: weaponAttacks(rules, character, { weapons: D6_WEAPONS, countsStrength }),
    fallbacks: [...classFallbacks(character, rules), ...kitFallbacks(rules.set.speech, character)],
  };
}
