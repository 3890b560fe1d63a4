import { counted } from '../../base/text/wording';
import { dawnOf } from '../../model/calendar/clock';
import type { Campaign } from '../../model/campaign/campaign';
import { goldText } from '../../model/party/inventory';
import type { Command } from '../../play/campaign/commands';
import { goldAtHand } from '../../play/goods/move-goods';
import { safePlaceOf } from '../../rules/goods/safety';
import { hirelings, lodgingGold, upkeepAt } from '../../rules/goods/upkeep';
import { shownDue } from '../story/due';

/** A stay is time passing to a dawn. The clock does the rest, as it does for any night in a town. */
export function stayCommand({ minute, today }: Campaign, days: number): Command {
  const minutes = dawnOf(today.day + days) - minute;
  return { type: 'pass-time', fromMinute: minute, minutes, unit: 'days', note: '', wounds: [] };
}

/** Null outside a safe place. */
export function shownLodging(campaign: Campaign) {
  const place = safePlaceOf(campaign);
  return place ? { place, upkeep: upkeepAt(place) } : null;
}

/** What so many days would cost, and what would cut them short. */
export function stayOutlook(campaign: Campaign, days: number): { cost: string; warnings: string[] } {
  const place = safePlaceOf(campaign);
  const night = place && !campaign.party.campsOut ? lodgingGold(campaign, place) : 0;
  const hired = hirelings(campaign).map(({ hire }) => hire);
  const wages = hired.reduce((sum, { goldOwed, goldADay }) => sum + goldOwed + days * goldADay, 0);
  const [total, had] = [days * night + wages, goldAtHand(campaign)];
  const due = shownDue(campaign).find(({ day }) => day <= campaign.today.day + days);
  const parts = `${goldText(days * night)} upkeep${wages > 0 ? ` and ${goldText(wages)} wages` : ''}`;
  return {
    cost: `${counted(days, 'day')}: ${parts}, from ${goldText(had)}.`,
    warnings: [
      total > had ? `That is ${goldText(total - had)} short. When the money is gone, the party eats its rations.` : '',
      due ? `The stay stops ${due.when}: ${due.text}` : '',
    ].filter(Boolean),
  };
}
