import type { Campaign } from '@shared/model/campaign/campaign';
import { type Delve, spotIn } from '@shared/model/sites/delve';
import { levelsOf, roomsOn } from '@shared/model/sites/site';
import type { Command } from '@shared/play/campaign/commands';
import { seenText } from '@shared/views/sites/whereabouts';
import { Image as ImageIcon } from 'lucide-react';
import { type KeyboardEvent, type ReactElement, useRef } from 'react';
import { wantsRealDice } from '../../../actions/keyboard';
import { perform, type UiAction, useActions } from '../../../actions/registry';
import { ActionButton } from '../../../components/action-button';
import { recordsToOptions, Select } from '../../../components/choice-controls';
import { DraftInput } from '../../../components/inline-field';
import { attempt } from '../../../store/campaign-store';
import { usePreferences } from '../../../store/preferences';
import { LevelPicture } from '../level-picture';
import { RoomList } from './room-list';
import type { RoomSearch } from './use-room-search';

function toCorridors(levelId: string): Command {
  return { type: 'go-to-room', levelId, roomId: null };
}

interface Props {
  campaign: Campaign;
  delve: Delve;
  search: RoomSearch;
}

/** The site's levels and rooms, and every way of going to one. */
export function SitePane({ campaign, delve, search }: Props): ReactElement {
  const { site, level } = spotIn(campaign, delve);
  const levels = levelsOf(site);
  const showsPicture = usePreferences((preferences) => preferences.showsPicture) && level.picture !== undefined;
  const field = useRef<HTMLInputElement>(null);

  function pick(roomId: string, hasRealDice: boolean): void {
    field.current?.blur();
    search.type('');
    if (roomId !== delve.roomId) perform({ label: 'Go', does: { type: 'go-to-room', roomId } }, hasRealDice);
  }

  function onKeyDown(event: KeyboardEvent<HTMLInputElement>): void {
    if (event.key === 'Escape') {
      search.type('');
      event.currentTarget.blur();
    } else if (event.key === 'Enter' && search.marked) pick(search.marked.id, event.shiftKey);
    else if (event.key === 'ArrowDown' || event.key === 'ArrowUp') search.step(event.key === 'ArrowDown' ? 1 : -1);
    else return;
    event.preventDefault();
  }

  const focus = (): void => field.current?.focus();
  const levelKeys = { '[': levels[levels.indexOf(level) - 1], ']': levels[levels.indexOf(level) + 1] };
  const corridors: UiAction = {
    id: 'go-to-corridors',
    label: 'Corridors',
    keys: ['-'],
    does: toCorridors(level.id),
  };
  const picture: UiAction = {
    id: 'show-picture',
    label: showsPicture ? 'Hide the picture' : 'Show the picture',
    icon: ImageIcon,
    keys: ['p'],
    does: () => usePreferences.setState({ showsPicture: !showsPicture }),
  };
  useActions('Rooms', [
    { id: 'find-room', label: 'Go to a room by its name', keys: ['/'], does: focus },
    { id: 'type-room', label: 'Type a room’s number: 1, 2…', keys: [...'1234567890'], typesKey: true, does: focus },
    { id: 'look-on', label: 'Look at the next room', keys: ['ArrowDown'], does: () => search.step(1) },
    { id: 'look-back', label: 'Look at the room before', keys: ['ArrowUp'], does: () => search.step(-1) },
    ...(level.picture ? [picture] : []),
    ...(delve.roomId ? [{ ...corridors, label: 'Go out to the corridors' }] : []),
    ...Object.entries(levelKeys).flatMap(([key, to]) =>
      to ? { id: `go-to-${to.id}`, label: `Go to the level “${to.name}”`, keys: [key], does: toCorridors(to.id) } : [],
    ),
  ]);

  return (
    <section className="delve-rooms" aria-label="Rooms" data-has-picture={showsPicture}>
      <header className="stack">
        <div>
          <div className="row">
            <h2 className="grows">{site.name}</h2>
            {level.picture && <ActionButton action={picture} look="icon" isPressed={showsPicture} />}
          </div>
          <div className="row">
            {levels.length > 1 && (
              <Select
                className="is-quiet"
                label="Level"
                value={level.id}
                options={recordsToOptions(levels)}
                onChange={(levelId) => attempt(toCorridors(levelId))}
              />
            )}
            <small>{seenText(roomsOn(site, level.id))}</small>
          </div>
        </div>
        <DraftInput
          ref={field}
          label="Go to room"
          placeholder="Type a room’s number"
          value={search.text}
          onChange={search.type}
          onKeyDown={onKeyDown}
        />
      </header>
      {showsPicture && (
        <div className="delve-picture">
          <LevelPicture
            level={level}
            rooms={roomsOn(site, level.id)}
            currentId={delve.roomId}
            onPick={(id) => pick(id, wantsRealDice())}
          />
        </div>
      )}
      {search.rooms.length === 0 && search.text && (
        <p className="muted" role="status">
          No room has that number or name.
        </p>
      )}
      {!search.text && (
        <button
          type="button"
          className="row delve-row"
          aria-current={delve.roomId ? undefined : 'location'}
          onClick={() => delve.roomId && perform(corridors)}
        >
          <strong aria-hidden>–</strong> Corridors
        </button>
      )}
      <RoomList
        campaign={campaign}
        delve={delve}
        site={site}
        rooms={search.rooms}
        marked={search.marked}
        onPick={pick}
        onLook={search.mark}
      />
    </section>
  );
}
