/** Making and editing sites, their levels and their rooms. */
import { z } from 'zod';
import { idSchema, nameSchema } from '../../base/fields';
import { recordOf, refuse } from '../../base/refusal';
import type { Campaign } from '../../model/campaign/campaign';
import type { Spot } from '../../model/sites/delve';
import {
  blankRoom,
  type Level,
  levelSchema,
  levelsOf,
  MOST_LEVELS,
  MOST_ROOMS,
  roomNumberSchema,
  roomSchema,
  roomsOn,
  type Site,
  siteAt,
  siteSchema,
} from '../../model/sites/site';
import { partyCalled } from '../../model/travel/groups';
import { hoardOf } from '../../rules/goods/piles';
import { withWords } from '../../rules/sites/read-room';
import { namesInRoom } from '../../rules/sites/room-names';
import { type CommandContext, defineCommand, takeId } from '../command';
import { settlePiles } from '../goods/piles';

const onSite = z.object({ siteId: idSchema });
const onLevel = onSite.extend({ levelId: idSchema });
const onRoom = onSite.extend({ roomId: idSchema });
const typedName = z.string().trim().pipe(nameSchema);
const typedNumber = z.string().trim().pipe(roomNumberSchema);

const ofLevel = levelSchema.shape;
const levelChangesSchema = z
  .object({
    name: typedName,
    wanderingTableId: ofLevel.wanderingTableId,
    odds: ofLevel.odds.nullable(),
    everyTurns: ofLevel.everyTurns.nullable(),
    widthFeet: ofLevel.widthFeet.nullable(),
    lit: ofLevel.lit.nullable(),
    picture: ofLevel.picture.nullable(),
  })
  .partial();
export type LevelChanges = z.input<typeof levelChangesSchema>;

const ofRoom = roomSchema.shape;
const roomChangesSchema = roomSchema
  .pick({ levelId: true, name: true, readAloud: true, secret: true, dwellers: true, traps: true, treasure: true })
  .extend({
    number: typedNumber,
    door: ofRoom.door.nullable(),
    widthFeet: ofRoom.widthFeet.nullable(),
    pin: ofRoom.pin.nullable(),
    notes: ofRoom.notes.nullable(),
    /** So that its treasure is counted afresh. */
    isCounted: z.null(),
  })
  .partial();
export type RoomChanges = z.input<typeof roomChangesSchema>;

/** Null takes an optional field away. */
function applyChanges(draft: object, changes: object): void {
  for (const [key, value] of Object.entries(changes)) {
    if (value === null) Reflect.deleteProperty(draft, key);
    // JSON keeps neither −0 nor `undefined`.
    else if (value !== undefined) Reflect.set(draft, key, JSON.parse(JSON.stringify(value)));
  }
}

function siteOf({ sites }: Campaign, siteId: string): Site {
  return recordOf(sites, siteId, 'site');
}

/** The name of a place, which has to be free to take a site. */
function freePlaceName(campaign: Campaign, { mapId, placeId }: NonNullable<Site['place']>, siteId?: string): string {
  const { name } = recordOf(recordOf(campaign.maps, mapId, 'map').places, placeId, 'place');
  const other = siteAt(campaign, mapId, placeId);
  return other && other.id !== siteId ? refuse(`${name} already has a site, “${other.name}”.`) : name;
}

export function addLevel(campaign: Campaign, site: Site): Level {
  const names = Object.values(site.levels).map(({ name }) => name);
  if (names.length >= MOST_LEVELS) refuse(`A site has at most ${MOST_LEVELS} levels.`);
  let depth = names.length + 1;
  while (names.includes(`Level ${depth}`)) depth += 1;
  const level = { id: takeId(campaign, 'level'), name: `Level ${depth}`, wanderingTableId: null };
  site.levels[level.id] = level;
  return level;
}

/** With one level and no rooms. Unless it is given a name, it takes its place's. */
export function addSite({ campaign, before }: CommandContext, place: Site['place'], name?: string): Site {
  const placeName = place ? freePlaceName(before, place) : 'New site';
  const id = takeId(campaign, 'site');
  const site: Site = { id, name: name ?? placeName, place, notes: '', levels: {}, rooms: {} };
  addLevel(campaign, site);
  campaign.sites[id] = site;
  return site;
}

/** One more than the highest on the level. An empty level goes on from the rest of the site. */
function nextRoomNumber(site: Site, levelId: string): string {
  const last = roomsOn(site, levelId).findLast(({ number }) => /\d/.test(number));
  if (last) return last.number.replace(/(\d+)\D*$/, (_, digits: string) => String(BigInt(digits) + 1n));
  const numbers = Object.values(site.rooms).map(({ number }) => Number(/^\d{1,9}/.exec(number)?.[0] ?? 0));
  return String(Math.max(0, ...numbers) + 1);
}

function partiesIn({ parties }: Campaign, isThere: (spot: Spot) => boolean): Spot[] {
  return Object.values(parties).flatMap(({ delve }) => (delve && isThere(delve) ? delve : []));
}

/** The first that is there, by name, for a refusal. */
function whoIsIn({ parties }: Campaign, isThere: (spot: Spot) => boolean): string | undefined {
  const party = Object.values(parties).find(({ delve }) => delve && isThere(delve));
  return party && partyCalled(party);
}

export const sitePrepCommands = {
  'add-site': defineCommand({
    label: 'add a site',
    input: z.object({ place: siteSchema.shape.place, name: typedName.optional() }),
    run(context, { place, name }) {
      addSite(context, place, name);
    },
  }),

  'edit-site': defineCommand({
    label: 'edit a site',
    input: onSite.extend({
      changes: siteSchema.pick({ place: true, notes: true }).extend({ name: typedName }).partial(),
    }),
    run({ campaign, before }, { siteId, changes: { place, ...changes } }) {
      const site = siteOf(campaign, siteId);
      applyChanges(site, changes);
      if (place === undefined) return;
      if (place) freePlaceName(before, place, siteId);
      const inside = whoIsIn(before, (spot) => spot.siteId === siteId);
      if (inside && place) refuse(`${inside} is inside ${site.name}. Leave it before moving it.`);
      site.place = place;
    },
  }),

  'delete-site': defineCommand({
    label: 'delete a site',
    input: onSite,
    run({ campaign, before, events }, { siteId }) {
      const { name } = siteOf(before, siteId);
      const inside = whoIsIn(before, (spot) => spot.siteId === siteId);
      if (inside) refuse(`${inside} is inside ${name}. Leave it first.`);
      delete campaign.sites[siteId];
      settlePiles(campaign);
      events.push({ type: 'done', text: `Deleted the levels and rooms of ${name}. Undo brings them back.` });
    },
  }),

  'add-level': defineCommand({
    label: 'add a level',
    input: onSite,
    run({ campaign }, { siteId }) {
      addLevel(campaign, siteOf(campaign, siteId));
    },
  }),

  'edit-level': defineCommand({
    label: 'edit a level',
    input: onLevel.extend({ changes: levelChangesSchema }),
    run({ campaign, before }, { siteId, levelId, changes: { wanderingTableId, ...changes } }) {
      const level = recordOf(siteOf(campaign, siteId).levels, levelId, 'level');
      const { odds } = changes;
      if (odds && odds.chance > odds.sides) refuse(`A chance cannot be more than ${odds.sides} in ${odds.sides}.`);
      if (wanderingTableId) recordOf(before.tables, wanderingTableId, 'table');
      if (wanderingTableId !== undefined) level.wanderingTableId = wanderingTableId;
      applyChanges(level, changes);
    },
  }),

  'delete-level': defineCommand({
    label: 'delete a level',
    input: onLevel,
    run({ campaign, before, events }, { siteId, levelId }) {
      const [site, draft] = [siteOf(before, siteId), siteOf(campaign, siteId)];
      const { name } = recordOf(site.levels, levelId, 'level');
      if (levelsOf(site).length === 1) refuse('A site needs one level. Add another first, or delete the site.');
      const inside = whoIsIn(before, (spot) => spot.siteId === siteId && spot.levelId === levelId);
      if (inside) refuse(`${inside} is on ${name}. Take it to another level first.`);
      for (const { id } of roomsOn(site, levelId)) delete draft.rooms[id];
      delete draft.levels[levelId];
      settlePiles(campaign);
      events.push({ type: 'done', text: `Deleted ${name} and its rooms. Undo brings them back.` });
    },
  }),

  'add-room': defineCommand({
    label: 'add a room',
    input: onLevel.extend({ number: typedNumber.optional() }),
    run({ campaign, before }, { siteId, levelId, number }) {
      const site = siteOf(before, siteId);
      recordOf(site.levels, levelId, 'level');
      if (Object.keys(site.rooms).length >= MOST_ROOMS) refuse('A site has at most 20,000 rooms.');
      const given = number ?? nextRoomNumber(site, levelId).slice(0, roomNumberSchema.maxLength ?? undefined);
      const room = blankRoom(takeId(campaign, 'room'), levelId, given);
      siteOf(campaign, siteId).rooms[room.id] = room;
    },
  }),

  'edit-room': defineCommand({
    label: 'edit a room',
    input: onRoom.extend({ changes: roomChangesSchema }),
    run({ campaign, before }, { siteId, roomId, changes }) {
      const site = siteOf(before, siteId);
      const old = recordOf(site.rooms, roomId, 'room');
      const room = recordOf(siteOf(campaign, siteId).rooms, roomId, 'room');
      for (const { creatureId } of changes.dwellers ?? []) {
        if (!old.dwellers.some((each) => each.creatureId === creatureId))
          recordOf(before.creatures, creatureId, 'creature');
      }
      const { name = old.name, readAloud = old.readAloud, secret = old.secret } = changes;
      if (name !== old.name || readAloud !== old.readAloud || secret !== old.secret) {
        const { dwellers, traps, treasure, door, widthFeet } = withWords(
          old,
          { name, readAloud, secret },
          namesInRoom(before, old.dwellers),
        );
        applyChanges(room, { dwellers, traps, treasure, door: door ?? null, widthFeet: widthFeet ?? null });
      }
      applyChanges(room, changes);
      const counted = changes.isCounted === null && hoardOf(before, siteId, roomId);
      if (counted) delete campaign.piles[counted.id];
      // The players see what has been read, and these words have not been.
      if (room.readAloud !== old.readAloud) delete room.isRead;
      if (room.door !== old.door) delete room.isOpen;
      if (room.levelId === old.levelId) return;
      recordOf(site.levels, room.levelId, 'level');
      delete room.pin;
      for (const spot of partiesIn(campaign, (each) => each.siteId === siteId && each.roomId === roomId))
        spot.levelId = room.levelId;
    },
  }),

  'delete-room': defineCommand({
    label: 'delete a room',
    input: onRoom,
    run({ campaign, before, events }, { siteId, roomId }) {
      const { number } = recordOf(siteOf(before, siteId).rooms, roomId, 'room');
      const inside = partiesIn(campaign, (spot) => spot.siteId === siteId && spot.roomId === roomId);
      for (const spot of inside) spot.roomId = null;
      delete siteOf(campaign, siteId).rooms[roomId];
      settlePiles(campaign);
      const moved = inside.length > 0 ? ' The party was in it, and is now in the corridor.' : '';
      events.push({ type: 'done', text: `Deleted room ${number}.${moved} Undo brings it back.` });
    },
  }),
};
