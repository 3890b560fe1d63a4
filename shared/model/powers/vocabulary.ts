/** The words that powers are made of, each with the way that a sentence says it. */
import { z } from 'zod';
import { amount, idsOf, wholeNumber } from '../../base/fields';

export const HARM_TYPES = {
  slash: 'slashing',
  pierce: 'piercing',
  bludgeon: 'bludgeoning',
  fire: 'fire',
  cold: 'cold',
  lightning: 'lightning',
  acid: 'acid',
  gas: 'gas',
  poison: 'poison',
  holy: 'holy water',
  water: 'water',
} as const;
export const harmTypeSchema = z.enum(idsOf(HARM_TYPES));
export type HarmType = z.infer<typeof harmTypeSchema>;

/** A weapon of none of these is plain steel. One with a plus is magic whatever it is made of. */
export const MATERIALS = { silver: 'silver', iron: 'iron', magic: 'magic' } as const;
export const materialSchema = z.enum(idsOf(MATERIALS));

/** All that a defence can tell about harm: its type, what dealt it, and how. A creature's own strike is a `weapon`. */
export const HARM_FACTS = {
  ...HARM_TYPES,
  ...MATERIALS,
  weapon: 'weapons',
  missile: 'missiles',
  dart: 'magic missiles',
};
export const harmFactSchema = z.enum(idsOf(HARM_FACTS));
export type HarmFact = z.infer<typeof harmFactSchema>;

/** `enchanted` is anything summoned, built or conjured. */
export const TAGS = {
  person: 'people',
  elf: 'elves',
  animal: 'animals',
  undead: 'the undead',
  enchanted: 'enchanted creatures',
  fiend: 'fiends',
  giant: 'giants',
  plant: 'plants',
} as const;
export const tagSchema = z.enum(idsOf(TAGS));
export type Tag = z.infer<typeof tagSchema>;

/** What a save is against. Each rule set says which of its own saves meets each. */
export const THREATS = {
  poison: 'poison',
  death: 'death',
  paralysis: 'paralysation',
  petrification: 'petrification',
  breath: 'breath',
  spell: 'spells',
  wand: 'wands',
} as const;
export const threatSchema = z.enum(idsOf(THREATS));
export type Threat = z.infer<typeof threatSchema>;

/** When a trait holds, if not always. */
export const CIRCUMSTANCES = {
  sunlight: 'in sunlight',
  water: 'in water',
  wounded: 'once wounded',
  blood: 'once blood is drawn',
  pack: 'in a pack of three or more',
  charge: 'on a charge',
  surprise: 'against the surprised',
  bloodied: 'against those who have lost over half their hit points',
  missile: 'with missiles',
  fire: 'in the face of fire',
} as const;
export const circumstanceSchema = z.enum(idsOf(CIRCUMSTANCES));
export type Circumstance = z.infer<typeof circumstanceSchema>;

/** Those that hold for a whole fight, and which the referee can switch. */
export const fightCircumstanceSchema = circumstanceSchema.extract(['sunlight', 'water', 'fire']);
export type FightCircumstance = z.infer<typeof fightCircumstanceSchema>;

export const damageTypeSchema = z.enum(['slash', 'pierce', 'bludgeon']);

export type DamageType = z.infer<typeof damageTypeSchema>;

export const sizeSchema = z.enum(['T', 'S', 'M', 'L', 'H', 'G']);

export type Size = z.infer<typeof sizeSchema>;

/** `count` may be a fraction: a half is 1d4 hit points. */
export const hitDiceSchema = z.strictObject({ count: amount(0.1, 100), bonus: wholeNumber(-20, 200) });

export type HitDice = z.infer<typeof hitDiceSchema>;

export const ABILITY_NAMES = ['strength', 'dexterity', 'constitution', 'intelligence', 'wisdom', 'charisma'] as const;

export type AbilityName = (typeof ABILITY_NAMES)[number];
