import { type CommandContext, takeId } from '../campaign/command';
import { governingHex, groundText } from '../map/ground';
import { tableIdAt } from '../travel/day/encounter-check';
import { openEncounter } from './card';
import type { Encounter } from './encounter';
import { filledCard } from './fill-card';
import { generalTableAt, timeOfDay } from './surroundings';

/** A card with no lines yet, for where and when the party now is. */
export function blankCard({ campaign, before }: CommandContext): Encounter {
  const hex = { ...governingHex(campaign.party.position) };
  const time = timeOfDay(campaign.minute);
  return {
    id: takeId(campaign, 'encounter'),
    minute: campaign.minute,
    hex,
    where: groundText(before, hex),
    generalTableId: generalTableAt(before, hex, time)?.id ?? null,
    tableId: tableIdAt(before, hex, time),
    lines: {},
    outcome: null,
  };
}

/** Rolls the lines that a card lacks, and puts it on the table. */
export function layCard({ campaign, before, dice }: CommandContext, card: Encounter): void {
  campaign.encounters[card.id] = filledCard(before, card, dice);
}

/** False when that terrain has no table for the hour. */
export function beginEncounter(context: CommandContext): boolean {
  const card = blankCard(context);
  if (card.tableId !== null) layCard(context, card);
  return card.tableId !== null;
}

/** So that the card, its fight and the journal all number the hex alike after a change of scale. */
export function renumberOpenCard({ campaign, before }: CommandContext): void {
  const card = campaign.encounters[openEncounter(before)?.id ?? ''];
  if (card?.where === groundText(before, card?.hex)) card.where = groundText(campaign, card.hex);
}
