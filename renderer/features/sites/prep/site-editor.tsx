import './prep.css';
import type { Campaign } from '@shared/model/campaign/campaign';
import { type Level, levelsOf, type Room, roomsOn, type Site } from '@shared/model/sites/site';
import type { PlaceEntry } from '@shared/views/sites/places';
import { ClipboardPaste, DoorOpen, Plus, Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { type UiAction, useActions } from '../../../actions/registry';
import { ActionButton, ActionButtons } from '../../../components/action-button';
import { EmptyState } from '../../../components/empty-state';
import { run } from '../../../store/campaign-store';
import { show, useView } from '../../../store/view-store';
import { offerKey, useTakesKeys } from '../../import-export/import-actions';
import { nextIdOf } from '../../map-editor/editor';
import { StockButton } from '../stock/stock-button';
import { LevelBar } from './level-bar';
import { PicturePane } from './picture-pane';
import { RoomEditor } from './room-editor';
import { RoomList } from './room-list';

/** For the menu of the place's page, which stays on show when the site leaves it. */
export function siteActions({ id: siteId }: Site, entry: PlaceEntry): UiAction[] {
  function remove(): void {
    show({ placeId: entry.id });
    run({ type: 'delete-site', siteId });
  }
  function unplace(): void {
    show({ placeId: siteId });
    run({ type: 'edit-site', siteId, changes: { place: null } });
  }
  return [
    {
      id: 'print-site',
      label: 'Print its key…',
      does: () => show({ screen: 'print', sheet: 'site', placeId: siteId }),
    },
    ...(entry.at ? [{ id: 'unplace-site', label: 'Take the site off this place', does: unplace }] : []),
    { id: 'delete-site', label: 'Delete the site', does: remove },
  ];
}

export function SiteEditor({ campaign, site }: { campaign: Campaign; site: Site }): ReactElement | null {
  const wantedId = useView(({ roomId }) => roomId);
  // What is shown while the wanted room is not there, so that undoing its deletion returns to it.
  const [standIn, setStandIn] = useState<{ levelId: string; roomId?: string | undefined } | null>(null);
  const [newRoomId, setNewRoomId] = useState<string | null>(null);
  const wanted = site.rooms[wantedId ?? ''];
  const levels = levelsOf(site);
  const level = site.levels[(wanted ?? standIn)?.levelId ?? ''] ?? levels[0];
  const rooms = roomsOn(site, level?.id ?? '');
  const room = wanted ?? rooms.find(({ id }) => id === standIn?.roomId) ?? rooms[0];
  const onLevel = { siteId: site.id, levelId: level?.id ?? '' };
  const beside = (steps: number): Room | undefined => room && rooms[rooms.indexOf(room) + steps];

  function choose(roomId: string | undefined, isNew = false): void {
    if (!roomId) return;
    setStandIn({ levelId: onLevel.levelId, roomId: room?.id });
    setNewRoomId(isNew ? roomId : null);
    show({ roomId });
  }
  function showLevel(levelId: Level['id'] | undefined): void {
    if (!levelId) return;
    setStandIn({ levelId });
    setNewRoomId(null);
    show({ roomId: null });
  }
  function addRoom(): void {
    if (run({ type: 'add-room', ...onLevel })) choose(nextIdOf(campaign, 'room'), true);
  }
  function deleteRoom(): void {
    if (!room || !run({ type: 'delete-room', siteId: site.id, roomId: room.id })) return;
    setStandIn({ levelId: room.levelId, roomId: (beside(1) ?? beside(-1))?.id });
    setNewRoomId(null);
    show({ roomId: room.id });
  }

  const add: UiAction = { id: 'add-room', label: 'New room', icon: Plus, keys: ['n', 'Mod+Enter'], does: addRoom };
  const paste: UiAction = {
    id: 'paste-key',
    label: 'Paste a key…',
    icon: ClipboardPaste,
    keys: ['v'],
    does: () => offerKey(onLevel),
  };
  const remove: UiAction = {
    id: 'delete-room',
    label: 'Delete the room',
    icon: Trash2,
    keys: ['Delete'],
    does: deleteRoom,
  };
  const onRoom: UiAction[] = [
    { id: 'next-room', label: 'Next room', keys: ['j'], does: () => choose(beside(1)?.id) },
    { id: 'previous-room', label: 'Previous room', keys: ['k'], does: () => choose(beside(-1)?.id) },
    remove,
  ];
  useActions('Site', [add, paste, ...(room ? onRoom : [])]);
  useTakesKeys(onLevel);
  if (!level) return null;

  return (
    <>
      <LevelBar key={level.id} campaign={campaign} site={site} level={level} onShow={showLevel} />
      <div className="site-columns">
        {room ? (
          <>
            <RoomList campaign={campaign} site={site} room={room} onChoose={choose}>
              <ActionButtons look="icon" actions={[add, paste]} />
            </RoomList>
            <RoomEditor key={room.id} campaign={campaign} site={site} room={room} isNew={room.id === newRoomId}>
              <ActionButton look="icon" action={remove} />
            </RoomEditor>
          </>
        ) : (
          <EmptyState icon={DoorOpen} title={`${level.name} has no rooms`}>
            <p>Paste a numbered key from a book or your notes, or write the rooms one by one.</p>
            <div className="row">
              <ActionButtons actions={[paste, add]} />
            </div>
            <StockButton
              key={level.id}
              target={levels.length > 1 ? onLevel : { siteId: site.id }}
              usualDepth={levels.indexOf(level) + 1}
            />
          </EmptyState>
        )}
        {level.picture && <PicturePane key={level.id} site={site} level={level} room={room} onChoose={choose} />}
      </div>
    </>
  );
}
