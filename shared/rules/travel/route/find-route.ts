import { DIRECTIONS, type Hex, hexDistance, neighbours, sameHex } from '../../../base/hex/axial';
import { LOCAL_HEXES_ACROSS_REGION, regionToCentre, type Scale, scaleToLocals } from '../../../base/hex/region';
import { refuse } from '../../../base/refusal';
import { labelAtScale } from '../../../model/map/hex-map';
import { cellToHex, rowIndex, type Terrain, type TerrainGrid, terrainIdAt } from '../../../model/map/terrain';
import type { Position } from '../../../model/travel/travel-state';
import { partyMap, terrainAt, type World } from '../../../model/world/world';
import { legsAlong, pointsOf } from '../day/legs';
import { partyPace } from '../day/pace';
import type { StepCosts } from './step-cost';

/** In a cell of the field: its cost depends on the side from which it is entered. */
const ASK = -1;

/** The map as one flat array of costs, with a border that cannot be entered so that a search needs no bounds. */
interface CostField {
  points: Float64Array;
  /** The dearest ordinary step that can be taken at all. */
  mostPoints: number;
  width: number;
  /** The axial q of the first column, and the grid row of the first row. */
  left: number;
  top: number;
  cellOf(hex: Hex): number;
  hexOf(cell: number): Hex;
}

function fillRow(points: Float64Array, start: number, row: string, bySymbol: Float64Array): void {
  for (let column = 0; column < row.length; column++)
    points[start + column] = bySymbol[row.charCodeAt(column)] ?? Infinity;
}

function costField(grid: TerrainGrid, terrains: Record<string, Terrain>, costs: StepCosts): CostField {
  const width = grid.rows.reduce((widest, row) => Math.max(widest, row.length), 0) + 2;
  const points = new Float64Array(width * (grid.rows.length + 2)).fill(Infinity);
  const codes = [...Object.keys(grid.legend), '.'].map((symbol) => symbol.charCodeAt(0));
  const bySymbol = new Float64Array(Math.max(...codes) + 1).fill(Infinity);
  for (const [symbol, id] of Object.entries(grid.legend)) {
    const terrain = terrains[id];
    if (terrain) bySymbol[symbol.charCodeAt(0)] = costs.plainPoints(terrain);
  }
  for (const [index, row] of grid.rows.entries()) fillRow(points, (index + 1) * width + 1, row, bySymbol);

  const [left, top] = [grid.left - 1, grid.top - 1];
  const cellOf = (hex: Hex): number => (rowIndex(grid, hex) + 1) * width + hex.q - left;
  for (const hex of costs.unusualHexes) {
    if (grid.rows[rowIndex(grid, hex)]?.[hex.q - grid.left] !== undefined) points[cellOf(hex)] = ASK;
  }
  return {
    points,
    mostPoints: Math.max(0, ...bySymbol.filter(Number.isFinite)),
    width,
    left,
    top,
    cellOf,
    hexOf: (cell) => cellToHex(left + (cell % width), top + Math.floor(cell / width)),
  };
}

type StepFilter = (from: Hex, to: Hex) => boolean;

/** Far below any real difference in cost, and far above floating-point dust. */
const TIE = 1e-9;

/** Keeps the number of buckets in proportion to the route, however cheap the cheapest step is. */
const MOST_BUCKETS_A_STEP = 64;

const STEPS_Q = Int8Array.from(DIRECTIONS, ({ q }) => q);
const STEPS_R = Int8Array.from(DIRECTIONS, ({ r }) => r);

/**
 * Dijkstra's search, with cells sorted into buckets by cost in place of a heap. A cell that is improved from within
 * its own bucket is simply looked at again. The hot loop is a small method so that it is compiled once, and early.
 */
class Spread {
  /** The least points to each cell that has been reached. */
  readonly best: Float64Array;
  readonly previous: Int32Array;
  private readonly drifts: Float32Array;
  private readonly isWaiting: Uint8Array;
  private readonly origin: number;
  private readonly bucketWidth: number;
  private readonly buckets: number[][];

  constructor(
    private readonly field: CostField,
    private readonly costs: StepCosts,
    private readonly start: Position,
    private readonly aim: Hex,
    private readonly allows: StepFilter | null,
  ) {
    const cells = field.points.length;
    this.best = new Float64Array(cells).fill(Infinity);
    this.previous = new Int32Array(cells);
    this.drifts = new Float32Array(cells);
    this.isWaiting = new Uint8Array(cells);
    this.origin = field.cellOf(start.hex);
    this.bucketWidth = Math.max(costs.leastPoints, field.mostPoints / MOST_BUCKETS_A_STEP);
    this.buckets = [[this.origin]];
    this.best[this.origin] = 0;
    this.isWaiting[this.origin] = 1;
  }

  runUntilOneOf(goals: readonly number[]): void {
    for (let bucket = 0; bucket < this.buckets.length; bucket++) {
      if (goals.some((goal) => (this.best[goal] ?? Infinity) < bucket * this.bucketWidth)) return;
      this.empty(bucket);
    }
  }

  private empty(bucket: number): void {
    for (const cell of this.buckets[bucket] ?? []) if (this.isWaiting[cell]) this.expand(cell, bucket);
  }

  /** The cost of a step that the field alone cannot give. */
  private ask(from: Hex, to: Hex, isFirst: boolean): number {
    if (this.allows && !this.allows(from, to)) return Infinity;
    return isFirst ? pointsOf(legsAlong(this.costs, this.start, [to])) : this.costs.points(from, to);
  }

  private expand(cell: number, bucket: number): void {
    const { best, previous, drifts, isWaiting, buckets, aim } = this;
    const { points, width, left, top } = this.field;
    const from = this.start.hex;
    const q = left + (cell % width);
    const r = top + Math.floor(cell / width) - (q >> 1);
    const spent = best[cell] ?? Infinity;
    const isOrdinary = cell !== this.origin && this.allows === null;
    // Between equal ways, the one that keeps nearer the straight line wins, so that routes look deliberate.
    const drift = Math.abs((q - from.q) * (aim.r - from.r) - (r - from.r) * (aim.q - from.q));
    drifts[cell] = drift;
    isWaiting[cell] = 0;

    for (let direction = 0; direction < STEPS_Q.length; direction++) {
      const nextQ = q + (STEPS_Q[direction] ?? 0);
      const nextR = r + (STEPS_R[direction] ?? 0);
      const next = (nextR + (nextQ >> 1) - top) * width + nextQ - left;
      const known = best[next] ?? Infinity;
      const plain = points[next] ?? Infinity;
      if (known <= spent || plain === Infinity) continue;
      const total =
        spent +
        (isOrdinary && plain !== ASK ? plain : this.ask({ q, r }, { q: nextQ, r: nextR }, cell === this.origin));
      if (total < known - TIE) {
        best[next] = total;
        previous[next] = cell;
        isWaiting[next] = 1;
        const place = Math.max(bucket, Math.floor(total / this.bucketWidth));
        while (buckets.length <= place) buckets.push([]);
        buckets[place]?.push(next);
      } else if (total < known + TIE && drift < (drifts[previous[next] ?? 0] ?? 0)) {
        previous[next] = cell;
      }
    }
  }
}

/**
 * The way to the cheapest goal of the first ring. If none of those can be reached, the search has by then found
 * every goal that can, and takes the cheapest of the first ring that has one.
 */
function search(
  field: CostField,
  costs: StepCosts,
  start: Position,
  rings: Hex[][],
  allows?: StepFilter,
): Hex[] | null {
  const [aims = []] = rings;
  const spread = new Spread(field, costs, start, aims[0] ?? start.hex, allows ?? null);
  spread.runUntilOneOf(aims.map(field.cellOf));
  const { best, previous } = spread;
  const pointsTo = (cell: number): number => best[cell] ?? Infinity;
  const [reached] = rings.flatMap((ring) =>
    ring
      .map(field.cellOf)
      .filter((cell) => pointsTo(cell) < Infinity)
      .sort((a, b) => pointsTo(a) - pointsTo(b)),
  );
  if (reached === undefined) return null;
  const origin = field.cellOf(start.hex);
  const hexes: Hex[] = [];
  for (let cell = reached; cell !== origin; cell = previous[cell] ?? origin) hexes.push(field.hexOf(cell));
  return hexes.reverse();
}

/** The lines that join region centres are those on which one coordinate is a multiple of four. */
function linesThrough({ q, r }: Hex): boolean[] {
  return [q, r, q + r].map((coordinate) => coordinate % LOCAL_HEXES_ACROSS_REGION === 0);
}

/** A party that stands off those lines may go any way until it meets one. */
const betweenCentres: StepFilter = (from, to) => {
  const lines = linesThrough(from);
  const unchanged = [from.q === to.q, from.r === to.r, from.q + from.r === to.q + to.r];
  return !lines.includes(true) || lines.some((isOnLine, index) => isOnLine && unchanged[index]);
};

/** Why ground cannot be entered, for a party that has no way into it. */
function barrier(terrain: Terrain): string {
  return terrain.isWater ? 'open water, and no boat' : `${terrain.name.toLowerCase()}, and wheels need a road or trail`;
}

/**
 * The local hexes to enter on the quickest way to a hex of either scale. A region hex is reached at `town`, or
 * else at its centre or as near to that as the party can get. Refuses, with the reason, when there is no way.
 */
export function findRoute(
  world: World,
  costs: StepCosts,
  start: Position,
  destination: Hex,
  scale: Scale,
  town?: Hex,
): Hex[] {
  const map = partyMap(world);
  const label = labelAtScale(map, destination, scale);
  const onMap = scaleToLocals(destination, scale).filter((hex) => terrainIdAt(map.grid, hex) !== null);
  const [first] = onMap;
  if (!first) refuse(`Hex ${label} is off the map.`);
  const goals = onMap.filter(
    (hex) => sameHex(hex, start.hex) || neighbours(hex).some((from) => Number.isFinite(costs.points(from, hex))),
  );
  if (goals.length === 0) refuse(`Hex ${label} cannot be reached: ${barrier(terrainAt(world, first))}.`);

  const centre = scale === 'region' ? regionToCentre(destination) : destination;
  const rings = [
    goals.filter((hex) => town && sameHex(hex, town)),
    ...[0, 1, 2].map((steps) => goals.filter((hex) => hexDistance(hex, centre) === steps)),
  ].filter((ring) => ring.length > 0);
  const isPaperRoute = scale === 'region' && map.madeAt === 'region';
  const field = costField(map.grid, world.terrains, costs);
  const route =
    (isPaperRoute ? search(field, costs, start, rings.slice(0, 1), betweenCentres) : null) ??
    search(field, costs, start, rings);
  if (route) return route;
  const { boatMovement, hasWheels } = partyPace(world);
  if (hasWheels) refuse(`Hex ${label} cannot be reached: there is no way to it that wheels can take.`);
  if (boatMovement) refuse(`Hex ${label} cannot be reached: the map’s edge is in the way.`);
  return refuse(`Hex ${label} cannot be reached: open water or the map’s edge is in the way, and there is no boat.`);
}
