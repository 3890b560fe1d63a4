import { z } from 'zod';
import { idSchema, notesSchema } from '../../base/fields';
import { nightsWaySchema } from '../travel/travel-state';

export const recapPartSchema = z.enum(['story', 'met', 'won', 'lost', 'experience', 'leads', 'rumours', 'people']);
export type RecapPart = z.infer<typeof recapPartSchema>;

export const recapTitleSchema = z.string().max(200, 'A title has at most 200 characters.');

/** What a recap needs that the journal's other entries do not say, as it stood when the night ended. */
export const nightFactsSchema = z.strictObject({
  /** That of the party on screen is first. */
  ways: z.array(nightsWaySchema),
  /** The open threads that the players knew of. */
  threadIds: z.array(idSchema),
  /** Those first told, and first met, on this night. */
  rumourIds: z.array(idSchema),
  personIds: z.array(idSchema),
});
export type NightFacts = z.infer<typeof nightFactsSchema>;

export const recapEditsSchema = z.strictObject({
  title: recapTitleSchema.optional(),
  /** Creatures that were given no label go by their own names. */
  showsTrueNames: z.boolean().optional(),
  /** With its powers and its worth, and not only as it looks. */
  showsLootAsWritten: z.boolean().optional(),
  /** The referee's own words for a part, a line for each item. */
  parts: z.partialRecord(recapPartSchema, notesSchema).optional(),
});
