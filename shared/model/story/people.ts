import { z } from 'zod';
import { idSchema, minuteSchema, nameSchema, notesSchema } from '../../base/fields';
import { placeLinkSchema } from '../map/hex-map';

export const ATTITUDES = ['hostile', 'wary', 'neutral', 'friendly', 'devoted'] as const;

/** Someone, or a faction. */
export const personSchema = z.strictObject({
  id: idSchema,
  name: nameSchema,
  isFaction: z.boolean(),
  /** Who they are, in a few words, for the referee. */
  line: notesSchema,
  place: placeLinkSchema.nullable(),
  /** Toward the party. */
  attitude: z.enum(ATTITUDES),
  secretNotes: notesSchema,
  publicNotes: notesSchema,
  /** Their stat block, in the bestiary. */
  creatureId: idSchema.optional(),
  /** When the party first met them. Until then, the players are shown nothing of them. */
  metAt: minuteSchema.optional(),
});
export type Person = z.infer<typeof personSchema>;

export const rumourSchema = z.strictObject({
  id: idSchema,
  /** As it is told. */
  text: notesSchema.trim().min(1, 'Say what the rumour is.'),
  /** Where it can be heard. */
  place: placeLinkSchema.nullable(),
  isTrue: z.boolean(),
  toldAt: minuteSchema.nullable(),
});
export type Rumour = z.infer<typeof rumourSchema>;
