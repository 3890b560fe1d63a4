import type { Hex } from '../../../base/hex/axial';
import type { Orientation } from '../../../base/hex/layout';
import type { HexMap, MapPath } from '../../../model/map/hex-map';
import { type Cell, centreOf, hexesToCells, hexOf, isOnRim, patchesOf, RELIEF, standingsBy } from './cells';
import { type Chance, seededChance } from './chance';
import { CLIMATES, growCover } from './cover';
import { labelFeatures, type NewLabel } from './labels';
import { type Namer, namerFor } from './names';
import { clearFarmland, foundSettlements, type NewPlace, placeAt, scatterSites } from './places';
import { layRoads } from './roads';
import { runWaters } from './waters';

/** The standing among dry hexes at which each kind of high ground begins. */
const HILLS_FROM = 0.76;
const MOUNTAINS_FROM = 0.885;
const PEAKS_FROM = 0.972;
/** Any less water than this, apart from the sea itself, would be a puddle at the edge of the sheet. */
const SMALLEST_INLET = 6;

/** Tilts the land toward one side, and floods the lowest of it. */
function shapeCoast(cells: readonly Cell[], chance: Chance): void {
  const span = Math.sqrt(cells.length);
  const centre = centreOf(cells);
  const bearing = chance.fraction() * 2 * Math.PI;
  const bays = chance.field(span * 0.7, Math.max(2, Math.round(Math.log2(span)) - 1));
  const tilted = (cell: Cell): number => {
    const inland = (cell.x - centre.x) * Math.cos(bearing) + (cell.y - centre.y) * Math.sin(bearing);
    return (1.9 * inland) / span + 0.6 * bays(cell);
  };
  const seaShare = 0.16 + 0.1 * chance.fraction();
  for (const [cell, standing] of standingsBy(cells, tilted)) cell.height = standing - seaShare;

  // A map of one hex is all the land there is.
  const flooded = cells.length > 1 ? cells.filter(({ height }) => height < 0) : [];
  for (const [rank, patch] of patchesOf(flooded).entries()) {
    if (rank > 0 && patch.length < SMALLEST_INLET) continue;
    const water = rank === 0 || patch.some(isOnRim) ? 'sea' : 'lake';
    for (const cell of patch) cell.water = water;
  }
}

function standingToRelief(standing: number): number {
  return [HILLS_FROM, MOUNTAINS_FROM, PEAKS_FROM].filter((from) => standing >= from).length;
}

/** Ranges follow the lines along which a field crosses zero, so they come in chains and not in blots. */
function raiseRanges(land: readonly Cell[], chance: Chance): void {
  const rangeSpacing = 6 + 3.6 * land.length ** 0.25;
  const folds = chance.field(rangeSpacing * 1.3, 2);
  const vigour = chance.field(rangeSpacing, 1);
  const knolls = chance.field(4.5, 2);
  const uplift = (cell: Cell): number => {
    const ridge = (1 - Math.abs(folds(cell))) ** 3;
    const inland = Math.min(1, 0.25 + 2.5 * cell.height);
    return ridge * inland * (0.8 + 0.3 * vigour(cell)) + 0.1 * knolls(cell);
  };
  for (const [cell, standing] of standingsBy(land, uplift)) {
    cell.relief = standingToRelief(standing);
    cell.roughness = chance.fraction();
    cell.height += 0.55 * standing ** 3;
  }
  for (const cell of land) {
    const isFoothill = cell.neighbours.some(({ relief }) => relief >= RELIEF.mountains);
    if (isFoothill) cell.relief = Math.max(cell.relief, RELIEF.hills);
  }
}

function shapeRelief(cells: readonly Cell[], chance: Chance): void {
  shapeCoast(cells, chance);
  raiseRanges(
    cells.filter(({ water }) => !water),
    chance,
  );
}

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
