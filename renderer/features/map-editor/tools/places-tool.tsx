import type { Hex } from '@shared/base/hex/axial';
import { localToScale } from '@shared/base/hex/region';
import { labelOfLocal, PLACE_KINDS, type Place } from '@shared/model/map/hex-map';
import { siteAt } from '@shared/model/sites/site';
import { localOnMap, placesIn } from '@shared/model/world/world';
import { placeKey } from '@shared/views/sites/places';
import { Castle, DoorOpen, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import {
  Captioned,
  CaptionedSelect,
  idsToOptions,
  namesToOptions,
  recordsToOptions,
} from '../../../components/choice-controls';
import { CaptionedText } from '../../../components/inline-field';
import { LiveNote } from '../../../components/live-note';
import { attempt, run } from '../../../store/campaign-store';
import { showPlace } from '../../../store/view-store';
import { type Editor, NOTHING_OPEN, nextIdOf, type Tool, type ToolProps } from '../editor';
import { MoveAndDelete, OfferedButton, PlaceIcon } from '../tool-controls';

const KINDS = idsToOptions(PLACE_KINDS);
const SECRECIES = namesToOptions<Place['secrecy']>({
  known: 'Know of it already',
  unknown: 'Find it on entering',
  hidden: 'Find it by exploring',
});

function addPlace({ campaign, map, scale, choices, choose }: Editor, hex: Hex): void {
  if (!run({ type: 'add-place', mapId: map.id, hex, scale, kind: choices.placeKind })) return;
  choose({ itemId: nextIdOf(campaign, 'place'), at: localOnMap(map, hex, scale), isNew: true, awaitsClick: false });
}

function PlaceForm({ editor, place }: ToolProps & { place: Place }): ReactElement {
  const { map, scale, choices, choose } = editor;
  const target = { mapId: map.id, placeId: place.id };
  const edit = (changes: Partial<Place>): string | null => attempt({ type: 'edit-place', ...target, changes });
  const hex = localToScale(place.hex, scale);
  const site = siteAt(editor.campaign, map.id, place.id);
  const sharers = placesIn(map, hex, scale);
  return (
    <section className="editor-section" aria-label="Place">
      {sharers.length > 1 && (
        <CaptionedSelect
          label={`Places in ${labelOfLocal(map, place.hex, scale)}`}
          value={place.id}
          options={recordsToOptions(sharers)}
          onChange={(itemId) => choose({ itemId, isNew: false })}
        />
      )}
      <CaptionedText
        label="Place name"
        value={place.name}
        hasFocusAtFirst={choices.isNew}
        onCommit={(name) => edit({ name: name.trim() })}
      />
      <div className="editor-pair">
        <CaptionedSelect label="Icon" value={place.kind} options={KINDS} onChange={(kind) => edit({ kind })} />
        <CaptionedSelect
          label="The players"
          value={place.secrecy}
          options={SECRECIES}
          onChange={(secrecy) => edit({ secrecy })}
        />
      </div>
      <Captioned caption="Referee’s notes">
        <LiveNote label="Referee’s notes" value={place.notes} onCommit={(notes) => edit({ notes })} />
      </Captioned>
      <OfferedButton
        id="open-place"
        label={site ? 'Open its rooms' : 'Give it rooms…'}
        icon={DoorOpen}
        keys={['o']}
        does={() => showPlace(site?.id ?? placeKey(target))}
      />
      <div className="row">
        <MoveAndDelete editor={editor} onDelete={{ type: 'delete-place', ...target }} />
        <OfferedButton
          id="another-place"
          label="Add another place in this hex"
          icon={Plus}
          does={() => addPlace(editor, hex)}
          look="icon"
        />
      </div>
    </section>
  );
}

function PlaceOptions({ editor }: ToolProps): ReactElement {
  const { map, choices, choose } = editor;
  const place = map.places[choices.itemId ?? ''];
  return (
    <>
      <fieldset className="editor-palette is-of-places" aria-label="Place to add">
        {KINDS.map(({ id, label }) => (
          <button
            key={id}
            type="button"
            aria-pressed={id === choices.placeKind}
            onClick={() => choose({ ...NOTHING_OPEN, placeKind: id })}
          >
            <PlaceIcon kind={id} />
            {label}
          </button>
        ))}
      </fieldset>
      <small>
        {place && choices.awaitsClick
          ? `Click where ${place.name} is to go.`
          : 'Click an empty hex to add one, or a place to edit it.'}
      </small>
      {place && <PlaceForm key={place.id} editor={editor} place={place} />}
    </>
  );
}

export const placesTool: Tool = {
  label: 'Places',
  title: 'Add places, bridges and fords',
  icon: Castle,
  key: 'p',
  Options: PlaceOptions,
  onMap: (editor) => ({
    onPick(hex) {
      const { map, scale, choices, choose } = editor;
      const moved = choices.awaitsClick && map.places[choices.itemId ?? ''];
      const [found] = placesIn(map, hex, scale);
      if (moved) {
        run({ type: 'move-place', mapId: map.id, placeId: moved.id, hex, scale });
        choose({ at: localOnMap(map, hex, scale), awaitsClick: false });
      } else if (found) {
        choose({ ...NOTHING_OPEN, itemId: found.id, at: found.hex });
      } else {
        addPlace(editor, hex);
      }
    },
  }),
};
