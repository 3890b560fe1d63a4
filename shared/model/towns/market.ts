import { z } from 'zod';
import { amount, idSchema, nameSchema, wholeNumber } from '../../base/fields';
import { itemSchema, SUPPLIES } from '../party/inventory';

export const MOST_WARES = 1000;

export const wareSchema = z.strictObject({
  name: nameSchema,
  /** For a lot. */
  gold: amount(0, 9_999_999),
  /** How many are sold together. */
  lot: wholeNumber(1, 1000),
  poundsEach: itemSchema.shape.poundsEach,
  supply: z.enum(SUPPLIES).optional(),
});
export type WareFields = z.infer<typeof wareSchema>;

const waresSchema = z
  .record(idSchema, wareSchema)
  .refine((wares) => Object.keys(wares).length <= MOST_WARES, 'A price list holds at most 1,000 lines of your own.');

/** How the campaign's price list differs from its rule set's. */
export const priceListSchema = z.strictObject({
  edits: z.record(idSchema, wareSchema.partial()).optional(),
  removedIds: z.array(idSchema).optional(),
  /** The referee's own lines, which every market has. */
  wares: waresSchema.optional(),
  /** The part of its price that used gear fetches. */
  salePercent: wholeNumber(0, 100).optional(),
});
export type PriceList = z.infer<typeof priceListSchema>;

/** How one place's market differs from the price list. */
export const marketSchema = z.strictObject({
  isClosed: z.boolean().optional(),
  markUpPercent: wholeNumber(-90, 1000).optional(),
  lackedIds: z.array(idSchema).optional(),
  /** What is sold here alone, at the price given. */
  wares: waresSchema.optional(),
});
export type Market = z.infer<typeof marketSchema>;
