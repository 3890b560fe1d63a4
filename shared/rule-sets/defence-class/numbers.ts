import { type Modifier, nonZero } from '../../base/dice/roll';
import { armourClassOnBase, type Creature } from '../../model/bestiary/creature';
import { dexterityArmourAdjustment, inBand, strengthFigures, strengthText } from '../../model/party/abilities';
import { type CarriedWeapon, type Character, highestLevel } from '../../model/party/character';
import { ARMOUR_NAMES, SHIELD_NAMES } from '../../model/party/equipment';
import type { ClassGroup } from '../../model/party/lineage';
import type { Attack, Numbers } from '../../rules/combat/combatants/derived-numbers';
import { numberIn } from '../../rules/combat/house-rules/rule-table';
import type { Rules } from '../../rules/combat/rule-set';
import { kitFallbacks } from '../../rules/combat/speech';
import { type Figure, figureOf, overridden } from '../../rules/figure';
import { warriorLevel } from '../../rules/party/class-abilities';
import { LOAD_NAMES, loadOf, movementByStrength } from '../../rules/party/movement';
import { advancedCreature } from '../common/advanced-numbers';
import { cellsToYards, characterAttacks, twoWeaponAttack, weaponName, weaponTraits } from '../common/attacks';
import { bestOfClasses } from '../common/figures';
import { loadEffects } from '../common/load-table';
import {
  characterSaves,
  characterThac0Figure,
  groupThac0,
  HIGHEST_LEVEL,
  SPECIALIST_ATTACKS,
  SPECIALIST_THROWS,
  WARRIOR_ATTACKS,
} from '../common/second-edition';
import { characterMorale } from '../common/second-edition-morale';
import { DC_FROM_THAC0, SOAK_BY_TYPE } from './options';
import { armourRow, LEVELS_A_POINT_OF_DC, LOADS, MODIFIERS, shieldRow } from './tables';
import { isMissile, shotsARound, usesOf, type WeaponUse } from './weapons';

function attacksInTwoRounds(character: Character, weapon: CarriedWeapon, use: WeaponUse, rules: Rules): number {
  if (use.grip === 'crossbow') return 2;
  const rates = (use.grip === 'thrown' && SPECIALIST_THROWS[weapon.weaponId]) || SPECIALIST_ATTACKS;
  const specialistRate = weapon.isSpecialist ? inBand(rates, highestLevel(character)) : 0;
  if (!isMissile(use)) return Math.max(specialistRate, inBand(WARRIOR_ATTACKS, warriorLevel(character, rules)));
  return Math.max(specialistRate, 2 * shotsARound(rules, weapon.weaponId, use));
}

function dexterityToHit(rules: Rules, { abilities: { dexterity } }: Character): Modifier[] {
  if (dexterity < 17) return [];
  return nonZero(
    `Dexterity ${dexterity}`,
    numberIn(rules, MODIFIERS, dexterity < 19 ? 'dexterity-17' : 'dexterity-19'),
  );
}

function loadToHit(rules: Rules, character: Character): Modifier[] {
  const load = loadOf(character);
  return nonZero(LOAD_NAMES[load], loadEffects(rules, LOADS, load).attack);
}

function weaponAttack(character: Character, weapon: CarriedWeapon, use: WeaponUse, rules: Rules): Attack {
  const { abilities } = character;
  const isMelee = !isMissile(use);
  const isMeleeSpecialist = isMelee && weapon.isSpecialist;
  const baseName = weaponName(weapon, rules);
  const isUsual = use === usesOf(rules, weapon.weaponId)[0];
  const name = isUsual ? baseName : `${baseName}, ${use.grip}`;
  const toHit = [
    ...(isMelee ? dexterityToHit(rules, character) : []),
    ...nonZero('Specialist', isMeleeSpecialist ? numberIn(rules, MODIFIERS, 'specialist-hit') : 0),
    ...nonZero('Crossbow', use.grip === 'crossbow' ? numberIn(rules, MODIFIERS, 'crossbow') : 0),
    ...nonZero('Magic weapon', weapon.plus),
    ...loadToHit(rules, character),
  ];
  const usesStrength = isMelee || use.grip === 'thrown';
  const toDamage = [
    ...nonZero(`Strength ${strengthText(abilities)}`, usesStrength ? strengthFigures(abilities).damage : 0),
    ...nonZero('Specialist', isMeleeSpecialist ? numberIn(rules, MODIFIERS, 'specialist-damage') : 0),
    ...nonZero('Magic weapon', weapon.plus),
  ];
  return {
    id: use.grip,
    name,
    strikes: [{ name, damage: weapon.damage ?? use.damage, type: use.type, toHit, toDamage }],
    hands: use.hands,
    speed: use.speed,
    rangeYards: cellsToYards(use, weapon.isSpecialist ? use.pointBlank : null),
    attacksInTwoRounds: attacksInTwoRounds(character, weapon, use, rules),
    reloadActions: use.reloadActions ?? 0,
    traits: weaponTraits(weapon, isMelee, isUsual),
    carriedId: null,
  };
}

/** The first two one-handed melee weapons, used together. */
function twoWeapons(rules: Rules, attacks: readonly Attack[]): Attack[] {
  const [first, second] = attacks.filter(({ hands, rangeYards }) => hands === 1 && !rangeYards);
  if (!first || !second) return [];
  const both = twoWeaponAttack(first, second, (hand) => numberIn(rules, MODIFIERS, hand));
  return [{ ...both, traits: [...both.traits, ...first.traits.filter((trait) => trait === 'specialist')] }];
}

function weaponAttacks(rules: Rules, character: Character): Attack[] {
  const attacks = characterAttacks(character, (weapon) =>
    usesOf(rules, weapon.weaponId).map((use) => weaponAttack(character, weapon, use, rules)),
  );
  return [...attacks, ...twoWeapons(rules, attacks)];
}

export function classDefence(rules: Rules, group: ClassGroup, level: number): number {
  if (rules.options[DC_FROM_THAC0.id]) return groupThac0(group, level) - 10;
  return 10 - Math.floor((Math.min(level, HIGHEST_LEVEL) - 1) / LEVELS_A_POINT_OF_DC[group]);
}

/** What the shield does for DC. Without the proficiency its melee bonus is halved, toward zero. */
export function shieldParts(
  rules: Rules,
  { shield, shieldProficiencies }: Character,
  against: 'melee' | 'missile',
): Modifier[] {
  const row = shieldRow(rules, shield.shieldId);
  if (!row.proficiency) return [];
  const name = SHIELD_NAMES[shield.shieldId];
  const isHalved = against === 'melee' && !shieldProficiencies.includes(row.proficiency);
  return [
    ...(isHalved ? nonZero(`${name}, unskilled`, Math.trunc(row.melee / 2)) : nonZero(name, row[against])),
    ...nonZero('Magic shield', -shield.plus),
  ];
}

function characterDefence(character: Character, rules: Rules): Figure {
  const { armour, abilities, protectionPlus } = character;
  const load = loadOf(character);
  return figureOf('defence', 'DC', [
    bestOfClasses(character, rules, 10, ({ career, level }) => classDefence(rules, career.fightsAs, level)),
    ...nonZero(ARMOUR_NAMES[armour.armourId], armourRow(rules, armour.armourId).penalty),
    ...shieldParts(rules, character, 'melee'),
    ...nonZero(`Dexterity ${abilities.dexterity}`, dexterityArmourAdjustment(abilities.dexterity)),
    ...nonZero('Protection', -protectionPlus),
    ...nonZero(LOAD_NAMES[load], loadEffects(rules, LOADS, load).defence),
  ]);
}

function characterSoak({ armour: { armourId, plus } }: Character, rules: Rules): Figure {
  const { soak, slash, pierce, bludgeon } = armourRow(rules, armourId);
  const worn = { label: armourId === 'none' ? 'No armour' : ARMOUR_NAMES[armourId], value: soak };
  const figure = figureOf('soak', 'Soak', [worn, ...nonZero('Magic armour', plus)]);
  const byType = { slash: slash + plus, pierce: pierce + plus, bludgeon: bludgeon + plus };
  return rules.options[SOAK_BY_TYPE.id] ? { ...figure, byType } : figure;
}

export function characterNumbers(character: Character, rules: Rules): Numbers {
  return {
    thac0: characterThac0Figure(character, rules),
    defence: characterDefence(character, rules),
    others: [characterSoak(character, rules)],
    saves: characterSaves(character, rules),
    movement: movementByStrength(character),
    morale: characterMorale(character),
    attacks: weaponAttacks(rules, character),
    fallbacks: kitFallbacks(rules.set.speech, character),
  };
}

export function creatureNumbers(creature: Creature, rules: Rules): Numbers {
  const numbers = advancedCreature(creature, rules);
  const inUse = overridden(numbers.thac0, creature.overrides[rules.set.id]?.thac0).value;
  const armourClass = armourClassOnBase(creature, 10);
  return {
    ...numbers,
    defence: figureOf('defence', 'DC', [{ label: `THAC0 ${inUse} less 10`, value: inUse - 10 }]),
    others: [figureOf('soak', 'Soak', [{ label: `Book AC ${armourClass}`, value: Math.max(0, 10 - armourClass) }])],
  };
}
