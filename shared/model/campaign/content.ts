import { z } from 'zod';
import { idSchema, nameSchema, notesSchema, wholeNumber } from '../../base/fields';
import { hexSchema } from '../../base/hex/axial';
import { creatureSchema } from '../bestiary/creature';
import { hexMapSchema } from '../map/hex-map';
import { terrainSchema } from '../map/terrain';
import { characterSchema } from '../party/character';
import { spellEntrySchema } from '../powers/power';
import { siteSchema } from '../sites/site';
import { personSchema, rumourSchema } from '../story/people';
import { threadSchema } from '../story/story';
import { tableDraftSchema } from '../tables/table';

/** The built-in content, of which each new campaign gets its own copy. */
export const contentSchema = z.strictObject({
  terrains: z.array(terrainSchema),
  creatures: z.array(creatureSchema),
  spells: z.array(spellEntrySchema),
  /** The creature tables are not here: they are built from the bestiary. */
  tables: z.array(tableDraftSchema.extend({ id: idSchema })),
});
export type Content = z.infer<typeof contentSchema>;

export const sampleSchema = z.strictObject({
  name: nameSchema,
  map: hexMapSchema,
  characters: z.array(characterSchema),
  start: hexSchema,
  destination: hexSchema,
  rations: wholeNumber(0, 9999),
  threads: z.array(
    threadSchema
      .pick({ text: true, isKnown: true })
      .extend({ clock: z.strictObject({ inDays: wholeNumber(1, 999), outcome: notesSchema }).optional() }),
  ),
  people: z.array(personSchema),
  rumours: z.array(rumourSchema),
  /** The referee's first journal note. */
  opening: notesSchema,
  /** A fight from the day before, played out when the sample is made so that there is a report to print. */
  lastFight: z.strictObject({ name: nameSchema, creatureId: idSchema, count: wholeNumber(1, 50) }),
  /** Where the journey ends, and the tables that it rolls on. */
  site: siteSchema,
  tables: contentSchema.shape.tables,
});
export type Sample = z.infer<typeof sampleSchema>;
