import { type Level, type Room, roomsOn, type Site } from '@shared/model/sites/site';
import type { RoomChanges } from '@shared/play/sites/prep-commands';
import { MapPin, MapPinOff } from 'lucide-react';
import { type ReactElement, useRef, useState } from 'react';
import { type UiAction, useActions } from '../../../actions/registry';
import { ActionButton } from '../../../components/action-button';
import { run } from '../../../store/campaign-store';
import { LevelPicture } from '../level-picture';

interface Props {
  site: Site;
  level: Level;
  room: Room | undefined;
  onChoose(roomId: string): void;
}

/** While pinning, each click pins the open room and opens the next that has no pin. */
export function PicturePane({ site, level, room, onChoose }: Props): ReactElement {
  const [isAsked, setAsked] = useState(false);
  const pane = useRef<HTMLElement>(null);
  const rooms = roomsOn(site, level.id);
  const isPinning = isAsked && room !== undefined;

  function setPin(pin: RoomChanges['pin']): boolean {
    return room !== undefined && run({ type: 'edit-room', siteId: site.id, roomId: room.id, changes: { pin } });
  }
  function pinAndGoOn(pin: RoomChanges['pin']): void {
    if (!room || !setPin(pin)) return;
    const at = rooms.indexOf(room);
    const next = [...rooms.slice(at + 1), ...rooms.slice(0, at)].find((each) => !each.pin);
    if (next && !room.pin) onChoose(next.id);
    else setAsked(false);
  }
  function toggle(): void {
    setAsked(!isPinning);
    if (!isPinning) pane.current?.querySelector<HTMLElement>('[role=application]')?.focus();
  }

  const pinning: UiAction = {
    id: 'pin-room',
    label: room?.pin ? `Move pin ${room.number}` : 'Pin the rooms',
    icon: MapPin,
    keys: isPinning ? ['p', 'Escape'] : ['p'],
    does: toggle,
  };
  const unpin: UiAction = { id: 'unpin-room', label: 'Take its pin out', icon: MapPinOff, does: () => setPin(null) };
  useActions('Picture', room ? [pinning, ...(room.pin ? [unpin] : [])] : []);

  return (
    <section ref={pane} className="stack picture-pane" aria-label="Picture">
      {room && (
        <div className="row">
          <small className="grows">
            {rooms.filter(({ pin }) => pin).length} of {rooms.length} pinned
          </small>
          {room.pin && <ActionButton look="icon" action={unpin} />}
          <ActionButton action={pinning} isPressed={isPinning} />
        </div>
      )}
      <LevelPicture
        level={level}
        rooms={rooms}
        currentId={room?.id ?? null}
        onPick={onChoose}
        onPin={isPinning ? pinAndGoOn : undefined}
        hint={isPinning ? `Click where ${room.number} is, or use the arrows and Enter.` : undefined}
      />
    </section>
  );
}
