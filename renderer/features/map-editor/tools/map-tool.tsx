import { typedNumber } from '@shared/base/text/typed-number';
import { capitalised } from '@shared/base/text/wording';
import { mapToTextMapper } from '@shared/exchange/exporters/map-text-mapper';
import { SIDES, sizeOf } from '@shared/model/map/extent';
import { milesAtScale, withoutSecrets } from '@shared/model/map/hex-map';
import { nearestTerrainId } from '@shared/model/map/new-map';
import { localOnMap } from '@shared/model/world/world';
import { knownMap } from '@shared/views/players/known-map';
import { FileText, Image as ImageIcon, Map as MapIcon, ScanLine, Trash2 } from 'lucide-react';
import { type ReactElement, useMemo, useState } from 'react';
import { useActions } from '../../../actions/registry';
import { ActionButton } from '../../../components/action-button';
import { CaptionedSegments, CaptionedSelect, namesToOptions } from '../../../components/choice-controls';
import { FormField } from '../../../components/form';
import { CaptionedText } from '../../../components/inline-field';
import { exportFile } from '../../../export-file';
import { mapToPng } from '../../../map/picture/map-png';
import type { Scene } from '../../../map/sheet/scene';
import { underlayUrl } from '../../../map/underlay-url';
import { attempt, run } from '../../../store/campaign-store';
import { notify } from '../../../store/notices';
import type { Editor, Tool, ToolProps } from '../editor';
import { CLIMATES, terrainOptions } from '../fields';
import { OfferedButton, PartyHereButton } from '../tool-controls';

const CONTENTS = {
  whole: {
    name: 'Whole map',
    about: 'All the land and its places, found or not. No secret notes, hidden places or scan.',
    suffix: '',
  },
  players: { name: 'Players’ map', about: 'Only what the players know.', suffix: ' (players)' },
  secrets: { name: 'With secrets', about: 'Everything, for you alone.', suffix: ' (referee)' },
};
type Contents = keyof typeof CONTENTS;

/** A picture is for paper as much as for a screen, so it is always light. */
function sceneFor({ campaign, map, scale }: Editor, contents: Contents): Scene {
  const { terrains, party } = campaign;
  const look = { terrains, scale, theme: 'light' } as const;
  if (contents === 'secrets') return { ...look, map, underlayUrl: underlayUrl(map) };
  if (contents === 'whole') return { ...look, map: withoutSecrets(map) };
  return { ...look, ...knownMap(map, terrains, party.mapId === map.id ? party.lost : null), isPlayersMap: true };
}

async function exportPicture(scene: Scene, suggestedName: string): Promise<void> {
  const content = await mapToPng(scene).catch(() => null);
  if (content) await exportFile({ suggestedName, kind: 'png', content });
  else notify({ tone: 'problem', text: 'There was not enough memory to draw the picture.' });
}

function ExportSection({ editor }: ToolProps): ReactElement {
  const [contents, setContents] = useState<Contents>('whole');
  const [isDrawing, setIsDrawing] = useState(false);
  const suggestedName = editor.map.name + CONTENTS[contents].suffix;
  const exporting = (write: (scene: Scene) => void) => (): string | null => {
    const scene = sceneFor(editor, contents);
    if (scene.map.grid.rows.length === 0)
      return 'The players know nothing of this map yet. Lift some of its fog first.';
    write(scene);
    return null;
  };
  const picture = {
    id: 'export-map-png',
    label: 'Export the map as a PNG',
    icon: ImageIcon,
    blockedBy: isDrawing ? 'The picture is being drawn.' : undefined,
    does: exporting((scene) => {
      setIsDrawing(true);
      void exportPicture(scene, suggestedName).finally(() => setIsDrawing(false));
    }),
  };
  const text = {
    id: 'export-map-text',
    label: 'Export the map for Text Mapper',
    icon: FileText,
    does: exporting(({ map, terrains }) => {
      const content = mapToTextMapper(map, terrains, { hasSecrets: contents === 'secrets' });
      void exportFile({ suggestedName, kind: 'text', content });
    }),
  };
  useActions('Map editor', [picture, text]);
  return (
    <section className="editor-section" aria-label="Export">
      <CaptionedSegments
        caption="Export"
        label="What to export"
        value={contents}
        options={namesToOptions(CONTENTS)}
        onChange={(id) => setContents(id)}
      />
      <small>{CONTENTS[contents].about}</small>
      <div className="row editor-modes">
        <ActionButton action={{ ...picture, label: isDrawing ? 'Drawing…' : 'PNG…' }} />
        <ActionButton action={{ ...text, label: 'Text Mapper…' }} />
      </div>
    </section>
  );
}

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
