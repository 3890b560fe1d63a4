/** A class as data: one of a rule set's, or one that the referee has made from a copy. */
import { z } from 'zod';
import { idSchema, idsOf, nameSchema, wholeNumber } from '../../base/fields';
import { ABILITY_NAMES } from '../powers/vocabulary';
import { type ArmourId, usualDamageType, type WeaponId } from './equipment';
import { CLASS_GROUPS, CLASSES, RACE_CLASSES, RACES } from './lineage';

export const HIGHEST_LEVEL = 36;
export const MOST_OWN_CLASSES = 200;
export const MOST_EXPERIENCE = 99_999_999;

export const ARMOUR_LIMITS = { any: 'Any', chain: 'Up to chain mail', leather: 'Leather', none: 'None' } as const;
export const WEAPON_LIMITS = {
  any: 'Any',
  blunt: 'Blunt weapons',
  small: 'No longbow or two-handed sword',
  light: 'Blades and light weapons',
  scholarly: 'Dagger, staff, dart and sling',
  dagger: 'Dagger',
} as const;

const TOO_LONG = `A class ends by level ${HIGHEST_LEVEL}.`;

const level = wholeNumber(1, HIGHEST_LEVEL);

const thresholdsSchema = z
  .array(wholeNumber(1, MOST_EXPERIENCE))
  .max(HIGHEST_LEVEL - 1, TOO_LONG)
  .superRefine((thresholds, context) => {
    const index = thresholds.findIndex((each, place) => each <= (thresholds[place - 1] ?? 0));
    if (index < 1) return;
    const [lower, higher] = thresholds.slice(index - 1).map((each) => each.toLocaleString('en'));
    const message = `Level ${index + 2} (${higher}) must take more experience than level ${index + 1} (${lower}).`;
    context.addIssue({ code: 'custom', message });
  });

const slotsSchema = z
  .string()
  .regex(/^\d{0,9}$/, 'Write a digit for each spell level, lowest first: 221 is two, two and one.');

const skillSchema = z.strictObject({
  name: nameSchema,
  dice: z.enum(['d100', 'd6']),
  /** It succeeds on this or less, from level 1. Past the end, the last holds. */
  chances: z.array(wholeNumber(0, 999)).min(1).max(HIGHEST_LEVEL, TOO_LONG),
});
export type Skill = z.infer<typeof skillSchema>;

export const careerSchema = z.strictObject({
  name: nameSchema,
  fightsAs: z.enum(CLASS_GROUPS),
  /** A game with no table for the race uses that of `fightsAs`. */
  savesAs: z.enum([...CLASS_GROUPS, ...RACE_CLASSES]),
  /** Whoever takes the class is of this race. */
  race: z.enum(idsOf(RACES)).nullable(),
  /** The experience for levels 2, 3 and on. */
  thresholds: thresholdsSchema,
  /** What each level past the list costs. */
  thereafter: wholeNumber(1, MOST_EXPERIENCE),
  highestLevel: level,
  /** Its sides. */
  hitDie: wholeNumber(2, 20),
  lastHitDie: level,
  /** For each level past the last hit die. */
  flatHitPoints: wholeNumber(0, 20),
  primes: z.array(z.enum(ABILITY_NAMES)).max(3),
  /** Without it, the bonus goes by the lowest prime. */
  twoPrimes: z.enum(['first-leads', 'either']).optional(),
  /** The least scores of a character who is rolled up. */
  needs: z.partialRecord(z.enum(ABILITY_NAMES), wholeNumber(3, 18)),
  spells: z
    .strictObject({
      list: z.enum(['cleric', 'mage']),
      /** From level 1, with a digit for each spell level. Past the end, the last holds. */
      slots: z.array(slotsSchema).max(HIGHEST_LEVEL, TOO_LONG),
      /** It casts as one so many levels lower. */
      levelsBehind: wholeNumber(0, HIGHEST_LEVEL),
      countsWisdom: z.boolean(),
    })
    .nullable(),
  skills: z.array(skillSchema).max(20, 'List at most 20 skills.'),
  /** It turns undead as a cleric so many levels lower. */
  turnsBehind: wholeNumber(0, HIGHEST_LEVEL).nullable(),
  backstabs: z.boolean(),
  armour: z.enum(idsOf(ARMOUR_LIMITS)),
  hasShield: z.boolean(),
  weapons: z.enum(idsOf(WEAPON_LIMITS)),
});
export type Career = z.infer<typeof careerSchema>;

/** `kin` is the built-in class that it was copied from, which its characters play as if it is deleted. */
const ownClassSchema = careerSchema.extend({ id: idSchema, kin: z.enum(idsOf(CLASSES)) });
export type OwnClass = z.infer<typeof ownClassSchema>;

export const ownClassesSchema = z.array(ownClassSchema).max(MOST_OWN_CLASSES);

/** The entry of a table by level, whose last holds past its end. */
export function atLevel<Entry>(table: readonly Entry[], place: number): Entry | undefined {
  return table[Math.min(place, table.length) - 1];
}

export function experienceFor({ thresholds, thereafter }: Career, reached: number): number {
  if (reached <= 1) return 0;
  return thresholds[reached - 2] ?? (thresholds.at(-1) ?? 0) + thereafter * (reached - 1 - thresholds.length);
}

const LEATHERS: readonly ArmourId[] = ['padded-jack', 'leather', 'studded-leather'];
const WORN: Record<Exclude<Career['armour'], 'any'>, readonly ArmourId[]> = {
  chain: [...LEATHERS, 'ring-mail', 'brigandine', 'scale-mail', 'chain-mail'],
  leather: LEATHERS,
  none: [],
};

export function mayWear({ armour }: Career, armourId: ArmourId): boolean {
  return armourId === 'none' || armour === 'any' || WORN[armour].includes(armourId);
}

const SCHOLARLY: readonly WeaponId[] = ['dagger', 'staff', 'dart', 'sling'];
const LIGHT: readonly WeaponId[] = [
  ...SCHOLARLY,
  'club',
  'short-sword',
  'broad-sword',
  'long-sword',
  'light-bow',
  'regular-bow',
  'hand-crossbow',
];

const WIELDS: Record<Career['weapons'], (weaponId: WeaponId) => boolean> = {
  any: () => true,
  blunt: (weaponId) => usualDamageType(weaponId) === 'bludgeon',
  small: (weaponId) => weaponId !== 'longbow' && weaponId !== 'two-handed-sword',
  light: (weaponId) => LIGHT.includes(weaponId),
  scholarly: (weaponId) => SCHOLARLY.includes(weaponId),
  dagger: (weaponId) => weaponId === 'dagger',
};

export function mayWield({ weapons }: Career, weaponId: WeaponId): boolean {
  return weaponId === 'unarmed' || WIELDS[weapons](weaponId);
}
