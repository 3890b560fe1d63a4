import { z } from 'zod';
import { idSchema, nameSchema } from '../../base/fields';
import { hexSchema } from '../../base/hex/axial';
import { packSchema } from '../party/inventory';

/** Goods that nobody carries: a hoard, the spoils of a fight, or what the party has put down. It is never empty. */
export const pileSchema = z.strictObject({
  id: idSchema,
  name: nameSchema,
  /** Without it, the pile is a room's own treasure. */
  origin: z.enum(['fight', 'party']).optional(),
  /** The person whose savings these are. */
  ownerId: idSchema.optional(),
  mapId: idSchema,
  /** A local hex. */
  hex: hexSchema,
  /** In a site, only this says where it is: in a room, or in the corridors of a level. */
  inside: z.strictObject({ siteId: idSchema, whereId: idSchema }).optional(),
  goods: packSchema,
});
export type Pile = z.infer<typeof pileSchema>;
export type PileSpot = Pick<Pile, 'mapId' | 'hex' | 'inside'>;
