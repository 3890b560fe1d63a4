import { remembered } from '@shared/base/remembered';
import type { Campaign } from '@shared/model/campaign/campaign';
import { type Room, roomsOn, type Site } from '@shared/model/sites/site';
import { numberFlags, roomTitle } from '@shared/views/sites/prep';
import { Coins, PawPrint, TriangleAlert, Zap } from 'lucide-react';
import { type ReactElement, type ReactNode, useMemo } from 'react';
import { type BrowseItem, BrowseList } from '../../../components/browse-list';
import { DangerMark, RoomDangers } from '../danger/danger-mark';

function Marks({ room, isRepeated }: { room: Room; isRepeated: boolean }): ReactElement {
  return (
    <span className="row room-marks">
      <DangerMark room={room} />
      {isRepeated && <TriangleAlert className="problem-text" size={13} role="img" aria-label="Repeated number" />}
      {room.dwellers.some(({ count }) => count !== 0) && <PawPrint size={13} role="img" aria-label="Creatures" />}
      {room.traps.length > 0 && <Zap size={13} role="img" aria-label="Trap" />}
      {room.treasure && <Coins size={13} role="img" aria-label="Treasure" />}
    </span>
  );
}

function itemOf(room: Room, isRepeated = false): BrowseItem {
  const detail = <Marks room={room} isRepeated={isRepeated} />;
  return { id: room.id, label: roomTitle(room), keywords: `${room.readAloud} ${room.secret}`, detail };
}

/** The list builds a row again only for a new item, so an edit costs one row and not thousands. */
const usualItemOf = remembered<Room, BrowseItem>(itemOf);

interface Props {
  campaign: Campaign;
  site: Site;
  /** The one that is open. Its level's rooms are listed. */
  room: Room;
  onChoose(roomId: string): void;
  /** Buttons beside the title. */
  children: ReactNode;
}

export function RoomList({ campaign, site, room: { id, levelId }, onChoose, children }: Props): ReactElement {
  const { repeatedIds, flags } = useMemo(() => numberFlags(site, levelId), [site, levelId]);
  const rooms = roomsOn(site, levelId);
  const items = useMemo(
    () => rooms.map((room) => (repeatedIds.has(room.id) ? itemOf(room, true) : usualItemOf(room))),
    [rooms, repeatedIds],
  );
  return (
    <RoomDangers campaign={campaign}>
      <BrowseList isNested title="Rooms" items={items} selectedId={id} onSelect={onChoose} headerExtras={children}>
        {flags.length > 0 && (
          <small className="problem-text" role="note" aria-label="Room numbers">
            {flags.join(' ')}
          </small>
        )}
      </BrowseList>
    </RoomDangers>
  );
}
