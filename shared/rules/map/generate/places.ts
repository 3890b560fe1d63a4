import type { Place, PlaceKind } from '../../../model/map/hex-map';
import { bestFirst, type Cell, hexOf, isNearRim, isOnRim, RELIEF, spacedOut } from './cells';
import type { Chance } from './chance';
import type { Climate } from './cover';
import type { Namer } from './names';

export type NewPlace = Omit<Place, 'id'>;

export interface Settlement {
  cell: Cell;
  kind: 'city' | 'town' | 'village';
}

const LIVELIHOOD: Record<string, number> = {
  plains: 1,
  'light-forest': 0.8,
  scrub: 0.5,
  hills: 0.5,
  forest: 0.3,
  swamp: -1,
  'sand-desert': -0.5,
};

function appeal(cell: Cell): number {
  const isOnShore = cell.neighbours.some(({ water }) => water);
  const water = (cell.course === 'river' ? 0.7 : 0) + (cell.course === 'stream' ? 0.3 : 0) + (isOnShore ? 0.4 : 0);
  return (LIVELIHOOD[cell.terrainId] ?? 0) + water - (isOnRim(cell) ? 2 : 0) - (isNearRim(cell) ? 0.5 : 0);
}

/** The best sites become the largest settlements. A large map is settled more thinly, which leaves it some wilds. */
export function foundSettlements(land: readonly Cell[], chance: Chance): Settlement[] {
  const count = Math.ceil(0.36 * land.length ** 0.56);
  const spacing = Math.max(2.5, 0.7 * Math.sqrt(land.length / count));
  const habitable = land.filter(({ relief }) => relief <= RELIEF.hills);
  const sites = bestFirst(habitable, (cell) => appeal(cell) + 0.8 * chance.fraction());
  const cells = spacedOut(sites, count, spacing);
  const cities = spacedOut(cells, Math.round(cells.length / 14), spacing * 3);
  const towns = spacedOut(cells, cities.length + Math.ceil(cells.length / 5), spacing * 1.7);
  return cells.map((cell) => {
    if (cities.includes(cell)) return { cell, kind: 'city' };
    return { cell, kind: towns.includes(cell) ? 'town' : 'village' };
  });
}

export function clearFarmland(settlements: readonly Settlement[], climate: Climate, chance: Chance): void {
  for (const { cell, kind } of settlements) {
    const share = climate.farming * (kind === 'village' ? 1 : 2);
    const fields = cell.neighbours.filter(({ terrainId }) => terrainId !== 'swamp' && chance.fraction() < share);
    for (const field of [cell, ...fields]) {
      if (!field.water && field.relief === RELIEF.lowland) field.terrainId = 'farmland';
    }
  }
}

export function placeAt(cell: Cell, kind: PlaceKind, name: string, secrecy: Place['secrecy'] = 'known'): NewPlace {
  cell.hasPlace = true;
  return { name, kind, hex: hexOf(cell), notes: '', secrecy };
}

interface Site {
  kind: PlaceKind;
  secrecy: Place['secrecy'];
  forms: [string, ...string[]];
}

const RUIN: Site = { kind: 'ruin', secrecy: 'unknown', forms: ['Ruins of *', 'Fallen *', '* Barrows', 'Lost *'] };
const LAIR: Site = { kind: 'lair', secrecy: 'hidden', forms: ['* Den', '* Hollow', '* Pit', '* Warren'] };
const CAVE: Site = { kind: 'cave', secrecy: 'hidden', forms: ['* Caves', '* Deep'] };
const MINE: Site = { kind: 'mine', secrecy: 'unknown', forms: ['* Mine', '* Delving'] };
const TOWER: Site = { kind: 'tower', secrecy: 'unknown', forms: ['* Tower', '* Watch'] };
const STONES: Site = { kind: 'stones', secrecy: 'unknown', forms: ['* Stones', '* Ring'] };
const SHRINE: Site = { kind: 'temple', secrecy: 'unknown', forms: ['Shrine of *', '* Fane'] };

/** Ruins, lairs and the like, away from the roads and from other places. */
export function scatterSites(
  land: readonly Cell[],
  roads: ReadonlySet<Cell>,
  namer: Namer,
  chance: Chance,
): NewPlace[] {
  const count = Math.ceil(0.22 * land.length ** 0.56);
  const isLonely = (cell: Cell): boolean => !roads.has(cell) && !cell.hasPlace && !cell.course && !isOnRim(cell);
  const remoteness = (cell: Cell): number =>
    chance.fraction() - cell.neighbours.filter((near) => near.hasPlace || roads.has(near) || isOnRim(near)).length;
  const spacing = Math.max(2.5, 0.5 * Math.sqrt(land.length / count));
  return spacedOut(bestFirst(land.filter(isLonely), remoteness), count, spacing).map((cell, index) => {
    const others = cell.relief === RELIEF.lowland ? ([STONES, SHRINE, TOWER] as const) : ([CAVE, MINE, TOWER] as const);
    const { kind, forms, secrecy } = [RUIN, LAIR][index % 4] ?? chance.among(others);
    return placeAt(cell, kind, namer.wild(forms), secrecy);
  });
}
