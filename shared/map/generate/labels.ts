import type { MapLabel } from '../hex-map';
import { bestFirst, type Cell, centreOf, distanceBetween, hexOf, isOnRim, patchesOf } from './cells';
import type { Namer } from './names';

export type NewLabel = Omit<MapLabel, 'id'>;

interface Feature {
  terrainIds: string[];
  forms: [string, ...string[]];
  leastHexes: number;
}

const FEATURES: Feature[] = [
  { terrainIds: ['sea'], forms: ['* Sea', 'Gulf of *', 'Sea of *'], leastHexes: 10 },
  {
    terrainIds: ['mountains', 'high-mountains', 'glacier'],
    forms: ['* Peaks', '* Range', '* Crags', '* Heights'],
    leastHexes: 5,
  },
  { terrainIds: ['forest', 'heavy-forest'], forms: ['* Wood', '* Forest', 'Forest of *'], leastHexes: 6 },
  { terrainIds: ['jungle'], forms: ['* Jungle', '* Wilds'], leastHexes: 8 },
  { terrainIds: ['sand-desert'], forms: ['* Sands', '* Waste'], leastHexes: 8 },
  { terrainIds: ['tundra'], forms: ['* Barrens', '* Waste'], leastHexes: 10 },
  { terrainIds: ['swamp'], forms: ['* Fens', '* Marsh', '* Mire'], leastHexes: 5 },
  { terrainIds: ['moor'], forms: ['* Moor', '* Heath'], leastHexes: 8 },
  { terrainIds: ['lake'], forms: ['Lake *', '* Water'], leastHexes: 5 },
];

const STEEPEST_DEGREES = 35;
const LEAST_SPACING = 4;
const LARGE_FROM_HEXES = 36;

/** Along the patch's longer axis, or level when it has none. */
function slantOf(patch: readonly Cell[]): number {
  const centre = centreOf(patch);
  let [across, down, skew] = [0, 0, 0];
  for (const { x, y } of patch) {
    across += (x - centre.x) ** 2;
    down += (y - centre.y) ** 2;
    skew += 2 * (x - centre.x) * (y - centre.y);
  }
  if (Math.hypot(across - down, skew) < 0.4 * (across + down)) return 0;
  const degrees = Math.round((Math.atan2(skew, across - down) * 90) / Math.PI);
  // Adding zero turns −0, which JSON cannot keep, into 0.
  return Math.max(-STEEPEST_DEGREES, Math.min(STEEPEST_DEGREES, degrees)) + 0;
}

/** A patch's hexes with the most room for lettering first: deep inside it, and clear of places and the sheet's edge. */
function roomiestFirst(patch: readonly Cell[]): Cell[] {
  const members = new Set(patch);
  const border = patch.filter((cell) => isOnRim(cell) || cell.neighbours.some((near) => !members.has(near)));
  const depths = new Map(border.map((cell) => [cell, 0]));
  for (const [cell, depth] of depths) {
    for (const near of cell.neighbours) if (members.has(near) && !depths.has(near)) depths.set(near, depth + 1);
  }
  const centre = centreOf(patch);
  const clear = patch.filter((cell) => !cell.hasPlace && !isOnRim(cell));
  return bestFirst(clear, (cell) => {
    const crowding = cell.neighbours.reduce(
      (sum, near) => sum + (near.hasPlace ? 2 : 0) + (near.course ? 0.4 : 0) + (isOnRim(near) ? 0.4 : 0),
      0,
    );
    return (depths.get(cell) ?? 0) - crowding - 0.15 * distanceBetween(cell, centre);
  });
}

/** Names the largest features of each kind. */
export function labelFeatures(cells: readonly Cell[], namer: Namer): NewLabel[] {
  const mostOfAKind = Math.ceil(Math.sqrt(cells.length) / 26);
  const labels: NewLabel[] = [];
  const anchors: Cell[] = [];
  for (const { terrainIds, forms, leastHexes } of FEATURES) {
    const patches = patchesOf(cells.filter(({ terrainId }) => terrainIds.includes(terrainId)));
    for (const patch of patches.filter(({ length }) => length >= leastHexes).slice(0, mostOfAKind)) {
      const isClear = (cell: Cell): boolean => anchors.every((other) => distanceBetween(cell, other) >= LEAST_SPACING);
      const anchor = roomiestFirst(patch).find(isClear);
      if (!anchor) continue;
      anchors.push(anchor);
      const nearby = patch.filter((cell) => distanceBetween(cell, anchor) <= 2 + Math.sqrt(patch.length) / 2);
      const size = patch.length >= LARGE_FROM_HEXES && !anchor.neighbours.some(isOnRim) ? 'large' : 'small';
      labels.push({ text: namer.wild(forms), hex: hexOf(anchor), size, degrees: slantOf(nearby) });
    }
  }
  return labels;
}
