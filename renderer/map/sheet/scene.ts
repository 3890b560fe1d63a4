import { type Hex, neighbours, packedHex } from '@shared/base/hex/axial';
import { hexToPoint, type Orientation, type Point } from '@shared/base/hex/layout';
import { regionToLocals, type Scale } from '@shared/base/hex/region';
import { remembered } from '@shared/base/remembered';
import type { HexMap, MapPath } from '@shared/model/map/hex-map';
import { type Terrain, terrainAtScale } from '@shared/model/map/terrain';
import type { Theme } from '../art/palette';
import { curveThrough, type Waypoint } from '../geometry/curves';
import { gridExtent, type Lattice, latticeAt } from '../geometry/hexes';
import { waver } from '../geometry/noise';
import { grow, type Rectangle, rectangleAround, rectangleOver } from '../geometry/rectangle';
import { Occupancy, SpatialIndex } from '../geometry/spatial-index';

/** A road, trail, river or stream as it is drawn. */
export interface Course {
  name: string;
  kind: MapPath['kind'];
  points: Point[];
  bounds: Rectangle;
}

export interface Courses {
  all: Course[];
  index: SpatialIndex<Course>;
  /** The strips that they run along, where no tree should stand. */
  verges: Occupancy;
}

export function isWaterway({ kind }: Pick<Course, 'kind'>): boolean {
  return kind === 'river' || kind === 'stream';
}

const fixedAmong = remembered((paths: HexMap['paths']) =>
  remembered((places: HexMap['places']) => {
    const fixed = new Set(Object.values(places).map(({ hex }) => packedHex(hex)));
    const seen = new Set<number>();
    for (const key of Object.values(paths).flatMap(({ hexes }) => hexes.map(packedHex))) {
      if (seen.has(key)) fixed.add(key);
      seen.add(key);
    }
    return fixed;
  }),
);

/** Hexes whose centres a line must not cut: places, and wherever paths meet or end. */
export function fixedHexKeys({ paths, places }: HexMap): ReadonlySet<number> {
  return fixedAmong(paths)(places);
}

/** Off centre a little where it may be, since no old road was laid with a ruler. */
export function waypointAt(hex: Hex, orientation: Orientation, fixed: ReadonlySet<number>): Waypoint {
  const centre = hexToPoint(hex, orientation);
  const isFixed = fixed.has(packedHex(hex));
  return { ...(isFixed ? centre : waver(centre, 1.1, 0.2)), isFixed };
}

function meander(point: Point): Point {
  return waver(waver(point, 0.5, 0.14), 0.24, 0.045);
}

export function plotCourses(map: HexMap): Courses {
  const fixed = fixedHexKeys(map);
  const verges = new Occupancy(1);
  const all = Object.values(map.paths).map(({ name, kind, hexes }) => {
    const waypoints = hexes.map((hex) => waypointAt(hex, map.orientation, fixed));
    const curve = curveThrough(waypoints);
    const points = isWaterway({ kind }) ? curve.map(meander) : curve;
    for (const point of points) verges.take(rectangleAround(point, 0.1));
    return { name, kind, points, bounds: grow(rectangleOver(points), 0.5) };
  });
  return { all, index: new SpatialIndex(all, ({ bounds }) => bounds), verges };
}

const PARCHMENT_HEXES = 60;

/** What the drawing needs to know of a scene's terrain. */
export class Ground {
  readonly extent: Rectangle;
  /** Where the camera may go. The players' map has no edge, since they do not know where that is. */
  readonly range: Rectangle;
  readonly localLattice: Lattice;
  /** The lattice of the scale on show. */
  readonly lattice: Lattice;
  private readonly regions = new Map<number, Terrain | null>();

  constructor(private readonly scene: Scene) {
    const { grid, orientation } = scene.map;
    this.extent = gridExtent(grid, orientation);
    this.range = scene.isPlayersMap ? grow(this.extent, PARCHMENT_HEXES) : this.extent;
    this.localLattice = latticeAt(orientation, 'local');
    this.lattice = latticeAt(orientation, scene.scale);
  }

  local(hex: Hex): Terrain | null {
    return terrainAtScale(this.scene.map.grid, hex, 'local', this.scene.terrains);
  }

  /** As `local`, but one hex further into the void, so that coasts run off the edge and do not turn along it. */
  localWithBleed(hex: Hex): Terrain | null {
    const own = this.local(hex);
    if (own) return own;
    const beside = neighbours(hex).flatMap((neighbour) => this.local(neighbour) ?? []);
    return beside.find(({ isWater }) => !isWater) ?? beside[0] ?? null;
  }

  /** The terrain of a hex of the scale on show. */
  shown(hex: Hex): Terrain | null {
    const { map, scale, terrains } = this.scene;
    if (scale === 'local') return this.local(hex);
    const key = packedHex(hex);
    if (!this.regions.has(key)) this.regions.set(key, terrainAtScale(map.grid, hex, scale, terrains));
    return this.regions.get(key) ?? null;
  }

  /** The colour of a region hex's land. Coasts are true at both scales, so a hex of sea may have some. */
  landOfRegion(region: Hex): Terrain | null {
    const commonest = this.shown(region);
    if (!commonest?.isWater) return commonest;
    const lands = regionToLocals(region).flatMap((hex) => this.local(hex) ?? []);
    const count = (terrain: Terrain) => lands.filter((other) => other === terrain).length;
    return lands.filter(({ isWater }) => !isWater).sort((a, b) => count(b) - count(a))[0] ?? null;
  }
}

/** All that the printed sheet shows. The party, its route and the cursor lie on top of it. */
export interface Scene {
  map: HexMap;
  terrains: Record<string, Terrain>;
  scale: Scale;
  theme: Theme;
  /** When `veiled`, everything shows, but hexes that the party has not visited lie under a veil. */
  fog?: 'ignored' | 'veiled';
  /** The map holds only what the players know, and its void is blank parchment. */
  isPlayersMap?: boolean;
  showsAreas?: boolean;
  /** Marks the hexes that have a key, and draws hidden places faintly. */
  showsKeys?: boolean;
  /** The image that `map.underlay` places. */
  underlayUrl?: string | null;
}
