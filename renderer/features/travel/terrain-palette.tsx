import type { Terrain } from '@shared/map/terrain';
import type { ReactElement } from 'react';
import { TerrainSwatch } from '../../map/terrain-swatch';
import { useTheme } from '../../store/preferences';

interface Props {
  terrains: Record<string, Terrain>;
  chosenId: string;
  onChoose(terrainId: string): void;
}

export function TerrainPalette({ terrains, chosenId, onChoose }: Props): ReactElement {
  const theme = useTheme();
  return (
    <fieldset className="map-float terrain-palette" aria-label="Terrain to paint">
      {Object.values(terrains)
        .sort((a, b) => a.order - b.order)
        .map((terrain) => (
          <button
            key={terrain.id}
            type="button"
            aria-pressed={terrain.id === chosenId}
            onClick={() => onChoose(terrain.id)}
          >
            <TerrainSwatch terrain={terrain} theme={theme} size={28} />
            <span className="clipped">{terrain.name}</span>
          </button>
        ))}
    </fieldset>
  );
}
