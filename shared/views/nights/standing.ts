/** For the referee, at the start of a game night: where things stood, and what is about to fall due. */

import { capitalised, counted, listed, minus } from '../../base/text/wording';
import { dateText } from '../../model/calendar/calendar';
import { timeText } from '../../model/calendar/clock';
import { type Campaign, seenBy } from '../../model/campaign/campaign';
import { openEncounter } from '../../model/encounters/encounter';
import type { RecapPart } from '../../model/journal/recap';
import { goldText } from '../../model/party/inventory';
import { openThreads } from '../../model/story/story';
import { partyMap, shownHex } from '../../model/world/world';
import { fightInHand } from '../../play/combat/paused-fights';
import { larderOf } from '../../play/goods/larder';
import { goldAtHand } from '../../play/goods/move-goods';
import { hasBegunPlay } from '../../play/travel/place-party';
import { safePlaceOf } from '../../rules/goods/safety';
import { hirelings, lodgingGold } from '../../rules/goods/upkeep';
import { linkWords } from '../../rules/notes/link-text';
import { travellers } from '../../rules/party/roster';
import { nightDateText, nightName } from '../journal/by-night';
import { ofGroup } from '../journal/describe-entry';
import { conditionText } from '../party/conditions';
import { whereInside } from '../sites/whereabouts';
import { shownDue } from '../story/due';
import { shownLoss, shownSupplies } from '../travel/today';
import { nightNumbered, recapOf } from './recap';

/** Longer than any break in an evening's play. */
const HOURS_BETWEEN_NIGHTS = 8;
/** Food and money that last longer than this are no news. */
const SOON_DAYS = 7;
const MOST_SHOWN = 4;
/** The parts of a recap that tell the last night in brief. */
const BRIEF_LEADS: Partial<Record<RecapPart, string>> = {
  story: '',
  met: '',
  won: 'Won: ',
  lost: '',
  experience: 'Experience: ',
};

/** Not on a new campaign, nor on a restart in the middle of an evening, a fight, a card or a roll. */
export function opensWithStanding(campaign: Campaign, hoursAway: number): boolean {
  if (campaign.waiting || fightInHand(campaign) || openEncounter(campaign)) return false;
  return nightNumbered(campaign).end !== null || (hoursAway >= HOURS_BETWEEN_NIGHTS && hasBegunPlay(campaign));
}

function placeText(campaign: Campaign): string {
  const { party, settings } = campaign;
  const hexText = shownHex(partyMap(campaign), party.position.hex, settings.scale);
  const [inside, loss] = [whereInside(campaign), shownLoss(campaign)];
  if (inside) return `Inside ${inside}`;
  return loss ? `Lost at ${hexText}, believing it ${loss.believed}` : `At ${hexText}`;
}

function stateText(campaign: Campaign): string {
  const people = travellers(campaign).filter(({ role }) => role !== 'animal');
  const hurt = people
    .filter(({ hitPoints, maxHitPoints }) => hitPoints < maxHitPoints)
    .map(({ name, hitPoints, maxHitPoints }) => `${name} ${minus(hitPoints)}/${maxHitPoints}`);
  const means = `${counted(larderOf(campaign).rations, 'ration')} and ${goldText(goldAtHand(campaign))}`;
  return `${counted(people.length, 'person', 'people')}, with ${means}. ${hurt.length > 0 ? `Hurt: ${listed(hurt)}.` : 'Nobody is hurt.'}`;
}

function needsOf(campaign: Campaign): string[] {
  const { party, minute } = campaign;
  const place = party.campsOut ? undefined : safePlaceOf(campaign);
  const hired = hirelings(campaign).map(({ hire }) => hire);
  const owed = hired.reduce((sum, { goldOwed }) => sum + goldOwed, 0);
  const daily = hired.reduce((sum, { goldADay }) => sum + goldADay, place ? lodgingGold(campaign, place) : 0);
  const nights = place && daily > 0 ? Math.max(0, Math.floor((goldAtHand(campaign) - owed) / daily)) : Infinity;
  const { rations, water } = shownSupplies(campaign);
  const foodDays = rations.days ?? Infinity;
  return [
    foodDays <= SOON_DAYS &&
      (foodDays > 0 ? `Rations last ${counted(foodDays, 'more day')}.` : 'There is not a day’s food left.'),
    water?.isLow && 'Water is low.',
    nights <= SOON_DAYS && `The money pays for ${counted(nights, 'more night')} at the inn.`,
    owed > 0 && `Wages of ${goldText(owed)} are owed.`,
    ...travellers(campaign).flatMap(({ name, conditions = [] }) =>
      conditions.map((condition) => `${name}: ${conditionText(condition, minute)}.`),
    ),
  ].filter((line) => typeof line === 'string');
}

function firstFew(lines: readonly string[]): string[] {
  const more = lines.length - MOST_SHOWN;
  return more > 1 ? [...lines.slice(0, MOST_SHOWN), `… and ${more} more.`] : [...lines];
}

export function shownStanding(campaign: Campaign) {
  const night = nightNumbered(campaign);
  const recap = recapOf(campaign, night, { showsTrueNames: true, showsLootAsWritten: true });
  const groups = Object.keys(campaign.parties).map((id) => seenBy(campaign, id));
  return {
    date: `${dateText(campaign.calendar, campaign.today.day)}, ${timeText(campaign.minute)}`,
    groups: groups.map((group) => ({
      place: ofGroup({ groupName: group.party.name }, placeText(group)),
      state: stateText(group),
      needs: needsOf(group),
    })),
    night: {
      number: night.number,
      heading: `${night.end?.edits.title || nightName(night)}, ${nightDateText(night)}`,
      lines: recap.sections.flatMap(({ part, lines }) =>
        part in BRIEF_LEADS && lines.length > 0 ? `${BRIEF_LEADS[part]}${firstFew(lines).join(' ')}` : [],
      ),
    },
    due: firstFew(shownDue(campaign).map(({ when, text }) => `${capitalised(when)}: ${text}`)),
    threads: firstFew(
      openThreads(campaign)
        .map(({ text }) => linkWords(text))
        .reverse(),
    ),
  };
}
