import type { Scale } from '@shared/hex/region';
import type { HexMap } from '@shared/map/hex-map';
import type { Terrain } from '@shared/map/terrain';
import type { Theme } from '../art/palette';

/** All that the printed sheet shows. The party, its route and the cursor lie on top of it. */
export interface Scene {
  map: HexMap;
  terrains: Record<string, Terrain>;
  scale: Scale;
  theme: Theme;
}

/** True when the two differ, if at all, only in the terrain of their hexes. */
export function sameButForGrid(a: Scene, b: Scene): boolean {
  const keys = Object.keys(a.map) as (keyof HexMap)[];
  const sameMap = keys.every((key) => key === 'grid' || a.map[key] === b.map[key]);
  return sameMap && a.terrains === b.terrains && a.scale === b.scale && a.theme === b.theme;
}
