import type { Campaign } from '@shared/model/campaign/campaign';
import { levelsOf, type Room, type Site } from '@shared/model/sites/site';
import type { RoomChanges } from '@shared/play/sites/prep-commands';
import { type ReactElement, type ReactNode, useRef } from 'react';
import { useActions } from '../../../actions/registry';
import { ActionButton } from '../../../components/action-button';
import { Captioned, CaptionedSelect, namesToOptions, recordsToOptions } from '../../../components/choice-controls';
import { InlineField } from '../../../components/inline-field';
import { LiveNote } from '../../../components/live-note';
import { attempt } from '../../../store/campaign-store';
import { show } from '../../../store/view-store';
import { DwellerFields } from './dweller-fields';
import { OptionalNumber } from './optional-number';
import { TrapFields } from './trap-fields';

const DOORS = namesToOptions({ open: 'Opens freely', stuck: 'Stuck', locked: 'Locked', secret: 'Secret' });

interface Props {
  campaign: Campaign;
  site: Site;
  room: Room;
  /** It has only just been made, and wants a name. */
  isNew: boolean;
  /** Buttons in the corner. They come last, so that Tab goes from the name to the words. */
  children: ReactNode;
}

export function RoomEditor({ campaign, site, room, isNew, children }: Props): ReactElement {
  const page = useRef<HTMLElement>(null);
  const levels = levelsOf(site);
  function edit(changes: RoomChanges): string | null {
    // A new number or level moves it in the list, and it has to stay open.
    show({ roomId: room.id });
    return attempt({ type: 'edit-room', siteId: site.id, roomId: room.id, changes });
  }
  const write = (): void => page.current?.querySelector('textarea')?.focus();
  useActions('Site', [{ id: 'write-room', label: 'Edit the room’s words', keys: ['e'], does: write }]);

  return (
    <section ref={page} className="pane room-editor" aria-label="Room">
      <header className="row">
        <InlineField
          className="is-quiet is-title room-number"
          label="Room number"
          value={room.number}
          onCommit={(number) => edit({ number })}
        />
        <InlineField
          className="grows is-quiet is-title"
          label="Room name"
          placeholder="Name"
          value={room.name}
          hasFocusAtFirst={isNew}
          onCommit={(name) => edit({ name: name.trim() })}
        />
      </header>
      <Captioned caption="Read aloud">
        <LiveNote
          className="prose room-read-aloud"
          label="Read aloud"
          placeholder="What the party sees on coming in."
          value={room.readAloud}
          dwellers={room.dwellers}
          onCommit={(readAloud) => edit({ readAloud })}
        />
      </Captioned>
      <Captioned caption="For you alone">
        <LiveNote
          className="prose"
          label="Secret text"
          placeholder="6 ghouls crouch behind the stuck door. A chest holds 200 gp. Roll on [A table]."
          value={room.secret}
          dwellers={room.dwellers}
          onCommit={(secret) => edit({ secret })}
        />
      </Captioned>
      <Captioned caption="Creatures">
        <DwellerFields campaign={campaign} room={room} onChange={(dwellers) => edit({ dwellers })} />
      </Captioned>
      <Captioned caption="Traps">
        <TrapFields traps={room.traps} onChange={(traps) => edit({ traps })} />
      </Captioned>
      <Captioned caption="Treasure">
        <LiveNote
          label="Treasure"
          placeholder="2d6 × 100 sp, a silver chalice, [A table]"
          value={room.treasure}
          onCommit={(treasure) => edit({ treasure })}
        />
        {room.isCounted && (
          <div className="row">
            <small className="grows">It has been counted in play.</small>
            <ActionButton look="quiet" action={{ label: 'Count it afresh', does: () => edit({ isCounted: null }) }} />
          </div>
        )}
      </Captioned>
      <div className="row fields">
        <CaptionedSelect
          label="The way in"
          value={room.door ?? 'open'}
          options={DOORS}
          onChange={(door) => edit({ door: door === 'open' ? null : door })}
        />
        <Captioned caption="Fights in">
          <div className="row">
            <OptionalNumber
              label="Width to fight in, in feet"
              value={room.widthFeet}
              usual="any"
              onCommit={(widthFeet) => edit({ widthFeet })}
            />
            feet of width
          </div>
        </Captioned>
        {levels.length > 1 && (
          <CaptionedSelect
            label="On the level"
            value={room.levelId}
            options={recordsToOptions(levels)}
            onChange={(levelId) => edit({ levelId })}
          />
        )}
      </div>
      {room.notes && (
        <Captioned caption="Notes from play">
          <LiveNote label="Notes from play" value={room.notes} onCommit={(notes) => edit({ notes: notes || null })} />
        </Captioned>
      )}
      <div className="row room-buttons">{children}</div>
    </section>
  );
}
