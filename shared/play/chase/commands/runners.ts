/** What runners do between rolls. */
import { z } from 'zod';
import { amount, idSchema, wholeNumber } from '../../../base/fields';
import { recordOf, refuse } from '../../../base/refusal';
import { overbear, shoot, shotSchema } from '../../../rules/chase/attacks';
import { dropLoad } from '../../../rules/chase/load';
import { pursuitOf, runnersOf } from '../../../rules/chase/runners';
import { splitPursuit } from '../../../rules/chase/splitting';
import { leaveBehind, rejoin } from '../../../rules/chase/stragglers';
import { combatantById } from '../../../rules/combat/combatants/combatants';
import { MOST_IN_A_MOB } from '../../../rules/combat/opening/muster';
import { inFight, ofCombatant } from '../../combat/commands/inputs';
import { defineCommand } from '../../command';
import { pickUpPacks } from '../dropped-packs';
import { playChase } from '../play-chase';
import { ofPursuit, onChase, onPursuit } from './inputs';

export const runnerCommands = {
  'shoot-in-chase': defineCommand({
    label: 'shoot',
    input: inFight.extend({ shots: z.array(shotSchema).min(1, 'Choose who shoots.') }),
    run: onChase((context, { shots }) => shoot(context, shots)),
  }),

  'overbear-in-chase': defineCommand({
    label: 'overbear',
    input: ofCombatant.extend({ targetId: idSchema, isOverruled: z.boolean().default(false) }),
    run: onChase((context, { combatantId, targetId, isOverruled }) => {
      const { fight } = context;
      overbear(context, combatantById(fight, combatantId), combatantById(fight, targetId), isOverruled);
    }),
  }),

  'drop-load': defineCommand({
    label: 'drop load',
    input: inFight.extend({ poundsById: z.record(idSchema, amount(0, 9999)) }),
    run(command, { fightId, poundsById }) {
      const drops = Object.entries(poundsById).filter(([, pounds]) => pounds > 0);
      if (drops.length === 0) refuse('Say how much is dropped.');
      playChase(command, fightId, (context) => {
        const record = recordOf(command.campaign.fights, fightId, 'fight');
        for (const [characterId, pounds] of drops) {
          const runner = combatantById(context.fight, characterId);
          const goods = dropLoad(context, runner, pounds);
          record.dropped = [...(record.dropped ?? []), { characterId, name: runner.name, goods }];
        }
      });
    },
  }),

  'pick-up-packs': defineCommand({
    label: 'pick up the packs',
    input: inFight,
    run: (command, { fightId }) => pickUpPacks(command, fightId),
  }),

  'split-chase': defineCommand({
    label: 'split the chase',
    /** How many of each row, from either side, go the new way. */
    input: ofPursuit.extend({ countsById: z.record(idSchema, wholeNumber(0, MOST_IN_A_MOB)) }),
    run: onPursuit((context, pursuit, input) => {
      const parts = Object.entries(input.countsById)
        .filter(([, count]) => count > 0)
        .map(([id, count]) => ({ runner: combatantById(context.fight, id), count }));
      if (parts.length === 0) refuse('Choose who goes the other way.');
      const stranger = parts.find(({ runner }) => pursuitOf(context, runner) !== pursuit);
      if (stranger) refuse(`${stranger.runner.name} is in another pursuit.`);
      splitPursuit(context, pursuit, parts);
    }),
  }),

  'leave-behind': defineCommand({
    label: 'leave a straggler',
    input: ofCombatant,
    run: onChase((context, { combatantId }) => {
      const runner = combatantById(context.fight, combatantId);
      const { quarry } = pursuitOf(context, runner);
      leaveBehind(context, [runner]);
      if (runnersOf(context, quarry).length === 0) refuse('The last of the quarry can only stop and fight.');
    }),
  }),

  'rejoin-chase': defineCommand({
    label: 'rejoin the chase',
    input: ofCombatant,
    run: onChase((context, { combatantId }) => rejoin(context, combatantById(context.fight, combatantId))),
  }),
};
