import { z } from 'zod';
import {
  amount,
  diceSchema,
  idSchema,
  idsOf,
  minuteSchema,
  nameSchema,
  notesSchema,
  overridesSchema,
  wholeNumber,
} from '../../base/fields';
import { lastingConditionSchema } from '../powers/effect';
import { materialSchema } from '../powers/vocabulary';
import { HIGHEST_LEVEL, MOST_EXPERIENCE } from './career';
import { ARMOUR_NAMES, SHIELD_NAMES, SHIELD_PROFICIENCY_NAMES, WEAPON_NAMES } from './equipment';
import { goldSchema, itemsSchema, packSchema, purseSchema } from './inventory';
import { ANIMALS, CLASSES, isRaceClass, RACES } from './lineage';

export const MOST_CLASSES = 3;

const score = wholeNumber(1, 25);
const plus = wholeNumber(-5, 10);

const classLevelSchema = z.strictObject({
  classId: z.enum(idsOf(CLASSES)),
  level: wholeNumber(1, HIGHEST_LEVEL),
  /** One of the referee's classes, whose kin is then `classId`. */
  ownId: idSchema.optional(),
});
export type ClassLevel = z.infer<typeof classLevelSchema>;

const abilitiesSchema = z.strictObject({
  strength: score,
  /** The xx of 18/xx, with 100 for 18/00. It counts only at Strength 18. */
  exceptionalStrength: wholeNumber(1, 100).nullable(),
  dexterity: score,
  constitution: score,
  intelligence: score,
  wisdom: score,
  charisma: score,
});
export type Abilities = z.infer<typeof abilitiesSchema>;

export const carriedWeaponSchema = z.strictObject({
  /** Its own among the character's, so that a fight still finds it when the list is edited. */
  id: idSchema,
  weaponId: z.enum(idsOf(WEAPON_NAMES)),
  plus,
  material: materialSchema.optional(),
  isSpecialist: z.boolean(),
  /** In place of the rule set's name and dice: a named blade, or a dog's bite. */
  name: nameSchema.nullable(),
  damage: diceSchema.nullable(),
  /** Shots or throws left; null when they are not counted. */
  ammunition: wholeNumber(0, 9999).nullable(),
});
export type CarriedWeapon = z.infer<typeof carriedWeaponSchema>;

const preparedSpellSchema = z.strictObject({
  /** Without it, the spell is only a name, and its effect is the referee's to apply. */
  spellId: idSchema.optional(),
  /** The slot that a mere name fills. An entry has its own list and level. */
  slot: z.strictObject({ list: z.enum(['cleric', 'mage']), level: wholeNumber(1, 9) }).optional(),
  id: idSchema,
  name: nameSchema,
  castingTime: wholeNumber(0, 99),
  isSpent: z.boolean(),
});
export type PreparedSpell = z.infer<typeof preparedSpellSchema>;

export const hireSchema = z.strictObject({
  goldADay: goldSchema,
  /** Of the treasure, where a character's is 1. */
  share: amount(0, 10),
  /** They stay on 2d6 of this or less. It is their morale in a fight too. */
  loyalty: wholeNumber(2, 12),
  /** Wages that have been earned and not paid. */
  goldOwed: goldSchema,
  /** Dawns in a safe place at which wages were left owing. */
  daysUnpaid: z.int().positive().optional(),
  employerId: idSchema.optional(),
});
export type Hire = z.infer<typeof hireSchema>;

/** Facts only. Every number that a rule set can derive is derived, unless it is overridden. */
export const characterSchema = z.strictObject({
  id: idSchema,
  name: nameSchema,
  role: z.enum(['character', 'retainer', 'animal']),
  /** The place in the marching order. */
  order: z.number(),
  /** The rear rank starts a fight a few yards back. */
  rank: z.enum(['front', 'rear']),
  /** The night watches stood, from 0. */
  watches: z.array(wholeNumber(0, 2)).max(3),
  /** The animal or wagon that a person rides, or the wagon that an animal draws. */
  conveyanceId: idSchema.nullable(),
  isRetired: z.boolean(),
  isPresent: z.boolean(),
  /** A porter or a mule keeps out of fights. */
  joinsFights: z.boolean(),
  race: z.enum([...idsOf(RACES), ...idsOf(ANIMALS)]),
  /** Empty for a normal human or an animal; several for a multi-class character. */
  classes: z
    .array(classLevelSchema)
    .max(MOST_CLASSES, 'A character has at most three classes.')
    .refine(
      (classes) => classes.length < 2 || !classes.some(({ classId }) => isRaceClass(classId)),
      'A dwarf’s, elf’s or halfling’s own class cannot be joined with another.',
    ),
  abilities: abilitiesSchema,
  hitPoints: wholeNumber(-999, 9999),
  maxHitPoints: wholeNumber(1, 9999),
  /** At 0 hit points or fewer, someone who is not dead is unconscious. */
  isDead: z.boolean(),
  /** For the limits on raising the dead. */
  death: z.strictObject({ minute: minuteSchema, isPoison: z.literal(true).optional() }).optional(),
  /** From forced marches. It comes off every attack roll. */
  fatigue: wholeNumber(0, 99),
  /** Their fatigue is from too many days without a rest, and so comes off damage too. */
  isUnrested: z.literal(true).optional(),
  conditions: z.array(lastingConditionSchema).optional(),
  experience: wholeNumber(0, MOST_EXPERIENCE),
  armour: z.strictObject({ armourId: z.enum(idsOf(ARMOUR_NAMES)), plus }),
  shield: z.strictObject({ shieldId: z.enum(idsOf(SHIELD_NAMES)), plus }),
  /** From a ring or cloak. */
  protectionPlus: plus,
  /** The first is in hand when a fight begins. */
  weapons: z.array(carriedWeaponSchema).max(12, 'List at most 12 weapons.'),
  shieldProficiencies: z.array(z.enum(idsOf(SHIELD_PROFICIENCY_NAMES))),
  proficiencies: z.array(nameSchema).max(50, 'List at most 50 proficiencies.'),
  spells: z.array(preparedSpellSchema).max(200, 'List at most 200 spells.'),
  /** The mage's spells in their book. A cleric knows the whole list. */
  knownSpellIds: z.array(idSchema).max(2000, 'List at most 2,000 spells known.').optional(),
  /** Whatever is carried but not listed. */
  unlistedPounds: amount(0, 9999),
  items: itemsSchema,
  purse: purseSchema.optional(),
  /** As in a pack. */
  foundGold: goldSchema.optional(),
  /** A retainer's terms. */
  hire: hireSchema.optional(),
  /** The shared pack is kept with its bearer, so that a sheet alone gives the load, in a fight or a chase too. */
  pack: packSchema.nullable(),
  /** What a mount has to carry; null for the usual weight of the race. */
  bodyPounds: amount(1, 9999).nullable(),
  /** Travel reads it too, so it belongs to no rule set. */
  movementOverride: wholeNumber(0, 99).nullable(),
  overrides: overridesSchema,
  notes: notesSchema,
});
export type Character = z.infer<typeof characterSchema>;

export function carriedWeapon(weaponId: CarriedWeapon['weaponId']): CarriedWeapon {
  return { id: weaponId, weaponId, plus: 0, isSpecialist: false, name: null, damage: null, ammunition: null };
}

/** A name and hit points are enough: everything else starts as a normal human's. */
export function normalHuman(id: string, name: string, hitPoints: number): Character {
  return {
    id,
    name,
    role: 'character',
    order: 0,
    rank: 'front',
    watches: [],
    conveyanceId: null,
    isRetired: false,
    isPresent: true,
    joinsFights: true,
    race: 'human',
    classes: [],
    abilities: {
      strength: 10,
      exceptionalStrength: null,
      dexterity: 10,
      constitution: 10,
      intelligence: 10,
      wisdom: 10,
      charisma: 10,
    },
    hitPoints,
    maxHitPoints: hitPoints,
    isDead: false,
    fatigue: 0,
    experience: 0,
    armour: { armourId: 'none', plus: 0 },
    shield: { shieldId: 'none', plus: 0 },
    protectionPlus: 0,
    weapons: [],
    shieldProficiencies: [],
    proficiencies: [],
    spells: [],
    unlistedPounds: 0,
    items: [],
    pack: null,
    bodyPounds: null,
    movementOverride: null,
    overrides: {},
    notes: '',
  };
}

const BODIES = { ...RACES, ...ANIMALS };

export function bodyOf(character: Pick<Character, 'race'>): (typeof BODIES)[Character['race']] {
  return BODIES[character.race];
}

export function highestLevel(character: Character): number {
  return Math.max(0, ...character.classes.map(({ level }) => level));
}

export function withSpellsRestored(character: Character): Character {
  if (character.isRetired || !character.spells.some(({ isSpent }) => isSpent)) return character;
  return { ...character, spells: character.spells.map((spell) => ({ ...spell, isSpent: false })) };
}
