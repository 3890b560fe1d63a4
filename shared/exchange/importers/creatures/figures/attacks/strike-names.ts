/** What the name of a strike tells of it. */
import type { Routine, Strike } from '../../../../../model/bestiary/creature';
import type { WeaponId } from '../../../../../model/party/equipment';
import type { DamageType } from '../../../../../model/powers/vocabulary';
import { ADVANCED_WEAPONS, advancedWeaponId } from '../../../../../rule-sets/common/advanced-tables';
import { weaponsNamed, wholeWords } from '../../../../../rule-sets/common/weapon-words';

/** For whatever is not a weapon. */
const DAMAGE_TYPES: [DamageType, RegExp][] = [
  ['pierce', /bite|beak|sting|horn|tusk|gore|fang|\barrow|spi[kn]e/],
  ['slash', /claw|talon|rake|pincer/],
  ['bludgeon', /fist|hoof|kick|butt|trample|tail|slam|blow|rock|boulder|squeeze/],
];

const BOW_YARDS: Routine['rangeYards'] = [50, 100, 150];
const MISSILE_YARDS: Partial<Record<WeaponId | 'arrow' | 'boulder', Routine['rangeYards']>> = {
  'hand-crossbow': [20, 40, 60],
  crossbow: [60, 120, 180],
  'heavy-crossbow': [60, 120, 180],
  longbow: [70, 140, 210],
  'composite-bow': BOW_YARDS,
  'regular-bow': BOW_YARDS,
  'light-bow': BOW_YARDS,
  arrow: BOW_YARDS,
  sling: [40, 80, 160],
  boulder: [40, 80, 160],
  javelin: [20, 40, 60],
  dart: [10, 20, 40],
};
const AMMUNITION = ['arrow', 'boulder'] as const;

export function damageTypeOf(name: string): DamageType | null {
  const [weaponId] = weaponsNamed(name);
  // "By weapon" could be any of them.
  if (weaponId && !/\bweapon/.test(name)) return ADVANCED_WEAPONS.rows[advancedWeaponId(weaponId)].type;
  return DAMAGE_TYPES.find(([, words]) => words.test(name))?.[0] ?? null;
}

/** Null unless every strike is a missile. */
export function rangesOf(strikes: readonly Strike[]): Routine['rangeYards'] {
  const ranges = strikes.map(({ name }) => {
    const missile = weaponsNamed(name)[0] ?? AMMUNITION.find((word) => wholeWords(word).test(name));
    return missile && MISSILE_YARDS[missile];
  });
  return (ranges.every(Boolean) && ranges[0]) || null;
}
