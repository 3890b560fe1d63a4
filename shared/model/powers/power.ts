/** One vocabulary for creatures, spells, items and traps: when it happens, whom it reaches, their save, and what it does. */
import { z } from 'zod';
import { idSchema, nameSchema, notesSchema, wholeNumber } from '../../base/fields';
import { effectSchema, saveSchema } from './effect';
import { scaledSchema } from './scaled';
import { traitSchema } from './trait';
import { circumstanceSchema, hitDiceSchema, sizeSchema, tagSchema } from './vocabulary';

const reachSchema = z.strictObject({
  /** `area` takes friend and foe alike. */
  who: z.enum(['self', 'friends', 'foes', 'area']),
  /** Without it, by touch. */
  rangeYards: scaledSchema.optional(),
  /** It takes those within so far of where it is aimed. */
  radiusYards: wholeNumber(1, 999).optional(),
  /** As its book draws it, for the referee. The tracker goes by the radius. */
  shape: z.enum(['cone', 'line']).optional(),
  /** How many at most. Without it or `hitDice`: one, or all within its radius. */
  count: scaledSchema.optional(),
  /** So many Hit Dice of them, the weakest first. */
  hitDice: scaledSchema.optional(),
  mostHitDice: hitDiceSchema.optional(),
  /** Where no lesser creature is aimed at, one up to this strength is taken with no roll. */
  orOneUpTo: hitDiceSchema.optional(),
  mostSize: sizeSchema.optional(),
  only: z.array(tagSchema).optional(),
  except: z.array(tagSchema).optional(),
  /** An attack roll comes first, as for a torch or a flask. */
  needsHit: z.literal(true).optional(),
  /** It works on those who meet its eyes, or who hear it. */
  by: z.enum(['gaze', 'sound']).optional(),
});
export type Reach = z.infer<typeof reachSchema>;

/** What happens when a power goes off. With no effect, it is the referee's to say. */
export const deedSchema = z.strictObject({
  reach: reachSchema,
  save: saveSchema.optional(),
  effects: z.array(effectSchema).max(10),
});
export type Deed = z.infer<typeof deedSchema>;

const named = { id: idSchema, name: nameSchema };
/** So many in a hundred: each time for a rider or a round, and how often it is proposed for an action. */
const chancePercent = wholeNumber(1, 99).optional();

export const powerSchema = z.discriminatedUnion('on', [
  z.strictObject({ ...named, on: z.literal('always'), traits: z.array(traitSchema).min(1).max(10) }),
  /** A rider, which reaches whoever was hit. Of its reach, only the limits count. */
  z.strictObject({
    ...named,
    ...deedSchema.shape,
    on: z.literal('hit'),
    /** The name of the strike that carries it. Without it, any does. */
    strike: nameSchema.optional(),
    /** So many of them have to hit one victim in a round, and it then happens once. */
    hits: wholeNumber(2, 20).optional(),
    /** The die has to show this or more, or beat the number needed by so much. */
    natural: wholeNumber(2, 20).optional(),
    margin: wholeNumber(1, 20).optional(),
    when: circumstanceSchema.optional(),
    chancePercent,
  }),
  z.strictObject({
    ...named,
    ...deedSchema.shape,
    on: z.literal('action'),
    /** In a day, which for a creature is in a fight. */
    uses: wholeNumber(1, 99).optional(),
    everyRounds: wholeNumber(2, 999).optional(),
    isMagic: z.literal(true).optional(),
    /** It is proposed whatever its chance until it has been used once, as a dragon opens with its breath. */
    isUsedFirst: z.literal(true).optional(),
    /** So many of its kind have to be standing, as for a stampede. */
    leastNumber: wholeNumber(2, 999).optional(),
    chancePercent,
  }),
  /** As each `round` opens; once for each foe, at first `sight`; on whoever has `struck` it in melee; as it is `felled`. */
  z.strictObject({ ...named, ...deedSchema.shape, on: z.enum(['round', 'sight', 'struck', 'felled']), chancePercent }),
  /** It casts one of the campaign's spells, by the same rules as anyone. */
  z.strictObject({
    ...named,
    on: z.literal('cast'),
    spellId: idSchema,
    level: wholeNumber(1, 36),
    uses: wholeNumber(1, 99).optional(),
    /** So many in a hundred of its kind know it. One roll, as a row joins a fight, settles all its spells. */
    chancePercent,
  }),
]);
export type Power = z.infer<typeof powerSchema>;
export type PowerOn<On extends Power['on']> = Power & { on: On };

export const powersSchema = z
  .array(powerSchema)
  .max(60, 'List at most 60 powers.')
  .refine((powers) => new Set(powers.map(({ id }) => id)).size === powers.length, 'Two powers have the same id.');

export const EDITIONS = ['basic', 'advanced'] as const;
export type Edition = (typeof EDITIONS)[number];

export const spellFormSchema = z.strictObject({
  level: wholeNumber(1, 9),
  castingTime: wholeNumber(0, 99),
  ...deedSchema.shape,
});
export type SpellForm = z.infer<typeof spellFormSchema>;

/** A spell, or with the list `item` what a potion, a flask or a wand does. An edition with no form borrows the other's. */
export const spellEntrySchema = z
  .strictObject({
    ...named,
    list: z.enum(['mage', 'cleric', 'item']),
    description: notesSchema,
    /** Oil and torches, which magic resistance does not stop and which pass no gate as magic. */
    isMundane: z.literal(true).optional(),
    basic: spellFormSchema.optional(),
    advanced: spellFormSchema.optional(),
  })
  .refine(({ basic, advanced }) => basic ?? advanced, 'A spell needs figures for at least one edition.');
export type SpellEntry = z.infer<typeof spellEntrySchema>;

export function formOf(spell: SpellEntry, edition: Edition): SpellForm {
  const form = spell[edition] ?? spell.basic ?? spell.advanced;
  if (!form) throw new Error(`${spell.name} has no figures.`);
  return form;
}

/** What a wand or a scroll works at, unless it says. */
export const ITEM_LEVEL = 6;

/** What an item holds. Each use takes a charge, or if it has none the item itself, unless it is kept, as a torch is. */
export const heldPowerSchema = z.strictObject({
  spellId: idSchema,
  level: wholeNumber(1, 36).optional(),
  charges: wholeNumber(0, 999).optional(),
  isKept: z.literal(true).optional(),
});
