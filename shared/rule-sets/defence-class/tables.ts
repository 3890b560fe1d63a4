import {
  ARMOUR_NAMES,
  type ArmourId,
  SHIELD_NAMES,
  type ShieldId,
  type ShieldProficiency,
} from '../../model/party/equipment';
import type { ClassGroup } from '../../model/party/lineage';
import type { DamageType } from '../../model/powers/vocabulary';
import { numberTable, type RuleTable, rowsOf, wholeColumn } from '../../rules/combat/house-rules/rule-table';
import type { Rules } from '../../rules/combat/rule-set';
import { type ChargeStyle, HASTENING_CHARGE } from '../common/charge';
import { loadTable } from '../common/load-table';
import { WEAPONS } from './weapons';

export const LEVELS_A_POINT_OF_DC: Record<ClassGroup, number> = { warrior: 1, rogue: 1, priest: 2, wizard: 3 };

export interface ArmourRow extends Record<DamageType, number> {
  soak: number;
  penalty: number;
}

function armour(soak: number, slash: number, pierce: number, bludgeon: number, penalty: number): ArmourRow {
  return { soak, slash, pierce, bludgeon, penalty };
}

const NO_ARMOUR = armour(0, 0, 0, 0, 0);

const ARMOUR_ROWS = {
  'full-plate': armour(8, 9, 8, 7, 8),
  'field-plate': armour(7, 7, 6, 6, 6),
  'plated-mail': armour(6, 6, 5, 4, 5),
  'scale-mail': armour(5, 5, 4, 3, 4),
  'chain-mail': armour(4, 4, 4, 2, 3),
  brigandine: armour(3, 3, 3, 3, 3),
  'studded-leather': armour(2, 3, 2, 2, 2),
  leather: armour(2, 2, 1, 1, 1),
  'padded-jack': armour(1, 1, 1, 0, 0),
};

export const ARMOUR: RuleTable<keyof typeof ARMOUR_ROWS, ArmourRow> = {
  id: 'armour',
  title: 'Armour',
  note: 'The three types move with Soak, until you set one of them. Ring mail counts as studded leather; splint and banded as plated mail.',
  columns: {
    soak: wholeColumn('Soak', 0, 30),
    slash: wholeColumn('Slash', 0, 30),
    pierce: wholeColumn('Pierce', 0, 30),
    bludgeon: wholeColumn('Bludgeon', 0, 30),
    penalty: wholeColumn('To DC'),
  },
  rows: ARMOUR_ROWS,
  rowLabel: (id) => ARMOUR_NAMES[id],
  following(book, { soak }) {
    const moved = (figure: number): number => Math.max(0, figure + soak - book.soak);
    return { slash: moved(book.slash), pierce: moved(book.pierce), bludgeon: moved(book.bludgeon) };
  },
};

/** The author's table lacks three kinds. */
export function countsAs(armourId: ArmourId): keyof typeof ARMOUR_ROWS | 'none' {
  if (armourId === 'ring-mail') return 'studded-leather';
  return armourId === 'splint-mail' || armourId === 'banded-mail' ? 'plated-mail' : armourId;
}

export function armourRow(rules: Rules, armourId: ArmourId): ArmourRow {
  const rowId = countsAs(armourId);
  return rowId === 'none' ? NO_ARMOUR : rowsOf(rules, ARMOUR)[rowId];
}

export interface ShieldRow {
  melee: number;
  missile: number;
  speed: number;
  proficiency: ShieldProficiency | null;
}

const NO_SHIELD: ShieldRow = { melee: 0, missile: 0, speed: 0, proficiency: null };

const SHIELD_ROWS: Record<Exclude<ShieldId, 'none'>, ShieldRow> = {
  buckler: { melee: -1, missile: 0, speed: 0, proficiency: 'buckler' },
  parma: { melee: -2, missile: -1, speed: 1, proficiency: 'shield' },
  heater: { melee: -3, missile: -2, speed: 2, proficiency: 'shield' },
  kite: { melee: -3, missile: -2, speed: 2, proficiency: 'shield' },
  scutum: { melee: -4, missile: -3, speed: 4, proficiency: 'heavy-shield' },
};

export const SHIELDS: RuleTable<keyof typeof SHIELD_ROWS, ShieldRow> = {
  id: 'shields',
  title: 'Shields',
  columns: {
    melee: wholeColumn('DC in melee'),
    missile: wholeColumn('DC to missiles'),
    speed: wholeColumn('Speed', 0, 30),
  },
  rows: SHIELD_ROWS,
  rowLabel: (id) => SHIELD_NAMES[id],
};

export function shieldRow(rules: Rules, shieldId: ShieldId): ShieldRow {
  return shieldId === 'none' ? NO_SHIELD : rowsOf(rules, SHIELDS)[shieldId];
}

export const RANGE_DC = numberTable('range-dc', 'Missile DC by range', 'DC', {
  'point-blank': ['Point blank', 9],
  short: ['Short', 7],
  medium: ['Medium', 5],
  long: ['Long', 2],
});

export const LOADS = loadTable('DC', {
  light: { attack: 0, defence: 0 },
  moderate: { attack: -1, defence: 0 },
  heavy: { attack: -2, defence: 2 },
  severe: { attack: -4, defence: 3 },
});

export const MODIFIERS = numberTable('modifiers', 'Skill and style', 'Modifier', {
  'dexterity-17': ['Dexterity 17 or 18, in melee', 1],
  'dexterity-19': ['Dexterity 19 or more, in melee', 2],
  'specialist-hit': ['Specialist, to hit', 1],
  'specialist-damage': ['Specialist, to damage', 2],
  crossbow: ['Crossbow', 1],
  'first-weapon': ['Two weapons: the first', -2],
  'second-weapon': ['Two weapons: the second', -4],
  'called-shot': ['Called shot', -4],
});

export const OPPOSED_DC = numberTable('opposed-dc', 'Opposed attack rolls', 'Against DC', {
  block: ['To block', 4],
  disarm: ['To disarm', 0],
  'keep-weapon': ['To keep hold of the weapon', 4],
});

export const TABLES: RuleTable[] = [WEAPONS, ARMOUR, SHIELDS, RANGE_DC, MODIFIERS, LOADS, HASTENING_CHARGE, OPPOSED_DC];

export const CHARGE_STYLE: ChargeStyle = { reachYards: (movement) => movement * 1.5, hastensTarget: true };
export const PUSHED_YARDS = 3;
