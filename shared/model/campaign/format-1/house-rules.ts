/** Format 1 kept options, edited tables, travel numbers and a chase's options in four shapes. */
import { z } from 'zod';
import { CHASE_BOOK_ID, DEFAULT_CHASE_OPTIONS } from '../../chase/chase';
import { cellSchema, type HouseRules, setOption, tableEditsSchema } from '../../house-rules';
import type { RawCampaign } from '../raw-campaign';

const optionsSchema = z.record(z.string(), cellSchema);
const settingsSchema = z.looseObject({
  ruleOptions: z.record(z.string(), optionsSchema),
  ruleEdits: z.record(z.string(), tableEditsSchema).default({}),
  travelNumbers: z.record(z.string(), optionsSchema),
  chaseOptions: optionsSchema.default({}),
});
const rulesSchema = z.object({ ruleSetId: z.string(), options: optionsSchema, edits: tableEditsSchema.optional() });

function addOptions(books: HouseRules, bookId: string, options: z.infer<typeof optionsSchema>, usual = {}): void {
  for (const [id, value] of Object.entries(options)) setOption(books, bookId, id, value, Reflect.get(usual, id));
}

export function gatherHouseRules(campaign: RawCampaign): void {
  const settings = settingsSchema.safeParse(campaign.settings).data;
  if (!settings) return;
  const { ruleOptions, ruleEdits: houseRules, travelNumbers, chaseOptions, ...others } = settings;
  for (const [id, options] of Object.entries(ruleOptions)) addOptions(houseRules, id, options);
  for (const [id, numbers] of Object.entries(travelNumbers)) addOptions(houseRules, `travel-${id}`, numbers);
  addOptions(houseRules, CHASE_BOOK_ID, chaseOptions, DEFAULT_CHASE_OPTIONS);
  campaign.settings = { ...others, houseRules };
  for (const record of Object.values(Object(campaign.fights))) {
    const { state } = Object(record);
    const rules = rulesSchema.safeParse(state?.rules).data;
    if (!rules) continue;
    const books: HouseRules = rules.edits ? { own: rules.edits } : {};
    addOptions(books, 'own', rules.options);
    state.rules = { ruleSetId: rules.ruleSetId, ...(books.own && { edits: books.own }) };
  }
}
