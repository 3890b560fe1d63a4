import { armourClassOnBase, type Creature } from '../../bestiary/creature';
import { figureOf, overridden } from '../../combat/numbers';
import type { Attack, AttackTrait, Figure, Numbers, Rules, Strike } from '../../combat/rule-set';
import { type Modifier, nonZero } from '../../dice/modifier';
import { dexterityArmourAdjustment, inBand, strengthFigures, strengthText } from '../../party/abilities';
import { type CarriedWeapon, type Character, highestLevel } from '../../party/character';
import { ARMOUR_NAMES, POLEARMS, SHIELD_NAMES } from '../../party/equipment';
import { CLASSES, type ClassGroup } from '../../party/lineage';
import { LOAD_NAMES, loadOf, movementByStrength } from '../../party/movement';
import {
  bestOfClasses,
  characterAttacks,
  creatureAttacks,
  creatureMovementFigure,
  rangesToYards,
  weaponName,
} from '../common/derivation';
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
import { DC_FROM_THAC0, TWO_SHOTS } from './options';
import {
  armourRow,
  CROSSBOW_TO_HIT,
  DEXTERITY_TO_HIT,
  LEVELS_A_POINT_OF_DC,
  LOAD_EFFECTS,
  QUICK_BOWS,
  SHIELDS,
  SPECIALIST,
  TWO_WEAPONS,
  WEAPONS,
  type WeaponUse,
} from './tables';

export function classDefence(rules: Rules, group: ClassGroup, level: number): number {
  if (rules.options[DC_FROM_THAC0.id]) return groupThac0(group, level) - 10;
  return 10 - Math.floor((Math.min(level, HIGHEST_LEVEL) - 1) / LEVELS_A_POINT_OF_DC[group]);
}

/** What the shield does for DC. Without the proficiency its melee bonus is halved, toward zero. */
export function shieldParts({ shield, shieldProficiencies }: Character, against: 'melee' | 'missile'): Modifier[] {
  const row = SHIELDS[shield.shieldId];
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
    ...nonZero(ARMOUR_NAMES[armour.armourId], armourRow(armour.armourId).penalty),
    ...shieldParts(character, 'melee'),
    ...nonZero(`Dexterity ${abilities.dexterity}`, dexterityArmourAdjustment(abilities.dexterity)),
    ...nonZero('Protection', -protectionPlus),
    ...nonZero(LOAD_NAMES[load], LOAD_EFFECTS[load].defence),
  ]);
}

function attacksInTwoRounds(character: Character, weapon: CarriedWeapon, use: WeaponUse, rules: Rules): number {
  if (use.grip === 'crossbow') return 2;
  const rates = (use.grip === 'thrown' && SPECIALIST_THROWS[weapon.weaponId]) || SPECIALIST_ATTACKS;
  const specialistRate = weapon.isSpecialist ? inBand(rates, highestLevel(character)) : 0;
  if (!use.ranges) return Math.max(specialistRate, inBand(WARRIOR_ATTACKS, warriorLevel(character)));
  if (use.grip !== 'bow') return Math.max(specialistRate, 2 * (use.shotsARound ?? 1));
  return Math.max(specialistRate, rules.options[TWO_SHOTS.id] && QUICK_BOWS.includes(weapon.weaponId) ? 4 : 2);
}

function traitsOf({ weaponId, isSpecialist }: CarriedWeapon, use: WeaponUse): AttackTrait[] {
  const isMelee = !use.ranges;
  const traits: [AttackTrait, boolean][] = [
    ['by-choice', use !== WEAPONS[weaponId][0]],
    ['specialist', isSpecialist],
    ['polearm', isMelee && POLEARMS.includes(weaponId)],
    ['lance', weaponId === 'lance'],
  ];
  return traits.filter(([, isHad]) => isHad).map(([trait]) => trait);
}

function weaponAttack(character: Character, weapon: CarriedWeapon, use: WeaponUse, rules: Rules): Attack {
  const { abilities } = character;
  const isMelee = !use.ranges;
  const isMeleeSpecialist = isMelee && weapon.isSpecialist;
  const load = loadOf(character);
  const baseName = weaponName(weapon);
  const name = use === WEAPONS[weapon.weaponId][0] ? baseName : `${baseName}, ${use.grip}`;
  const toHit = [
    ...nonZero(`Dexterity ${abilities.dexterity}`, isMelee ? inBand(DEXTERITY_TO_HIT, abilities.dexterity) : 0),
    ...nonZero('Specialist', isMeleeSpecialist ? SPECIALIST.toHit : 0),
    ...nonZero('Crossbow', use.grip === 'crossbow' ? CROSSBOW_TO_HIT : 0),
    ...nonZero('Magic weapon', weapon.plus),
    ...nonZero(LOAD_NAMES[load], LOAD_EFFECTS[load].attack),
  ];
  const usesStrength = isMelee || use.grip === 'thrown';
  const toDamage = [
    ...nonZero(`Strength ${strengthText(abilities)}`, usesStrength ? strengthFigures(abilities).damage : 0),
    ...nonZero('Specialist', isMeleeSpecialist ? SPECIALIST.damage : 0),
    ...nonZero('Magic weapon', weapon.plus),
  ];
  return {
    id: use.grip,
    name,
    strikes: [{ name, damage: weapon.damage ?? use.damage, type: use.type, toHit, toDamage }],
    hands: use.hands,
    speed: use.speed,
    rangeYards: use.ranges ? rangesToYards(use.ranges, weapon.isSpecialist ? use.pointBlank : null) : null,
    attacksInTwoRounds: attacksInTwoRounds(character, weapon, use, rules),
    reloadActions: use.reloadActions ?? 0,
    traits: traitsOf(weapon, use),
    weaponIndex: null,
  };
}

/** The first two one-handed melee weapons, used together. */
function twoWeaponAttack(attacks: readonly Attack[]): Attack[] {
  const [first, second] = attacks.filter(({ hands, rangeYards }) => hands === 1 && !rangeYards);
  if (!first || !second) return [];
  const hampered = ({ strikes }: Attack, value: number): Strike[] =>
    strikes.map((strike) => ({ ...strike, toHit: [...strike.toHit, { label: 'Two weapons', value }] }));
  return [
    {
      ...first,
      id: 'two-weapons',
      name: `${first.name} and ${second.name.toLowerCase()}`,
      strikes: [...hampered(first, TWO_WEAPONS.first), ...hampered(second, TWO_WEAPONS.second)],
      hands: 2,
      traits: ['by-choice', 'two-weapons', ...first.traits.filter((trait) => trait === 'specialist')],
    },
  ];
}

export function characterNumbers(character: Character, rules: Rules): Numbers {
  const { armourId, plus } = character.armour;
  const armourName = armourId === 'none' ? 'No armour' : ARMOUR_NAMES[armourId];
  const soak = [{ label: armourName, value: armourRow(armourId).soak }, ...nonZero('Magic armour', plus)];
  const attacks = characterAttacks(character, (weapon) =>
    WEAPONS[weapon.weaponId].map((use) => weaponAttack(character, weapon, use, rules)),
  );
  return {
    thac0: characterThac0Figure(character),
    defence: characterDefence(character, rules),
    others: [figureOf('soak', 'Soak', soak)],
    saves: characterSaves(character),
    movement: movementByStrength(character),
    morale: characterMorale(character),
    attacks: [...attacks, ...twoWeaponAttack(attacks)],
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
