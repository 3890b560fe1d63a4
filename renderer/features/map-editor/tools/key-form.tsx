import type { Hex } from '@shared/base/hex/axial';
import { fogAt } from '@shared/model/map/fog';
import { type HexKey, keyAt, labelOfLocal } from '@shared/model/map/hex-map';
import { terrainAtScale } from '@shared/model/map/terrain-grid';
import { markedHex, placesIn } from '@shared/model/world/ground';
import type { ReactElement } from 'react';
import { CaptionedText } from '../../../components/captioned-fields';
import { attempt } from '../../../store/campaign-store';
import type { ToolProps } from '../editor';
import { TableFields } from '../fields';
import { PartyHereButton } from '../party-here-button';
import { PlaceIcon } from '../place-icon';

/** The key of one local hex. */
export function KeyForm({ editor, hex }: ToolProps & { hex: Hex }): ReactElement {
  const { campaign, map, scale, choose } = editor;
  const key = keyAt(map, hex);
  const edit = (changes: Partial<HexKey>): string | null => attempt({ type: 'edit-key', mapId: map.id, hex, changes });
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
                <small>{place.notes}</small>
              </span>
            </button>
          </li>
        ))}
      </ul>
      <CaptionedText
        label="Secret notes"
        placeholder="For you alone"
        isMultiline
        value={key.secretNotes}
        onCommit={(secretNotes) => edit({ secretNotes })}
      />
      <CaptionedText
        label="Public notes"
        placeholder="For the players, once they have been here"
        isMultiline
        value={key.publicNotes}
        onCommit={(publicNotes) => edit({ publicNotes })}
      />
      <TableFields
        campaign={campaign}
        tableIds={key.tableIds}
        otherwise="Area’s or terrain’s"
        onChange={(tableIds) => edit({ tableIds })}
      />
      <div className="row">
        <PartyHereButton editor={editor} hex={hex} />
      </div>
    </section>
  );
}
