/** Fits a numbered key to a site. Pasted again, it changes the rooms' words and keeps what the site remembers. */
import { z } from 'zod';
import { idSchema, nameSchema, notesSchema } from '../../base/fields';
import { counted, listed } from '../../base/text/wording';
import type { Campaign } from '../../model/campaign/campaign';
import {
  blankRoom,
  inNumberOrder,
  type Level,
  levelSchema,
  levelsOf,
  type Room,
  roomSchema,
  roomsOn,
  type Site,
  siteAt,
  siteSchema,
} from '../../model/sites/site';
import type { Library } from '../../model/tables/table';
import { numberFlags } from '../../rules/sites/numbering';
import { withWords } from '../../rules/sites/read-room';
import { namesInRoom } from '../../rules/sites/room-names';
import { strangersIn } from '../../rules/sites/room-words/dwellers';
import { sentencesIn } from '../../rules/sites/room-words/sentences';
import type { Names } from '../../rules/tables/names';
import type { ImportNote } from './import-note';

const roomDraftSchema = roomSchema.pick({ number: true, name: true, readAloud: true, secret: true }).extend({
  line: z.number(),
  /** Where the room prints figures of its own for a creature, the name under which those come in. */
  namesakes: z.array(z.object({ said: z.string(), meant: z.string() })).optional(),
});
export type RoomDraft = z.infer<typeof roomDraftSchema>;

const levelDraftSchema = levelSchema.pick({ odds: true, everyTurns: true }).extend({
  /** Null where the key names none. */
  name: nameSchema.nullable(),
  /** The name of its wandering table, among the tables that come with it. */
  table: z.string().optional(),
  rooms: z.array(roomDraftSchema),
});
export type LevelDraft = z.infer<typeof levelDraftSchema>;

const siteDraftSchema = z.object({ name: nameSchema, notes: notesSchema, levels: z.array(levelDraftSchema).min(1) });
export type SiteDraft = z.infer<typeof siteDraftSchema>;

/** With neither a site nor a place, it is a new site at no place. `levelId` is for a key that names no level. */
const siteTargetSchema = z
  .object({ siteId: idSchema, levelId: idSchema, place: siteSchema.shape.place.unwrap() })
  .partial();
export type SiteTarget = z.infer<typeof siteTargetSchema>;

export const siteAdditionsSchema = z.object({
  sites: z.array(siteDraftSchema).max(1).optional(),
  /** Unless it is given, the site or place of the key's name. */
  siteTarget: siteTargetSchema.optional(),
  /** What was on screen. It takes a key that names no other place, unless that would write over other rooms. */
  siteInView: siteTargetSchema.optional(),
});

export interface SitePlan {
  /** Whole, as they will be. */
  sites: Site[];
  library: Library;
  nextId: number;
  notes: ImportNote[];
}

const isAlike = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();
const roomsIn = ({ levels }: SiteDraft): RoomDraft[] => levels.flatMap(({ rooms }) => rooms);
const labelOf = ({ number, name, secret }: Room | RoomDraft): string => `${number} ${name || secret.slice(0, 20)}`;

/** Two keys may share a name, as all that are untitled do, and one must not be written over the other. */
function isSameKey(rooms: readonly Room[], draft: SiteDraft): boolean {
  const labels = new Set(rooms.map(labelOf));
  const shared = roomsIn(draft).filter((room) => labels.has(labelOf(room))).length;
  return shared * 2 >= Math.min(labels.size, roomsIn(draft).length);
}

function likelyTarget(campaign: Campaign, draft: SiteDraft, inView: SiteTarget = {}): SiteTarget {
  const site = Object.values(campaign.sites).find(
    (each) => isAlike(each.name, draft.name) && isSameKey(Object.values(each.rooms), draft),
  );
  if (site) return { siteId: site.id };
  const [place] = Object.values(campaign.maps).flatMap(({ id: mapId, places }) =>
    Object.values(places).flatMap(({ id, name }) =>
      isAlike(name, draft.name) && !siteAt(campaign, mapId, id) ? { mapId, placeId: id } : [],
    ),
  );
  if (place) return { place };
  const shown = campaign.sites[inView.siteId ?? ''];
  if (!shown) return inView;
  // A key that names its levels may fall on any of the site's.
  const isOneLevel = draft.levels.every(({ name }) => name === null);
  const rooms = isOneLevel ? roomsOn(shown, inView.levelId ?? '') : Object.values(shown.rooms);
  return isSameKey(rooms, draft) ? inView : {};
}

function siteFor(plan: SitePlan, campaign: Campaign, draft: SiteDraft, { siteId = '', place }: SiteTarget): Site {
  const own = campaign.sites[siteId] ?? (place && siteAt(campaign, place.mapId, place.placeId));
  if (own) return { ...own, levels: { ...own.levels }, rooms: { ...own.rooms } };
  const placeName = place && campaign.maps[place.mapId]?.places[place.placeId]?.name;
  const id = `site-${plan.nextId++}`;
  return { id, name: placeName ?? draft.name, place: placeName ? place : null, notes: '', levels: {}, rooms: {} };
}

/** "Level 2: The Crypts" is still "Level 2". */
const stemOf = (name: string): string => name.replace(/ ?[:.(–—-].*/, '');

function levelFor(before: Site, free: Level[], draft: LevelDraft, wantedId: string | undefined): Level | undefined {
  const { name } = draft;
  const labels = new Set(draft.rooms.map(labelOf));
  const roomsOf = ({ id }: Level) => roomsOn(before, id);
  const sameRooms = free.find(
    (each) => roomsOf(each).filter((room) => labels.has(labelOf(room))).length * 2 > labels.size,
  );
  if (name === null) return free.find(({ id }) => id === wantedId) ?? sameRooms ?? free[0];
  return (
    free.find((each) => isAlike(each.name, name)) ??
    free.find((each) => isAlike(stemOf(each.name), stemOf(name))) ??
    sameRooms ??
    free.find((each) => roomsOf(each).length === 0 && !each.picture && /^Level \d+$/.test(each.name))
  );
}

function namesFor({ namesakes = [] }: RoomDraft, names: Names): Names {
  return {
    ...names,
    creature(name) {
      const usual = names.creature(name);
      const own = usual && namesakes.find(({ said }) => names.creature(said) === usual);
      return (own && names.creature(own.meant)) ?? usual;
    },
  };
}

/** As the room's old words were read: with what it holds, or else with what an earlier paste of this key brought. */
function namesBefore(campaign: Campaign, { dwellers }: Room, now: Names): Names {
  const own = namesInRoom(campaign, dwellers);
  return {
    ...own,
    creature(name) {
      const [held, read] = [own.creature(name), now.creature(name)];
      const isHeld = dwellers.some(({ creatureId }) => creatureId === held?.id);
      return !isHeld && read && campaign.creatures[read.id] ? read : held;
    },
  };
}

/** Each draft with the room that it was before. Of those that share a number, one of the same name is matched first. */
function matched(drafts: readonly RoomDraft[], rooms: readonly Room[]): Map<RoomDraft, Room> {
  const pairs = new Map<RoomDraft, Room>();
  for (const keyOf of [labelOf, ({ number }: Room | RoomDraft) => number.toLowerCase()]) {
    const taken = new Set(pairs.values());
    const waiting = new Map<string, Room[]>();
    for (const room of rooms.filter((each) => !taken.has(each)))
      if (!waiting.get(keyOf(room))?.push(room)) waiting.set(keyOf(room), [room]);
    for (const draft of drafts.filter((each) => !pairs.has(each))) {
      const room = waiting.get(keyOf(draft))?.shift();
      if (room) pairs.set(draft, room);
    }
  }
  return pairs;
}

function withNotes(own: string, added: string): string {
  const known = new Set(own.split('\n'));
  return [own, ...added.split('\n').filter((line) => !known.has(line))].filter(Boolean).join('\n');
}

/** `names` has what came with the key, by the key's own names for it. */
export function planSites(
  plan: SitePlan,
  campaign: Campaign,
  { sites: [draft] = [], siteTarget, siteInView }: z.infer<typeof siteAdditionsSchema>,
  names: Names,
  roomsShown: number,
): void {
  if (!draft) return;
  const target = siteTarget ?? likelyTarget(campaign, draft, siteInView);
  const site = siteFor(plan, campaign, draft, target);
  const before = campaign.sites[site.id] ?? { ...site, levels: {}, rooms: {} };
  site.notes = withNotes(site.notes, draft.notes);
  let free = levelsOf(before);
  let [reworded, met] = [0, 0];
  const strangers = new Map<string, RoomDraft>();
  const levels = draft.levels.map((levelDraft) => {
    const { name, table, rooms, ...check } = levelDraft;
    const own = levelFor(before, free, levelDraft, target.levelId);
    free = free.filter((each) => each !== own);
    const level: Level = {
      ...own,
      ...check,
      id: own?.id ?? `level-${plan.nextId++}`,
      name: name ?? own?.name ?? `Level ${Object.keys(site.levels).length + 1}`,
      wanderingTableId: (table && names.tableId(table)) || (own?.wanderingTableId ?? null),
    };
    site.levels[level.id] = level;
    const pairs = matched(rooms, roomsOn(before, level.id));
    met += pairs.size;
    const lines = new Map<string, number>();
    const shown = new Set(inNumberOrder(rooms).slice(0, roomsShown));
    for (const room of rooms) {
      const old = pairs.get(room) ?? blankRoom(`room-${plan.nextId++}`, level.id, room.number);
      // A table whose name was taken has come in under another.
      const secret = room.secret.replace(/\[([^[\]]{1,200})\]/g, (link, name) => {
        const table = plan.library.tables[names.tableId(name) ?? ''];
        return table ? `[${table.name}]` : link;
      });
      const words = { name: room.name, readAloud: room.readAloud, secret };
      if (pairs.has(room) && (old.secret !== secret || old.readAloud !== room.readAloud)) reworded++;
      const now = namesInRoom(campaign, old.dwellers, namesFor(room, names));
      const worded = shown.has(room)
        ? withWords(old, words, now, namesBefore(campaign, old, now))
        : { ...old, ...words };
      for (const each of strangersIn(sentencesIn(secret), names)) strangers.set(each.toLowerCase(), room);
      // The players see what has been read, and these words have not been.
      if (old.readAloud !== room.readAloud) delete worded.isRead;
      site.rooms[old.id] = worded;
      lines.set(old.id, room.line);
    }
    return { level, lines };
  });
  plan.sites = [site];

  for (const { level, lines } of levels) {
    const { flags, repeatedIds } = numberFlags(site, level.id);
    const line = [...repeatedIds].flatMap((id) => lines.get(id) ?? [])[1] ?? null;
    const text = `The room numbers of ${level.name} need a look, though every room comes in. ${flags.join(' ')}`;
    if (flags.length > 0) plan.notes.push({ kind: 'flagged', line, text });
  }
  const [stranger] = strangers.values();
  if (stranger) {
    const some = [...strangers].slice(0, 8).map(([words, { number }]) => `“${words}” (room ${number})`);
    const text = `The bestiary has no ${listed(some, 'or')}. Add a stat block to the key, or choose a creature in the room afterwards.`;
    plan.notes.push({ kind: 'flagged', line: stranger.line, text });
  }
  const absent = Object.keys(before.rooms).length - met;
  if (reworded > 0) {
    const text = `${counted(reworded, 'room')} of ${site.name} will have this text in place of their own. What has happened in them is kept.`;
    plan.notes.push({
      kind: 'flagged',
      line: null,
      text: reworded === 1 ? text.replace('their', 'its').replace('them', 'it') : text,
    });
  }
  if (absent > 0)
    plan.notes.push({
      kind: 'assumed',
      line: null,
      text: `${counted(absent, 'room')} of ${site.name} not in this key, and kept.`,
    });
}
