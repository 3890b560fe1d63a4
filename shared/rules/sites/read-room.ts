/** Proposes, from a room's words, the data that code acts on. The referee's corrections outlast later edits. */
import type { Room } from '../../model/sites/site';
import type { Names } from '../tables/names';
import { dwellersIn } from './room-words/dwellers';
import { sentencesIn } from './room-words/sentences';
import { trapsIn } from './room-words/traps';
import { treasureIn } from './room-words/treasure';
import { doorIn, widthIn } from './room-words/ways';

export type RoomWords = Pick<Room, 'name' | 'readAloud' | 'secret'>;
export type RoomFacts = Pick<Room, 'dwellers' | 'traps' | 'treasure' | 'door' | 'widthFeet'>;

const MOST_OF_A_KIND = 50;

export function readRoom({ name, readAloud, secret }: RoomWords, names: Names): RoomFacts {
  const [hidden, seen] = [sentencesIn(secret), sentencesIn(readAloud)];
  // The referee's part comes first, as it has the true numbers.
  const all = [...hidden, ...seen];
  const dwellers = dwellersIn([...all, name], names).slice(0, MOST_OF_A_KIND);
  const [door, widthFeet] = [doorIn(all), widthIn([name, ...all])];
  return {
    dwellers,
    traps: trapsIn(hidden, name).slice(0, MOST_OF_A_KIND),
    treasure: treasureIn(secret, dwellers),
    ...(door && { door }),
    ...(widthFeet && { widthFeet }),
  };
}

/** What the room has, changed only where `was` and `now`, the readings of its old and new words, differ. */
function merged<Item>(
  has: readonly Item[],
  [was, now]: [Item[], Item[]],
  keyOf: (item: Item) => string,
  updated: (own: Item, read: Item) => Item,
): Item[] {
  const like = (items: readonly Item[], item: Item) => items.find((each) => keyOf(each) === keyOf(item));
  const isUnchanged = (item: Item): boolean =>
    JSON.stringify([like(was, item)], withoutIds) === JSON.stringify([like(now, item)], withoutIds);
  const kept = has.flatMap((own) => {
    const read = like(now, own);
    return isUnchanged(own) ? [own] : read ? [updated(own, read)] : [];
  });
  return [...kept, ...now.filter((read) => !like(has, read) && !isUnchanged(read))].slice(0, MOST_OF_A_KIND);
}

const withoutIds = (key: string, value: unknown): unknown => (key === 'id' ? undefined : value);

/**
 * The room with new words. Only what they change is proposed afresh, so what the referee set, and what play has left
 * behind, stay. `namesBefore` are those that the old words were read with, where creatures come with the new.
 */
export function withWords(room: Room, words: Partial<RoomWords>, names: Names, namesBefore = names): Room {
  const { door: ownDoor, widthFeet: ownWidth, ...worded } = { ...room, ...words };
  const [was, now] = [readRoom(room, namesBefore), readRoom(worded, names)];
  const door = was.door === now.door ? ownDoor : now.door;
  const widthFeet = was.widthFeet === now.widthFeet ? ownWidth : now.widthFeet;
  const ids = new Set(room.traps.map(({ id }) => id));
  const freeId = (number = 1): string => (ids.has(`trap-${number}`) ? freeId(number + 1) : `trap-${number}`);
  const traps = now.traps.map((trap) => {
    const id = freeId();
    ids.add(id);
    return { ...trap, id };
  });
  return {
    ...worded,
    dwellers: merged(
      room.dwellers,
      [was.dwellers, now.dwellers],
      ({ creatureId }) => creatureId,
      (own, read) => (own.count === undefined ? read : { ...own, number: read.number }),
    ),
    traps: merged(
      room.traps,
      [was.traps, traps],
      ({ name }) => name,
      ({ id, state }, read) => ({ ...read, id, ...(state && { state }) }),
    ),
    treasure: was.treasure === now.treasure ? room.treasure : now.treasure,
    ...(door && { door }),
    ...(widthFeet && { widthFeet }),
  };
}
