import { z } from 'zod';
import { idSchema, notesSchema } from '../../base/fields';
import { recordOf, refuse } from '../../base/refusal';
import { bandSchema, threadSchema } from '../../model/story/story';
import { governingHex, partyMap } from '../../model/world/world';
import { creatureOf } from '../../rules/combat/combatants/sheets';
import {
  bandName,
  bandStrength,
  closeRanks,
  foeRowsOf,
  kindsOf,
  markBand,
  membersOf,
  survivorsOf,
} from '../../rules/story/bands';
import { dayAfter, inDaysSchema } from '../calendar/commands';
import { assignDefined, defineCommand } from '../command';
import { addLeadToRecap } from '../journal/night-commands';
import { record } from '../journal/record';
import { addBand, addThread } from './add-to-story';

const onThread = z.object({ threadId: idSchema });
const onBand = z.object({ bandId: idSchema });

export const storyCommands = {
  'add-thread': defineCommand({
    label: 'add a plot thread',
    input: threadSchema.pick({ text: true }).strip(),
    run: ({ campaign }, { text }) => addThread(campaign, text, null),
  }),

  'edit-thread': defineCommand({
    label: 'edit a plot thread',
    input: onThread.extend({ changes: threadSchema.pick({ text: true, isOpen: true, isKnown: true }).partial() }),
    run(context, { threadId, changes }) {
      assignDefined(recordOf(context.campaign.threads, threadId, 'thread'), changes);
      if (changes.isKnown) addLeadToRecap(context, threadId);
    },
  }),

  'set-clock': defineCommand({
    label: 'set a thread’s clock',
    input: onThread.extend({ inDays: inDaysSchema.optional(), outcome: notesSchema.trim().optional() }),
    run({ campaign }, { threadId, inDays, outcome }) {
      const thread = recordOf(campaign.threads, threadId, 'thread');
      const { clock } = thread;
      const { day } = campaign.today;
      const dueDay = inDays
        ? dayAfter(campaign, inDays)
        : (clock?.dueDay ?? refuse('Say in how many days it strikes.'));
      const isWoundAgain = !clock || (inDays !== undefined && clock.dueDay <= day);
      thread.clock = {
        startDay: isWoundAgain ? day : clock.startDay,
        dueDay,
        outcome: outcome ?? clock?.outcome ?? '',
      };
    },
  }),

  'stop-clock': defineCommand({
    label: 'take away a thread’s clock',
    input: onThread,
    run({ campaign }, { threadId }) {
      delete recordOf(campaign.threads, threadId, 'thread').clock;
    },
  }),

  'delete-thread': defineCommand({
    label: 'delete a plot thread',
    input: onThread,
    run({ campaign }, { threadId }) {
      delete campaign.threads[threadId];
    },
  }),

  'edit-band': defineCommand({
    label: 'edit a band',
    input: onBand.extend({
      changes: bandSchema.pick({ name: true, count: true, grudge: true, reaction: true }).partial(),
    }),
    run({ campaign }, { bandId, changes }) {
      const band = recordOf(campaign.bands, bandId, 'band');
      assignDefined(band, changes);
      closeRanks(band);
    },
  }),

  'count-companions': defineCommand({
    label: 'edit a band',
    input: onBand.extend({ place: z.int().nonnegative(), count: bandSchema.shape.count }),
    run({ campaign }, { bandId, place, count }) {
      const band = recordOf(campaign.bands, bandId, 'band');
      (band.companions?.[place] ?? refuse('They are not in that band.')).count = count;
      closeRanks(band);
    },
  }),

  'heal-band': defineCommand({
    label: 'heal a band',
    input: onBand,
    run({ campaign }, { bandId }) {
      for (const member of membersOf(recordOf(campaign.bands, bandId, 'band'))) member.hitPoints = member.maxHitPoints;
    },
  }),

  'forget-band': defineCommand({
    label: 'forget a band',
    input: onBand,
    run({ campaign }, { bandId }) {
      delete campaign.bands[bandId];
    },
  }),

  'remember-survivors': defineCommand({
    label: 'remember the survivors',
    input: z.object({ fightId: idSchema }),
    run({ campaign, before }, { fightId }) {
      const { state, bands = [] } = recordOf(before.fights, fightId, 'fight');
      if (!state.outcome) refuse('The fight is not over yet.');
      const known = bands.flatMap(({ bandId }) => {
        const band = before.bands[bandId];
        return band ? kindsOf(band).map(({ creatureId }) => creatureId) : [];
      });
      const kinds = new Map(
        foeRowsOf(state)
          .flatMap((row) => creatureOf(row) ?? [])
          .map((creature) => [creature.id, creature]),
      );
      const hex = governingHex(before.party.position);
      const added = [...kinds].flatMap(([creatureId, creature]) => {
        const count = survivorsOf(foeRowsOf(state, creatureId)).length;
        if (count === 0 || known.includes(creatureId)) return [];
        const name = bandName(creature, count, partyMap(before), hex, before.settings.scale);
        const band = addBand(campaign, { name, creatureId, count });
        const inFight = { bandId: band.id, absent: 0 };
        markBand(band, state, inFight, before.minute);
        record(campaign, { type: 'event', text: `Remembered: ${name} (${bandStrength(before, band)}).` }, hex);
        return inFight;
      });
      if (added.length === 0) refuse('Nobody else survived.');
      recordOf(campaign.fights, fightId, 'fight').bands = [...bands, ...added];
    },
  }),
};
