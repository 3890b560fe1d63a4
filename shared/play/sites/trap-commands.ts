import { z } from 'zod';
import { sumOf } from '../../base/dice/roll';
import { idSchema } from '../../base/fields';
import { refuse } from '../../base/refusal';
import { listed } from '../../base/text/wording';
import type { FightEvent } from '../../model/combat/fight-log';
import type { Character } from '../../model/party/character';
import { delveOf, spotIn } from '../../model/sites/delve';
import { type Room, type Trap, trapSchema } from '../../model/sites/site';
import type { OutcomeLine } from '../../model/sites/tries';
import { campaignRules, campaignRulesChoice } from '../../rule-sets/registry';
import { undergroundOf } from '../../rules/combat/house-rules/underground-tables';
import { campView } from '../../rules/combat/opening/camp-casting';
import { isDown, memberOf, travellers } from '../../rules/party/roster';
import { springTrap, victimsOf } from '../../rules/sites/spring-trap';
import { announce } from '../clock/stops';
import { playAndCopyOut } from '../combat/roster-link';
import { type CommandContext, defineCommand } from '../command';
import { lossesText, storeCharacters } from '../party/store-characters';
import { draftRoom, rollOdds, tellOutcome } from './outcome';

function trapIn(room: Room | null, trapId: string): Trap {
  return room?.traps.find(({ id }) => id === trapId) ?? refuse('There is no such trap here.');
}

function lineOf(event: FightEvent): OutcomeLine | [] {
  if (event.type === 'checked') {
    const note = event.workings[0] ? `needs ${sumOf(event.workings[0].parts)}` : '';
    return { text: event.text, rolls: event.rolls.map((each) => ({ ...each, note })) };
  }
  if (event.type === 'wounded' || event.type === 'healed') {
    const change = event.type === 'wounded' ? `took ${event.damage}` : `regained ${event.amount} hp`;
    const rolls = event.roll ? [{ roll: event.roll, isPassed: false, note: event.roll.dice }] : [];
    return { text: `${event.target.name} ${change}`, rolls };
  }
  return event.type === 'happened' ? { text: event.text, rolls: [] } : [];
}

function goOff(context: CommandContext, trap: Trap, victims: readonly Character[]): OutcomeLine[] {
  const { before, dice } = context;
  const log: FightEvent[] = [];
  const scratch = { ...campView(before, campaignRulesChoice(before), campaignRules(before)), dice, log };
  const clock = { minute: before.minute, round: 0, roundSeconds: scratch.rules.set.roundSeconds, isOutsideFight: true };
  const victimIds = victims.map(({ id }) => id);
  const changed = playAndCopyOut(context, scratch, clock, () => springTrap(scratch, trap, victimIds));
  storeCharacters(context, changed);
  const lost = changed.filter((now) => now.isDead || (isDown(now) && !isDown(memberOf(before, now.id))));
  if (lost.length === 0) return log.flatMap(lineOf);
  announce(context, [{ reason: 'harm', text: '', fallenIds: lost.map(({ id }) => id) }]);
  return [...log.flatMap(lineOf), { text: lossesText(lost), rolls: [] }];
}

export const trapCommands = {
  'spring-trap': defineCommand({
    label: 'spring a trap',
    input: z.object({
      trapId: idSchema,
      characterIds: z.array(idSchema).min(1, 'Choose who is in its way.'),
      /** Without it, the rule set's die says whether each of them sets it off. */
      isSure: z.boolean().optional(),
    }),
    run(context, { trapId, characterIds, isSure }) {
      const { before } = context;
      const trap = trapIn(spotIn(before, delveOf(before.party)).room, trapId);
      if (trap.state === 'disarmed') refuse(`“${trap.name}” has been disarmed.`);
      const present = travellers(before);
      for (const named of characterIds.map((id) => memberOf(before, id))) {
        if (!present.includes(named)) refuse(`${named.name} is ${named.isDead ? 'dead' : 'not here'}.`);
      }
      const inWay = present.filter(({ id }) => characterIds.includes(id));
      const odds = undergroundOf(campaignRules(before)).springTrap;
      const chances = isSure ? [] : inWay.map((character) => ({ character, odds }));
      const { rolls, passed } = rollOdds(context, 'Set off a trap', chances, true);
      if (!isSure && passed.length === 0) return tellOutcome(context, [{ text: `${trap.name}: not set off.`, rolls }]);

      const victims = victimsOf(context.dice, trap, inWay, passed[0]);
      trapIn(draftRoom(context), trapId).state = 'sprung';
      const text = `${trap.name}: sprung on ${listed(victims.map(({ name }) => name))}.`;
      tellOutcome(context, [{ text, rolls }, ...goOff(context, trap, victims)]);
    },
  }),

  'set-trap': defineCommand({
    label: 'say how a trap stands',
    input: z.object({ trapId: idSchema, state: trapSchema.shape.state }),
    run(context, { trapId, state }) {
      const trap = trapIn(draftRoom(context), trapId);
      if (state) trap.state = state;
      else delete trap.state;
    },
  }),
};
