/** The tables that the referee can edit. OD&D and Solstice borrow most of them. */

import { type Bands, inBand } from '../../model/party/abilities';
import { ARMOUR_NAMES, type ArmourId, SHIELD_NAMES, WEAPON_NAMES, type WeaponId } from '../../model/party/equipment';
import type { AttackTrait } from '../../rules/combat/combatants/derived-numbers';
import {
  diceColumn,
  numberIn,
  numberTable,
  type RuleTable,
  wholeColumn,
} from '../../rules/combat/house-rules/rule-table';
import type { Rules } from '../../rules/combat/rule-set';
import { RANGE_COLUMNS, type RangeCells, type Ranges, rangeProblem } from '../common/attacks';

export const ABILITY_MODIFIERS = numberTable('abilities', 'Ability modifiers', 'Modifier', {
  'to-3': ['3', -3],
  'to-5': ['4–5', -2],
  'to-8': ['6–8', -1],
  'to-12': ['9–12', 0],
  'to-15': ['13–15', 1],
  'to-17': ['16–17', 2],
  'to-18': ['18', 3],
});

const ABILITY_BANDS: Bands<keyof typeof ABILITY_MODIFIERS.rows> = [
  [3, 'to-3'],
  [5, 'to-5'],
  [8, 'to-8'],
  [12, 'to-12'],
  [15, 'to-15'],
  [17, 'to-17'],
  [18, 'to-18'],
];

export function abilityModifier(rules: Pick<Rules, 'edits'>, score: number): number {
  return numberIn(rules, ABILITY_MODIFIERS, inBand(ABILITY_BANDS, score));
}

export const ARMOUR = numberTable('armour', 'Armour', 'AC', {
  none: [ARMOUR_NAMES.none, 9],
  leather: [ARMOUR_NAMES.leather, 7],
  'chain-mail': [ARMOUR_NAMES['chain-mail'], 5],
  'plated-mail': [ARMOUR_NAMES['plated-mail'], 3],
});

/** These rules have three armours, so each of the others counts as the nearest. */
export const ARMOUR_COUNTS_AS: Record<ArmourId, keyof typeof ARMOUR.rows> = {
  none: 'none',
  'padded-jack': 'leather',
  leather: 'leather',
  'studded-leather': 'leather',
  'ring-mail': 'leather',
  brigandine: 'chain-mail',
  'chain-mail': 'chain-mail',
  'scale-mail': 'chain-mail',
  'splint-mail': 'chain-mail',
  'banded-mail': 'chain-mail',
  'plated-mail': 'plated-mail',
  'field-plate': 'plated-mail',
  'full-plate': 'plated-mail',
};

export const SHIELDS = numberTable('shields', 'Shields', 'To AC', {
  buckler: [SHIELD_NAMES.buckler, -1],
  parma: [SHIELD_NAMES.parma, -1],
  heater: [SHIELD_NAMES.heater, -1],
  kite: [SHIELD_NAMES.kite, -1],
  scutum: [SHIELD_NAMES.scutum, -1],
});

export type RangeTable = RuleTable<keyof RangeCells, { value: number }>;

export function rangeTable({ short, medium, long }: RangeCells): RangeTable {
  return numberTable('range', 'Range', 'To hit', {
    short: ['Short range', short],
    medium: ['Medium range', medium],
    long: ['Long range', long],
  });
}

export const RANGE = rangeTable({ short: 1, medium: 0, long: -1 });

export interface WeaponRow extends Partial<RangeCells> {
  damage: string;
  hands: number;
  isMelee: boolean;
  reloadActions?: number;
  traits?: readonly AttackTrait[];
}

export type WeaponTable = RuleTable<WeaponId, WeaponRow>;

function melee(damage: string, hands = 1, ranges?: Ranges): WeaponRow {
  const row = { damage, hands, isMelee: true };
  return ranges ? { ...row, short: ranges[0], medium: ranges[1], long: ranges[2] } : row;
}

function missile(damage: string, hands: number, ranges: Ranges, reloadActions = 0): WeaponRow {
  return { ...melee(damage, hands, ranges), isMelee: false, reloadActions };
}

export const WEAPONS: WeaponTable = {
  id: 'weapons',
  title: 'Weapons',
  note: 'Ranges are in yards, and reloading in rounds.',
  columns: {
    damage: diceColumn('Damage'),
    hands: wholeColumn('Hands', 1, 2),
    reloadActions: wholeColumn('Reload', 0, 9),
    ...RANGE_COLUMNS,
  },
  rows: {
    dagger: melee('1d4', 1, [10, 20, 30]),
    'short-sword': melee('1d6'),
    scimitar: melee('1d8'),
    'broad-sword': melee('1d8'),
    'long-sword': melee('1d8'),
    'bastard-sword': melee('1d8'),
    'two-handed-sword': melee('1d10', 2),
    'hand-axe': melee('1d6', 1, [10, 20, 30]),
    'battle-axe': melee('1d8', 2),
    warhammer: melee('1d6'),
    'battle-hammer': melee('1d8', 2),
    flail: melee('1d6'),
    mace: melee('1d6'),
    'morning-star': melee('1d6'),
    club: melee('1d4'),
    staff: melee('1d6', 2),
    pollaxe: melee('1d10', 2),
    halberd: melee('1d10', 2),
    pike: melee('1d10', 2),
    spear: melee('1d6', 1, [20, 40, 60]),
    lance: melee('1d10'),
    'light-bow': missile('1d6', 2, [50, 100, 150]),
    'regular-bow': missile('1d6', 2, [50, 100, 150]),
    longbow: missile('1d6', 2, [70, 140, 210]),
    'composite-bow': missile('1d6', 2, [70, 140, 210]),
    'hand-crossbow': missile('1d4', 1, [20, 40, 60]),
    crossbow: missile('1d6', 2, [60, 120, 180]),
    'heavy-crossbow': missile('2d4', 2, [80, 160, 240], 1),
    sling: missile('1d4', 1, [40, 80, 160]),
    javelin: missile('1d6', 1, [30, 60, 90]),
    dart: missile('1d4', 1, [10, 20, 30]),
    unarmed: melee('1d2'),
  },
  rowLabel: (id) => WEAPON_NAMES[id],
  rowProblem: rangeProblem,
};
