import { armourClassOnBase, type Creature } from '../../bestiary/creature';
import { figureOf, overridden } from '../../combat/combatants/numbers';
import { numberIn } from '../../combat/house-rules/rule-table';
import type { Attack, AttackTrait, Figure, Numbers, Rules, Strike } from '../../combat/rule-set';
import { type Modifier, nonZero } from '../../dice/modifier';
import { dexterityArmourAdjustment, inBand, strengthFigures, strengthText } from '../../party/abilities';
import { type CarriedWeapon, type Character, highestLevel } from '../../party/character';
import { ARMOUR_NAMES, POLEARMS, SHIELD_NAMES } from '../../party/equipment';
import { CLASSES, type ClassGroup } from '../../party/lineage';
import { LOAD_NAMES, loadOf, movementByStrength } from '../../party/movement';
import {
  bestOfClasses,
  cellsToYards,
  characterAttacks,
  creatureAttacks,
  creatureMovementFigure,
  weaponName,
} from '../common/derivation';
import { loadEffects } from '../common/load-table';
import {
  characterSaves,
  characterThac0Figure,
  creatureSaves,
  creatureThac0Figure,
  groupThac0,
  HIGHEST_LEVEL,
  SPECIALIST_ATTACKS,
  SPECIALIST_THROWS,
  WARRIOR_ATTACKS,
  warriorLevel,
} from '../common/second-edition';
import { characterMorale, creatureMorale } from '../common/second-edition-morale';
import { DC_FROM_THAC0 } from './options';
import { armourRow, countsAs, LEVELS_A_POINT_OF_DC, LOADS, MODIFIERS, shieldRow } from './tables';
import { isMissile, shotsARound, usesOf, type WeaponUse } from './weapons';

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
    bestOfClasses(character, 10, ({ classId, level }) => classDefence(rules, CLASSES[classId].group, level)),
    ...nonZero(ARMOUR_NAMES[armour.armourId], armourRow(rules, armour.armourId).penalty),
    ...shieldParts(rules, character, 'melee'),
    ...nonZero(`Dexterity ${abilities.dexterity}`, dexterityArmourAdjustment(abilities.dexterity)),
    ...nonZero('Protection', -protectionPlus),
    ...nonZero(LOAD_NAMES[load], loadEffects(rules, LOADS, load).defence),
  ]);
}

function attacksInTwoRounds(character: Character, weapon: CarriedWeapon, use: WeaponUse, rules: Rules): number {
  if (use.grip === 'crossbow') return 2;
  const rates = (use.grip === 'thrown' && SPECIALIST_THROWS[weapon.weaponId]) || SPECIALIST_ATTACKS;
  const specialistRate = weapon.isSpecialist ? inBand(rates, highestLevel(character)) : 0;
  if (!isMissile(use)) return Math.max(specialistRate, inBand(WARRIOR_ATTACKS, warriorLevel(character)));
  return Math.max(specialistRate, 2 * shotsARound(rules, weapon.weaponId, use));
}

function traitsOf({ weaponId, isSpecialist }: CarriedWeapon, use: WeaponUse, isUsual: boolean): AttackTrait[] {
  const isMelee = !isMissile(use);
  const traits: [AttackTrait, boolean][] = [
    ['by-choice', !isUsual],
    ['specialist', isSpecialist],
    ['polearm', isMelee && POLEARMS.includes(weaponId)],
    ['lance', weaponId === 'lance'],
  ];
  return traits.filter(([, isHad]) => isHad).map(([trait]) => trait);
}

function dexterityToHit(rules: Rules, dexterity: number): number {
  return dexterity < 17 ? 0 : numberIn(rules, MODIFIERS, dexterity < 19 ? 'dexterity-17' : 'dexterity-19');
}

function weaponAttack(character: Character, weapon: CarriedWeapon, use: WeaponUse, rules: Rules): Attack {
  const { abilities } = character;
  const isMelee = !isMissile(use);
  const isMeleeSpecialist = isMelee && weapon.isSpecialist;
  const load = loadOf(character);
  const baseName = weaponName(weapon);
  const isUsual = use === usesOf(rules, weapon.weaponId)[0];
  const name = isUsual ? baseName : `${baseName}, ${use.grip}`;
  const toHit = [
    ...nonZero(`Dexterity ${abilities.dexterity}`, isMelee ? dexterityToHit(rules, abilities.dexterity) : 0),
    ...nonZero('Specialist', isMeleeSpecialist ? numberIn(rules, MODIFIERS, 'specialist-hit') : 0),
    ...nonZero('Crossbow', use.grip === 'crossbow' ? numberIn(rules, MODIFIERS, 'crossbow') : 0),
    ...nonZero('Magic weapon', weapon.plus),
    ...nonZero(LOAD_NAMES[load], loadEffects(rules, LOADS, load).attack),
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
    traits: traitsOf(weapon, use, isUsual),
    weaponIndex: null,
  };
}

/** The first two one-handed melee weapons, used together. */
function twoWeaponAttack(rules: Rules, attacks: readonly Attack[]): Attack[] {
  const [first, second] = attacks.filter(({ hands, rangeYards }) => hands === 1 && !rangeYards);
  if (!first || !second) return [];
  const hampered = ({ strikes }: Attack, id: 'first-weapon' | 'second-weapon'): Strike[] =>
    strikes.map((strike) => ({
      ...strike,
      toHit: [...strike.toHit, ...nonZero('Two weapons', numberIn(rules, MODIFIERS, id))],
    }));
  return [
    {
      ...first,
      id: 'two-weapons',
      name: `${first.name} and ${second.name.toLowerCase()}`,
      strikes: [...hampered(first, 'first-weapon'), ...hampered(second, 'second-weapon')],
      hands: 2,
      traits: ['by-choice', 'two-weapons', ...first.traits.filter((trait) => trait === 'specialist')],
    },
  ];
}

export function characterNumbers(character: Character, rules: Rules): Numbers {
  const { armourId, plus } = character.armour;
  const armourName = armourId === 'none' ? 'No armour' : ARMOUR_NAMES[armourId];
  const soak = [{ label: armourName, value: armourRow(rules, armourId).soak }, ...nonZero('Magic armour', plus)];
  const attacks = characterAttacks(character, (weapon) =>
    usesOf(rules, weapon.weaponId).map((use) => weaponAttack(character, weapon, use, rules)),
  );
  return {
    thac0: characterThac0Figure(character),
    defence: characterDefence(character, rules),
    others: [figureOf('soak', 'Soak', soak)],
    saves: characterSaves(character),
    movement: movementByStrength(character),
    morale: characterMorale(character),
    attacks: [...attacks, ...twoWeaponAttack(rules, attacks)],
    fallbacks:
      countsAs(armourId) === armourId
        ? []
        : [`${armourName} counts as ${ARMOUR_NAMES[countsAs(armourId)].toLowerCase()}.`],
  };
}

export function creatureNumbers(creature: Creature, rules: Rules): Numbers {
  const thac0 = creatureThac0Figure(creature);
  const inUse = overridden(thac0, creature.overrides[rules.set.id]?.thac0).value;
  const armourClass = armourClassOnBase(creature, 10);
  return {
    thac0,
    defence: figureOf('defence', 'DC', [{ label: `THAC0 ${inUse} less 10`, value: inUse - 10 }]),
    others: [figureOf('soak', 'Soak', [{ label: `Book AC ${armourClass}`, value: Math.max(0, 10 - armourClass) }])],
    saves: creatureSaves(creature),
    movement: creatureMovementFigure(creature, rules),
    morale: creatureMorale(creature),
    attacks: creatureAttacks(creature),
  };
}
