import type { Campaign } from '@shared/model/campaign/campaign';
import type { Delve } from '@shared/model/sites/delve';
import type { Room, Site } from '@shared/model/sites/site';
import { useVirtualizer } from '@tanstack/react-virtual';
import { Check, Eye } from 'lucide-react';
import { type ReactElement, useEffect, useRef } from 'react';
import { IconButton } from '../../../components/action-button';
import { DangerMark, RoomDangers } from '../danger/danger-mark';

const ROW_HEIGHT = 28;

interface Props {
  campaign: Campaign;
  delve: Delve;
  site: Site;
  rooms: readonly Room[];
  /** The one that Enter would go to. */
  marked: Room | undefined;
  onPick(roomId: string, wantsRealDice: boolean): void;
  onLook(room: Room): void;
}

/** Only the rows in view are drawn, so that a level of thousands costs a turn no more than one of twelve. */
export function RoomList({ campaign, delve, site, rooms, marked, onPick, onLook }: Props): ReactElement {
  const scroller = useRef<HTMLDivElement>(null);
  const list = useVirtualizer({
    count: rooms.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 4,
  });
  const keptInView = rooms.findIndex(({ id }) => id === (marked?.id ?? delve.roomId));
  useEffect(() => list.scrollToIndex(Math.max(0, keptInView)), [list, keptInView]);

  return (
    <div className="delve-list" ref={scroller}>
      <RoomDangers campaign={campaign}>
        <ul style={{ height: list.getTotalSize() }}>
          {list.getVirtualItems().map(({ index, start }) => {
            const room = rooms[index];
            return (
              room && (
                <li key={room.id} style={{ top: start, height: ROW_HEIGHT }}>
                  <button
                    type="button"
                    className="row delve-row"
                    aria-current={room.id === delve.roomId ? 'location' : undefined}
                    data-is-marked={room === marked}
                    onClick={({ shiftKey }) => onPick(room.id, shiftKey)}
                  >
                    <strong>{room.number}</strong>
                    <span className="grows clipped">{room.name || <span className="muted">Room</span>}</span>
                    {room.levelId !== delve.levelId && (
                      <small className="clipped">{site.levels[room.levelId]?.name}</small>
                    )}
                    <DangerMark room={room} />
                    {room.seenAt !== undefined && <Check size={13} role="img" aria-label="Seen" />}
                  </button>
                  {room.id !== delve.roomId && (
                    <IconButton label={`Look at ${room.number} without going`} icon={Eye} does={() => onLook(room)} />
                  )}
                </li>
              )
            );
          })}
        </ul>
      </RoomDangers>
    </div>
  );
}
