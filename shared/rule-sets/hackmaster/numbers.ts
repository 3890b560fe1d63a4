import { figureOf } from '../../combat/combatants/numbers';
import type { Sheet } from '../../combat/fight';
import { numberIn, rowsOf } from '../../combat/house-rules/rule-table';
import type { Attack, Numbers, Rules } from '../../combat/rule-set';
import { idsOf, WEAPON_NAMES, type WeaponId } from '../../party/equipment';
import { LOAD_NAMES, loadOf } from '../../party/movement';
import { advancedNumbers } from '../common/advanced-numbers';
import { ADVANCED_WEAPONS, advancedWeaponId } from '../common/advanced-tables';
import { TIMING } from './tables';

/** Longest first, so that a heavy crossbow is not taken for a plain one. */
const LISTED_WEAPONS = idsOf(WEAPON_NAMES).toSorted((a, b) => b.length - a.length);

const LIKE_WEAPONS: [words: RegExp, weaponId: WeaponId][] = [
  [/sword|weapon|blade/, 'long-sword'],
  [/bow\b|blowpipe/, 'light-bow'],
  [/sabre|cutlass/, 'scimitar'],
  [/knife/, 'dagger'],
  [/hatchet|sickle/, 'hand-axe'],
  [/axe\b|\bpick\b/, 'battle-axe'],
  [/hammer/, 'warhammer'],
  [/\bmaul\b|crowbar/, 'morning-star'],
  [/glaive|scythe|pole/, 'halberd'],
  [/trident|pitchfork|harpoon|boathook|gaff|goad/, 'spear'],
  [/cudgel|\b(oar|crook|broom|spade|trunk|sapling|pin)\b/, 'club'],
];

/** A bestiary entry says what it fights with only in the routine's name. Null for teeth, claws and fists. */
export function weaponOf({ name, strikes }: Attack): WeaponId | null {
  const words = name.toLowerCase();
  const weaponId =
    strikes[0]?.weaponId ??
    LISTED_WEAPONS.find((id) => words.includes(WEAPON_NAMES[id].toLowerCase())) ??
    LIKE_WEAPONS.find(([pattern]) => pattern.test(words))?.[1];
  return weaponId && weaponId !== 'unarmed' ? weaponId : null;
}

function timed(rules: Rules, attack: Attack): Attack {
  const weaponId = weaponOf(attack);
  if (!weaponId) return { ...attack, speed: numberIn(rules, TIMING, 'natural') };
  if (attack.strikes[0]?.weaponId) return attack;
  return { ...attack, speed: rowsOf(rules, ADVANCED_WEAPONS)[advancedWeaponId(weaponId)].speed };
}

function speedFallbacks(attacks: readonly Attack[]): string[] {
  return attacks.flatMap((attack) => {
    const weaponId = attack.rangeYards ? null : weaponOf(attack);
    const like = weaponId && WEAPON_NAMES[advancedWeaponId(weaponId)].toLowerCase();
    return like && like !== attack.name.toLowerCase() ? `${attack.name} has the speed of the ${like}.` : [];
  });
}

/** As in 2e, except for speeds, and that a load helps the attacker in place of worsening AC. */
export function deriveNumbers(sheet: Sheet, rules: Rules): Numbers {
  const numbers = advancedNumbers(sheet, rules);
  const attacks = numbers.attacks.map((attack) => timed(rules, attack));
  if (sheet.kind === 'creature') return { ...numbers, attacks, fallbacks: speedFallbacks(attacks) };
  const load = LOAD_NAMES[loadOf(sheet.character)];
  const parts = numbers.defence.parts.filter(({ label }) => label !== load);
  return { ...numbers, attacks, defence: figureOf('defence', 'AC', parts) };
}
