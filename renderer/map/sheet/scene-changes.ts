import { type Hex, packedHex } from '@shared/base/hex/axial';
import { oldestFirst } from '@shared/base/oldest-first';
import { remembered } from '@shared/base/remembered';
import type { Area, HexMap } from '@shared/model/map/hex-map';
import { cellToHex, type TerrainGrid } from '@shared/model/map/terrain';
import type { Rectangle } from '../geometry/rectangle';
import type { Lettering } from '../lettering/lettering';
import type { Courses, Scene } from './scene';

/** The hexes whose symbols differ, in rows laid out like the grid's. Past the end of a row, every symbol is ".". */
function changedCells(grid: TerrainGrid, before: readonly string[], after: readonly string[]): Hex[] {
  const hexes: Hex[] = [];
  for (let row = 0; row < Math.max(before.length, after.length); row++) {
    const [earlier = '', later = ''] = [before[row], after[row]];
    if (earlier === later) continue;
    for (let column = 0; column < Math.max(earlier.length, later.length); column++) {
      const isSame = (earlier[column] ?? '.') === (later[column] ?? '.');
      if (!isSame) hexes.push(cellToHex(grid.left + column, grid.top + row));
    }
  }
  return hexes;
}

/** The hexes whose terrain differs. Null when the grids have different shapes or legends and cannot be compared. */
export function changedTerrain(before: TerrainGrid, after: TerrainGrid): Hex[] | null {
  if (before.left !== after.left || before.top !== after.top || before.rows.length !== after.rows.length) return null;
  const keepsSymbols = Object.entries(before.legend).every(([symbol, id]) => (after.legend[symbol] ?? id) === id);
  return keepsSymbols ? changedCells(after, before.rows, after.rows) : null;
}

/** By value as well as by identity, because the players' window is sent a fresh copy of everything each time. */
export function isSame(a: unknown, b: unknown): boolean {
  return a === b || JSON.stringify(a) === JSON.stringify(b);
}

/** What is in one list and not in the other. */
function unmatched<Item>(before: readonly Item[], after: readonly Item[], signature: (item: Item) => unknown): Item[] {
  const [earlier, later] = [new Set(before.map(signature)), new Set(after.map(signature))];
  return [
    ...before.filter((item) => !later.has(signature(item))),
    ...after.filter((item) => !earlier.has(signature(item))),
  ];
}

/** Nothing drawn for the one can stand in for the other, even for a moment. */
export function isAnotherSheet(a: Scene, b: Scene): boolean {
  const isSameMap = a.map.id === b.map.id && a.map.orientation === b.map.orientation;
  return !isSameMap || a.scale !== b.scale || a.theme !== b.theme || a.isPlayersMap !== b.isPlayersMap;
}

/** The hexes whose terrain or veil differs, or null when it may be any of them. */
export function changedGround(before: Scene, after: Scene): Hex[] | null {
  if (before.fog !== after.fog || !isSame(before.terrains, after.terrains)) return null;
  const { grid, fog } = after.map;
  const repainted = before.map.grid === grid ? [] : changedTerrain(before.map.grid, grid);
  if (!repainted || after.fog !== 'veiled' || before.map.fog === fog) return repainted;
  return repainted.concat(changedCells(grid, before.map.fog, fog));
}

export function shownAreas({ map, showsAreas }: Scene): Area[] {
  return showsAreas ? oldestFirst(map.areas) : [];
}

const hexesOfKeys = remembered((keys: Scene['map']['keys']) => Object.values(keys).map(({ hex }) => hex));

export function keyedHexes({ map, showsKeys }: Scene): readonly Hex[] {
  return showsKeys ? hexesOfKeys(map.keys) : [];
}

function changedAreas(before: Area[], after: Area[]): Hex[] {
  const ids = new Set([...before, ...after].map(({ id }) => id));
  return [...ids].flatMap((id) => {
    const [earlier, later] = [before, after].map((areas) => areas.find((area) => area.id === id));
    if (earlier === later) return [];
    if (earlier && later && earlier.colour === later.colour) return unmatched(earlier.hexes, later.hexes, packedHex);
    return [earlier, later].flatMap((area) => area?.hexes ?? []);
  });
}

/** The hexes that have gained or lost an area's tint or a key's mark. */
export function changedMarkings(before: Scene, after: Scene): Hex[] {
  const keepsKeys = before.map.keys === after.map.keys && before.showsKeys === after.showsKeys;
  const keyed = keepsKeys ? [] : unmatched(keyedHexes(before), keyedHexes(after), packedHex);
  return keyed.concat(changedAreas(shownAreas(before), shownAreas(after)));
}

export function keepsCourses(before: HexMap, after: HexMap): boolean {
  return (
    before.orientation === after.orientation && isSame(before.paths, after.paths) && isSame(before.places, after.places)
  );
}

/** Apart from its courses, whether all that decides the lettering is as it was. */
export function keepsNames(before: Scene, after: Scene): boolean {
  const keepsAreas =
    before.showsAreas === after.showsAreas && (!after.showsAreas || before.map.areas === after.map.areas);
  return keepsAreas && before.showsKeys === after.showsKeys && isSame(before.map.labels, after.map.labels);
}

/** Where paths have come, gone or shifted. A new place or junction bends the paths that were already there. */
export function changedCourses(before: Courses, after: Courses): Rectangle[] {
  if (before === after) return [];
  const changed = unmatched(before.all, after.all, ({ kind, points }) => {
    return `${kind} ${points.length} ${points.reduce((sum, { x, y }, index) => sum + (x * Math.PI + y) * (index + 1), 0)}`;
  });
  return changed.map(({ bounds }) => bounds);
}

/** Where names and icons have come, gone or been pushed aside. */
export function changedLettering(before: Lettering, after: Lettering): Rectangle[] {
  if (before === after) return [];
  const icons = unmatched(before.icons, after.icons, (icon) => JSON.stringify(icon));
  const names = unmatched(before.names, after.names, (name) => JSON.stringify(name));
  return [...icons, ...names.flatMap(({ runs }) => runs)].map(({ box }) => box);
}
