import { type Hex, packedHex, sameHex } from '@shared/base/hex/axial';
import { localToScale } from '@shared/base/hex/region';
import { fogAt } from '@shared/model/map/fog';
import { type HexKey, keyAt, labelOfLocal, milesAtScale } from '@shared/model/map/hex-map';
import { terrainAtScale } from '@shared/model/map/terrain';
import { localOnMap, markedHex, placesIn } from '@shared/model/world/world';
import { type KeyEntry, keyEntries, searchKeys } from '@shared/views/map/key';
import { plainNote } from '@shared/views/notes/plain-notes';
import { ScrollText } from 'lucide-react';
import { type KeyboardEvent, type ReactElement, useMemo, useRef, useState } from 'react';
import { useActions } from '../../../actions/registry';
import { Backlinks } from '../../../components/backlinks';
import { Captioned, Checkbox } from '../../../components/choice-controls';
import { DraftInput } from '../../../components/inline-field';
import { LiveNote } from '../../../components/live-note';
import { attempt } from '../../../store/campaign-store';
import type { Editor, Tool, ToolProps } from '../editor';
import { TableFields } from '../table-fields';
import { PartyHereButton, PlaceIcon } from '../tool-controls';

/** The key of one local hex. */
function KeyForm({ editor, hex }: ToolProps & { hex: Hex }): ReactElement {
  const { campaign, map, scale, choose } = editor;
  const key = keyAt(map, hex);
  const edit = (changes: Partial<HexKey>): string | null => attempt({ type: 'edit-key', mapId: map.id, hex, changes });
  const hasTable = Object.values(key.tableIds).some((id) => campaign.tables[id ?? '']);
  const facts = [
    terrainAtScale(map.grid, hex, 'local', campaign.terrains)?.name,
    fogAt(map, hex),
    scale === 'region' && markedHex(map, hex, 'local'),
  ];
  return (
    <section className="editor-section" aria-label="Hex key">
      <h2>
        {labelOfLocal(map, hex, scale)} <small>{facts.filter(Boolean).join(' · ')}</small>
      </h2>
      <ul className="editor-list" aria-label="Places in this hex">
        {placesIn(map, hex).map((place) => (
          <li key={place.id}>
            <button
              type="button"
              title="Edit this place"
              onClick={() => choose({ toolId: 'places', itemId: place.id })}
            >
              <PlaceIcon kind={place.kind} />
              <span className="editor-place-text">
                {place.name}
                <small>{plainNote(campaign, place.notes)}</small>
              </span>
            </button>
          </li>
        ))}
      </ul>
      <Captioned caption="Secret notes">
        <LiveNote
          label="Secret notes"
          placeholder="For you alone"
          value={key.secretNotes}
          onCommit={(secretNotes) => edit({ secretNotes })}
        />
      </Captioned>
      <Captioned caption="Public notes">
        <LiveNote
          label="Public notes"
          placeholder="For the players, once they have been here"
          value={key.publicNotes}
          onCommit={(publicNotes) => edit({ publicNotes })}
        />
      </Captioned>
      <Backlinks to={{ kind: 'hex', mapId: map.id, hex, scale: 'local' }} />
      <TableFields
        campaign={campaign}
        owner={key}
        map={map}
        otherwise="Area’s or terrain’s"
        onChange={(changes) => edit(hasTable ? changes : { ...changes, coversRegion: scale === 'region' })}
      />
      {hasTable && (scale === 'region' || key.coversRegion) && (
        <Checkbox
          label={`In all of the ${milesAtScale(map, 'region')}-mile hex`}
          isChecked={key.coversRegion ?? false}
          onChange={(coversRegion) => edit({ coversRegion })}
        />
      )}
      <div className="row">
        <PartyHereButton editor={editor} hex={hex} />
      </div>
    </section>
  );
}

const MOST_LISTED = 100;
const LETTERS_BEFORE_MATCH = 20;

/** The note that holds the first word sought, from a little before that word. */
function excerpt({ notes }: KeyEntry, query: string): string {
  const [word = ''] = query.trim().toLowerCase().split(/\s+/);
  const note = notes.find((each) => each.toLowerCase().includes(word)) ?? notes[0] ?? '';
  const start = Math.max(0, note.toLowerCase().indexOf(word) - LETTERS_BEFORE_MATCH);
  return `${start > 0 ? '…' : ''}${note.slice(start, start + 100)}`;
}

function entriesIn({ map, scale }: Editor, hex: Hex): KeyEntry[] {
  return keyEntries(map).filter((entry) => sameHex(localToScale(entry.hex, scale), hex));
}

function EntryList(props: ToolProps & { entries: KeyEntry[]; query: string; onOpen(hex: Hex): void }): ReactElement {
  const { editor, entries, query, onOpen } = props;
  return (
    <>
      <ul className="editor-list" aria-label="Keyed hexes">
        {entries.slice(0, MOST_LISTED).map((entry) => (
          <li key={packedHex(entry.hex)}>
            <button type="button" onClick={() => onOpen(entry.hex)}>
              <small>{labelOfLocal(editor.map, entry.hex, editor.scale)}</small>
              <span className="clipped">
                {entry.placeNames.join(', ')} <small>{excerpt(entry, query)}</small>
              </span>
            </button>
          </li>
        ))}
      </ul>
      {entries.length > MOST_LISTED && <small>And {entries.length - MOST_LISTED} more. Search to find them.</small>}
    </>
  );
}

function KeyOptions({ editor }: ToolProps): ReactElement {
  const { map, scale, choices, choose, centreOn } = editor;
  const [query, setQuery] = useState('');
  const search = useRef<HTMLInputElement>(null);
  const found = useMemo(() => searchKeys(map, query, scale), [map, query, scale]);
  const { at } = choices;
  const others = at ? entriesIn(editor, localToScale(at, scale)).filter(({ hex }) => !sameHex(hex, at)) : [];
  useActions('Map editor', [
    { id: 'search-key', label: 'Search the key', keys: ['/'], does: () => search.current?.select() },
  ]);

  function open(hex: Hex): void {
    choose({ at: hex });
    centreOn(hex);
    search.current?.blur();
  }

  function onKeyDown({ key }: KeyboardEvent): void {
    if (key === 'Enter' && found[0]) open(found[0].hex);
    if (key === 'Escape') search.current?.blur();
  }

  return (
    <>
      <DraftInput
        ref={search}
        type="search"
        label="Search the key"
        placeholder="Search notes, places and hex numbers"
        value={query}
        onChange={(typed) => {
          setQuery(typed);
          choose({ at: null });
        }}
        onKeyDown={onKeyDown}
      />
      {at && <KeyForm key={packedHex(at)} editor={editor} hex={at} />}
      {others.length > 0 && (
        <section className="editor-section">
          <h3>Elsewhere in this hex</h3>
          <EntryList editor={editor} entries={others} query="" onOpen={(hex) => choose({ at: hex })} />
        </section>
      )}
      <section className={at ? 'editor-section' : 'stack'}>
        {at && <h3>{query ? 'Found' : 'The whole key'}</h3>}
        {!at && !query && <small>Click a hex to write its key.</small>}
        {query && found.length === 0 && <small>Nothing matches. Try fewer letters.</small>}
        <EntryList editor={editor} entries={found} query={query} onOpen={open} />
      </section>
    </>
  );
}

export const keyTool: Tool = {
  label: 'Key',
  title: 'Write the hex key',
  icon: ScrollText,
  key: 'k',
  Options: KeyOptions,
  onMap: (editor) => ({
    showsAreas: true,
    onPick: (hex) => editor.choose({ at: entriesIn(editor, hex)[0]?.hex ?? localOnMap(editor.map, hex, editor.scale) }),
  }),
};
