import { type Pack, tidyGold, withFoundGold } from '../../model/party/inventory';
import { safePlaceOf } from '../../rules/goods/safety';
import type { CommandContext } from '../command';

/** Treasure that is spent in a safe place has reached safety, and so still earns its experience at the homecoming. */
export function noteTreasureSpent({ campaign, before }: CommandContext, gold: number): void {
  if (tidyGold(gold) > 0 && safePlaceOf(before))
    campaign.party.goldBroughtHome = tidyGold((campaign.party.goldBroughtHome ?? 0) + gold);
}

/** A purse that is typed down below the treasure in it has spent the difference, so no later coin takes its place. */
export function afterTypingPurse(context: CommandContext, typed: Pack): Pack {
  const left = withFoundGold(typed, typed.foundGold ?? 0);
  noteTreasureSpent(context, (typed.foundGold ?? 0) - (left.foundGold ?? 0));
  return left;
}
