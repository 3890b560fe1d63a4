/** The party's pack is at hand in a fight even when its bearer, as a rule a mule, stays out of it. */
import type { Fight } from '../../model/combat/fight';
import { travellers } from '../../rules/party/roster';
import type { CommandContext } from '../command';

/** Plays `change` with the pack's flasks and the like in the fight, and takes out of the pack what it uses up. */
export function withBaggage({ before, campaign }: CommandContext, fight: Fight, change: () => void): void {
  const party = travellers(before);
  const isIn = ({ id }: { id: string }): boolean => fight.combatants.some((row) => row.id === id);
  const bearer = party.some(isIn) ? party.find((each) => each.pack && !isIn(each)) : undefined;
  const items = bearer?.pack?.items ?? [];
  if (items.some(({ holds }) => holds)) fight.baggage = items;
  else delete fight.baggage;
  change();
  const pack = bearer && campaign.characters[bearer.id]?.pack;
  if (pack && fight.baggage && fight.baggage !== items) pack.items = fight.baggage;
  if (fight.outcome) delete fight.baggage;
}
