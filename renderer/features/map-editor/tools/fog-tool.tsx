import { type FogState, fogStateSchema } from '@shared/model/map/fog';
import { CloudFog } from 'lucide-react';
import type { ReactElement } from 'react';
import { idsToOptions, Segmented } from '../../../components/choice-controls';
import { run } from '../../../store/campaign-store';
import type { Tool, ToolProps } from '../editor';
import { BrushSize, OfferedButton } from '../tool-controls';

const STATES: Record<FogState, { colour: string; meaning: string }> = {
  unknown: { colour: '#5c564d', meaning: 'Drag to hide hexes. They are blank on the players’ map.' },
  seen: { colour: '#b3a88f', meaning: 'Drag to show the players the terrain, as if seen from afar.' },
  visited: { colour: '#f0d58a', meaning: 'Drag to mark where they have been, and may read the public notes.' },
};

function FogOptions({ editor }: ToolProps): ReactElement {
  const state = editor.choices.fogState;
  return (
    <>
      <Segmented
        label="Fog to paint"
        value={state}
        options={idsToOptions(fogStateSchema.options)}
        onChange={(fogState) => editor.choose({ fogState })}
      />
      <small>{STATES[state].meaning}</small>
      <BrushSize editor={editor} />
      <div className="editor-section">
        <div className="row">
          <OfferedButton
            id="all-fog"
            label={`Mark the whole map ${state}`}
            does={{ type: 'set-all-fog', mapId: editor.map.id, state }}
          />
        </div>
      </div>
    </>
  );
}

export const fogTool: Tool = {
  label: 'Fog',
  title: 'Paint the fog',
  icon: CloudFog,
  key: 'f',
  Options: FogOptions,
  onMap: ({ map, scale, choices: { fogState, radius } }) => ({
    fog: 'veiled',
    brush: { colour: STATES[fogState].colour, radius },
    onPaint: (hexes) => run({ type: 'paint-fog', mapId: map.id, hexes, scale, state: fogState }),
  }),
};
