import type { Delve } from '@shared/model/sites/delve';
import type { Room, Site } from '@shared/model/sites/site';
import { roomsMatching } from '@shared/views/sites/whereabouts';
import { useMemo, useState } from 'react';

export interface RoomSearch {
  text: string;
  rooms: readonly Room[];
  /** It is shown in place of the party's room, until the party moves, time passes or the search is dropped. */
  marked: Room | undefined;
  type(text: string): void;
  mark(room: Room): void;
  step(by: 1 | -1): void;
}

export function useRoomSearch(site: Site, { levelId, roomId }: Delve, minute: number): RoomSearch {
  const spot = `${levelId} ${roomId} ${minute}`;
  const blank = { spot, text: '', markedId: '' };
  const [search, setSearch] = useState(blank);
  if (search.spot !== spot) setSearch(blank);
  const { text, markedId } = search;
  const rooms = useMemo(() => roomsMatching(site, levelId, text), [site, levelId, text]);
  const marked = markedId ? site.rooms[markedId] : text.trim() ? rooms[0] : undefined;
  const mark = ({ id }: Room): void => setSearch({ ...search, markedId: id });
  return {
    text,
    rooms,
    marked,
    type: (typed) => setSearch({ ...blank, text: typed }),
    mark,
    step(by) {
      const next = rooms[rooms.findIndex(({ id }) => id === (marked?.id ?? roomId)) + by];
      if (next) mark(next);
    },
  };
}
