import type { Campaign } from '@shared/model/campaign/campaign';
import type { Room } from '@shared/model/sites/site';
import type { ShownDanger } from '@shared/views/forecast/odds';
import { createContext, type ReactElement, type ReactNode, use, useCallback, useEffect, useState } from 'react';
import { RowDanger } from '../../forecast/row-danger';
import { useRoomDangers } from './use-room-dangers';

const Dangers = createContext<{ dangerOf(room: Room): ShownDanger | null; watch(room: Room): () => void } | null>(null);

/** Goes round a list of rooms. Only those whose marks are drawn are forecast, and all by one worker. */
export function RoomDangers({ campaign, children }: { campaign: Campaign; children: ReactNode }): ReactElement {
  const [inView, setInView] = useState<Room[]>([]);
  const watch = useCallback((room: Room) => {
    setInView((rooms) => [...rooms, room]);
    return () => setInView((rooms) => rooms.filter((each) => each !== room));
  }, []);
  return <Dangers value={{ dangerOf: useRoomDangers(campaign, inView), watch }}>{children}</Dangers>;
}

/** A list marks only the deadly, and those that may be. */
export function DangerMark({ room }: { room: Room }): ReactElement | null {
  const { dangerOf, watch } = use(Dangers) ?? {};
  useEffect(() => (room.dwellers.length > 0 ? watch?.(room) : undefined), [watch, room]);
  const danger = dangerOf?.(room);
  return danger && (danger.isDeadly || danger.chance === '?') ? <RowDanger {...danger} /> : null;
}
