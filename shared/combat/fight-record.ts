import { z } from 'zod';
import { idSchema, minuteSchema, nameSchema } from '../campaign/fields';
import { fightSchema } from './fight';
import { fightEventSchema } from './fight-event';

/** A fight as the campaign keeps it: the state that the rules work on, and its history. */
export const fightRecordSchema = z.strictObject({
  id: idSchema,
  name: nameSchema,
  beganAt: minuteSchema,
  /** "Forest, hex 0412" */
  where: z.string(),
  state: fightSchema,
  log: z.array(fightEventSchema),
  /** Each combatant's total: at the start, and then after each round. */
  hitPointsByRound: z.array(z.record(idSchema, z.number())),
});
export type FightRecord = z.infer<typeof fightRecordSchema>;
