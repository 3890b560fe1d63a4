import { z } from 'zod';
import { notesSchema } from '../../base/fields';
import { recordOf, refuse } from '../../base/refusal';
import type { Campaign } from '../../model/campaign/campaign';
import type { NightEntry } from '../../model/journal/entry';
import { nightEnds } from '../../model/journal/nights';
import { recapPartSchema, recapTitleSchema } from '../../model/journal/recap';
import { assignDefined, type CommandContext, defineCommand } from '../command';
import { factsTonight, stepsSoFar } from './night-facts';
import { record } from './record';

/** The clock can move, and news be told, with nothing written in the journal. */
function isAnythingToEnd(campaign: Campaign): boolean {
  const last = campaign.journal.at(-1);
  const { rumourIds, personIds } = factsTonight(campaign);
  if (rumourIds.length + personIds.length > 0) return true;
  return last !== undefined && (last.type !== 'night' || last.minute < campaign.minute);
}

function draftEnd({ campaign, before }: CommandContext, entryId: number): NightEntry {
  const entry = campaign.journal[before.journal.findLastIndex(({ id }) => id === entryId)];
  return entry?.type === 'night' ? entry : refuse('That game night is not in the journal.');
}

/** Before a night's end is deleted, what it holds passes to the night that follows. */
export function joinToNextNight(context: CommandContext, { id, ways, rumourIds, personIds }: NightEntry): void {
  const next = nightEnds(context.before.journal).find((end) => end.id > id);
  const draft = next && draftEnd(context, next.id);
  draft?.rumourIds.unshift(...rumourIds);
  draft?.personIds.unshift(...personIds);
  for (const { partyId, mapId, hexes } of ways) {
    const party = context.campaign.parties[partyId];
    const later = draft?.ways.find((way) => way.partyId === partyId && way.mapId === mapId);
    later?.hexes.unshift(...hexes.slice(0, -1));
    if (!next && party?.mapId === mapId)
      party.stepsRecapped = Math.max(0, (party.stepsRecapped ?? 0) - (hexes.length - 1));
  }
}

/** It is often the recap that reminds a referee to mark a lead as known, so a night that has only just ended takes it. */
export function addLeadToRecap({ campaign, before }: CommandContext, threadId: string): void {
  const last = campaign.journal.at(-1);
  const isJustEnded = last?.type === 'night' && last.minute === before.minute;
  if (isJustEnded && !last.threadIds.includes(threadId)) last.threadIds.push(threadId);
}

export const nightCommands = {
  'end-night': defineCommand({
    label: 'end the night',
    input: z.object({ date: z.iso.date('Give the date as year, month and day, like 2026-03-07.') }),
    run({ campaign, before }, { date }) {
      if (!isAnythingToEnd(before)) refuse('Nothing has happened yet on this game night.');
      const showsTrueNames = nightEnds(before.journal).at(-1)?.edits.showsTrueNames;
      record(campaign, {
        type: 'night',
        date,
        ...factsTonight(before),
        edits: showsTrueNames ? { showsTrueNames } : {},
      });
      for (const party of Object.values(before.parties)) {
        const draft = recordOf(campaign.parties, party.id, 'party');
        draft.stepsRecapped = stepsSoFar(party);
        delete draft.joinedWays;
      }
    },
  }),

  'edit-recap': defineCommand({
    label: 'edit the recap',
    input: z.object({
      entryId: z.int(),
      title: recapTitleSchema.trim().optional(),
      showsTrueNames: z.boolean().optional(),
      showsLootAsWritten: z.boolean().optional(),
      /** Null gives a part back to the journal. */
      parts: z.partialRecord(recapPartSchema, notesSchema.nullable()).optional(),
    }),
    run(context, { entryId, parts = {}, ...changes }) {
      const { edits } = draftEnd(context, entryId);
      assignDefined(edits, changes);
      for (const part of recapPartSchema.options) {
        const text = parts[part];
        if (text === null) delete edits.parts?.[part];
        else if (text !== undefined) edits.parts = { ...edits.parts, [part]: text };
      }
    },
  }),
};
