import { type Terrain, terrainAtScale, terrainsInOrder } from '@shared/model/map/terrain';
import { Brush, PaintBucket, Pipette } from 'lucide-react';
import type { ReactElement } from 'react';
import { TerrainSwatch } from '../../../map/terrain-swatch';
import { run } from '../../../store/campaign-store';
import { useTheme } from '../../../store/preferences';
import type { Editor, Tool, ToolProps } from '../editor';
import { BrushSize, OfferedButton } from '../tool-controls';

const MODES = [
  { mode: 'brush', label: 'Brush', icon: Brush, keys: ['b'] },
  { mode: 'fill', label: 'Fill', icon: PaintBucket, keys: ['u'] },
  { mode: 'pick', label: 'Eyedropper', icon: Pipette, keys: ['i'] },
] as const;

const HINTS = {
  fill: 'Click a hex to repaint all of its terrain that touches it.',
  pick: 'Click a hex to take up its terrain.',
};

/** The first terrain stands in for one that has been deleted. */
export function chosenTerrain({ campaign, choices }: Editor): Terrain {
  const terrain = campaign.terrains[choices.terrainId] ?? terrainsInOrder(campaign)[0];
  if (!terrain) throw new Error('The campaign has no terrain.');
  return terrain;
}

function TerrainOptions({ editor }: ToolProps): ReactElement {
  const { campaign, choices, choose } = editor;
  const { terrainMode } = choices;
  const theme = useTheme();
  const chosen = chosenTerrain(editor);
  return (
    <>
      <div className="row editor-modes">
        {MODES.map(({ mode, label, icon, keys }) => (
          <OfferedButton
            key={mode}
            id={`terrain-${mode}`}
            label={label}
            icon={icon}
            keys={[...keys]}
            does={() => choose({ terrainMode: mode })}
            isPressed={mode === terrainMode}
          />
        ))}
      </div>
      <div className="editor-mode-detail">
        {terrainMode === 'brush' ? <BrushSize editor={editor} /> : <small>{HINTS[terrainMode]}</small>}
      </div>
      <fieldset className="editor-palette" aria-label="Terrain to paint">
        {terrainsInOrder(campaign).map((terrain) => (
          <button
            key={terrain.id}
            type="button"
            aria-pressed={terrain === chosen}
            onClick={() => choose({ terrainId: terrain.id, terrainMode: terrainMode === 'fill' ? 'fill' : 'brush' })}
          >
            <TerrainSwatch terrain={terrain} theme={theme} size={30} />
            <span className="clipped">{terrain.name}</span>
          </button>
        ))}
      </fieldset>
    </>
  );
}

export const terrainTool: Tool = {
  label: 'Terrain',
  title: 'Paint terrain',
  icon: Brush,
  key: 'b',
  Options: TerrainOptions,
  onMap(editor) {
    const { campaign, map, scale, choices, choose } = editor;
    const { id: terrainId, colour } = chosenTerrain(editor);
    const paint = { mapId: map.id, scale, terrainId };
    if (choices.terrainMode === 'fill') return { onPick: (hex) => run({ type: 'fill-terrain', hex, ...paint }) };
    if (choices.terrainMode === 'pick') {
      return {
        onPick(hex) {
          const picked = terrainAtScale(map.grid, hex, scale, campaign.terrains);
          choose({ terrainId: picked?.id ?? terrainId, terrainMode: 'brush' });
        },
      };
    }
    return {
      brush: { colour, isTerrain: true, radius: choices.radius },
      onPaint: (hexes) => run({ type: 'paint-terrain', hexes, ...paint }),
    };
  },
};
