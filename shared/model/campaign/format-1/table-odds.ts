import { z } from 'zod';
import { serialOf } from '../../../base/oldest-first';
import type { RawCampaign } from '../raw-campaign';

const ownersSchema = z.record(
  z.string(),
  z.looseObject({ tableIds: z.object({ day: z.string().nullable(), night: z.string().nullable() }) }),
);
const savedSchema = z.object({
  tables: z.record(z.string(), z.unknown()),
  terrains: ownersSchema,
  maps: z.record(z.string(), z.object({ areas: ownersSchema, keys: ownersSchema })),
});

/** Format 1 always rolled the general table first, and never let a day table serve the night. */
export function keepTableOdds(campaign: RawCampaign): void {
  if (!z.validate(savedSchema, campaign)) return;
  const { tables, terrains, maps } = campaign;
  for (const terrain of Object.values(terrains)) {
    if (Object.values(terrain.tableIds).some((id) => id && serialOf(id) > 0)) terrain.mixesGeneral = true;
  }
  for (const { areas, keys } of Object.values(maps)) {
    for (const owner of [...Object.values(areas), ...Object.values(keys)]) {
      const { day, night } = owner.tableIds;
      if (day || night) owner.mixesGeneral = true;
      if (day && !tables[night ?? '']) owner.isDayOnly = true;
    }
  }
}
