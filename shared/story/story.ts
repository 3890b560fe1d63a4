/** What the campaign remembers between encounters. */

import { z } from 'zod';
import { idSchema, minuteSchema, nameSchema, notesSchema, wholeNumber } from '../campaign/fields';
import { MOST_IN_A_MOB } from '../combat/opening/muster';

export const threadSchema = z.strictObject({
  id: idSchema,
  text: notesSchema.trim().min(1, 'Say what the thread is.'),
  isOpen: z.boolean(),
  /** When the general table last brought it up. */
  lastDrawnAt: minuteSchema.nullable(),
});
export type Thread = z.infer<typeof threadSchema>;

/** Creatures that the party has met, and may meet again. */
export const bandSchema = z.strictObject({
  id: idSchema,
  name: nameSchema,
  creatureId: idSchema,
  count: wholeNumber(0, MOST_IN_A_MOB),
  /** Of those that have been in a fight. The rest roll theirs when they first are. */
  members: z.array(z.strictObject({ hitPoints: z.int().positive(), maxHitPoints: z.int().positive() })),
  grudge: notesSchema,
  /** Added to their reaction roll. */
  reaction: wholeNumber(-10, 10),
  lastMetAt: minuteSchema,
  lair: z.strictObject({ mapId: idSchema, placeId: idSchema }).nullable(),
});
export type Band = z.infer<typeof bandSchema>;
