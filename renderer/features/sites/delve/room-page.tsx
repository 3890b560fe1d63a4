import type { Room, Site } from '@shared/model/sites/site';
import { Check, Quote } from 'lucide-react';
import { type ReactElement, type ReactNode, useRef } from 'react';
import { type UiAction, useActions } from '../../../actions/registry';
import { ActionButton } from '../../../components/action-button';
import { keyed } from '../../../components/keyed';
import { LiveNote } from '../../../components/live-note';
import { LiveText, type LiveTextProps } from '../../../components/live-text';
import { attempt } from '../../../store/campaign-store';

interface Props {
  site: Site;
  room: Room;
  /** A card has the letters while it is up, and a room that is only looked at has none. */
  hasKeys: boolean;
}

function ReadAloud({ site, room, hasKeys }: Props): ReactElement {
  const isRead = room.isRead === true;
  const mark: UiAction = {
    id: 'mark-read',
    label: isRead ? 'Read: the players have it' : 'Mark as read',
    icon: isRead ? Check : Quote,
    keys: hasKeys ? ['r'] : [],
    does: { type: 'mark-read', siteId: site.id, roomId: room.id, isRead: !isRead },
  };
  useActions('This room', [{ ...mark, label: isRead ? 'Mark as not read aloud' : 'Mark as read aloud' }]);
  return (
    <section className="read-aloud" aria-label="Read aloud" data-is-read={isRead}>
      <header className="row">
        <h3 className="grows">Read aloud</h3>
        <ActionButton action={mark} look="quiet" />
      </header>
      <p className="prose">
        <LiveText text={room.readAloud} dwellers={room.dwellers} />
      </p>
    </section>
  );
}

export function SecretText({ text, dwellers }: LiveTextProps): ReactElement | null {
  const paragraphs = text.split('\n').filter((line) => line.trim());
  if (paragraphs.length === 0) return null;
  return (
    <section className="room-secret" aria-label="For the referee">
      <h3>For the referee</h3>
      {keyed(paragraphs).map(([key, paragraph]) => (
        <p key={key} className="prose">
          <LiveText text={paragraph} dwellers={dwellers} />
        </p>
      ))}
    </section>
  );
}

function RoomNotes({ site, room, hasKeys }: Props): ReactElement {
  const section = useRef<HTMLElement>(null);
  function write(): void {
    const field = section.current?.querySelector('textarea');
    field?.focus();
    field?.setSelectionRange(field.value.length, field.value.length);
  }
  useActions('This room', [
    { id: 'note-room', label: 'Write a note on this room', keys: hasKeys ? ['n'] : [], does: write },
  ]);
  return (
    <section className="stack room-notes" ref={section}>
      <h3 className="row">Notes {hasKeys && <kbd aria-hidden>N</kbd>}</h3>
      <LiveNote
        label="Notes on this room"
        placeholder="What they did here, for the next time they come"
        value={room.notes ?? ''}
        onCommit={(notes) =>
          attempt({
            type: 'edit-room',
            siteId: site.id,
            roomId: room.id,
            changes: { notes: notes.trim() ? notes : null },
          })
        }
      />
    </section>
  );
}

/** A room's words. `children` are what can be done there. */
export function RoomPage({ children, ...props }: Props & { children?: ReactNode }): ReactElement {
  const { room } = props;
  return (
    <>
      {room.readAloud.trim() && <ReadAloud {...props} />}
      <SecretText text={room.secret} dwellers={room.dwellers} />
      {children}
      <RoomNotes {...props} />
    </>
  );
}
