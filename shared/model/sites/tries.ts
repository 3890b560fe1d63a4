/** What a party tries in a room, and what came of it. */
import { z } from 'zod';
import { rollSchema } from '../../base/dice/roll';
import { idSchema, minuteSchema, wholeNumber } from '../../base/fields';

export const taskSchema = z.enum(['search', 'listen', 'force', 'unlock', 'disarm']);
export type Task = z.infer<typeof taskSchema>;

/** One character's try at something that allows only so many. */
export const trySchema = z.strictObject({
  task: taskSchema,
  characterId: idSchema,
  /** All their levels together, at the time. */
  level: wholeNumber(0, 999),
  minute: minuteSchema,
  trapId: idSchema.optional(),
});
export type Try = z.infer<typeof trySchema>;

const outcomeLineSchema = z.strictObject({
  text: z.string(),
  rolls: z.array(z.strictObject({ roll: rollSchema, isPassed: z.boolean(), note: z.string() })),
  /** The trap that these dice would set off, and by whom. */
  tripped: z.strictObject({ trapId: idSchema, characterId: idSchema }).optional(),
});
export type OutcomeLine = z.infer<typeof outcomeLineSchema>;

/** The latest try, trap or count, kept to be shown with its dice. It is for the referee alone. */
export const outcomeSchema = z.strictObject({
  /** The room, or in a corridor the level. */
  whereId: idSchema,
  minute: minuteSchema,
  lines: z.array(outcomeLineSchema),
});
