/** What the commands for a room's doors, traps and treasure begin and end with. */
import type { Roller } from '../../base/dice/dice';
import { dieOf } from '../../base/dice/parse-dice';
import { recordOf, refuse } from '../../base/refusal';
import { capitalised, withFullStop } from '../../base/text/wording';
import { openEncounter } from '../../model/encounters/encounter';
import type { Character } from '../../model/party/character';
import { delveOf, spotIn } from '../../model/sites/delve';
import type { Room } from '../../model/sites/site';
import type { OutcomeLine } from '../../model/sites/tries';
import { oddsText, type Trier } from '../../rules/sites/tasks';
import { bringOthersAlong } from '../clock/other-groups';
import { fightInHand } from '../combat/paused-fights';
import type { CommandContext } from '../command';
import { record } from '../journal/record';

/** Where the party is, as the command found it, so long as it is free to act. */
export function atLeisure({ before }: CommandContext) {
  const delve = delveOf(before.party);
  if (openEncounter(before)) refuse('Settle the encounter first.');
  if (fightInHand(before)) refuse('Finish the fight first.');
  return { delve, ...spotIn(before, delve) };
}

/** To be changed in place. By default, the one that the party is in. */
export function draftRoom({ campaign, before }: CommandContext, roomId = before.party.delve?.roomId): Room {
  const { rooms } = recordOf(campaign.sites, delveOf(before.party).siteId, 'site');
  return recordOf(rooms, roomId ?? refuse('The party is not in a room.'), 'room');
}

/** The referee rolls whatever the players should not know that they have failed. */
export function rollOdds({ dice }: CommandContext, purpose: string, triers: readonly Trier[], isSecret: boolean) {
  const rollerOf = ({ id, name }: Character): Roller => ({ id, name, isPlayer: !isSecret });
  const rolled = dice.rollEach(triers, ({ character, odds }) => ({
    kind: 'room-check',
    purpose,
    roller: rollerOf(character),
    dice: dieOf(odds.sides),
    note: `${odds.chance} or less`,
  }));
  const rolls = rolled.map(([{ character, odds }, roll]) => ({
    roll,
    isPassed: roll.total <= odds.chance,
    note: `${character.name}, ${oddsText(odds)}`,
  }));
  return { rolls, passed: triers.filter((_, index) => rolls[index]?.isPassed).map(({ character }) => character) };
}

/** Old news gives way to whatever falls due meanwhile, as when a turn passes. */
export function takeTime(context: CommandContext, minutes: number): void {
  context.campaign.party.today.stop = null;
  bringOthersAlong(context);
  context.spendMinutes(minutes);
}

export function showOutcome({ campaign }: CommandContext, lines: OutcomeLine[]): void {
  const { siteId, levelId, roomId } = delveOf(campaign.party);
  recordOf(campaign.sites, siteId, 'site').outcome = { whereId: roomId ?? levelId, minute: campaign.minute, lines };
}

/** The `untold` are shown after the rest, and kept out of the journal. */
export function tellOutcome(context: CommandContext, told: OutcomeLine[], untold: OutcomeLine[] = []): void {
  const lines = told.map((line) => ({ ...line, text: withFullStop(capitalised(line.text)) }));
  showOutcome(context, [...lines, ...untold]);
  record(context.campaign, { type: 'event', text: lines.map(({ text }) => text).join(' ') });
}
