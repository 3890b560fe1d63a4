import { partyMap } from '@shared/model/world/ground';
import { Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { writtenKey } from '../../actions/key-names';
import { type UiAction, useActions } from '../../actions/registry';
import { ActionButton } from '../../components/action-button';
import { recordsToOptions, Select } from '../../components/choice-controls';
import { notify } from '../../store/notices';
import { show } from '../../store/view-store';
import { type Editor, NOTHING_OPEN, type ToolId, type ToolProps } from './editor';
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

export function EditorPanel({ editor }: ToolProps): ReactElement {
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
          options={recordsToOptions(Object.values(campaign.maps))}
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
