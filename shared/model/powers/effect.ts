/** What a power does to those whom it reaches. Nothing here can hold another of its own kind, so nothing loops. */
import { z } from 'zod';
import { idSchema, minuteSchema, nameSchema, wholeNumber } from '../../base/fields';
import { amountDiceSchema, durationSchema, scaledSchema } from './scaled';
import { conditionIdSchema, traitSchema } from './trait';
import { ABILITY_NAMES, harmTypeSchema, hitDiceSchema, threatSchema } from './vocabulary';

export const saveSchema = z.strictObject({
  threat: threatSchema,
  bonus: wholeNumber(-20, 20).optional(),
  /** In place of `bonus`, when it is aimed at one target, at two, and so on. */
  bonusByCount: z.array(wholeNumber(-20, 20)).optional(),
  /** A save halves the harm, and escapes the rest. Otherwise it escapes all. */
  halves: z.literal(true).optional(),
  /** Only those with so many Hit Dice or levels may save. */
  fromHitDice: wholeNumber(1, 36).optional(),
  /** Those with so much Intelligence may too. */
  orIntelligence: wholeNumber(1, 25).optional(),
});
export type Save = z.infer<typeof saveSchema>;

/** All of a condition but its name and its end. It is the same in a power, on a row of a fight and on the roster. */
export const conditionParts = {
  traits: z.array(traitSchema).optional(),
  eachRound: z.strictObject({ dice: amountDiceSchema, type: harmTypeSchema.optional() }).optional(),
  /** What follows if it runs its course, as with a slow poison. */
  endsIn: z.union([z.literal('death'), conditionIdSchema]).optional(),
  /** What else ends it: its source falling, a Strength check, its bearer attacking or casting, or a wound. */
  endsOn: z.array(z.enum(['source-falls', 'strength-check', 'attacking', 'wound'])).optional(),
  /** So much harm to its source ends it too, as a cut to a tentacle does. */
  severedAt: wholeNumber(1, 999).optional(),
  /** A new save to throw it off, each round or, for a charm, at the rule set's interval by Intelligence. */
  savesAgain: z.strictObject({ threat: threatSchema, every: z.enum(['round', 'by-intelligence']) }).optional(),
  /** For confusion: those with more Hit Dice save against spells each round, to act in it as they please. */
  resistedAbove: hitDiceSchema.optional(),
  /** Those with fewer Hit Dice save against poison each round, or die. */
  killsBelowHitDice: wholeNumber(1, 36).optional(),
  /** A wound from a blade in melee kills its bearer outright. */
  diesToBlade: z.literal(true).optional(),
  /** Fire ends it, and deals its bearer this as it burns away. */
  burnsFor: amountDiceSchema.optional(),
};

/** What a condition remembers of how it was given. */
export const givenParts = {
  ...conditionParts,
  /** The row that holds or swallowed its bearer, or charmed them. */
  sourceId: idSchema.optional(),
  /** Which of a mob it is, by `memberIdOf`. */
  sourceMemberId: z.string().optional(),
  /** The strike that holds its bearer, and makes no attack meanwhile. */
  strike: nameSchema.optional(),
  /** The caster's level, if it is a spell, and so can be dispelled. */
  spellLevel: wholeNumber(1, 100).optional(),
  /** The false images that are left. */
  images: wholeNumber(0, 99).optional(),
};

/** It befalls those who save as well, or only them. Otherwise the power's save says. */
const onSave = z.enum(['also', 'only']).optional();

export const effectSchema = z.discriminatedUnion('kind', [
  z.strictObject({
    kind: z.literal('harm'),
    /** Rolled once for all the targets. Without it, as much as the user has hit points. */
    dice: scaledSchema.optional(),
    type: harmTypeSchema.optional(),
    /** So many darts that cannot miss, each rolled apart and shared among the targets. */
    darts: scaledSchema.optional(),
    onSave,
  }),
  /** One who has any of `orCures` is rid of it, in place of being healed. */
  z.strictObject({ kind: z.literal('healing'), dice: scaledSchema, orCures: z.array(conditionIdSchema).optional() }),
  z.strictObject({
    kind: z.literal('condition'),
    condition: conditionIdSchema,
    /** In place of the condition's own, such as "Snow-blind". Two of one name do not add. */
    name: nameSchema.optional(),
    /** Without it, until it is cured. */
    lasts: durationSchema.optional(),
    ...conditionParts,
    images: scaledSchema.optional(),
    /** Those with so much Strength are free after so many rounds. */
    breaksOut: z.array(z.strictObject({ strength: wholeNumber(1, 25), rounds: wholeNumber(1, 99) })).optional(),
    /** It befalls the user's foes within the radius, in place of the friends at whom the rest is aimed. */
    isForFoes: z.literal(true).optional(),
    /** It takes so many points off an ability for as long as it lasts, and adds to the last such loss. */
    saps: z.strictObject({ ability: z.enum(ABILITY_NAMES), dice: amountDiceSchema }).optional(),
    onSave,
  }),
  /** Experience falls to the new level's least, or half way to the next. */
  z.strictObject({ kind: z.literal('drain'), levels: wholeNumber(1, 10), toMidpoint: z.literal(true).optional() }),
  z.strictObject({ kind: z.literal('death'), leavesHitPoints: wholeNumber(1, 99).optional() }),
  z.strictObject({
    kind: z.literal('cure'),
    conditions: z.array(conditionIdSchema).min(1, 'Choose what it cures.'),
    /** It works only if they save against spells, with this bonus. */
    saveBonus: scaledSchema.optional(),
  }),
  z.strictObject({ kind: z.literal('dispel') }),
  z.strictObject({
    kind: z.literal('raise'),
    /** How long they may have been dead. */
    withinDays: scaledSchema.optional(),
    /** It works only on those whom poison killed so lately. */
    poisonedWithinRounds: wholeNumber(1, 999).optional(),
    /** They are too weak to act for so long. */
    weakFor: durationSchema.optional(),
  }),
  /** Those who are summoned cannot summon. */
  z.strictObject({
    kind: z.literal('summons'),
    creatureId: idSchema,
    count: amountDiceSchema,
    after: durationSchema.optional(),
  }),
  z.strictObject({ kind: z.literal('supplies'), supply: z.enum(['rations', 'water']), days: scaledSchema }),
]);
export type PowerEffect = z.infer<typeof effectSchema>;
export type EffectOf<Kind extends PowerEffect['kind']> = Extract<PowerEffect, { kind: Kind }>;

/** A condition on the roster, which runs on the campaign's clock. */
export const lastingConditionSchema = z.strictObject({
  kind: idSchema,
  name: nameSchema,
  /** Null while it lasts until it is cured. */
  endsAt: minuteSchema.nullable(),
  /** When a charm next allows a save. */
  savesAt: minuteSchema.optional(),
  ...givenParts,
});
export type LastingCondition = z.infer<typeof lastingConditionSchema>;
