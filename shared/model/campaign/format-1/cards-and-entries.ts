import { z } from 'zod';
import { scaleSchema } from '../../../base/hex/region';
import { serialOf } from '../../../base/oldest-first';
import type { RawCampaign } from '../raw-campaign';

const savedSchema = z.looseObject({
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
  if (!z.validate(savedSchema, campaign)) return;
  const { settings, bands, encounters } = campaign;
  for (const card of Object.values(Object(encounters))) {
    if (Object(card).outcome !== null || !z.validate(openCardSchema, card)) continue;
    const band = bands[card.lines.creature.bandId];
    if (!band || serialOf(band.id) < serialOf(card.id)) continue;
    const placeId = band.lair?.placeId ?? null;
    Object.assign(card, { kept: { asLair: placeId !== null, scale: settings.scale, bandId: band.id, placeId } });
  }
}

/** Format 1 kept every settled card, and had the number met and the distance only as text. */
export function keepOpenCard(campaign: RawCampaign): void {
  const cards = Object(campaign.encounters);
  for (const id of Object.keys(cards)) {
    const card = Object(cards[id]);
    if (card.outcome) delete cards[id];
    delete card.outcome;
    for (const line of [card.lines?.number, card.lines?.distance]) {
      if (/^\d{1,15}$/.test(line?.text)) line.amount = Number(line.text);
    }
  }
}

/** Format 1 knew an entry by its place in the list, and so only marked a deleted one. It alone had its fight's hex. */
export function identifyEntries(campaign: RawCampaign): void {
  if (!Array.isArray(campaign.journal)) return;
  campaign.journal = campaign.journal.flatMap((saved, id) => {
    const { isDeleted, encounterId: _card, ...entry } = Object(saved);
    const fight = entry.type === 'fight' && Object(campaign.fights)[entry.fightId];
    if (fight?.state && entry.at) fight.at = entry.at;
    return isDeleted ? [] : { id, ...entry };
  });
}
