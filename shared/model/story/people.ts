import { z } from 'zod';
import { idSchema, minuteSchema, nameSchema, notesSchema } from '../../base/fields';
import { placeLinkSchema } from '../map/hex-map';

export type PlaceLink = z.infer<typeof placeLinkSchema>;

export const ATTITUDES = ['hostile', 'wary', 'neutral', 'friendly', 'devoted'] as const;
export type Attitude = (typeof ATTITUDES)[number];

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
  /** The band of one that holds their wounds and their grudge, once they have been on a card or in a fight. */
  bandId: idSchema.optional(),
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
  /** The thread that was made of it. */
  threadId: idSchema.optional(),
});
export type Rumour = z.infer<typeof rumourSchema>;

const names = z.array(nameSchema).min(1).max(1000);

/** What someone who is kept from a card may be called. */
export const namesSchema = z.strictObject({
  folk: names,
  /** For beasts and monsters, and for people with one of `wildKinds` in their creature's name. */
  wild: names,
  wildKinds: z.array(nameSchema),
});
export type Names = z.infer<typeof namesSchema>;
