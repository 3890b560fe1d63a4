import { byStanding, type Cell, centreOf, isOnRim, patchesOf, RELIEF } from './cells';
import type { Chance } from './chance';

/** The standing among dry hexes at which each kind of high ground begins. */
const HILLS_FROM = 0.76;
const MOUNTAINS_FROM = 0.885;
const PEAKS_FROM = 0.972;

/** Tilts the land toward one side, and floods the lowest of it. */
function shapeCoast(cells: readonly Cell[], chance: Chance): void {
  const span = Math.sqrt(cells.length);
  const centre = centreOf(cells);
  const bearing = chance.fraction() * 2 * Math.PI;
  const bays = chance.field(span * 0.7, Math.max(2, Math.round(Math.log2(span)) - 1));
  for (const cell of cells) {
    const inland = (cell.x - centre.x) * Math.cos(bearing) + (cell.y - centre.y) * Math.sin(bearing);
    cell.height = (1.9 * inland) / span + 0.6 * bays(cell);
  }

  const seaShare = 0.16 + 0.1 * chance.fraction();
  const flooded: Cell[] = [];
  byStanding(
    cells,
    ({ height }) => height,
    (cell, standing) => {
      cell.height = standing - seaShare;
      // A map of one hex is all the land there is.
      if (cell.height < 0 && cells.length > 1) flooded.push(cell);
    },
  );
  for (const [rank, patch] of patchesOf(flooded).entries()) {
    const isSea = rank === 0 || (patch.length > 3 && patch.some(isOnRim));
    for (const cell of patch) cell.water = isSea ? 'sea' : 'lake';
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
  const uplift = new Float64Array((land.at(-1)?.index ?? 0) + 1);
  for (const cell of land) {
    const ridge = (1 - Math.abs(folds(cell))) ** 3;
    const inland = Math.min(1, 0.25 + 2.5 * cell.height);
    const lift = ridge * inland * (0.8 + 0.3 * vigour(cell)) + 0.1 * knolls(cell);
    uplift[cell.index] = lift;
    cell.height += 0.55 * lift;
  }
  byStanding(
    land,
    ({ index }) => uplift[index] ?? 0,
    (cell, standing) => {
      cell.relief = standingToRelief(standing);
    },
  );
  for (const cell of land) {
    const isFoothill = cell.neighbours.some(({ relief }) => relief >= RELIEF.mountains);
    if (isFoothill) cell.relief = Math.max(cell.relief, RELIEF.hills);
  }
}

export function shapeRelief(cells: readonly Cell[], chance: Chance): void {
  shapeCoast(cells, chance);
  raiseRanges(
    cells.filter(({ water }) => !water),
    chance,
  );
}
