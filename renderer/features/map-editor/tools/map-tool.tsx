import { typedNumber } from '@shared/base/text/typed-number';
import { capitalised } from '@shared/base/text/wording';
import { SIDES, sizeOf } from '@shared/model/map/extent';
import { milesAtScale } from '@shared/model/map/hex-map';
import { nearestTerrainId } from '@shared/model/map/new-map';
import { localOnMap } from '@shared/model/world/ground';
import { Map as MapIcon, ScanLine, Trash2 } from 'lucide-react';
import { type ReactElement, useMemo, useState } from 'react';
import { useActions } from '../../../actions/registry';
import { ActionButton } from '../../../components/action-button';
import { CaptionedSelect } from '../../../components/choice-controls';
import { FormField } from '../../../components/form-field';
import { CaptionedText } from '../../../components/inline-field';
import { attempt, run } from '../../../store/campaign-store';
import type { Tool, ToolProps } from '../editor';
import { ExportSection } from '../export-section';
import { CLIMATES, terrainOptions } from '../fields';
import { OfferedButton, PartyHereButton } from '../tool-controls';

function GrowSection({ editor: { campaign, map } }: ToolProps): ReactElement {
  const [count, setCount] = useState(map.madeAt === 'region' ? '2' : '8');
  const [chosenId, setChosenId] = useState('plains');
  const terrainId = nearestTerrainId(campaign.terrains, chosenId);
  const { grid, orientation, madeAt } = map;
  const size = useMemo(() => sizeOf({ grid, orientation, madeAt }), [grid, orientation, madeAt]);
  const actions = SIDES.map((side) => ({
    id: `grow-${side}`,
    side,
    label: `Grow the map ${side}`,
    does: { type: 'grow-map', mapId: map.id, side, count: typedNumber(count), terrainId } as const,
  }));
  useActions('Map editor', actions);
  return (
    <section className="editor-section" aria-label="Grow the map">
      <p>
        {size.columns} × {size.rows} hexes of {milesAtScale(map, madeAt)} miles.{' '}
        <small>Growing it changes no hex’s number.</small>
      </p>
      <div className="editor-pair">
        <FormField label="Hexes to add" value={count} onChange={setCount} />
        <CaptionedSelect
          label="New ground"
          value={terrainId}
          options={terrainOptions(campaign)}
          onChange={setChosenId}
        />
      </div>
      <div className="row editor-modes">
        {actions.map((action) => (
          <ActionButton key={action.id} action={{ ...action, label: capitalised(action.side) }} />
        ))}
      </div>
    </section>
  );
}

function MapOptions({ editor }: ToolProps): ReactElement {
  const { campaign, map, choices } = editor;
  const mapId = map.id;
  return (
    <>
      <div className="editor-named">
        <CaptionedText
          label="Map name"
          value={map.name}
          onCommit={(name) => attempt({ type: 'edit-map', mapId, changes: { name: name.trim() } })}
        />
        <CaptionedSelect
          label="Climate"
          value={map.climate}
          options={CLIMATES}
          onChange={(climate) => run({ type: 'edit-map', mapId, changes: { climate } })}
        />
      </div>
      <GrowSection editor={editor} />
      <ActionButton
        action={{
          label: 'Put a scanned map beneath…',
          icon: ScanLine,
          does: () => editor.choose({ toolId: 'numbers' }),
        }}
      />
      <ExportSection editor={editor} />
      <section className="editor-section" aria-label="The party">
        <small>
          The party is on {campaign.party.mapId === mapId ? 'this' : 'another'} map. To move it, click a hex first.
        </small>
        <div className="row editor-spread">
          <PartyHereButton editor={editor} hex={choices.at} />
          <OfferedButton id="delete-map" label="Delete map" icon={Trash2} does={{ type: 'delete-map', mapId }} />
        </div>
      </section>
    </>
  );
}

export const mapTool: Tool = {
  label: 'Map',
  title: 'Rename, grow, export or delete the map',
  icon: MapIcon,
  key: 'g',
  Options: MapOptions,
  onMap: ({ map, scale, choices, choose }) => ({
    onPick(hex) {
      if (choices.awaitsClick) run({ type: 'place-party', hex, scale, mapId: map.id });
      choose({ at: localOnMap(map, hex, scale), awaitsClick: false });
    },
  }),
};
