/** What moves into the rooms that a party emptied, while it is away. */
import { MINUTES_A_DAY } from '../../../model/calendar/clock';
import type { Delve } from '../../../model/sites/delve';
import { levelsOf, type Room, roomsOn, type Site } from '../../../model/sites/site';

const WEEK = 7 * MINUTES_A_DAY;
const BEST_CHANCE = 3;

export interface Restocking {
  daysAway: number;
  /** In six, for each room. */
  chance: number;
  rooms: Room[];
}

function isVacant({ seenAt, dwellers }: Room, leftAt: number): boolean {
  return seenAt !== undefined && seenAt <= leftAt && dwellers.every(({ count }) => count === 0);
}

/** Ruling: one in six for each full week away, up to three. Null when it is too soon, or has been settled. */
export function restockingOf(site: Site, { enteredAt, roomId }: Delve): Restocking | null {
  const { leftAt, restockedAt = -Infinity } = site;
  if (leftAt === undefined || restockedAt >= enteredAt) return null;
  const chance = Math.min(BEST_CHANCE, Math.floor((enteredAt - leftAt) / WEEK));
  if (chance < 1) return null;
  const rooms = levelsOf(site)
    .flatMap(({ id }) => roomsOn(site, id))
    .filter((room) => room.id !== roomId && isVacant(room, leftAt));
  return rooms.length > 0 ? { daysAway: Math.floor((enteredAt - leftAt) / MINUTES_A_DAY), chance, rooms } : null;
}
