import { z } from 'zod';
import { whoRollsSchema } from '../../base/dice/dice';
import { idSchema } from '../../base/fields';
import { scaleSchema } from '../../base/hex/region';
import { CHASE_BOOK_ID, chaseOptionsSchema } from '../chase/chase';
import { distanceMethodSchema } from '../encounters/encounter';
import { optionsIn, tableEditsSchema } from '../house-rules';
import { ownClassesSchema } from '../party/career';
import { tableRoleSchema } from '../tables/roles';
import { priceListSchema } from '../towns/market';
import { numberProblem, travelBookId } from '../travel/travel-numbers';
import { travelRulesIdSchema } from '../travel/travel-state';

const houseRulesSchema = z.record(idSchema, tableEditsSchema).superRefine((books, context) => {
  const report = (bookId: string, id: string, message: string | null): void => {
    if (message) context.addIssue({ code: 'custom', path: [bookId, 'options', id], message });
  };
  for (const bookId of travelRulesIdSchema.options.map(travelBookId)) {
    for (const [id, value] of Object.entries(optionsIn(books[bookId]))) {
      report(bookId, id, numberProblem(id, value));
    }
  }
  const issues = chaseOptionsSchema.partial().safeParse(optionsIn(books[CHASE_BOOK_ID])).error?.issues ?? [];
  for (const { path, message } of issues) report(CHASE_BOOK_ID, String(path[0] ?? ''), message);
});

export const settingsSchema = z.strictObject({
  ruleSetId: idSchema,
  travelRulesId: travelRulesIdSchema,
  houseRules: houseRulesSchema,
  /** The referee's own, which are offered under every rule set. */
  classes: ownClassesSchema.optional(),
  prices: priceListSchema.optional(),
  whoRolls: whoRollsSchema,
  /** The scale at which the map is shown, orders are given and the journal is written. */
  scale: scaleSchema,
  /** Jobs that the referee has given to other tables than the built-in ones, or to none. */
  tableRoles: z.partialRecord(tableRoleSchema, idSchema.nullable()).optional(),
  distanceMethod: distanceMethodSchema.optional(),
});
export type Settings = z.infer<typeof settingsSchema>;
