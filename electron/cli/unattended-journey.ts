import type { Hex } from '@shared/base/hex/axial';
import type { Scale } from '@shared/base/hex/region';
import { refuse } from '@shared/base/refusal';
import { counted } from '@shared/base/text/wording';
import { timeText } from '@shared/model/calendar/clock';
import type { Campaign } from '@shared/model/campaign/campaign';
import { openEncounter } from '@shared/model/encounters/encounter';
import { labelOfLocal } from '@shared/model/map/hex-map';
import { partyMap } from '@shared/model/world/ground';
import { runUnattended } from '@shared/play/campaign/run-command';
import { lineText, promptTexts, whoIsMet } from '@shared/rules/encounters/card';
import { isMarching } from '@shared/rules/travel/day/orders';
import { describeEntry } from '@shared/views/journal/describe-entry';

export interface TravelledDay {
  day: number;
  from: string;
  to: string;
  miles: number;
  encounters: { time: string; who: string; details: string[]; distance: string; reaction: string }[];
  rationsLeft: number;
  /** The day as the journal tells it. */
  lines: string[];
}

/** Plays to the next dawn or to the journey's end. Encounters are noted and dismissed. */
function playDay(start: Campaign): { campaign: Campaign; day: TravelledDay } {
  const encounters: TravelledDay['encounters'] = [];
  let campaign = start;
  while (campaign.party.journey && campaign.today.day === start.today.day) {
    campaign = runUnattended(campaign, { type: 'travel', until: 'dawn' });
    if (campaign.today.stop?.reason === 'blocked') refuse(campaign.today.stop.text);
    const met = openEncounter(campaign);
    if (!met) continue;
    const [distance, reaction] = [lineText(met, 'distance'), lineText(met, 'reaction')];
    encounters.push({
      time: timeText(met.minute),
      who: whoIsMet(campaign, met),
      details: promptTexts(met),
      distance,
      reaction,
    });
    campaign = runUnattended(campaign, {
      type: 'settle-encounter',
      encounterId: met.id,
      outcome: 'dismissed',
      minutes: 0,
    });
  }

  const entries = campaign.journal.slice(start.journal.length);
  const dayEntry = entries.find((entry) => entry.type === 'day');
  const miles = Number(((dayEntry ?? campaign.today).miles - start.today.miles).toFixed(6));
  const lines = entries.map(
    (entry) => `${entry.type === 'day' ? 'Camp ' : timeText(entry.minute)}  ${describeEntry(entry)}`,
  );
  const label = ({ party }: Campaign): string =>
    labelOfLocal(partyMap(start), party.position.hex, start.settings.scale);
  return {
    campaign,
    day: {
      day: start.today.day,
      from: label(start),
      to: label(campaign),
      miles,
      encounters,
      rationsLeft: campaign.party.rations,
      lines: dayEntry ? lines : [...lines, `       Marched ${counted(miles, 'mile')}.`],
    },
  };
}

/** A whole journey with nobody at the table, told at `scale`. A null destination follows the standing order. */
export function journeyUnattended(
  start: Campaign,
  scale: Scale,
  destination: Hex | null,
): { campaign: Campaign; days: TravelledDay[] } {
  if (openEncounter(start) || start.waiting)
    refuse('An encounter or a roll is waiting in this campaign. Settle it in the app first.');
  let campaign = runUnattended(start, { type: 'change-settings', scale });
  if (destination) campaign = runUnattended(campaign, { type: 'set-destination', hex: destination, scale });
  if (!isMarching(campaign.party.order)) campaign = runUnattended(campaign, { type: 'give-order', order: 'march' });
  const days: TravelledDay[] = [];
  while (campaign.party.journey) {
    const played = playDay(campaign);
    campaign = played.campaign;
    days.push(played.day);
  }
  return { campaign: runUnattended(campaign, { type: 'change-settings', scale: start.settings.scale }), days };
}
