import { type Hex, packedHex } from '@shared/base/hex/axial';
import { hexToPoint, type Orientation, type Point } from '@shared/base/hex/layout';
import { remembered } from '@shared/base/remembered';
import type { HexMap, MapPath } from '@shared/model/map/hex-map';
import { curveThrough, type Waypoint } from '../geometry/curves';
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
