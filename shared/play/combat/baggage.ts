/** The party's pack is at hand in a fight even when its bearer, as a rule a mule, stays out of it. */
import type { Campaign } from '../../model/campaign/campaign';
import type { Fight } from '../../model/combat/fight';
import type { Character } from '../../model/party/character';
import { travellers } from '../../rules/party/roster';
import type { CommandContext } from '../command';

function absentBearer(campaign: Campaign, { combatants }: Fight): Character | undefined {
  const party = travellers(campaign);
  const isIn = ({ id }: Character): boolean => combatants.some((row) => row.id === id);
  return party.some(isIn) ? party.find((each) => each.pack && !isIn(each)) : undefined;
}

/** Call it before the fight's library is stocked. */
export function stockBaggage(fight: Fight, campaign: Campaign): void {
  const items = absentBearer(campaign, fight)?.pack?.items ?? [];
  if (items.some(({ holds }) => holds)) fight.baggage = items;
  else delete fight.baggage;
}

/** Plays `change` with the pack's flasks and the like in the fight, and takes out of the pack what it uses up. */
export function withBaggage({ before, campaign }: CommandContext, fight: Fight, change: () => void): void {
  const bearer = absentBearer(before, fight);
  stockBaggage(fight, before);
  const items = fight.baggage;
  change();
  const pack = bearer && campaign.characters[bearer.id]?.pack;
  if (pack && fight.baggage && fight.baggage !== items) pack.items = fight.baggage;
  if (fight.outcome) delete fight.baggage;
}
