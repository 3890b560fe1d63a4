/** The referee's direct edits to a chase. */

import { z } from 'zod';
import { idSchema, idsOf } from '../../../base/fields';
import { refuse } from '../../../base/refusal';
import {
  CHASE_BOOK_ID,
  chaseOptionsSchema,
  DEFAULT_CHASE_OPTIONS,
  ownModifierSchema,
  ROLES,
  stageSchema,
} from '../../../model/chase/chase';
import { STAGE_NAMES } from '../../../model/chase/track';
import { setOption } from '../../../model/house-rules';
import { factorsOf } from '../../../rules/chase/factors';
import { pursuitByNumber } from '../../../rules/chase/runners';
import { inFight } from '../../combat/commands/inputs';
import { defineCommand } from '../../command';
import { playChase } from '../play-chase';
import { ofPursuit, ofTeam, onChase, onPursuit } from './inputs';

export const chaseRulingCommands = {
  'set-stage': defineCommand({
    label: 'move along the track',
    input: ofPursuit.extend({ stage: stageSchema }),
    run: onPursuit((context, pursuit, { stage }) => {
      if (pursuit.stage === stage) return;
      const text = `Moved from ${STAGE_NAMES[pursuit.stage]} to ${STAGE_NAMES[stage]}`;
      context.log?.push({ type: 'ruled', text });
      Object.assign(pursuit, { stage, isCornered: false, news: text });
    }),
  }),

  'switch-chase-factor': defineCommand({
    label: 'switch a modifier',
    input: ofTeam.extend({ factorId: idSchema, isOn: z.boolean() }),
    run: onPursuit((context, pursuit, { role, factorId, isOn }) => {
      if (!factorsOf(context, pursuit, role).some(({ id }) => id === factorId)) refuse('No such modifier.');
      pursuit[role].switches[factorId] = isOn;
    }),
  }),

  'set-chase-modifiers': defineCommand({
    label: 'change a modifier',
    input: ofTeam.extend({ modifiers: z.array(ownModifierSchema).max(12, 'Add at most 12 modifiers.') }),
    run: onChase((context, { role, modifiers, pursuit }) => {
      if (context.chase.options.method === 'faster-wins') refuse('This method takes no modifiers.');
      pursuitByNumber(context, pursuit)[role].modifiers = modifiers;
    }),
  }),

  'set-chase-options': defineCommand({
    label: 'change how chases are run',
    input: inFight.extend({ changes: chaseOptionsSchema.partial() }),
    run(command, { fightId, changes }) {
      playChase(command, fightId, ({ chase }) => {
        // Points on a d10 and percentage points are not the same thing.
        if (changes.method && changes.method !== chase.options.method) {
          for (const pursuit of chase.pursuits) for (const role of ROLES) pursuit[role].modifiers = [];
        }
        Object.assign(chase.options, changes);
        for (const id of idsOf(chase.options)) {
          setOption(
            command.campaign.settings.houseRules,
            CHASE_BOOK_ID,
            id,
            chase.options[id],
            DEFAULT_CHASE_OPTIONS[id],
          );
        }
      });
    },
  }),
};
