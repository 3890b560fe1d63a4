import type { Campaign } from '@shared/model/campaign/campaign';
import { type Delve, spotIn } from '@shared/model/sites/delve';
import { type Level, type Room, roomsOn, type Site } from '@shared/model/sites/site';
import { Dices, Pencil } from 'lucide-react';
import { type ReactElement, useRef } from 'react';
import { type UiAction, useActions } from '../../../actions/registry';
import { ActionButton, ActionButtons } from '../../../components/action-button';
import { showPlace } from '../../../store/view-store';
import { LyingHere } from '../../goods/lying-here';
import { RestockOffer } from '../stock/restock-offer';
import { RoomDwellers } from './room-dwellers';
import { RoomFeatures } from './room-features';
import { RoomPage, SecretText } from './room-page';
import type { RoomSearch } from './use-room-search';

function EditButton({ site, room }: { site: Site; room: Room | undefined }): ReactElement {
  const edit: UiAction = {
    id: 'edit-site',
    label: 'Edit on the Places screen',
    icon: Pencil,
    keys: ['b'],
    does: () => showPlace(site.id, 'rooms', room?.id),
  };
  useActions('This room', [edit]);
  return <ActionButton action={edit} look="icon" />;
}

function RoomHeading({ room }: { room: Room }): ReactElement {
  return (
    <h1 className="grows">
      <span className="room-number">{room.number}</span> {room.name}{' '}
      {room.door && !room.isOpen && <small className="door-ahead">{room.door} door</small>}
    </h1>
  );
}

function LookAhead({
  campaign,
  site,
  room,
  search,
}: Pick<Props, 'campaign' | 'search'> & { site: Site; room: Room }): ReactElement {
  const actions: UiAction[] = [
    { id: 'go-to-marked', label: 'Go there', keys: ['Enter'], does: { type: 'go-to-room', roomId: room.id } },
    { id: 'stop-looking', label: 'Back', keys: ['Escape'], does: () => search.type('') },
  ];
  useActions('Looking ahead', actions);
  return (
    <>
      <header className="row">
        <RoomHeading room={room} />
        <ActionButtons actions={actions} />
      </header>
      <RoomPage site={site} room={room} hasKeys={false}>
        <RoomDwellers campaign={campaign} site={site} room={room} canAct={false} />
      </RoomPage>
    </>
  );
}

function NoRooms({ site, level }: { site: Site; level: Level }): ReactElement {
  const stock: UiAction = {
    id: 'stock-level',
    label: 'Stock it from the tables',
    icon: Dices,
    keys: ['Enter'],
    does: { type: 'stock-site', siteId: site.id, levelId: level.id },
  };
  useActions('No rooms', [stock]);
  return (
    <div className="row wraps">
      <p className="muted">This level has no rooms. Write or paste some in the editor, or</p>
      <ActionButton action={stock} />
    </div>
  );
}

function Corridors({ site, level }: { site: Site; level: Level }): ReactElement {
  const [first] = roomsOn(site, level.id);
  return (
    <>
      <header className="row">
        <h1 className="grows">{level.name}</h1>
        <EditButton site={site} room={first} />
      </header>
      {first && (
        <p className="muted">
          The party is between rooms. Type a room’s number, such as {first.number}, and press Enter.
        </p>
      )}
      {!first && <NoRooms site={site} level={level} />}
      <SecretText text={site.notes} />
    </>
  );
}

interface Props {
  campaign: Campaign;
  delve: Delve;
  search: RoomSearch;
  isCardUp: boolean;
}

/** The party's room, which stays in view under a card, or the one that the referee is looking ahead to. */
export function RoomPane({ campaign, delve, search, isCardUp }: Props): ReactElement {
  const { site, level, room } = spotIn(campaign, delve);
  const ahead = search.marked?.id === room?.id ? undefined : search.marked;
  const pane = useRef<HTMLElement>(null);
  const scroll = (pages: number) => () => pane.current?.scrollBy(0, pages * pane.current.clientHeight);
  useActions('This room', [
    { id: 'read-on', label: 'Read on', keys: ['PageDown'], does: scroll(0.7) },
    { id: 'read-back', label: 'Read back', keys: ['PageUp'], does: scroll(-0.7) },
  ]);
  return (
    <article
      key={(ahead ?? room ?? level).id}
      ref={pane}
      className="pane delve-room"
      aria-label="Room"
      data-is-ahead={ahead !== undefined}
    >
      {ahead && <LookAhead campaign={campaign} site={site} room={ahead} search={search} />}
      {!ahead && !room && !isCardUp && <RestockOffer campaign={campaign} delve={delve} />}
      {!ahead && !room && <LyingHere campaign={campaign} canAct={!isCardUp} />}
      {!ahead && !room && <Corridors site={site} level={level} />}
      {!ahead && room && (
        <>
          <header className="row">
            <RoomHeading room={room} />
            <EditButton site={site} room={room} />
          </header>
          <RoomPage site={site} room={room} hasKeys={!isCardUp}>
            <RoomDwellers campaign={campaign} site={site} room={room} canAct={!isCardUp} />
            <RoomFeatures campaign={campaign} room={room} isCardUp={isCardUp} />
          </RoomPage>
        </>
      )}
    </article>
  );
}
