import type { Campaign } from '../campaign/campaign';
import type { CommandContext } from '../campaign/command';
import { recordOf, refuse } from '../campaign/refusal';
import { choiceToRules } from '../rule-sets/registry';
import { hitPointsNow, isStanding } from './combatants';
import { copyFight, type Fight, PARTY_SIDE } from './fight';
import type { FightEvent } from './fight-event';
import type { FightRecord } from './fight-record';
import { outcomeText } from './rounds';
import type { FightContext } from './rule-set';

export function fallenOfParty(fight: Fight): string[] {
  return fight.combatants.filter((each) => each.sideId === PARTY_SIDE && !isStanding(each)).map(({ name }) => name);
}

function closeFight(campaign: Campaign, record: FightRecord, { fight, rules }: FightContext): void {
  campaign.minute += Math.ceil((fight.round * rules.set.roundSeconds) / 60);
  campaign.today.hasFought ||= fight.round > 0;
  campaign.journal.push({
    type: 'fight',
    minute: campaign.minute,
    fightId: record.id,
    name: record.name,
    outcome: outcomeText(fight),
    rounds: fight.round,
    fallen: fallenOfParty(fight),
  });
}

/** Runs rule functions on a plain copy of a fight, and writes the copy and its log back into the campaign. */
export function changeFight(command: CommandContext, fightId: string, change: (context: FightContext) => void): Fight {
  const { campaign, before, dice, events } = command;
  const { state } = recordOf(before.fights, fightId, 'fight');
  if (state.outcome) refuse('This fight is over.');
  const fight = copyFight(state);
  const log: FightEvent[] = [];
  const context: FightContext = { rules: choiceToRules(fight.rules), fight, dice, log };
  try {
    change(context);
  } finally {
    // A command that stops for dice still reports what led up to them.
    events.push(...log);
  }

  const record = recordOf(campaign.fights, fightId, 'fight');
  record.state = fight;
  record.log.push(...log);
  record.hitPointsByRound[fight.round] = hitPointsNow(fight);
  if (fight.outcome) closeFight(campaign, record, context);
  return fight;
}
