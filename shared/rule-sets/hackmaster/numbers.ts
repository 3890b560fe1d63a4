import type { Creature } from '../../model/bestiary/creature';
import type { Character } from '../../model/party/character';
import { WEAPON_NAMES, type WeaponId } from '../../model/party/equipment';
import type { Attack, Numbers } from '../../rules/combat/combatants/derived-numbers';
import { numberIn, rowsOf } from '../../rules/combat/house-rules/rule-table';
import type { Rules } from '../../rules/combat/rule-set';
import { figureOf } from '../../rules/figure';
import { advancedCharacter, advancedCreature, unladenArmour } from '../common/advanced-numbers';
import { ADVANCED_WEAPONS, advancedWeaponId } from '../common/advanced-tables';
import { weaponsNamed } from '../common/weapon-words';
import { MISSILE_SEGMENTS, TIMING } from './tables';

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
