import { z } from 'zod';
import { amount, diceSchema, idSchema, minuteSchema, nameSchema, notesSchema, wholeNumber } from '../../base/fields';
import { byAge, oldestFirst } from '../../base/oldest-first';
import { remembered } from '../../base/remembered';
import { imageSizeSchema, underlaySchema } from '../map/hex-map';
import { deedSchema } from '../powers/power';
import { bandSchema } from '../story/story';
import { outcomeSchema, trySchema } from './tries';

export const MOST_ROOMS = 20_000;
export const MOST_LEVELS = 200;

export const roomNumberSchema = z
  .string()
  .min(1, 'Give the room a number.')
  .max(20, 'A room’s number has at most 20 characters.');

export const dwellersSchema = z.strictObject({
  creatureId: idSchema,
  /** As the key has it: "6" or "2d4". */
  number: diceSchema,
  /** How many are there now, once they have been met. */
  count: bandSchema.shape.count.optional(),
  /** Of those that have been in a fight, or whose hit points the key gives. */
  members: bandSchema.shape.members.optional(),
  slain: bandSchema.shape.count.optional(),
  /** Those that ran from a fight, and are no longer counted here. */
  fled: bandSchema.shape.members.optional(),
});
export type Dwellers = z.infer<typeof dwellersSchema>;

const triggerSchema = z.enum(['entry', 'door', 'treasure', 'referee']);
export type Trigger = z.infer<typeof triggerSchema>;

export const trapSchema = z.strictObject({
  id: idSchema,
  name: nameSchema,
  ...deedSchema.shape,
  /** What may set it off. Without it, walking in. */
  trigger: triggerSchema.optional(),
  /** Without it, the trap is set and nobody knows of it. */
  state: z.enum(['found', 'disarmed', 'sprung']).optional(),
});
export type Trap = z.infer<typeof trapSchema>;

export const roomSchema = z.strictObject({
  id: idSchema,
  levelId: idSchema,
  /** "12" or "3a". A key may repeat one, so it is no id. */
  number: roomNumberSchema,
  /** For the referee alone, and may be empty. */
  name: z.string().max(200, 'A name has at most 200 characters.'),
  /** The players can see it once `isRead`. */
  readAloud: notesSchema,
  secret: notesSchema,
  dwellers: z.array(dwellersSchema).max(50, 'A room holds at most 50 kinds of creature.'),
  traps: z.array(trapSchema).max(50, 'A room holds at most 50 traps.'),
  /** As the key has it, dice and all. */
  treasure: notesSchema,
  /** The way in, unless it simply opens. */
  door: z.enum(['stuck', 'locked', 'secret']).optional(),
  /** Of the way or the room where a fight would be. Without it, all can strike. */
  widthFeet: wholeNumber(1, 999).optional(),
  /** Where its number is on the level's picture, as parts of the width and the height. */
  pin: z.strictObject({ x: amount(0, 1), y: amount(0, 1) }).optional(),

  // What play has left behind.
  seenAt: minuteSchema.optional(),
  isRead: z.literal(true).optional(),
  /** When its door last held against the party, which loses them surprise for the rest of that stay. */
  alertedAt: minuteSchema.optional(),
  /** Its `door` has been opened, or if secret, found. */
  isOpen: z.literal(true).optional(),
  tries: z.array(trySchema).optional(),
  /** Its `treasure` has been counted, and what is left of it is a pile. */
  isCounted: z.literal(true).optional(),
  notes: notesSchema.optional(),
});
export type Room = z.infer<typeof roomSchema>;

export const levelSchema = z.strictObject({
  id: idSchema,
  name: nameSchema,
  wanderingTableId: idSchema.nullable(),
  /** Wanderers come on `chance` or less on a die of so many `sides`. Without it or `everyTurns`, the rule set says. */
  odds: z.strictObject({ chance: wholeNumber(0, 100), sides: wholeNumber(2, 100) }).optional(),
  everyTurns: wholeNumber(1, 144).optional(),
  /** Of its corridors, where wanderers are met. Without it, 10. */
  widthFeet: wholeNumber(1, 999).optional(),
  /** It needs no torch: always, or while the sun is up. */
  lit: z.enum(['always', 'by-day']).optional(),
  picture: z.strictObject({ imageName: underlaySchema.shape.imageName, size: imageSizeSchema }).optional(),
});
export type Level = z.infer<typeof levelSchema>;

/** Somewhere that is played by the turn. It is kept apart from its map, so that it outlasts its place. */
export const siteSchema = z.strictObject({
  id: idSchema,
  name: nameSchema,
  place: z.strictObject({ mapId: idSchema, placeId: idSchema }).nullable(),
  /** For the referee alone. */
  notes: notesSchema,
  levels: z.record(idSchema, levelSchema),
  rooms: z.record(idSchema, roomSchema),
  /** When a party last came out. */
  leftAt: minuteSchema.optional(),
  /** When the offer to restock it was last answered. */
  restockedAt: minuteSchema.optional(),
  outcome: outcomeSchema.optional(),
});
export type Site = z.infer<typeof siteSchema>;

export function blankRoom(id: string, levelId: string, number: string): Room {
  return { id, levelId, number, name: '', readAloud: '', secret: '', dwellers: [], traps: [], treasure: '' };
}

export function levelsOf({ levels }: Site): Level[] {
  return oldestFirst(levels);
}

const DIGITS = /\d+/g;

/** So that 2 comes before 10, and 3 before 3a, whatever the system's language. */
const sortKey = remembered(({ number }: Pick<Room, 'number'>) =>
  number.toLowerCase().replace(DIGITS, (digits) => digits.padStart(20, '0')),
);

export function inNumberOrder<Numbered extends Pick<Room, 'number'>>(rooms: readonly Numbered[]): Numbered[] {
  const keyed = rooms.map((room) => ({ room, key: sortKey(room) }));
  return keyed.sort((a, b) => Number(a.key > b.key) - Number(a.key < b.key)).map(({ room }) => room);
}

const roomsByLevel = remembered((rooms: Site['rooms']): ReadonlyMap<string, readonly Room[]> => {
  const levels = new Map<string, Room[]>();
  for (const room of inNumberOrder(Object.values(rooms).sort((a, b) => byAge(a.id, b.id)))) {
    const level = levels.get(room.levelId) ?? [];
    levels.set(room.levelId, level);
    level.push(room);
  }
  return levels;
});

/** In the order of their numbers. */
export function roomsOn({ rooms }: Site, levelId: string): readonly Room[] {
  return roomsByLevel(rooms).get(levelId) ?? [];
}

export function siteAt({ sites }: { sites: Record<string, Site> }, mapId: string, placeId: string): Site | undefined {
  return Object.values(sites).find(({ place }) => place?.mapId === mapId && place.placeId === placeId);
}
