import { seedToState } from '@shared/base/dice/generator';
import type { Hex } from '@shared/base/hex/axial';
import type { Scale } from '@shared/base/hex/region';
import { refuse } from '@shared/base/refusal';
import { counted } from '@shared/base/text/wording';
import { dateText } from '@shared/model/calendar/calendar';
import { timeText } from '@shared/model/calendar/clock';
import { type Campaign, seenBy } from '@shared/model/campaign/campaign';
import { openEncounter } from '@shared/model/encounters/encounter';
import type { JournalEntry } from '@shared/model/journal/entry';
import { labelOfLocal } from '@shared/model/map/hex-map';
import { groupName, isSplit, otherGroups } from '@shared/model/travel/groups';
import { partyMap } from '@shared/model/world/world';
import { runUnattended } from '@shared/play/campaign/run-command';
import { larderOf } from '@shared/play/goods/larder';
import { lineText, promptTexts, whoIsMet } from '@shared/rules/encounters/card';
import { isMarching } from '@shared/rules/travel/day/orders';
import { describeEntry } from '@shared/views/journal/describe-entry';
import { ENGINE } from '../../campaigns/engine';
import { readCampaignFile } from '../../storage/campaign-file';
import { updateCampaignFile } from '../../storage/update-campaign-file';
import type { CliCommand, CommonOptions } from '../cli-command';
import { hexOption, scaleOption } from '../options';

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

function dismiss(campaign: Campaign, { id }: { id: string }): Campaign {
  return runUnattended(campaign, { type: 'settle-encounter', encounterId: id, outcome: 'dismissed', minutes: 0 });
}

function cardsOfOthers(campaign: Campaign) {
  return otherGroups(campaign).flatMap(({ id }) => openEncounter(seenBy(campaign, id)) ?? []);
}

/** Plays to the next dawn or to the journey's end. Encounters are noted and dismissed. */
function playDay(start: Campaign): { campaign: Campaign; day: TravelledDay } {
  const encounters: TravelledDay['encounters'] = [];
  let campaign = start;
  while (campaign.party.journey && campaign.today.day === start.today.day) {
    campaign = runUnattended(campaign, { type: 'travel', until: 'dawn' });
    if (campaign.party.today.stop?.reason === 'blocked') refuse(campaign.party.today.stop.text);
    campaign = cardsOfOthers(campaign).reduce(dismiss, campaign);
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
    campaign = dismiss(campaign, met);
  }

  const entries = campaign.journal.slice(start.journal.length);
  const isOwn = (entry: JournalEntry): boolean => !isSplit(start) || entry.groupName === groupName(start.party);
  const dayEntry = entries.filter(isOwn).find((entry) => entry.type === 'day');
  const miles = Number(((dayEntry ?? campaign.party.today).miles - start.party.today.miles).toFixed(6));
  const lines = entries.map(
    (entry) =>
      `${entry.type === 'day' || entry.type === 'stay' ? 'Camp ' : timeText(entry.minute)}  ${isOwn(entry) ? '' : `${entry.groupName}: `}${describeEntry(entry)}`,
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
      rationsLeft: larderOf(campaign).rations,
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

interface Options {
  to?: string;
  scale?: string;
  save?: boolean;
}

function travel(start: Campaign, options: Options & CommonOptions): { campaign: Campaign; days: TravelledDay[] } {
  const map = partyMap(start);
  const scale = scaleOption(map, options.scale);
  if (options.to === undefined && !start.party.journey) refuse('The party has no destination. Give one with --to.');
  const seeded = options.seed === undefined ? start : seenBy({ ...start, generator: seedToState(options.seed) });
  return journeyUnattended(seeded, scale, options.to === undefined ? null : hexOption(map, options.to, scale));
}

export const travelCommand: CliCommand<[file: string], Options> = {
  name: 'travel',
  description: 'play a journey day by day, noting encounters and going on',
  declare: (command) =>
    command
      .argument('<FILE>', 'the campaign')
      .option('--to <HEX>', "a hex number or the name of a place; by default, the party's destination")
      .option('--scale <MILES>', '6 or 24: the scale at which hexes are numbered')
      .option('--save', 'keep the journey in the campaign'),

  async run([file], options) {
    const { campaign, days } = options.save
      ? await updateCampaignFile(file, ENGINE, (opened) => travel(opened, options))
      : travel((await readCampaignFile(file, ENGINE)).campaign, options);
    const pages = days.map(({ day, lines }) =>
      [`Day ${day}, ${dateText(campaign.calendar, day)}`, ...lines.map((line) => `  ${line}`)].join('\n'),
    );
    const closing = options.save ? `Saved in ${file}.` : 'The campaign is unchanged.';
    return { text: [...pages, closing].join('\n\n'), json: { days, saved: Boolean(options.save) } };
  },
};
