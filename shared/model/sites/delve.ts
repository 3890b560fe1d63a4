import { z } from 'zod';
import { idSchema, minuteSchema } from '../../base/fields';
import { recordOf, refuse } from '../../base/refusal';
import type { Level, Room, Site } from './site';
import { upkeepShape } from './upkeep';

export const TURN_MINUTES = 10;

/** Where in a site something is. With no room, it is in the level's corridors. */
export const spotSchema = z.strictObject({ siteId: idSchema, levelId: idSchema, roomId: idSchema.nullable() });
export type Spot = z.infer<typeof spotSchema>;

/** A party's stay in a site. Its turns are counted on the campaign's clock, from `enteredAt`. */
export const delveSchema = spotSchema.extend({
  ...upkeepShape,
  enteredAt: minuteSchema,
  /** Of its entry in the journal. */
  entryId: z.int().nonnegative().optional(),
});
export type Delve = z.infer<typeof delveSchema>;

export function delveOf({ delve }: { delve?: Delve | undefined }): Delve {
  return delve ?? refuse('The party is not inside a site.');
}

/** The turn that is being played, from 1. */
export function turnAt({ enteredAt }: Delve, minute: number): number {
  // An arrival falls between whole minutes, and the sum of its turns may come out a hair short.
  return Math.floor((minute - enteredAt) / TURN_MINUTES + 1e-6) + 1;
}

export function spotIn(
  { sites }: { sites: Record<string, Site> },
  { siteId, levelId, roomId }: Spot,
): { site: Site; level: Level; room: Room | null } {
  const site = recordOf(sites, siteId, 'site');
  const room = roomId === null ? null : recordOf(site.rooms, roomId, 'room');
  return { site, level: recordOf(site.levels, levelId, 'level'), room };
}
