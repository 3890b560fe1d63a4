import { z } from 'zod';
import { notesSchema } from '../../base/fields';
import { refuse } from '../../base/refusal';
import { type CommandContext, defineCommand } from '../command';
import { tallyDelve } from './delve-tally';
import { joinToNextNight, nightCommands } from './night-commands';
import { record, removeEntries } from './record';

const noteTextSchema = notesSchema.trim().min(1, 'Write something first.');

function placeOf({ before }: CommandContext, entryId: number): number {
  const index = before.journal.findLastIndex(({ id }) => id === entryId);
  return index < 0 ? refuse('That entry is not in the journal.') : index;
}

export const journalCommands = {
  ...nightCommands,

  'write-note': defineCommand({
    label: 'write a note',
    input: z.object({ text: noteTextSchema }),
    run({ campaign }, { text }) {
      record(campaign, { type: 'note', text });
    },
  }),

  'edit-note': defineCommand({
    label: 'edit a note',
    input: z.object({ entryId: z.int(), text: noteTextSchema }),
    run(context, { entryId, text }) {
      const entry = context.campaign.journal[placeOf(context, entryId)];
      if (entry?.type !== 'note') return refuse('Only your own notes can be edited.');
      entry.text = text;
    },
  }),

  'delete-entry': defineCommand({
    label: 'delete a journal entry',
    input: z.object({ entryId: z.int() }),
    run(context, { entryId }) {
      const { campaign, before, events } = context;
      const unwanted = before.journal[placeOf(context, entryId)];
      if (Object.values(before.parties).some(({ delve }) => delve?.entryId === entryId))
        refuse('The party is still inside. Leave the site first.');
      if (unwanted?.type === 'night') joinToNextNight(context, unwanted);
      removeEntries(campaign, (entry) => entry === unwanted || entry.delveId === entryId);
      tallyDelve(campaign, unwanted?.delveId);
      if (unwanted?.type === 'delve')
        events.push({ type: 'done', text: 'Deleted the delve and all its detail. Undo brings them back.' });
      if (unwanted?.type === 'night')
        events.push({ type: 'done', text: 'That night is joined to the next. Undo brings it back, with its recap.' });
    },
  }),
};
