import { z } from 'zod';
import { amount, idSchema, nameSchema, wholeNumber } from '../../base/fields';
import { packSchema } from './inventory';

export const WAGON_KINDS = {
  cart: { name: 'Cart', leastTeam: 1, mostTeam: 2, placesAboard: 4 },
  wagon: { name: 'Wagon', leastTeam: 2, mostTeam: 12, placesAboard: 8 },
} as const;

const vehicle = { id: idSchema, name: nameSchema, isPresent: z.boolean() };

export const wagonSchema = z.strictObject({
  ...vehicle,
  kind: z.enum(['cart', 'wagon']),
  /** Whatever is aboard but not listed. */
  cargoPounds: amount(0, 99_999),
  goods: packSchema.optional(),
});
/** A cart or a wagon. Its team and its passengers name it as their `conveyanceId`. */
export type Wagon = z.infer<typeof wagonSchema>;

export const boatSchema = z.strictObject({ ...vehicle, movement: wholeNumber(1, 99), places: wholeNumber(1, 9999) });
export type Boat = z.infer<typeof boatSchema>;

/** What the party owns and arranges together. */
export const companySchema = z.strictObject({
  /** The shared pack, while it is on nobody's back: in a wagon, or for a null `wagonId` set down. */
  stowed: z.strictObject({ pack: packSchema, wagonId: idSchema.nullable() }).nullable(),
  wagons: z.array(wagonSchema),
  boats: z.array(boatSchema),
});
