/** Commands that move a chase on, or end it. */

import { z } from 'zod';
import { idSchema, nameSchema } from '../../../base/fields';
import { refuse } from '../../../base/refusal';
import { chaseOptionsSchema, ROLES } from '../../../model/chase/chase';
import { PARTY_SIDE } from '../../../model/combat/fight';
import { endChase, turnToFight } from '../../../rules/chase/endings';
import { checkPursuers, pursuersToCheck } from '../../../rules/chase/morale';
import { drawObstacle, meetObstacle } from '../../../rules/chase/obstacles';
import { breakAway, openPursuits, runRound } from '../../../rules/chase/round';
import { runnersOf } from '../../../rules/chase/runners';
import { sideById } from '../../../rules/combat/combatants/combatants';
import { inFight } from '../../combat/commands/inputs';
import { defineCommand } from '../../command';
import { ofPursuit, onChase, onPursuit } from './inputs';

export const runningCommands = {
  'run-chase-round': defineCommand({
    label: 'run a round',
    input: inFight,
    run: onChase((context) => {
      if (openPursuits(context).length === 0) refuse('The quarry is caught: fight, overbear or run on.');
      runRound(context, openPursuits(context));
    }),
  }),

  'run-on': defineCommand({
    label: 'run on',
    input: ofPursuit.extend({ isOverruled: z.boolean().default(false) }),
    run: onPursuit((context, pursuit, input) => {
      breakAway(context, pursuit, input.isOverruled);
      runRound(context, [...new Set([pursuit, ...openPursuits(context)])]);
    }),
  }),

  'meet-obstacle': defineCommand({
    label: 'meet an obstacle',
    /** Without a name it comes from the terrain's table. Without runners it is in everyone's way. */
    input: ofPursuit.extend({
      name: nameSchema.optional(),
      runnerIds: z.array(idSchema).optional(),
      penalty: chaseOptionsSchema.shape.obstaclePenalty.optional(),
    }),
    run: onPursuit((context, pursuit, { name, runnerIds, penalty }) => {
      if (penalty !== undefined) context.chase.options = { ...context.chase.options, obstaclePenalty: penalty };
      const everyone = ROLES.flatMap((role) => runnersOf(context, pursuit[role]));
      const runners = everyone.filter(({ id }) => runnerIds?.includes(id) ?? true);
      if (runners.length === 0) refuse('Choose who meets the obstacle.');
      if (name) context.log?.push({ type: 'ruled', text: `Obstacle: ${name}` });
      meetObstacle(context, pursuit, runners, name ?? drawObstacle(context));
    }),
  }),

  'check-chase-morale': defineCommand({
    label: 'check the pursuers’ morale',
    input: inFight.extend({ isWaived: z.boolean().optional() }),
    run: onChase((context, { isWaived }) => {
      const sides = pursuersToCheck(context);
      if (sides.length === 0) refuse('No morale check is due.');
      if (!isWaived) for (const side of sides) checkPursuers(context, side);
      context.chase.moraleSeenAt = context.chase.roundsRun;
    }),
  }),

  'fight-from-chase': defineCommand({
    label: 'turn to fight',
    input: inFight,
    run: onChase(turnToFight),
  }),

  'end-chase': defineCommand({
    label: 'break off the chase',
    input: inFight,
    run: onChase((context) => {
      const quarry = sideById(context.fight, context.chase.quarrySideId);
      // Foes who were driven off are no less beaten for being let go.
      if (quarry.id !== PARTY_SIDE && quarry.wasDrivenOff)
        for (const pursuit of context.chase.pursuits) pursuit.stage = 'outrun';
      else endChase(context, { reason: 'called', winnerSideId: null });
    }),
  }),
};
