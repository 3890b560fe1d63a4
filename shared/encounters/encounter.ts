import { z } from 'zod';
import { idSchema, minuteSchema } from '../campaign/fields';
import { hexSchema } from '../hex/axial';

const lineSchema = z.strictObject({
  dice: z.string(),
  /** What the dice came to. Null when a result was picked from a list. */
  total: z.number().nullable(),
  source: z.enum(['app', 'typed', 'picked']),
  text: z.string(),
  /** What the result means to the rules: a creature's id, `surprised`, or a table row's tag. */
  tag: idSchema.nullable(),
  /** On the creature's line: the dice for how many, should that be rolled again. */
  numberDice: z.string().optional(),
});
export type EncounterLine = z.infer<typeof lineSchema>;

export const lineNameSchema = z.enum([
  'creature',
  'number',
  'partySurprise',
  'foeSurprise',
  'distance',
  'cover',
  'elevation',
  'visibility',
  'reaction',
  'motivation',
]);
export type LineName = z.infer<typeof lineNameSchema>;

export const encounterOutcomeSchema = z.enum(['talked', 'avoided', 'fought', 'chased', 'dismissed']);
export type EncounterOutcome = z.infer<typeof encounterOutcomeSchema>;

/** Each line has its own dice and result, so that changing one leaves the others alone. */
export const encounterSchema = z.strictObject({
  id: idSchema,
  minute: minuteSchema,
  hex: hexSchema,
  /** "Forest, hex 0412" */
  where: z.string(),
  tableId: idSchema,
  lines: z.record(lineNameSchema, lineSchema),
  /** Null while the card is on the table. */
  outcome: encounterOutcomeSchema.nullable(),
});
export type Encounter = z.infer<typeof encounterSchema>;
