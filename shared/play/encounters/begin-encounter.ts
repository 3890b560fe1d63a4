import type { Hex } from '../../base/hex/axial';
import type { Encounter } from '../../model/encounters/encounter';
import { openEncounter } from '../../model/encounters/encounter';
import { governingHex, groundText } from '../../model/world/ground';
import { filledCard } from '../../rules/encounters/fill-card';
import { generalTableAt, timeOfDay } from '../../rules/encounters/surroundings';
import { tableIdAt } from '../../rules/travel/day/encounter-check';
import { type CommandContext, everyParty, takeId } from '../command';
import { keptInStep } from './keeping';
import { lineSetting } from './line-setting';

/** A card with no lines yet, by default for when and where the party now is. */
export function blankCard(
  { campaign, before }: CommandContext,
  minute = campaign.minute,
  { q, r } = governingHex(campaign.party.position),
): Encounter {
  const hex = { q, r };
  const time = timeOfDay(minute);
  return {
    id: takeId(campaign, 'encounter'),
    partyId: campaign.party.id,
    minute,
    hex,
    where: groundText(before, hex),
    generalTableId: generalTableAt(before, hex, time)?.id ?? null,
    tableId: tableIdAt(before, hex, time),
    lines: {},
  };
}

/** Rolls the lines that a card lacks, and puts it on the table. Every change to a card's lines comes this way. */
export function layCard(context: CommandContext, card: Encounter): void {
  context.campaign.encounters[card.id] = keptInStep(
    context,
    filledCard(lineSetting(context.before, card), context.dice),
  );
}

/** Takes back a card, and whatever was kept from it, as if it had never been drawn. */
export function withdrawCard(context: CommandContext, card: Encounter): void {
  keptInStep(context, { ...card, lines: {} });
  delete context.campaign.encounters[card.id];
}

/** Null when that terrain has no table for the hour. */
export function beginEncounter(context: CommandContext, minute?: number, hex?: Hex): Encounter | null {
  const card = blankCard(context, minute, hex);
  if (card.tableId === null) return null;
  layCard(context, card);
  return card;
}

/** So that the card, its fight and the journal all number the hex alike after a change of scale. */
export function renumberOpenCard(context: CommandContext): void {
  for (const { campaign, before } of everyParty(context)) {
    const card = campaign.encounters[openEncounter(before)?.id ?? ''];
    if (card) card.where = groundText(campaign, card.hex);
  }
}
