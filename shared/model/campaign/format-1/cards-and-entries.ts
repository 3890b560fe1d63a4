import type { RawCampaign } from '../raw-campaign';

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
