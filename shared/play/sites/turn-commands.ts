import { z } from 'zod';
import { idSchema } from '../../base/fields';
import { recordOf, refuse } from '../../base/refusal';
import { openEncounter } from '../../model/encounters/encounter';
import { delveOf, TURN_MINUTES } from '../../model/sites/delve';
import { levelsOf } from '../../model/sites/site';
import { advanceClock } from '../clock/advance-clock';
import { joinStops } from '../clock/stops';
import { defineCommand } from '../command';
import { closeDelveEntry, noteRoomEntered, openDelveEntry } from './journal-delve';

export const delveCommands = {
  'enter-site': defineCommand({
    label: 'enter a site',
    input: z.object({ siteId: idSchema }),
    run({ campaign, before }, { siteId }) {
      if (before.party.delve) refuse('The party is already inside.');
      if (openEncounter(before)) refuse('Settle the encounter first.');
      const site = recordOf(before.sites, siteId, 'site');
      const level = levelsOf(site)[0] ?? refuse(`${site.name} has no level to enter.`);
      campaign.party.delve = { siteId, levelId: level.id, roomId: null, enteredAt: before.minute };
      openDelveEntry(campaign, site);
      campaign.party.today.stop = null;
    },
  }),

  'go-to-room': defineCommand({
    label: 'go to a room',
    /** With no room, it goes to the corridors of a level: by default, its own. */
    input: z.object({ roomId: idSchema.nullable(), levelId: idSchema.optional() }),
    run({ campaign, before }, { roomId, levelId }) {
      const delve = delveOf(campaign.party);
      if (openEncounter(before)) refuse('Settle the encounter first.');
      const site = recordOf(campaign.sites, delve.siteId, 'site');
      const room = roomId === null ? null : recordOf(site.rooms, roomId, 'room');
      delve.levelId = recordOf(site.levels, room?.levelId ?? levelId ?? delve.levelId, 'level').id;
      delve.roomId = roomId;
      if (room) room.seenAt ??= campaign.minute;
      if (room) noteRoomEntered(campaign, room);
    },
  }),

  'pass-turn': defineCommand({
    label: 'pass a turn',
    input: z.object({}),
    run(context) {
      const { campaign, before } = context;
      delveOf(before.party);
      if (openEncounter(before)) refuse('Settle the encounter first.');
      campaign.party.today.stop = joinStops(advanceClock(context, before.minute + TURN_MINUTES, 'stay'));
    },
  }),

  'leave-site': defineCommand({
    label: 'leave a site',
    input: z.object({}),
    run({ campaign, before }) {
      const { siteId } = delveOf(before.party);
      if (openEncounter(before)) refuse('Settle the encounter first.');
      recordOf(campaign.sites, siteId, 'site').leftAt = campaign.minute;
      closeDelveEntry(campaign);
      delete campaign.party.delve;
    },
  }),
};
