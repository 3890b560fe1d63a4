import { z } from 'zod';
import { idSchema } from '../../base/fields';
import { recordOf, refuse } from '../../base/refusal';
import { counted } from '../../base/text/wording';
import { openEncounter } from '../../model/encounters/encounter';
import { type Delve, delveOf, TURN_MINUTES } from '../../model/sites/delve';
import { levelsOf } from '../../model/sites/site';
import { moveMinutes, restDue } from '../../rules/sites/turns';
import { checkMinute } from '../../rules/travel/day/encounter-check';
import { advanceClock, forgoCheck } from '../clock/advance-clock';
import { figuresOf, restUntil } from '../clock/inside';
import { bringOthersAlong, isNeededElsewhere } from '../clock/other-groups';
import { stopFor } from '../clock/stops';
import { type CommandContext, defineCommand } from '../command';
import { record } from '../journal/record';
import { closeDelveEntry, noteRoomEntered, openDelveEntry } from './journal-delve';
import { lightCommands, putOut } from './lights';
import { showOutcome } from './outcome';
import { triggersOnArrival, tripTraps } from './trip-traps';
import { upkeepCommands } from './upkeep-commands';

function freeToAct({ campaign, before }: CommandContext): Delve {
  const delve = delveOf(campaign.party);
  return openEncounter(before) ? refuse('Settle the encounter first.') : delve;
}

/** The party goes on, so what last stopped it gives way to whatever happens now. */
function goOn(context: CommandContext, minutes: number): void {
  const { campaign } = context;
  delete campaign.party.today.stayEndsAt;
  bringOthersAlong(context);
  stopFor(context, advanceClock(context, campaign.minute + minutes, 'stay'));
}

export function leaveSite(context: CommandContext): void {
  const { campaign } = context;
  const { party, today, minute } = campaign;
  const { siteId, timers = [] } = freeToAct(context);
  for (const { name, endsAt } of timers) {
    const left = counted(Math.ceil((endsAt - minute) / TURN_MINUTES), 'turn');
    record(campaign, { type: 'event', text: `Left with ${left} to go: ${name}` });
  }
  for (const light of party.lights ?? []) putOut(campaign, light);
  // The road has its own fatigue.
  restUntil(context, minute);
  if (minute > checkMinute(today.day, today.watch)) forgoCheck(context);
  recordOf(campaign.sites, siteId, 'site').leftAt = minute;
  closeDelveEntry(campaign);
  delete party.delve;
  if (party.today.stop?.reason !== 'larder') party.today.stop = null;
}

export const delveCommands = {
  ...lightCommands,
  ...upkeepCommands,

  'enter-site': defineCommand({
    label: 'enter a site',
    input: z.object({ siteId: idSchema }),
    run(context, { siteId }) {
      const { campaign, before } = context;
      if (before.party.delve) refuse('The party is already inside.');
      if (openEncounter(before)) refuse('Settle the encounter first.');
      const site = recordOf(before.sites, siteId, 'site');
      const level = levelsOf(site)[0] ?? refuse(`${site.name} has no level to enter.`);
      // Turns begin on a whole minute, so that all that falls due at the end of one does so together.
      goOn(context, Math.ceil(before.minute) - before.minute);
      campaign.party.delve = { siteId, levelId: level.id, roomId: null, enteredAt: campaign.minute };
      delete campaign.party.stayedHomeIds;
      openDelveEntry(campaign, site);
    },
  }),

  'go-to-room': defineCommand({
    label: 'go to a room',
    /** With no room, it goes to the corridors of a level: by default, its own, which takes no time. */
    input: z.object({ roomId: idSchema.nullable(), levelId: idSchema.optional() }),
    run(context, { roomId, levelId }) {
      const { campaign, before } = context;
      const [delve, from] = [freeToAct(context), delveOf(before.party)];
      const site = recordOf(campaign.sites, delve.siteId, 'site');
      const room = roomId === null ? null : recordOf(site.rooms, roomId, 'room');
      delve.levelId = recordOf(site.levels, room?.levelId ?? levelId ?? delve.levelId, 'level').id;
      delve.roomId = roomId;
      const isKnown = !room || room.seenAt !== undefined;
      if (room) {
        room.seenAt ??= campaign.minute;
        noteRoomEntered(campaign, room);
      }
      if (delve.levelId === from.levelId && (!room || room.id === from.roomId)) return;
      campaign.party.today.hasLaboured = true;
      const risks = room ? tripTraps(context, room, triggersOnArrival(room)) : [];
      if (risks.length > 0) showOutcome(context, risks);
      goOn(context, moveMinutes(before, figuresOf(context), isKnown));
    },
  }),

  'pass-turn': defineCommand({
    label: 'pass a turn',
    /** With `until`, turns pass until something happens, or at the latest until dawn. */
    input: z.object({ until: z.literal('event').optional() }),
    run(context, { until }) {
      const { campaign, before } = context;
      freeToAct(context);
      campaign.party.today.hasLaboured = true;
      goOn(context, TURN_MINUTES);
      const isStopped = campaign.party.today.stop !== null || isNeededElsewhere(context);
      if (until && !isStopped && campaign.today.day === before.today.day) context.repeat();
    },
  }),

  'rest-inside': defineCommand({
    label: 'rest',
    input: z.object({}),
    run(context) {
      const { campaign } = context;
      const { minutes } = restDue(freeToAct(context), figuresOf(context));
      record(campaign, { type: 'event', text: `Rested for ${counted(minutes / TURN_MINUTES, 'turn')}.` });
      restUntil(context, campaign.minute + minutes);
      goOn(context, minutes);
    },
  }),

  'leave-site': defineCommand({
    label: 'leave a site',
    input: z.object({}),
    run: leaveSite,
  }),
};
