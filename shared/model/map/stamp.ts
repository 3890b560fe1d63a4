import { z } from 'zod';
import { idSchema } from '../../base/fields';
import { hexSchema } from '../../base/hex/axial';

/** The local hex where something really happened. `scale` is given when it is told in region hexes. */
export const stampSchema = z.strictObject({ mapId: idSchema, hex: hexSchema, scale: z.literal('region').optional() });
