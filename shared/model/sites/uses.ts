import { listed } from '../../base/text/wording';
import type { Room, Site } from './site';

export function roomsHolding({ rooms }: Site, creatureId: string): Room[] {
  return Object.values(rooms).filter(({ dwellers }) => dwellers.some((each) => each.creatureId === creatureId));
}

const MOST_NAMED = 4;

/** "rooms 2 and 7 of The Crypt" */
export function roomsText({ name }: Site, rooms: readonly Room[]): string {
  if (rooms.length > MOST_NAMED) return `${rooms.length} rooms of ${name}`;
  return `${rooms.length === 1 ? 'room' : 'rooms'} ${listed(rooms.map(({ number }) => number))} of ${name}`;
}
