import { z } from 'zod';
import { hexSchema, packedHex } from '../../../base/hex/axial';
import { oldestFirst, serialOf } from '../../../base/oldest-first';
import type { RawCampaign } from '../raw-campaign';

const ownerSchema = z.looseObject({ tableIds: z.object({ day: z.string().nullable(), night: z.string().nullable() }) });
const ownersSchema = z.record(z.string(), ownerSchema);
const areasSchema = z.record(z.string(), ownerSchema.extend({ hexes: z.array(hexSchema), settlement: z.string() }));
const savedSchema = z.object({
  tables: z.record(z.string(), z.unknown()),
  settings: z.object({ tableRoles: z.record(z.string(), z.string().nullable()).optional() }),
  terrains: ownersSchema,
  maps: z.record(z.string(), z.object({ areas: areasSchema, keys: ownersSchema })),
});

const isOwn = (id: string | null | undefined): boolean => serialOf(id ?? '') > 0;

/** Format 1 always rolled the general table first. No day table served the night, and no area showed through another. */
export function keepTableOdds(campaign: RawCampaign): void {
  if (!z.validate(savedSchema, campaign)) return;
  const { tables, terrains, maps, settings } = campaign;
  const hasOwnSettled = ['settled-day', 'settled-night'].some((role) => isOwn(settings.tableRoles?.[role]));
  for (const terrain of Object.values(terrains)) {
    if (Object.values(terrain.tableIds).some(isOwn)) terrain.mixesGeneral = true;
  }
  for (const { areas, keys } of Object.values(maps)) {
    for (const owner of [...Object.values(areas), ...Object.values(keys)]) {
      const { day, night } = owner.tableIds;
      if (day || night) owner.mixesGeneral = true;
      if (day && !tables[night ?? '']) owner.isDayOnly = true;
    }
    const withTables = new Set<number>();
    for (const area of oldestFirst(areas)) {
      const hexes = area.hexes.map(packedHex);
      if (hasOwnSettled && area.settlement === 'settled') area.mixesGeneral = true;
      if (hexes.some((hex) => withTables.has(hex))) area.hidesEarlierTables = true;
      if (area.tableIds.day || area.tableIds.night) for (const hex of hexes) withTables.add(hex);
    }
  }
}
