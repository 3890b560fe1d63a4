import { mapToTextMapper } from '@shared/exchange/exporters/map-text-mapper';
import { withoutSecrets } from '@shared/model/map/without-secrets';
import { knownMap } from '@shared/views/players/known-map';
import { FileText, Image as ImageIcon } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useActions } from '../../actions/registry';
import { ActionButton } from '../../components/action-button';
import { CaptionedSegments, namesToOptions } from '../../components/choice-controls';
import { exportFile } from '../../export-file';
import { mapToPng } from '../../map/picture/map-png';
import type { Scene } from '../../map/sheet/scene';
import { underlayUrl } from '../../map/underlay-url';
import { notify } from '../../store/notices';
import type { Editor, ToolProps } from './editor';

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
function sceneFor({ campaign: { terrains, party }, map, scale }: Editor, contents: Contents): Scene {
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

export function ExportSection({ editor }: ToolProps): ReactElement {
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
