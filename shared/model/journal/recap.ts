import { z } from 'zod';
import { idSchema, notesSchema } from '../../base/fields';
import { hexSchema } from '../../base/hex/axial';

export const recapPartSchema = z.enum(['story', 'met', 'won', 'lost', 'experience', 'leads', 'rumours', 'people']);
export type RecapPart = z.infer<typeof recapPartSchema>;

export const recapTitleSchema = z.string().max(200, 'A title has at most 200 characters.');

/** What a recap needs that the journal's other entries do not say, as it stood when the night ended. */
export const nightFactsSchema = z.strictObject({
  /** The local hexes that each party believed that it had walked, with the one on screen first. */
  ways: z.array(z.strictObject({ partyId: idSchema, mapId: idSchema, hexes: z.array(hexSchema) })),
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
  /** The referee's own words for a part, a line for each item. */
  parts: z.partialRecord(recapPartSchema, notesSchema).optional(),
});
export type RecapEdits = z.infer<typeof recapEditsSchema>;
