import type { HexMap } from '../../../model/map/hex-map';
import { type Cell, RELIEF, standingsBy } from './cells';
import type { Chance } from './chance';

/** Terrains from the driest ground to the wettest, each with the standing at which it begins. */
type Bands = Record<string, number>;

export interface Climate {
  /** Beside a temperate land's 1. */
  rain: number;
  lakes: number;
  /** The share of the lowland that is marsh. */
  marsh: number;
  /** The share of the open lowland that is moor. */
  moor: number;
  /** The chance that a lowland hex beside a village is farmed. */
  farming: number;
  lowland: Bands;
  hills: Bands;
  peaks: Bands;
}

export const CLIMATES: Record<HexMap['climate'], Climate> = {
  temperate: {
    rain: 1,
    lakes: 1,
    marsh: 0.06,
    moor: 0.16,
    farming: 0.45,
    lowland: { scrub: 0, plains: 0.08, 'light-forest': 0.5, forest: 0.66, 'heavy-forest': 0.88 },
    hills: { hills: 0, 'wooded-hills': 0.6 },
    peaks: { 'high-mountains': 0 },
  },
  cold: {
    rain: 0.9,
    lakes: 1.8,
    marsh: 0.05,
    moor: 0.25,
    farming: 0.2,
    lowland: { tundra: 0, 'light-forest': 0.5, forest: 0.68, 'heavy-forest': 0.84 },
    hills: { hills: 0, 'wooded-hills': 0.68 },
    peaks: { 'high-mountains': 0, glacier: 0.45 },
  },
  arid: {
    rain: 0.45,
    lakes: 0.3,
    marsh: 0.01,
    moor: 0,
    farming: 0.2,
    lowland: { 'sand-desert': 0, 'rocky-desert': 0.38, scrub: 0.64, plains: 0.88 },
    hills: { badlands: 0, hills: 0.45 },
    peaks: { 'high-mountains': 0 },
  },
  tropical: {
    rain: 1.25,
    lakes: 1,
    marsh: 0.1,
    moor: 0,
    farming: 0.3,
    lowland: { scrub: 0, plains: 0.07, 'light-forest': 0.26, jungle: 0.4 },
    hills: { hills: 0, 'wooded-hills': 0.3 },
    peaks: { 'high-mountains': 0 },
  },
};

/** From 0 to 1: how much of a hex and its surroundings has water in it. */
function watered(cell: Cell): number {
  const wetNeighbours = cell.neighbours.filter(({ water, course }) => water || course).length;
  return (cell.course ? 0.5 : 0) + wetNeighbours / 12;
}

function terrainFor({ relief }: Cell, wetness: number, climate: Climate): string {
  if (relief === RELIEF.mountains) return 'mountains';
  const highBands = relief === RELIEF.peaks ? climate.peaks : climate.hills;
  const bands = relief === RELIEF.lowland ? climate.lowland : highBands;
  return Object.keys(bands).findLast((terrainId) => wetness >= (bands[terrainId] ?? 0)) ?? 'plains';
}

/** Moor takes the high, open parts of the lowland. */
function spreadMoors(land: readonly Cell[], climate: Climate, chance: Chance): void {
  const open = land.filter(({ terrainId }) => terrainId === 'plains' || terrainId === 'tundra');
  const bleak = chance.field(4 + 1.4 * land.length ** 0.25, 2);
  for (const [cell, standing] of standingsBy(open, (each) => bleak(each) + 0.6 * each.height)) {
    if (standing > 1 - climate.moor) cell.terrainId = 'moor';
  }
}

function spreadMarshes(land: readonly Cell[], climate: Climate, chance: Chance): void {
  const lowland = land.filter(({ relief }) => relief === RELIEF.lowland);
  const peat = chance.field(4 + 1.2 * land.length ** 0.25, 2);
  const sodden = (cell: Cell): number => peat(cell) + 0.7 * watered(cell) - 1.2 * cell.height;
  for (const [cell, standing] of standingsBy(lowland, sodden)) {
    if (standing > 1 - climate.marsh) cell.terrainId = 'swamp';
  }
}

/** Gives every hex its wild terrain. */
export function growCover(cells: readonly Cell[], climate: Climate, chance: Chance): void {
  for (const cell of cells) if (cell.water) cell.terrainId = cell.water;
  const land = cells.filter(({ water }) => !water);
  const rainfall = chance.field(3 + 2.2 * land.length ** 0.25, land.length > 5000 ? 4 : 2);
  // The drier the land, the more its green keeps to the rivers.
  const riverWeight = 0.12 / climate.rain ** 2.5;
  for (const [cell, wetness] of standingsBy(land, (each) => rainfall(each) + riverWeight * watered(each))) {
    cell.terrainId = terrainFor(cell, wetness, climate);
  }
  spreadMoors(land, climate, chance);
  spreadMarshes(land, climate, chance);
}
