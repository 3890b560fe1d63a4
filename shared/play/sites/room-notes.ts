import { z } from 'zod';
import { idSchema, notesSchema } from '../../base/fields';
import { recordOf, refuse } from '../../base/refusal';
import type { Room } from '../../model/sites/site';
import { type CommandContext, defineCommand } from '../command';

const inRoom = z.object({ siteId: idSchema, roomId: idSchema });

function roomOf({ campaign }: CommandContext, { siteId, roomId }: z.infer<typeof inRoom>): Room {
  return recordOf(recordOf(campaign.sites, siteId, 'site').rooms, roomId, 'room');
}

export const roomNoteCommands = {
  'mark-read': defineCommand({
    label: 'change what has been read aloud',
    input: inRoom.extend({ isRead: z.boolean() }),
    run(context, input) {
      const room = roomOf(context, input);
      if (!input.isRead) delete room.isRead;
      else if (room.readAloud.trim()) room.isRead = true;
      else refuse('This room has nothing to read aloud.');
    },
  }),

  'note-room': defineCommand({
    label: 'write a note on a room',
    input: inRoom.extend({ notes: notesSchema }),
    run(context, input) {
      const room = roomOf(context, input);
      if (input.notes.trim()) room.notes = input.notes;
      else delete room.notes;
    },
  }),
};
