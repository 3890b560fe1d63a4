import { z } from 'zod';
import { modifierSchema, rollSchema } from '../../base/dice/roll';
import { idSchema } from '../../base/fields';

export const whoSchema = z.strictObject({ id: idSchema, kinId: z.string(), name: z.string() });
/** A combatant as it was named at the time. */
export type Who = z.infer<typeof whoSchema>;

/** Rules and views have the three parts in full, and a saved log has them in short. */
export function eventSchemaWith<W extends z.ZodType, M extends z.ZodType, R extends z.ZodType>(
  who: W,
  modifier: M,
  roll: R,
) {
  const modifiers = z.array(modifier);
  /** Every change to anyone's hit points is one event with these fields. */
  const hitPointChange = {
    target: who,
    /** It stays the same when a mob splits, merges or changes sides. */
    memberId: z.string(),
    hitPointsBefore: z.number(),
    hitPointsLeft: z.number(),
  };
  return z.discriminatedUnion('type', [
    z.strictObject({ type: z.literal('round-began'), round: z.number(), isSurprise: z.boolean() }),
    z.strictObject({
      type: z.literal('initiative-rolled'),
      rolls: z.array(z.strictObject({ name: z.string(), roll, modifiers })),
    }),
    z.strictObject({
      type: z.literal('attacked'),
      actor: who,
      target: who,
      weapon: z.string(),
      /** Sums to the number needed. */
      needed: modifiers,
      /** The dice had to show that number or less. */
      isRollUnder: z.literal(true).optional(),
      /** A blow has no roll when it was called out, or could not miss. */
      blows: z.array(z.strictObject({ roll: roll.nullable(), isHit: z.boolean(), note: z.string().optional() })),
    }),
    /** Any other test: a save, morale, an opposed roll. */
    z.strictObject({
      type: z.literal('checked'),
      text: z.string(),
      rolls: z.array(z.strictObject({ roll, isPassed: z.boolean() })),
      workings: z.array(z.strictObject({ label: z.string(), parts: modifiers })),
    }),
    z.strictObject({
      type: z.literal('healed'),
      ...hitPointChange,
      amount: z.number(),
      roll: roll.optional(),
      /** The name of the spell or other effect. */
      source: z.string().optional(),
    }),
    z.strictObject({
      type: z.literal('hit-points-set'),
      ...hitPointChange,
      /** One that is `untold` has no line of its own in the log. */
      cause: z.enum(['ruling', 'roster', 'untold']),
    }),
    /** A turn of events, which the report may tell. */
    z.strictObject({ type: z.literal('happened'), text: z.string() }),
    z.strictObject({
      type: z.literal('wounded'),
      ...hitPointChange,
      actor: who.nullable(),
      roll: roll.nullable(),
      /** Sums to `damage`. */
      modifiers,
      damage: z.number(),
      source: z.string().optional(),
    }),
    z.strictObject({ type: z.literal('fell'), target: who, isDead: z.literal(true).optional() }),
    /** Anything else that a combatant did: `text` follows its name. */
    z.strictObject({ type: z.literal('acted'), actor: who, text: z.string() }),
    z.strictObject({ type: z.literal('ruled'), text: z.string() }),
    z.strictObject({ type: z.literal('fight-ended'), text: z.string() }),
  ]);
}

const fightEventSchema = eventSchemaWith(whoSchema, modifierSchema, rollSchema);
export type FightEvent = z.infer<typeof fightEventSchema>;
export type HitPointEvent = Extract<FightEvent, { memberId: string }>;
