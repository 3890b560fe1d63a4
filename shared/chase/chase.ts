import { z } from 'zod';
import { idSchema } from '../campaign/fields';

export const chaseSchema = z.strictObject({ quarrySideId: idSchema });
export type Chase = z.infer<typeof chaseSchema>;
