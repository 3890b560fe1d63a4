import { z } from 'zod';
import { idSchema } from '../../base/fields';
import { recordOf, refuse } from '../../base/refusal';
import { defineCommand } from '../command';

export const readAloudCommands = {
  'mark-read': defineCommand({
    label: 'change what has been read aloud',
    input: z.object({ siteId: idSchema, roomId: idSchema, isRead: z.boolean() }),
    run({ campaign }, { siteId, roomId, isRead }) {
      const room = recordOf(recordOf(campaign.sites, siteId, 'site').rooms, roomId, 'room');
      if (!isRead) delete room.isRead;
      else if (room.readAloud.trim()) room.isRead = true;
      else refuse('This room has nothing to read aloud.');
    },
  }),
};
