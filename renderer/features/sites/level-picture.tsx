import './level-picture.css';
import type { Level, Room } from '@shared/model/sites/site';
import { roomTitle } from '@shared/views/sites/prep';
import { type ReactElement, type ReactNode, useRef, useState } from 'react';
import { ScanView } from '../../components/scan-view';
import { imageUrl } from '../../map/underlay-url';

type Pin = NonNullable<Room['pin']>;

interface Pictured {
  level: Level;
  /** Those of the level. */
  rooms: readonly Room[];
}

interface Props extends Pictured {
  currentId: string | null;
  onPick(roomId: string): void;
  /** Given where the picture was clicked, while a room is being pinned. */
  onPin?: ((pin: Pin) => void) | undefined;
  hint?: ReactNode;
}

/** A level's picture with its rooms' numbers, to pan and zoom. It fills a flex parent. */
export function LevelPicture({ level, rooms, currentId, onPick, onPin, hint }: Props): ReactElement | null {
  const root = useRef<HTMLDivElement>(null);
  const [missingName, setMissingName] = useState<string | null>(null);
  if (!level.picture) return null;
  const { imageName, size } = level.picture;
  if (missingName === imageName) {
    return (
      <p className="problem-text grows">
        The picture {imageName} is missing or damaged. It belongs in the “.images” folder beside the campaign. Replace
        it with the same picture, at any size, and its pins will be where they were.
      </p>
    );
  }
  const pixelOf = ({ x, y }: Pin): Pin => ({ x: x * size.width, y: y * size.height });
  const currentPin = rooms.find(({ id }) => id === currentId)?.pin;
  return (
    <ScanView
      key={imageName}
      root={root}
      url={imageUrl(imageName)}
      label={`Picture of ${level.name}`}
      hint={hint ?? 'Drag to move, and scroll to zoom.'}
      followed={currentPin && pixelOf(currentPin)}
      onMark={onPin && (({ x, y }) => onPin({ x: x / size.width, y: y / size.height }))}
      onMissing={() => setMissingName(imageName)}
    >
      {(placed) =>
        rooms.map(
          (room) =>
            room.pin && (
              <button
                key={room.id}
                type="button"
                className="room-pin"
                // The keyboard reaches a room by its number, and not through hundreds of these.
                tabIndex={-1}
                title={roomTitle(room)}
                aria-label={`Room ${room.number}`}
                aria-current={room.id === currentId}
                data-is-seen={room.seenAt !== undefined}
                style={{ translate: placed(pixelOf(room.pin)) }}
                onPointerDown={(event) => event.stopPropagation()}
                onClick={() => onPick(room.id)}
              >
                {room.number}
              </button>
            ),
        )
      }
    </ScanView>
  );
}

/** The whole picture with its pins, for paper. It is as wide as its parent. */
export function StillPicture({ level: { picture }, rooms }: Pictured): ReactElement | null {
  if (!picture) return null;
  return (
    <div className="still-picture" style={{ aspectRatio: picture.size.width / picture.size.height }}>
      <img src={imageUrl(picture.imageName)} alt="" />
      {rooms.map(
        ({ id, number, pin }) =>
          pin && (
            <span key={id} className="room-pin" style={{ left: `${pin.x * 100}%`, top: `${pin.y * 100}%` }}>
              {number}
            </span>
          ),
      )}
    </div>
  );
}
