import { counted } from '../../base/text/wording';
import { dawnOf } from '../../model/calendar/clock';
import type { Campaign } from '../../model/campaign/campaign';
import { goldText } from '../../model/party/inventory';
import type { Command } from '../../play/campaign/commands';
import { takesRooms } from '../../play/clock/lodging';
import { larderOf } from '../../play/goods/larder';
import { goldAtHand } from '../../play/goods/move-goods';
import { safePlaceOf } from '../../rules/goods/safety';
import { hirelings, lodgingGold, POOR_MEAL_GOLD, upkeepAt } from '../../rules/goods/upkeep';
import { mouthsToFeed } from '../../rules/party/roster';
import { shownDue } from '../story/due';

/** A stay is time passing to a dawn. The clock does the rest, as it does for any night in a town. */
export function stayCommand({ minute, today }: Campaign, days: number): Command {
  const minutes = dawnOf(today.day + days) - minute;
  return { type: 'pass-time', fromMinute: minute, minutes, unit: 'days', note: '', wounds: [] };
}

/** Null outside a safe place. */
export function shownLodging(campaign: Campaign) {
  const place = safePlaceOf(campaign);
  return place ? { place, upkeep: upkeepAt(place), isAtInn: takesRooms(campaign, place) } : null;
}

/** What so many days would cost, and what would cut them short. */
export function stayOutlook(campaign: Campaign, days: number): { cost: string; warnings: string[] } {
  const place = safePlaceOf(campaign);
  const isAtInn = place !== undefined && takesRooms(campaign, place);
  const night = place ? lodgingGold(campaign, place) : 0;
  const hired = hirelings(campaign).map(({ hire }) => hire);
  const wages = hired.reduce((sum, { goldOwed, goldADay }) => sum + goldOwed + days * goldADay, 0);
  const upkeep = isAtInn ? days * night : 0;
  const [total, had] = [upkeep + wages, goldAtHand(campaign)];
  const [meals, { rations }] = [isAtInn ? 0 : days * mouthsToFeed(campaign), larderOf(campaign)];
  const due = shownDue(campaign).find(({ day }) => day <= campaign.today.day + days);
  const costs = [isAtInn && `${goldText(upkeep)} upkeep`, wages > 0 && `${goldText(wages)} wages`].filter(Boolean);
  const parts = [
    !isAtInn && `${counted(meals, 'ration')}, from ${rations.toLocaleString('en')}`,
    costs.length > 0 && `${costs.join(' and ')}, from ${goldText(had)}`,
  ];
  const whenShort = isAtInn ? 'The stay stops when the inn can no longer be paid.' : 'Wages will be left owing.';
  return {
    cost: `${counted(days, 'day')}: ${parts.filter(Boolean).join('; ')}.`,
    warnings: [
      isAtInn || campaign.party.campsOut ? '' : `The inn is ${goldText(night)} a night, so the party has to camp.`,
      total > had ? `That is ${goldText(total - had)} short. ${whenShort}` : '',
      meals > rations ? `When the rations are gone, bread is ${goldText(POOR_MEAL_GOLD)} a head.` : '',
      due ? `The stay stops ${due.when}: ${due.text}` : '',
    ].filter(Boolean),
  };
}
