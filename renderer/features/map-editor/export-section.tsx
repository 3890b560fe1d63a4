import { mapToTextMapper } from '@shared/exporters/map-text-mapper';
import { knownMap } from '@shared/players/known-map';
import { playersMap } from '@shared/players/players-view';
import { FileText, Image as ImageIcon } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useActions } from '../../actions/registry';
import { ActionButton } from '../../components/action-button';
import { namesToOptions, Segmented } from '../../components/choice-controls';
import { exportFile } from '../../export-file';
import { mapToPng } from '../../map/picture/map-png';
import type { Scene } from '../../map/sheet/scene';
import { underlayUrl } from '../../map/underlay-url';
import { notify } from '../../store/notices';
import type { Editor, ToolProps } from './editor';

type Audience = 'referee' | 'players';
const AUDIENCES = namesToOptions({ referee: 'Everything', players: 'Players’ map' });

/** A picture is for paper as much as for a screen, so it is always light. */
function sceneFor({ campaign, map, scale }: Editor, audience: Audience): Scene {
  const { terrains, party } = campaign;
  if (audience === 'referee') return { map, terrains, scale, theme: 'light', underlayUrl: underlayUrl(map) };
  const known = party.mapId === map.id ? playersMap(campaign) : knownMap(map, terrains, []);
  return { ...known, scale, theme: 'light', isPlayersMap: true };
}

async function exportPicture(scene: Scene): Promise<void> {
  const { map, isPlayersMap } = scene;
  if (map.grid.rows.length === 0) {
    notify({ tone: 'problem', text: 'The players know nothing of this map yet. Lift some of its fog first.' });
    return;
  }
  const content = await mapToPng(scene).catch(() => null);
  if (content) await exportFile({ suggestedName: map.name + (isPlayersMap ? ' (players)' : ''), kind: 'png', content });
  else notify({ tone: 'problem', text: 'There was not enough memory to draw the picture.' });
}

export function ExportSection({ editor }: ToolProps): ReactElement {
  const { campaign, map } = editor;
  const [audience, setAudience] = useState<Audience>('referee');
  const [isDrawing, setIsDrawing] = useState(false);
  const picture = {
    id: 'export-map-png',
    label: 'Export the map as a PNG',
    icon: ImageIcon,
    blockedBy: isDrawing ? 'The picture is being drawn.' : undefined,
    does() {
      setIsDrawing(true);
      void exportPicture(sceneFor(editor, audience)).finally(() => setIsDrawing(false));
    },
  };
  const text = {
    id: 'export-map-text',
    label: 'Export the map for Text Mapper',
    icon: FileText,
    blockedBy: audience === 'players' ? 'Text Mapper text holds the whole map, secrets and all.' : undefined,
    does: () =>
      void exportFile({ suggestedName: map.name, kind: 'text', content: mapToTextMapper(map, campaign.terrains) }),
  };
  useActions('Map editor', [picture, text]);
  return (
    <section className="editor-section" aria-label="Export">
      <div className="row editor-spread">
        <span className="caption" aria-hidden>
          Export
        </span>
        <Segmented label="What to export" value={audience} options={AUDIENCES} onChange={(id) => setAudience(id)} />
      </div>
      <div className="row editor-modes">
        <ActionButton action={{ ...picture, label: isDrawing ? 'Drawing…' : 'PNG…' }} />
        <ActionButton action={{ ...text, label: 'Text Mapper…' }} />
      </div>
    </section>
  );
}
