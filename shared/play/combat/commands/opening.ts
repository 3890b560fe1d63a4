import { z } from 'zod';
import { amount, idSchema, nameSchema, wholeNumber } from '../../../base/fields';
import { recordOf, refuse } from '../../../base/refusal';
import { listed } from '../../../base/text/wording';
import { placeOnField } from '../../../rules/combat/combatants/lengths';
import { MOST_IN_A_MOB } from '../../../rules/combat/opening/muster';
import { defineCommand } from '../../command';
import { record } from '../../journal/record';
import { ownTollOf } from '../journal-fight';
import { openFight, prepareFight, withParty } from '../opening/open-fight';
import { takeInHand } from '../paused-fights';
import { inFight } from './inputs';

export const meetingInput = z.object({
  name: nameSchema.optional(),
  creatureId: idSchema,
  count: wholeNumber(1, MOST_IN_A_MOB),
  /** In a site, it is to the foot. */
  distanceYards: amount(0, 9999),
});

export const openingCommands = {
  'open-fight': defineCommand({
    label: 'begin a fight',
    input: meetingInput,
    run(context, { creatureId, ...meeting }) {
      openFight(context, { ...meeting, creature: recordOf(context.before.creatures, creatureId, 'creature') });
    },
  }),

  'prepare-fight': defineCommand({
    label: 'prepare a fight',
    input: meetingInput,
    run(context, { creatureId, ...meeting }) {
      const creature = recordOf(context.before.creatures, creatureId, 'creature');
      const record = prepareFight(context, {
        ...meeting,
        creature,
        distanceYards: placeOnField({}, meeting.distanceYards),
      });
      context.campaign.fights[record.id] = record;
    },
  }),

  'start-prepared-fight': defineCommand({
    label: 'bring in the party',
    input: inFight,
    run({ campaign, before }, { fightId }) {
      const record = recordOf(before.fights, fightId, 'fight');
      if (!record.isPrepared) refuse('This fight has already begun.');
      campaign.fights[fightId] = withParty(before, record);
      takeInHand(campaign, fightId);
    },
  }),

  'rename-fight': defineCommand({
    label: 'rename the fight',
    input: inFight.extend({ name: nameSchema }),
    run({ campaign }, { fightId, name }) {
      recordOf(campaign.fights, fightId, 'fight').name = name;
    },
  }),

  'delete-fight': defineCommand({
    label: 'delete the fight',
    input: inFight,
    run({ campaign, before }, { fightId }) {
      const { id, name, state, isPrepared, dropped } = recordOf(before.fights, fightId, 'fight');
      if (dropped) refuse('Packs were dropped in this chase. End it, and pick them up or leave them, first.');
      delete campaign.fights[id];
      if (state.outcome || isPrepared) return;
      // Its dead stay dead, and it will never have an entry of its own to say so.
      const earlier = before.journal.flatMap(
        (entry) => (entry.type === 'fight' && entry.fightId === id && entry.dead) || [],
      );
      const dead = ownTollOf(state).dead.filter((each) => !earlier.includes(each));
      if (dead.length > 0) record(campaign, { type: 'event', text: `${listed(dead)} died in “${name}”.`, dead });
    },
  }),
};
