/** The weapons, armour and shields of AD&D 2e, which 1e and HackMaster borrow. */

import { idsOf } from '../../base/fields';
import {
  ARMOUR_NAMES,
  type ArmourId,
  SHIELD_NAMES,
  type ShieldId,
  WEAPON_NAMES,
  type WeaponId,
} from '../../model/party/equipment';
import type { DamageType } from '../../model/powers/vocabulary';
import { diceColumn, numberTable, type RuleTable, wholeColumn } from '../../rules/combat/house-rules/rule-table';
import { ARMOUR_CLASSES } from '../../rules/party/armour-classes';
import { RANGE_COLUMNS, type RangeCells, rangeProblem } from './attacks';
import { loadTable } from './load-table';

export interface AdvancedWeapon extends Partial<RangeCells> {
  type: DamageType;
  hands: number;
  speed: number;
  damage: string;
  largeDamage: string;
  isMelee: boolean;
  /** In two rounds: 1 is a shot every other round. */
  shots?: number;
}

type Throw = [shots: number, short: number, medium: number, long: number];

function held(
  type: DamageType,
  hands: number,
  speed: number,
  damage: string,
  largeDamage: string,
  thrown?: Throw,
): AdvancedWeapon {
  const weapon = { type, hands, speed, damage, largeDamage, isMelee: true };
  return thrown ? { ...weapon, shots: thrown[0], short: thrown[1], medium: thrown[2], long: thrown[3] } : weapon;
}

function shot(...figures: Required<Parameters<typeof held>>): AdvancedWeapon {
  return { ...held(...figures), isMelee: false };
}

const WEAPON_ROWS = {
  dagger: held('pierce', 1, 2, '1d4', '1d3', [4, 10, 20, 30]),
  'short-sword': held('pierce', 1, 3, '1d6', '1d8'),
  scimitar: held('slash', 1, 5, '1d8', '1d8'),
  'broad-sword': held('slash', 1, 5, '2d4', '1d6+1'),
  'long-sword': held('slash', 1, 5, '1d8', '1d12'),
  'bastard-sword': held('slash', 1, 6, '1d8', '1d12'),
  'bastard-sword-two-handed': held('slash', 2, 8, '2d4', '2d8'),
  'two-handed-sword': held('slash', 2, 10, '1d10', '3d6'),
  'hand-axe': held('slash', 1, 4, '1d6', '1d4', [2, 10, 20, 30]),
  'battle-axe': held('slash', 1, 7, '1d8', '1d8'),
  warhammer: held('bludgeon', 1, 4, '1d4+1', '1d4', [2, 10, 20, 30]),
  flail: held('bludgeon', 1, 7, '1d6+1', '2d4'),
  mace: held('bludgeon', 1, 7, '1d6+1', '1d6'),
  'morning-star': held('bludgeon', 1, 7, '2d4', '1d6+1'),
  club: held('bludgeon', 1, 4, '1d6', '1d3', [2, 10, 20, 30]),
  staff: held('bludgeon', 2, 4, '1d6', '1d6'),
  halberd: held('slash', 2, 9, '1d10', '2d6'),
  pike: held('pierce', 2, 13, '1d6', '1d12'),
  spear: held('pierce', 1, 6, '1d6', '1d8', [2, 10, 20, 30]),
  lance: held('pierce', 1, 8, '1d8+1', '3d6'),
  'light-bow': shot('pierce', 2, 7, '1d6', '1d6', [4, 50, 100, 150]),
  longbow: shot('pierce', 2, 8, '1d6', '1d6', [4, 70, 140, 210]),
  'composite-bow': shot('pierce', 2, 7, '1d6', '1d6', [4, 60, 120, 210]),
  'hand-crossbow': shot('pierce', 1, 5, '1d3', '1d2', [2, 20, 40, 60]),
  crossbow: shot('pierce', 2, 7, '1d4', '1d4', [2, 60, 120, 180]),
  'heavy-crossbow': shot('pierce', 2, 10, '1d4+1', '1d6+1', [1, 80, 160, 240]),
  sling: shot('bludgeon', 1, 6, '1d4+1', '1d6+1', [2, 50, 100, 200]),
  javelin: shot('pierce', 1, 4, '1d6', '1d6', [2, 20, 40, 60]),
  dart: shot('pierce', 1, 2, '1d3', '1d2', [6, 10, 20, 40]),
  unarmed: held('bludgeon', 1, 1, '1d2', '1d2'),
};
export type AdvancedWeaponId = keyof typeof WEAPON_ROWS;

/** The books have none of these three. */
const STAND_IN_WEAPONS = {
  'battle-hammer': 'morning-star',
  pollaxe: 'halberd',
  'regular-bow': 'light-bow',
} as const;

export function advancedWeaponId(weaponId: WeaponId): AdvancedWeaponId & WeaponId {
  const isLacking = weaponId === 'battle-hammer' || weaponId === 'pollaxe' || weaponId === 'regular-bow';
  return isLacking ? STAND_IN_WEAPONS[weaponId] : weaponId;
}

export const ADVANCED_WEAPONS: RuleTable<AdvancedWeaponId, AdvancedWeapon> = {
  id: 'weapons',
  title: 'Weapons',
  note: 'Shots are in two rounds, and ranges in yards.',
  columns: {
    damage: diceColumn('Damage'),
    largeDamage: diceColumn('To large'),
    speed: wholeColumn('Speed', 0, 30),
    shots: wholeColumn('Shots', 1, 12),
    ...RANGE_COLUMNS,
  },
  rows: WEAPON_ROWS,
  rowLabel: (id) => (id === 'bastard-sword-two-handed' ? 'Bastard sword, two hands' : WEAPON_NAMES[id]),
  rowProblem: rangeProblem,
};

export const ADVANCED_ARMOUR = numberTable(
  'armour',
  'Armour',
  'AC',
  Object.fromEntries(
    idsOf(ARMOUR_CLASSES).map((id) => [id, [ARMOUR_NAMES[id], ARMOUR_CLASSES[id]] as const]),
  ) as Record<ArmourId, readonly [string, number]>,
);

const PLAIN_SHIELD = { melee: -1, missile: -1 };

export const ADVANCED_SHIELDS: RuleTable<Exclude<ShieldId, 'none'>, { melee: number; missile: number }> = {
  id: 'shields',
  title: 'Shields',
  columns: { melee: wholeColumn('AC in melee'), missile: wholeColumn('AC to missiles') },
  rows: {
    buckler: PLAIN_SHIELD,
    parma: PLAIN_SHIELD,
    heater: PLAIN_SHIELD,
    kite: PLAIN_SHIELD,
    scutum: { melee: -1, missile: -2 },
  },
  rowLabel: (id) => SHIELD_NAMES[id],
};

export const ADVANCED_MODIFIERS = numberTable('modifiers', 'Range and style', 'Modifier', {
  'medium-range': ['Medium range', -2],
  'long-range': ['Long range', -5],
  'point-blank': ['A specialist’s point blank', 2],
  'specialist-hit': ['Specialist, to hit', 1],
  'specialist-damage': ['Specialist, to damage', 2],
  'first-weapon': ['Two weapons: the first', -2],
  'second-weapon': ['Two weapons: the second', -4],
});

export const ADVANCED_LOAD_TABLE = loadTable('AC', {
  light: { attack: 0, defence: 0 },
  moderate: { attack: -1, defence: 0 },
  heavy: { attack: -2, defence: 1 },
  severe: { attack: -4, defence: 3 },
});

export const ADVANCED_TABLES: RuleTable[] = [
  ADVANCED_WEAPONS,
  ADVANCED_ARMOUR,
  ADVANCED_SHIELDS,
  ADVANCED_MODIFIERS,
  ADVANCED_LOAD_TABLE,
];
