/** A character's attacks in the AD&D family. */

import { nonZero } from '../../base/dice/roll';
import { type Bands, inBand, reactionAdjustment, strengthFigures, strengthText } from '../../model/party/abilities';
import { type CarriedWeapon, type Character, highestLevel } from '../../model/party/character';
import type { WeaponId } from '../../model/party/equipment';
import type { Attack, Strike } from '../../rules/combat/combatants/derived-numbers';
import { numberIn, rowsOf } from '../../rules/combat/house-rules/rule-table';
import type { Rules } from '../../rules/combat/rule-set';
import { warriorLevel } from '../../rules/party/class-abilities';
import { LOAD_NAMES, loadOf } from '../../rules/party/movement';
import {
  ADVANCED_LOAD_TABLE,
  ADVANCED_MODIFIERS,
  ADVANCED_WEAPONS,
  type AdvancedWeapon,
  advancedWeaponId,
} from './advanced-tables';
import { cellsToYards, characterAttacks, twoWeaponAttack, weaponName, weaponTraits } from './attacks';
import { loadEffects } from './load-table';
import { SPECIALIST_ATTACKS, SPECIALIST_THROWS, WARRIOR_ATTACKS } from './second-edition';

const byLevel = (low: number, middle: number, high: number): Bands<number> => [
  [6, low],
  [12, middle],
  [Infinity, high],
];

const SPECIALIST_SHOTS: Partial<Record<WeaponId, Bands<number>>> = {
  ...SPECIALIST_THROWS,
  'hand-crossbow': byLevel(2, 3, 4),
  crossbow: byLevel(2, 3, 4),
  'heavy-crossbow': byLevel(1, 2, 3),
};

/** 0 for a dagger and 2 for a long sword. The second of two weapons must be the smaller, except that a dagger always does. */
const SMALL_WEAPONS: Partial<Record<WeaponId, number>> = {
  dagger: 0,
  unarmed: 0,
  'short-sword': 1,
  'hand-axe': 1,
  warhammer: 1,
};

type Grip = 'held' | 'two-handed' | 'thrown' | 'shot';

function isLaunched(weaponId: WeaponId): boolean {
  return weaponId.includes('bow') || weaponId === 'sling';
}

function attacksInTwoRounds(
  rules: Rules,
  character: Character,
  { weaponId, isSpecialist }: CarriedWeapon,
  shots: number | null,
): number {
  const isBow = weaponId.includes('bow') && !weaponId.includes('crossbow');
  const rates = (shots !== null && SPECIALIST_SHOTS[weaponId]) || SPECIALIST_ATTACKS;
  const special = isSpecialist && !isBow ? inBand(rates, highestLevel(character)) : 0;
  return Math.max(special, shots ?? inBand(WARRIOR_ATTACKS, warriorLevel(character, rules)));
}

function weaponAttack(
  rules: Rules,
  character: Character,
  weapon: CarriedWeapon,
  row: AdvancedWeapon,
  grip: Grip,
): Attack {
  const { abilities } = character;
  const { weaponId, isSpecialist, plus } = weapon;
  const isMelee = grip === 'held' || grip === 'two-handed';
  const load = loadOf(character);
  const strength = isLaunched(weaponId) ? { toHit: 0, damage: 0 } : strengthFigures(abilities);
  const mastery = (id: 'specialist-hit' | 'specialist-damage'): number =>
    isMelee && isSpecialist ? numberIn(rules, ADVANCED_MODIFIERS, id) : 0;
  const name = `${weaponName(weapon, rules)}${grip === 'thrown' || grip === 'two-handed' ? `, ${grip}` : ''}`;
  const strike: Strike = {
    name,
    damage: weapon.damage ?? row.damage,
    largeDamage: weapon.damage ?? row.largeDamage,
    type: row.type,
    weaponId,
    toHit: [
      ...nonZero(`Strength ${strengthText(abilities)}`, strength.toHit),
      ...nonZero(`Dexterity ${abilities.dexterity}`, isMelee ? 0 : reactionAdjustment(abilities.dexterity)),
      ...nonZero('Specialist', mastery('specialist-hit')),
      ...nonZero('Magic weapon', plus),
      ...nonZero(LOAD_NAMES[load], loadEffects(rules, ADVANCED_LOAD_TABLE, load).attack),
    ],
    toDamage: [
      ...nonZero(`Strength ${strengthText(abilities)}`, strength.damage),
      ...nonZero('Specialist', mastery('specialist-damage')),
      ...nonZero('Magic weapon', plus),
    ],
  };
  const pointBlank = isSpecialist && weaponId.includes('bow') ? (weaponId.includes('crossbow') ? 20 : 10) : null;
  const rate = attacksInTwoRounds(rules, character, weapon, isMelee ? null : (row.shots ?? 2));
  return {
    id: grip,
    name,
    strikes: [strike],
    hands: row.hands,
    speed: Math.max(0, row.speed - Math.max(0, plus)),
    rangeYards: isMelee ? null : cellsToYards(row, pointBlank),
    attacksInTwoRounds: Math.max(2, rate),
    reloadActions: rate < 2 ? 1 : 0,
    traits: weaponTraits(weapon, isMelee, grip === 'held' || grip === 'shot'),
    carriedId: null,
  };
}

function usesOf(rules: Rules, character: Character, weapon: CarriedWeapon): Attack[] {
  const rows = rowsOf(rules, ADVANCED_WEAPONS);
  const row = rows[advancedWeaponId(weapon.weaponId)];
  const use = (grip: Grip, figures = row): Attack => weaponAttack(rules, character, weapon, figures, grip);
  if (!row.isMelee) return [use('shot')];
  if (weapon.weaponId === 'bastard-sword') return [use('held'), use('two-handed', rows['bastard-sword-two-handed'])];
  return row.shots ? [use('held'), use('thrown')] : [use('held')];
}

function twoWeapons(rules: Rules, character: Character, attacks: readonly Attack[]): Attack[] {
  const sizeOf = ({ strikes }: Attack): number => SMALL_WEAPONS[strikes[0]?.weaponId ?? 'unarmed'] ?? 2;
  const [first, ...others] = attacks.filter(({ hands, rangeYards }) => hands === 1 && !rangeYards);
  const second = first && others.find((each) => sizeOf(each) === 0 || sizeOf(each) < sizeOf(first));
  if (!first || !second) return [];
  const isRanger = character.classes.some(({ classId }) => classId === 'ranger');
  const ease = reactionAdjustment(character.abilities.dexterity);
  return [
    twoWeaponAttack(first, second, (hand) =>
      isRanger ? 0 : Math.min(0, numberIn(rules, ADVANCED_MODIFIERS, hand) + ease),
    ),
  ];
}

export function advancedAttacks(rules: Rules, character: Character): Attack[] {
  const attacks = characterAttacks(character, (weapon) => usesOf(rules, character, weapon));
  return [...attacks, ...twoWeapons(rules, character, attacks)];
}
