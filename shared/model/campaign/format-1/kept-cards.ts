import { z } from 'zod';
import { scaleSchema } from '../../../base/hex/region';
import { serialOf } from '../../../base/oldest-first';
import type { RawCampaign } from '../raw-campaign';

const savedSchema = z.object({
  settings: z.object({ scale: scaleSchema }),
  bands: z.record(z.string(), z.object({ id: z.string(), lair: z.object({ placeId: z.string() }).nullable() })),
});
const openCardSchema = z.object({
  id: z.string(),
  outcome: z.null(),
  lines: z.object({ creature: z.object({ bandId: z.string() }) }),
});

/** Format 1 did not note that a band was made from the card on the table. Such a band is younger than its card. */
export function tieBandToOpenCard(campaign: RawCampaign): void {
  const saved = savedSchema.safeParse(campaign).data;
  if (!saved) return;
  for (const card of Object.values(Object(campaign.encounters))) {
    if (Object(card).outcome !== null || !z.validate(openCardSchema, card)) continue;
    const band = saved.bands[card.lines.creature.bandId];
    if (!band || serialOf(band.id) < serialOf(card.id)) continue;
    const placeId = band.lair?.placeId ?? null;
    Object.assign(card, { kept: { asLair: placeId !== null, scale: saved.settings.scale, bandId: band.id, placeId } });
  }
}
