import { z } from 'zod';
import { diceSchema, idSchema, nameSchema, notesSchema } from '../campaign/fields';

const simpleParts = [
  z.strictObject({ kind: z.literal('text'), text: notesSchema }),
  z.strictObject({ kind: z.literal('dice'), dice: diceSchema }),
  /** A null `number` means the bestiary's own number appearing. */
  z.strictObject({ kind: z.literal('creature'), creatureId: idSchema, number: diceSchema.nullable() }),
  z.strictObject({ kind: z.literal('table'), tableId: idSchema }),
] as const;

const partSchema = z.discriminatedUnion('kind', [
  ...simpleParts,
  /** One of the options, each as likely as the others: a shared slot. */
  z.strictObject({
    kind: z.literal('choice'),
    options: z.array(z.array(z.discriminatedUnion('kind', simpleParts))).min(1),
  }),
]);
/** Links are by id, so renaming a creature or a table breaks nothing. */
export type RowPart = z.infer<typeof partSchema>;

const rowSchema = z.strictObject({
  min: z.number().int(),
  max: z.number().int(),
  parts: z.array(partSchema),
  /** What the result means to the rules, such as `hard-cover-foes`, however it is worded. */
  tag: idSchema.optional(),
});
export type TableRow = z.infer<typeof rowSchema>;

/** The dice and ranges are the truth; odds are always derived from them. */
export const tableSchema = z.strictObject({
  id: idSchema,
  name: nameSchema,
  dice: diceSchema,
  rows: z.array(rowSchema),
});
export type Table = z.infer<typeof tableSchema>;
