import type { Hex } from '../../../base/hex/axial';
import type { Orientation } from '../../../base/hex/layout';
import type { HexMap, MapPath } from '../../../model/map/hex-map';
import { type Cell, hexesToCells, hexOf } from './cells';
import { seededChance } from './chance';
import { CLIMATES, growCover } from './cover';
import { labelFeatures, type NewLabel } from './labels';
import { type Namer, namerFor } from './names';
import { clearFarmland, foundSettlements, type NewPlace, placeAt, scatterSites } from './places';
import { shapeRelief } from './relief';
import { layRoads } from './roads';
import { runWaters } from './waters';

const SHORTEST_NAMED_RIVER = 6;

export type LandStage = 'relief' | 'waters' | 'cover' | 'towns' | 'roads' | 'names';

export interface LandRequest {
  seed: number;
  hexes: readonly Hex[];
  climate: HexMap['climate'];
  orientation: Orientation;
}

export interface Land {
  /** One for each of the hexes asked for, in their order. */
  terrainIds: string[];
  paths: Omit<MapPath, 'id'>[];
  places: NewPlace[];
  labels: NewLabel[];
}

/** A settlement on a river is a crossing already. */
function crossingsOn(roadCells: ReadonlySet<Cell>, namer: Namer): NewPlace[] {
  return [...roadCells]
    .filter(({ course, hasPlace }) => course && !hasPlace)
    .map((cell) =>
      cell.course === 'river'
        ? placeAt(cell, 'bridge', namer.wild(['* Bridge']))
        : placeAt(cell, 'ford', namer.wild(['* Ford'])),
    );
}

/** The same request always gives the same land. */
export function generateLand(
  { seed, hexes, climate: climateId, orientation }: LandRequest,
  onStage?: (stage: LandStage) => void,
): Land {
  onStage?.('relief');
  const chance = seededChance(seed);
  const climate = CLIMATES[climateId];
  const namer = namerFor(climateId, chance);
  const cells = hexesToCells(hexes, orientation);

  shapeRelief(cells, chance);
  onStage?.('waters');
  const courses = runWaters(cells, climate, chance);
  onStage?.('cover');
  growCover(cells, climate, chance);

  onStage?.('towns');
  const land = cells.filter(({ water }) => !water);
  const settlements = foundSettlements(land, chance);
  const settled = settlements.map(({ cell, kind }) => placeAt(cell, kind, namer.town()));
  clearFarmland(settlements, climate, chance);
  onStage?.('roads');
  const roads = layRoads(
    land,
    settlements.map(({ cell }) => cell),
  );
  onStage?.('names');
  const roadCells = new Set(roads.flatMap((road) => road.cells));
  const places = [...settled, ...crossingsOn(roadCells, namer), ...scatterSites(land, roadCells, namer, chance)];

  const paths = [...courses, ...roads].map(({ kind, cells: along }) => {
    const isNamed = kind === 'river' && along.length >= SHORTEST_NAMED_RIVER;
    return { name: isNamed ? namer.wild(['River *']) : '', kind, hexes: along.map(hexOf) };
  });
  return { terrainIds: cells.map(({ terrainId }) => terrainId), paths, places, labels: labelFeatures(cells, namer) };
}
