import type { Creature } from '../../model/bestiary/creature';
import type { Character } from '../../model/party/character';
import { WEAPON_NAMES, type WeaponId } from '../../model/party/equipment';
import type { Attack, Numbers } from '../../rules/combat/combatants/derived-numbers';
import { numberIn, numberTable, type RuleTable, rowsOf, wholeColumn } from '../../rules/combat/house-rules/rule-table';
import type { Rules } from '../../rules/combat/rule-set';
import { figureOf } from '../../rules/figure';
import { advancedCharacter, advancedCreature, unladenArmour } from '../common/advanced-numbers';
import { ADVANCED_LOAD_TABLE, ADVANCED_TABLES, ADVANCED_WEAPONS, advancedWeaponId } from '../common/advanced-tables';
import { weaponsNamed } from '../common/weapon-words';

export const SEGMENTS = 10;

/** A caster who finishes before this segment has time to find the next spell's components. */
export const COMPONENTS_BY_SEGMENT = 5;

/** For rates of fire from 1 to 5. */
export const MISSILE_SEGMENTS: readonly (readonly number[])[] = [
  [1],
  [1, 6],
  [1, 5, 9],
  [1, 4, 7, 10],
  [1, 3, 5, 7, 9],
];

export const TIMING = numberTable('timing', 'Timing', 'Segments', {
  natural: ['Natural weapons and fists', -2],
  tenth: ['Each tenth of MV moved', 1],
  readying: ['Readying a missile, before its rate comes off', 6],
});

export const HIT_POINTS: RuleTable<'kicker', { value: number }> = {
  id: 'hit-points',
  title: 'Hit points',
  columns: { value: wholeColumn('Added', 0, 100) },
  rows: { kicker: { value: 20 } },
  rowLabel: () => 'The kicker, when it is on',
};

/** Fists have the natural weapons' speed and missiles their fixed segments, so neither has a speed to edit. */
const WEAPONS: RuleTable = {
  ...ADVANCED_WEAPONS,
  rows: Object.fromEntries(
    Object.entries(ADVANCED_WEAPONS.rows).map(([id, { speed, ...row }]) => [
      id,
      row.isMelee && id !== 'unarmed' ? { ...row, speed } : row,
    ]),
  ),
};

/** A load helps the attacker in place of worsening AC, so only its penalty to hit can be edited. */
const LOADS: RuleTable = { ...ADVANCED_LOAD_TABLE, columns: { attack: wholeColumn('To hit') } };

export const BORROWED_TABLES = ADVANCED_TABLES.map(
  (table) => [WEAPONS, LOADS].find(({ id }) => id === table.id) ?? table,
);

// A forecast asks about the same few attacks many thousands of times.
const byName = new Map<string, WeaponId | undefined>();

/** Null for teeth, claws and fists. */
export function weaponOf({ name, strikes }: Attack): WeaponId | null {
  if (!byName.has(name)) byName.set(name, weaponsNamed(name)[0]);
  const weaponId = strikes[0]?.weaponId ?? byName.get(name);
  return weaponId && weaponId !== 'unarmed' ? weaponId : null;
}

function timed(rules: Rules, attack: Attack): Attack {
  const weaponId = weaponOf(attack);
  if (!weaponId) return { ...attack, speed: numberIn(rules, TIMING, 'natural') };
  if (attack.strikes[0]?.weaponId) return attack;
  return { ...attack, speed: rowsOf(rules, ADVANCED_WEAPONS)[advancedWeaponId(weaponId)].speed };
}

/** Shots fall on fixed segments, which have no place for half a shot or for more than five. */
function withWholeShots(attack: Attack): Attack {
  const shots = Math.min(Math.floor(attack.attacksInTwoRounds / 2), MISSILE_SEGMENTS.length);
  return attack.rangeYards ? { ...attack, attacksInTwoRounds: 2 * shots } : attack;
}

function speedFallbacks(attacks: readonly Attack[]): string[] {
  return attacks.flatMap((attack) => {
    const weaponId = attack.rangeYards ? null : weaponOf(attack);
    const like = weaponId && WEAPON_NAMES[advancedWeaponId(weaponId)].toLowerCase();
    return like && like !== attack.name.toLowerCase() ? `${attack.name} has the speed of the ${like}.` : [];
  });
}

function withTimings(rules: Rules, numbers: Numbers): Numbers {
  return { ...numbers, attacks: numbers.attacks.map((attack) => withWholeShots(timed(rules, attack))) };
}

/** As in 2e, except for speeds, and that a load helps the attacker in place of worsening AC. */
export function characterNumbers(character: Character, rules: Rules): Numbers {
  const defence = figureOf('defence', 'AC', unladenArmour(rules, character));
  return { ...withTimings(rules, advancedCharacter(character, rules)), defence };
}

export function creatureNumbers(creature: Creature, rules: Rules): Numbers {
  const numbers = withTimings(rules, advancedCreature(creature, rules));
  return { ...numbers, fallbacks: speedFallbacks(numbers.attacks) };
}
