/** What a command that moves the clock owes to the groups that it is not for. */
import type { Dice, RollRequest } from '../../base/dice/dice';
import { refuse } from '../../base/refusal';
import type { Campaign } from '../../model/campaign/campaign';
import { openEncounter } from '../../model/encounters/encounter';
import { groupName, isSplit, otherGroups } from '../../model/travel/groups';
import { fightInHand } from '../combat/paused-fights';
import { actingAs, type CommandContext } from '../command';

/** So that someone with real dice knows whom a roll is for. */
function namedDice(dice: Dice, name: string): Dice {
  const named = (request: RollRequest): RollRequest => ({ ...request, purpose: `${request.purpose} (${name})` });
  return {
    roll: (request) => dice.roll(named(request)),
    rollEach: (items, request, diceOf) => dice.rollEach(items, (item) => named(request(item)), diceOf),
  };
}

export function asOtherGroups(context: CommandContext): CommandContext[] {
  return otherGroups(context.before).map((party) => ({
    ...actingAs(context, party.id),
    dice: namedDice(context.dice, groupName(party)),
  }));
}

/** What a group is in the middle of, which has to be played before it can do anything else. */
export function busyWith(campaign: Campaign): 'an encounter' | 'a fight' | 'a chase' | null {
  const fight = fightInHand(campaign);
  if (fight) return fight.chase ? 'a chase' : 'a fight';
  return openEncounter(campaign) ? 'an encounter' : null;
}

/** Before the referee lets time go by. No group may be left behind the clock, and old news gives way to new. */
export function bringOthersAlong(context: CommandContext): void {
  for (const { campaign, before } of asOtherGroups(context)) {
    const business = busyWith(before);
    if (business) refuse(`${groupName(before.party)}: there is ${business} to settle before time goes on.`);
    campaign.party.today.stop = null;
  }
}

/** A group follows new orders once it is off screen, which the rest of a stay would keep it from. */
export function endStayForOrders(campaign: Campaign): void {
  if (isSplit(campaign)) delete campaign.party.today.stayEndsAt;
}

/** Since `bringOthersAlong`. */
export function isNeededElsewhere({ campaign }: CommandContext): boolean {
  return otherGroups(campaign).some(({ today }) => today.stop !== null);
}
