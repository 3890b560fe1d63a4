import { idsOf } from '../../base/fields';
import { WEAPON_NAMES, type WeaponId } from '../../model/party/equipment';
import type { DamageType } from '../../model/powers/vocabulary';
import { diceColumn, type RuleTable, rowsOf, wholeColumn } from '../../rules/combat/house-rules/rule-table';
import type { Rules } from '../../rules/combat/rule-set';
import { RANGE_COLUMNS, type RangeCells, type Ranges, rangeProblem } from '../common/attacks';
import { TWO_SHOTS } from './options';

export interface WeaponUse extends Partial<RangeCells> {
  grip: 'held' | 'two-handed' | 'thrown' | 'bow' | 'crossbow' | 'sling';
  hands: number;
  type: DamageType;
  damage: string;
  speed: number;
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

function rangeCells([short, medium, long]: Ranges): RangeCells {
  return { short, medium, long };
}

function thrown(type: DamageType, damage: string, speed: number, ranges: Ranges, shotsARound = 1): WeaponUse {
  return { grip: 'thrown', hands: 1, type, damage, speed, ...rangeCells(ranges), shotsARound, isAddition: true };
}

function bow(damage: string, speed: number, ranges: Ranges): WeaponUse {
  return {
    grip: 'bow',
    hands: 2,
    type: 'pierce',
    damage,
    speed,
    ...rangeCells(ranges),
    pointBlank: 30,
    shotsARound: 1,
  };
}

function crossbow(hands: number, damage: string, speed: number, ranges: Ranges, reloadActions: number): WeaponUse {
  return {
    grip: 'crossbow',
    hands,
    type: 'pierce',
    damage,
    speed,
    ...rangeCells(ranges),
    pointBlank: 60,
    reloadActions,
  };
}

const SHORT_THROW: Ranges = [10, 20, 30];

/** The usual way of using each comes first. */
const USES: Record<WeaponId, WeaponUse[]> = {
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
const QUICK_BOWS: readonly WeaponId[] = ['light-bow', 'regular-bow', 'composite-bow'];

function rowIdOf(weaponId: WeaponId, use: WeaponUse): string {
  return use === USES[weaponId][0] ? weaponId : `${weaponId}-${use.grip}`;
}

const ROWS = idsOf(USES).flatMap((weaponId) =>
  USES[weaponId].map((use, index) => ({
    id: rowIdOf(weaponId, use),
    label: index === 0 ? WEAPON_NAMES[weaponId] : `${WEAPON_NAMES[weaponId]}, ${use.grip}`,
    use,
  })),
);

export const WEAPONS: RuleTable<string, WeaponUse> = {
  id: 'weapons',
  title: 'Weapons',
  note: 'Shots are in a round, reloading is in actions, and ranges are in yards.',
  columns: {
    damage: diceColumn('Damage'),
    speed: wholeColumn('Speed', 0, 30),
    shotsARound: wholeColumn('Shots', 1, 6),
    reloadActions: wholeColumn('Reload', 0, 9),
    ...RANGE_COLUMNS,
  },
  rows: Object.fromEntries(ROWS.map(({ id, use }) => [id, use])),
  rowLabel: (rowId) => ROWS.find(({ id }) => id === rowId)?.label ?? rowId,
  rowProblem: rangeProblem,
};

export function usesOf(rules: Rules, weaponId: WeaponId): WeaponUse[] {
  const rows = rowsOf(rules, WEAPONS);
  return USES[weaponId].map((use) => rows[rowIdOf(weaponId, use)] ?? use);
}

export function isMissile({ long }: WeaponUse): boolean {
  return long !== undefined;
}

/** Before any specialist's rate. */
export function shotsARound(rules: Rules, weaponId: WeaponId, use: WeaponUse): number {
  return Math.max(use.shotsARound ?? 1, rules.options[TWO_SHOTS.id] && QUICK_BOWS.includes(weaponId) ? 2 : 1);
}
