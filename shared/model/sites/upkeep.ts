/** What runs on the clock while a party is inside a site. */
import { z } from 'zod';
import { rollSchema } from '../../base/dice/roll';
import { idSchema, idsOf, minuteSchema, nameSchema, wholeNumber } from '../../base/fields';
import { LIGHT_NAMES } from './underground';

export const MOST_LIGHTS = 50;
export const MOST_TIMERS = 50;
export const flameSchema = z.enum(idsOf(LIGHT_NAMES));

export const lightSchema = z.strictObject({
  id: idSchema,
  kind: z.enum([...flameSchema.options, 'spell']),
  name: nameSchema,
  feet: wholeNumber(1, 999),
  /** Null while it is put out, and for a spell that never ends. */
  endsAt: minuteSchema.nullable(),
  /** While it is put out. */
  minutesLeft: minuteSchema.optional(),
});
export type Light = z.infer<typeof lightSchema>;

const wanderingCheckSchema = z.strictObject({
  minute: minuteSchema,
  /** Wanderers come on this or less. */
  chance: wholeNumber(0, 100),
  roll: rollSchema,
  /** The card that it brought, for when its die is corrected. */
  encounterId: idSchema.optional(),
  /** Its wanderers wait for the card on the table to be settled. */
  isOwed: z.literal(true).optional(),
});

export const upkeepShape = {
  /** The switch for wandering checks, once it has been thrown in this stay. */
  makesChecks: z.boolean().optional(),
  /** The latest, oldest first. */
  checks: z.array(wanderingCheckSchema).optional(),
  timers: z
    .array(z.strictObject({ id: idSchema, name: nameSchema, endsAt: minuteSchema }))
    .max(MOST_TIMERS)
    .optional(),
  /** When its last rest ended. Without it, it has had none since it came in. */
  restedAt: minuteSchema.optional(),
  /** When its last fight ended, if it has not rested since. */
  foughtAt: minuteSchema.optional(),
  /** It has let a rest go by. */
  isWeary: z.literal(true).optional(),
  /** What it last lit, which is offered next. */
  flame: flameSchema.optional(),
};
