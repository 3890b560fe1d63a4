/** What the campaign remembers between encounters. */

import { z } from 'zod';
import { idSchema, minuteSchema, nameSchema, notesSchema, wholeNumber } from '../../base/fields';
import { oldestFirst } from '../../base/oldest-first';
import { daySchema } from '../calendar/calendar';

export const threadSchema = z.strictObject({
  id: idSchema,
  text: notesSchema.trim().min(1, 'Say what the thread is.'),
  isOpen: z.boolean(),
  /** When the general table last brought it up. */
  lastDrawnAt: minuteSchema.nullable(),
  /** The players know of it, so its words go in their recap. */
  isKnown: z.boolean().optional(),
  /** It strikes at the dawn of `dueDay`, unless the thread has been closed. It is for the referee alone. */
  clock: z.strictObject({ startDay: daySchema, dueDay: daySchema, outcome: notesSchema }).optional(),
});
export type Thread = z.infer<typeof threadSchema>;

/** Of those that have been in a fight. The rest roll theirs when they first are. */
const membersSchema = z.array(z.strictObject({ hitPoints: z.int().positive(), maxHitPoints: z.int().positive() }));

const countSchema = z.int('Use a whole number, 0 or more.').nonnegative('Use a whole number, 0 or more.');

/** Creatures that the party has met, and may meet again. */
export const bandSchema = z.strictObject({
  id: idSchema,
  name: nameSchema,
  creatureId: idSchema,
  count: countSchema,
  members: membersSchema,
  /** The other kinds that go with them. One that has died out stays, in case its fight is taken up again. */
  companions: z.array(z.strictObject({ creatureId: idSchema, count: countSchema, members: membersSchema })).optional(),
  grudge: notesSchema,
  /** Added to their reaction roll. */
  reaction: wholeNumber(-10, 10),
  lastMetAt: minuteSchema,
  lair: z.strictObject({ mapId: idSchema, placeId: idSchema }).nullable(),
});
export type Band = z.infer<typeof bandSchema>;

export function openThreads({ threads }: { threads: Record<string, Thread> }): Thread[] {
  return oldestFirst(threads).filter(({ isOpen }) => isOpen);
}
