import { z } from 'zod';
import { idSchema, nameSchema } from '../../base/fields';
import { hexSchema } from '../../base/hex/axial';
import { packSchema } from '../party/inventory';

/** Goods that nobody carries: a hoard, the spoils of a fight, or what the party has put down. */
export const pileSchema = z.strictObject({
  id: idSchema,
  name: nameSchema,
  mapId: idSchema,
  /** A local hex. */
  hex: hexSchema,
  /** When it lies inside a site. */
  room: z.strictObject({ siteId: idSchema, roomId: idSchema }).optional(),
  goods: packSchema,
});
export type Pile = z.infer<typeof pileSchema>;
