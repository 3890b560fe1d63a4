import type { DamageType } from '../../bestiary/creature';
import type { RangeBand } from '../../combat/aim';
import type { Bands } from '../../party/abilities';
import type { ArmourId, ShieldId, ShieldProficiency, WeaponId } from '../../party/equipment';
import type { ClassGroup } from '../../party/lineage';
import type { Load } from '../../party/movement';
import type { ChargeStyle } from '../common/charge';
import type { Ranges } from '../common/derivation';

export const LEVELS_A_POINT_OF_DC: Record<ClassGroup, number> = { warrior: 1, rogue: 1, priest: 2, wizard: 3 };

export interface ArmourRow extends Record<DamageType, number> {
  soak: number;
  penalty: number;
}

function armour(soak: number, slash: number, pierce: number, bludgeon: number, penalty: number): ArmourRow {
  return { soak, slash, pierce, bludgeon, penalty };
}

export const ARMOUR = {
  'full-plate': armour(8, 9, 8, 7, 8),
  'field-plate': armour(7, 7, 6, 6, 6),
  'plated-mail': armour(6, 6, 5, 4, 5),
  'scale-mail': armour(5, 5, 4, 3, 4),
  'chain-mail': armour(4, 4, 4, 2, 3),
  brigandine: armour(3, 3, 3, 3, 3),
  'studded-leather': armour(2, 3, 2, 2, 2),
  leather: armour(2, 2, 1, 1, 1),
  'padded-jack': armour(1, 1, 1, 0, 0),
  none: armour(0, 0, 0, 0, 0),
};

export function armourRow(armourId: ArmourId): ArmourRow {
  if (armourId === 'ring-mail') return ARMOUR['studded-leather'];
  if (armourId === 'splint-mail' || armourId === 'banded-mail') return ARMOUR['plated-mail'];
  return ARMOUR[armourId];
}

export interface ShieldRow {
  melee: number;
  missile: number;
  speed: number;
  proficiency: ShieldProficiency | null;
}

export const SHIELDS: Record<ShieldId, ShieldRow> = {
  none: { melee: 0, missile: 0, speed: 0, proficiency: null },
  buckler: { melee: -1, missile: 0, speed: 0, proficiency: 'buckler' },
  parma: { melee: -2, missile: -1, speed: 1, proficiency: 'shield' },
  heater: { melee: -3, missile: -2, speed: 2, proficiency: 'shield' },
  kite: { melee: -3, missile: -2, speed: 2, proficiency: 'shield' },
  scutum: { melee: -4, missile: -3, speed: 4, proficiency: 'heavy-shield' },
};

export interface WeaponUse {
  grip: 'held' | 'two-handed' | 'thrown' | 'bow' | 'crossbow' | 'sling';
  hands: number;
  type: DamageType;
  damage: string;
  speed: number;
  ranges?: Ranges;
  pointBlank?: number;
  shotsARound?: number;
  reloadActions?: number;
  /** Not in the author's tables: added by Hexmarch, or carried over from 2e with a larger die. */
  isAddition?: boolean;
}

function held(hands: number, type: DamageType, damage: string, speed: number): WeaponUse {
  return { grip: 'held', hands, type, damage, speed };
}

function added(use: WeaponUse): WeaponUse {
  return { ...use, isAddition: true };
}

function thrown(type: DamageType, damage: string, speed: number, ranges: Ranges, shotsARound = 1): WeaponUse {
  return { grip: 'thrown', hands: 1, type, damage, speed, ranges, shotsARound, isAddition: true };
}

function bow(damage: string, speed: number, ranges: Ranges): WeaponUse {
  return { grip: 'bow', hands: 2, type: 'pierce', damage, speed, ranges, pointBlank: 30 };
}

function crossbow(hands: number, damage: string, speed: number, ranges: Ranges, reloadActions: number): WeaponUse {
  return { grip: 'crossbow', hands, type: 'pierce', damage, speed, ranges, pointBlank: 60, reloadActions };
}

const SHORT_THROW: Ranges = [10, 20, 30];

export const WEAPONS: Record<WeaponId, WeaponUse[]> = {
  dagger: [held(1, 'slash', '1d6', 2), thrown('pierce', '1d6', 2, SHORT_THROW, 2)],
  'short-sword': [held(1, 'slash', '1d8', 3)],
  scimitar: [held(1, 'slash', '1d10', 5)],
  'broad-sword': [added(held(1, 'slash', '2d6', 5))],
  'long-sword': [held(1, 'slash', '1d12', 5)],
  'bastard-sword': [held(1, 'slash', '2d6', 6), { ...held(2, 'slash', '2d8', 8), grip: 'two-handed' }],
  'two-handed-sword': [held(2, 'slash', '3d6', 10)],
  'hand-axe': [held(1, 'slash', '1d8', 4), thrown('slash', '1d8', 4, SHORT_THROW)],
  'battle-axe': [held(1, 'slash', '1d12', 7)],
  warhammer: [held(1, 'bludgeon', '1d12', 7), thrown('bludgeon', '1d6+1', 4, SHORT_THROW)],
  'battle-hammer': [held(2, 'bludgeon', '2d8', 10)],
  flail: [held(1, 'bludgeon', '1d10', 7)],
  mace: [held(1, 'bludgeon', '1d10', 7)],
  'morning-star': [held(1, 'bludgeon', '1d10', 7)],
  club: [added(held(1, 'bludgeon', '1d8', 4)), thrown('bludgeon', '1d8', 4, SHORT_THROW)],
  staff: [held(1, 'bludgeon', '1d6', 4)],
  pollaxe: [held(2, 'bludgeon', '2d6', 8)],
  halberd: [added(held(2, 'slash', '1d12', 9))],
  pike: [added(held(2, 'pierce', '1d8', 13))],
  spear: [added(held(1, 'pierce', '1d8', 6)), thrown('pierce', '1d8', 6, SHORT_THROW)],
  lance: [added(held(1, 'pierce', '2d6', 8))],
  'light-bow': [bow('1d6', 6, [50, 100, 150])],
  'regular-bow': [bow('1d8', 7, [60, 120, 180])],
  longbow: [bow('2d6', 8, [70, 140, 210])],
  'composite-bow': [bow('1d8', 6, [60, 120, 180])],
  'hand-crossbow': [crossbow(1, '1d6', 5, [20, 40, 60], 0)],
  crossbow: [crossbow(2, '2d8', 7, [60, 120, 180], 1)],
  'heavy-crossbow': [crossbow(2, '3d8', 10, [80, 160, 240], 3)],
  sling: [{ ...thrown('bludgeon', '1d6+1', 6, [50, 100, 200]), grip: 'sling' }],
  javelin: [thrown('pierce', '1d8', 4, [20, 40, 60])],
  dart: [thrown('pierce', '1d4', 2, [10, 20, 40], 3)],
  unarmed: [added(held(1, 'bludgeon', '1d2', 0))],
};

/** The bows for which the author first printed two shots a round. */
export const QUICK_BOWS: readonly WeaponId[] = ['light-bow', 'regular-bow', 'composite-bow'];

export const RANGE_DC: Record<RangeBand, number> = { pointBlank: 9, short: 7, medium: 5, long: 2 };

export const LOAD_EFFECTS: Record<Load, { attack: number; defence: number }> = {
  none: { attack: 0, defence: 0 },
  light: { attack: 0, defence: 0 },
  moderate: { attack: -1, defence: 0 },
  heavy: { attack: -2, defence: 2 },
  severe: { attack: -4, defence: 3 },
  overloaded: { attack: -4, defence: 3 },
};

export const DEXTERITY_TO_HIT: Bands<number> = [
  [16, 0],
  [18, 1],
  [25, 2],
];

export const SPECIALIST = { toHit: 1, damage: 2 };
export const CROSSBOW_TO_HIT = 1;
export const TWO_WEAPONS = { first: -2, second: -4 };
export const CALLED_SHOT = -4;
export const CHARGE_STYLE: ChargeStyle = { reachYards: (movement) => movement * 1.5, hastensTarget: true };
export const OPPOSED_DC = { block: 4, disarm: 0, keepWeapon: 4 };
export const PUSHED_YARDS = 3;
