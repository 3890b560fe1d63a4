import { oldestFirst } from '@shared/base/oldest-first';
import { tokenAt } from '../../map/overlay/overlay';
import './map-editor.css';
import type { Hex } from '@shared/base/hex/axial';
import { localToScale, type Scale } from '@shared/base/hex/region';
import type { Campaign } from '@shared/model/campaign/campaign';
import { terrainIdAt } from '@shared/model/map/terrain';
import { partyMap } from '@shared/model/world/world';
import { Plus, Users } from 'lucide-react';
import { type ReactElement, useEffect, useMemo, useRef, useState } from 'react';
import { writtenKey } from '../../actions/key-names';
import { type UiAction, useActions } from '../../actions/registry';
import { ActionButton } from '../../components/action-button';
import { recordsToOptions, Select } from '../../components/choice-controls';
import { MapControls } from '../../components/map-controls';
import { MapView } from '../../map/map-view';
import type { MapViewHandle } from '../../map/map-view-props';
import { underlayUrl } from '../../map/underlay-url';
import { notify } from '../../store/notices';
import { useTheme } from '../../store/preferences';
import { show, useView } from '../../store/view-store';
import { type Choices, type Editor, NOTHING_OPEN, type ToolId, type ToolProps } from './editor';
import { NewMapDialog } from './new-map-dialog';
import { OfferedButton } from './tool-controls';
import { TOOLS } from './tools/tools';

/** Travel always shows the party's map, so leaving another says where that one has gone. */
function leaveEditor({ campaign, map }: Editor): void {
  show({ isEditingMap: false, mapId: null, hex: null });
  const { id, name } = partyMap(campaign);
  if (id === map.id) return;
  const text = `The party is still on “${name}”. To play on “${map.name}”, choose it under Edit map and bring the party.`;
  notify({ tone: 'done', text });
}

function ToolButtons({ editor: { choices, choose } }: ToolProps): ReactElement {
  const actions = (Object.keys(TOOLS) as ToolId[]).map((toolId) => ({
    id: `tool-${toolId}`,
    toolId,
    label: TOOLS[toolId].title,
    keys: [TOOLS[toolId].key],
    does: () => choose({ ...NOTHING_OPEN, toolId, terrainMode: 'brush' }),
  }));
  useActions('Map tools', actions);
  return (
    <fieldset className="editor-tools" aria-label="Tools">
      {actions.map(({ toolId, does }) => {
        const { label, title, icon: Icon, key } = TOOLS[toolId];
        return (
          <button
            key={toolId}
            type="button"
            aria-pressed={toolId === choices.toolId}
            aria-keyshortcuts={key}
            title={title}
            onClick={does}
          >
            <Icon size={18} strokeWidth={1.6} aria-hidden />
            {label}
            <kbd aria-hidden>{writtenKey(key)}</kbd>
          </button>
        );
      })}
    </fieldset>
  );
}

function EditorPanel({ editor }: ToolProps): ReactElement {
  const { campaign, map, choices, choose } = editor;
  const [isMakingMap, setIsMakingMap] = useState(false);
  const { Options } = TOOLS[choices.toolId];
  const showMap = (mapId: string): void => show({ mapId, hex: null });
  const done: UiAction = { id: 'leave-editor', label: 'Done', keys: ['Escape'], does: () => leaveEditor(editor) };
  const cancel = { id: 'cancel-click', label: 'Cancel', keys: ['Escape'], does: () => choose({ awaitsClick: false }) };
  // The first action with a key takes it, so Escape ends a line or a move before it leaves.
  useActions('Map editor', choices.awaitsClick ? [cancel, done] : [done]);

  function showNewMap(mapId: string): void {
    showMap(mapId);
    requestAnimationFrame(editor.fitMap);
  }

  return (
    <aside className="editor-panel" aria-label="Map editor">
      <h1 className="visually-hidden">Map editor</h1>
      <header className="row">
        <Select
          className="grows is-quiet editor-title"
          label="Map to edit"
          value={map.id}
          options={recordsToOptions(oldestFirst(campaign.maps))}
          onChange={showMap}
        />
        <OfferedButton
          id="new-map"
          label="New map"
          icon={Plus}
          keys={['w']}
          does={() => setIsMakingMap(true)}
          look="icon"
        />
        <ActionButton look="primary" action={done} />
      </header>
      <ToolButtons editor={editor} />
      <div className="pane editor-options">
        <Options key={map.id} editor={editor} />
      </div>
      {isMakingMap && <NewMapDialog campaign={campaign} onMade={showNewMap} onClose={() => setIsMakingMap(false)} />}
    </aside>
  );
}

/** Over a map that is not the party's: where the party is, and the way to bring it here. */
function PartyElsewhere({ editor: { campaign, choices, choose } }: ToolProps): ReactElement {
  const isBringing = choices.toolId === 'map' && choices.awaitsClick;
  const bring = (): void => choose({ ...NOTHING_OPEN, toolId: 'map', awaitsClick: !isBringing });
  return (
    <section className="floats row map-float map-hint" aria-label="The party’s map">
      <p aria-live="polite">
        {isBringing ? 'Click the hex where the party arrives.' : `The party is on “${partyMap(campaign).name}”.`}
      </p>
      <OfferedButton id="bring-party" label="Bring the party here" icon={Users} does={bring} isPressed={isBringing} />
    </section>
  );
}

const FIRST_CHOICES: Omit<Choices, 'toolId'> = {
  ...NOTHING_OPEN,
  terrainId: 'forest',
  terrainMode: 'brush',
  radius: 0,
  pathKind: 'road',
  placeKind: 'village',
  fogState: 'seen',
  areaId: null,
};

export function MapEditor({ campaign }: { campaign: Campaign }): ReactElement {
  const mapId = useView((view) => view.mapId);
  const linkedHex = useView((view) => view.hex);
  // The map may have been deleted, or its making undone.
  const map = campaign.maps[mapId ?? ''] ?? partyMap(campaign);
  const { scale } = campaign.settings;
  const theme = useTheme();
  const view = useRef<MapViewHandle>(null);
  const [pointed, setPointed] = useState<{ hex: Hex; scale: Scale } | null>(null);
  const [chosen, setChosen] = useState<Choices & { mapId: string }>({
    ...FIRST_CHOICES,
    toolId: useView.getState().mapTool,
    mapId: map.id,
  });
  useEffect(() => show({ mapTool: 'terrain' }), []);
  if (chosen.mapId !== map.id) setChosen({ ...chosen, ...NOTHING_OPEN, mapId: map.id });

  useEffect(() => {
    if (!linkedHex) return;
    setChosen((before) => ({ ...before, ...NOTHING_OPEN, toolId: 'key', at: linkedHex }));
    // The map view takes its first camera when it is measured, which is after the first frame.
    let frame = requestAnimationFrame(() => {
      frame = requestAnimationFrame(() => view.current?.centreOn(linkedHex));
    });
    return () => cancelAnimationFrame(frame);
  }, [linkedHex]);

  const at = chosen.at && terrainIdAt(map.grid, chosen.at) ? chosen.at : null;
  const editor: Editor = {
    campaign,
    map,
    scale,
    choices: { ...chosen, at },
    choose: (changes) => setChosen((before) => ({ ...before, ...changes })),
    centreOn: (hex) => view.current?.centreOn(hex),
    fitMap: () => view.current?.fitMap(),
  };

  const { position } = campaign.party;
  const isPartyHere = campaign.party.mapId === map.id;
  const party = useMemo(
    () => (isPartyHere ? tokenAt(position, map.milesPerHex) : null),
    [isPartyHere, position, map.milesPerHex],
  );

  return (
    <div className="map-editor">
      <div className="map-pane editor-map">
        <MapView
          ref={view}
          map={map}
          terrains={campaign.terrains}
          scale={scale}
          theme={theme}
          party={party}
          selected={at && localToScale(at, scale)}
          showsKeys
          underlayUrl={underlayUrl(map)}
          onPoint={(under) => setPointed(under && { hex: under, scale })}
          {...TOOLS[chosen.toolId].onMap(editor)}
        />
        {!isPartyHere && <PartyElsewhere editor={editor} />}
        <MapControls
          view={view}
          map={map}
          campaign={campaign}
          pointed={pointed?.scale === scale ? pointed.hex : null}
        />
      </div>
      <EditorPanel editor={editor} />
    </div>
  );
}
