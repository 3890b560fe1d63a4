import { bestFirst, byStanding, type Cell, RELIEF } from './cells';
import type { Chance } from './chance';
import type { Climate } from './climates';

/** From 0 to 1: how much of a hex and its surroundings has water in it. */
function watered(cell: Cell): number {
  const wetNeighbours = cell.neighbours.filter(({ water, course }) => water || course).length;
  return (cell.course ? 0.5 : 0) + wetNeighbours / 12;
}

function terrainFor({ relief }: Cell, wetness: number, climate: Climate): string {
  if (relief === RELIEF.mountains) return 'mountains';
  const highBands = relief === RELIEF.peaks ? climate.peaks : climate.hills;
  const bands = relief === RELIEF.lowland ? climate.lowland : highBands;
  return bands.findLast(([from]) => wetness >= from)?.[1] ?? 'plains';
}

function spreadMarshes(land: readonly Cell[], climate: Climate, chance: Chance): void {
  const lowland = land.filter(({ relief }) => relief === RELIEF.lowland);
  const sodden = chance.field(4 + 1.2 * land.length ** 0.25, 2);
  const wettest = bestFirst(lowland, (cell) => sodden(cell) + 0.7 * watered(cell) - 1.2 * cell.height);
  for (const cell of wettest.slice(0, Math.round(lowland.length * climate.marsh))) cell.terrainId = 'swamp';
}

/** Gives every hex its wild terrain. */
export function growCover(cells: readonly Cell[], climate: Climate, chance: Chance): void {
  for (const cell of cells) if (cell.water) cell.terrainId = cell.water;
  const land = cells.filter(({ water }) => !water);
  const rainfall = chance.field(3 + 2.2 * land.length ** 0.25, land.length > 5000 ? 4 : 2);
  // The drier the land, the more its green keeps to the rivers.
  const riverWeight = 0.12 / climate.rain ** 2.5;
  byStanding(
    land,
    (cell) => rainfall(cell) + riverWeight * watered(cell),
    (cell, wetness) => {
      cell.terrainId = terrainFor(cell, wetness, climate);
    },
  );
  spreadMarshes(land, climate, chance);
}
