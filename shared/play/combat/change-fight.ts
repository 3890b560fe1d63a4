import { isDraft, original } from 'immer';
import { recordOf, refuse } from '../../base/refusal';
import { type Fight, withoutNotes } from '../../model/combat/fight';
import { addToLog, type FightEvent } from '../../model/combat/fight-log';
import type { FightRecord } from '../../model/combat/fight-record';
import { campaignRulesChoice, choiceToRules } from '../../rule-sets/registry';
import { copyFight } from '../../rules/combat/copy-fight';
import type { FightContext } from '../../rules/combat/rule-set';
import { markBand } from '../../rules/story/bands';
import type { CommandContext } from '../command';
import { journalFight } from './journal-fight';
import { underRules } from './opening/under-rules';

function closeFight(command: CommandContext, record: FightRecord, { fight, rules }: FightContext): void {
  const { campaign } = command;
  command.spendMinutes(Math.ceil(((fight.round - record.roundsClocked) * rules.set.roundSeconds) / 60));
  record.roundsClocked = fight.round;
  record.chase = null;
  for (const row of fight.combatants) row.sheet = withoutNotes(row.sheet);
  for (const inFight of record.bands ?? []) {
    const band = campaign.bands[inFight.bandId];
    if (band) markBand(band, fight, inFight, campaign.minute);
  }
  journalFight(campaign, record, fight);
}

/** The fight as this command has left it so far, free of proxies. */
export function stateOf(record: FightRecord): Fight {
  const { state } = record;
  return isDraft(state) ? (original(state) ?? state) : state;
}

/** Runs rule functions on a plain copy of a fight, and writes the copy and its log back into the campaign. */
export function changeFight(command: CommandContext, fightId: string, change: (context: FightContext) => void): Fight {
  const { campaign, dice, events } = command;
  const record = recordOf(campaign.fights, fightId, 'fight');
  const fight = record.isPrepared
    ? underRules(stateOf(record), campaignRulesChoice(command.before))
    : copyFight(stateOf(record));
  if (fight.outcome) refuse('This fight is over.');
  const log: FightEvent[] = [];
  const context: FightContext = { rules: choiceToRules(fight.rules), fight, dice, log };
  try {
    change(context);
  } finally {
    // A command that stops for dice still reports what led up to them.
    events.push(...log);
  }

  if (log.some(({ type }) => type === 'round-began')) campaign.party.today.hasFought = true;
  record.state = fight;
  addToLog(record.log, log);
  if (fight.outcome) closeFight(command, record, context);
  return fight;
}
