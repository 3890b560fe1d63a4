import { type Hex, neighbours } from '../../base/hex/axial';
import type { Orientation } from '../../base/hex/layout';
import { localToScale } from '../../base/hex/region';
import { labelAtScale } from '../../model/map/hex-map';
import { terrainAtScale } from '../../model/map/terrain';
import { partyMap, type World } from '../../model/world/world';

/** In the order of `DIRECTIONS`. */
const COMPASS: Record<Orientation, string[]> = {
  flat: ['North', 'North-east', 'South-east', 'South', 'South-west', 'North-west'],
  pointy: ['North-west', 'North-east', 'East', 'South-east', 'South-west', 'West'],
};

export interface WayOut {
  id: string;
  label: string;
  /** At the scale that the map is shown at. */
  hex: Hex;
}

/** Staying in this local hex, and then each neighbour that is on the map. */
export function waysOut(world: World, from: Hex): WayOut[] {
  const map = partyMap(world);
  const { scale } = world.settings;
  const centre = localToScale(from, scale);
  const moves = neighbours(centre).flatMap((hex, index) => {
    const terrain = terrainAtScale(map.grid, hex, scale, world.terrains);
    if (!terrain) return [];
    const label = `${COMPASS[map.orientation][index]} to ${labelAtScale(map, hex, scale)}, ${terrain.name.toLowerCase()}`;
    return { id: `way-${index}`, label, hex };
  });
  return [{ id: 'stay', label: `Stay in ${labelAtScale(map, centre, scale)}`, hex: centre }, ...moves];
}
