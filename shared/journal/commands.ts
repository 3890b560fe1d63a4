import { z } from 'zod';
import type { Campaign } from '../campaign/campaign';
import { defineCommand } from '../campaign/command';
import { notesSchema } from '../campaign/fields';
import { refuse } from '../campaign/refusal';

/** Records that the referee overruled a number. */
export function noteRuling(campaign: Campaign, text: string): void {
  campaign.journal.push({ type: 'ruling', minute: campaign.minute, text });
}

export const journalCommands = {
  'write-note': defineCommand({
    label: 'write a note',
    input: z.object({ text: notesSchema.trim().min(1, 'Write something first.') }),
    run({ campaign }, { text }) {
      campaign.journal.push({ type: 'note', minute: campaign.minute, text });
    },
  }),

  'delete-entry': defineCommand({
    label: 'delete a journal entry',
    input: z.object({ index: z.number().int() }),
    run({ campaign }, { index }) {
      const entry = campaign.journal[index] ?? refuse('That entry is not in the journal.');
      entry.isDeleted = true;
    },
  }),
};
