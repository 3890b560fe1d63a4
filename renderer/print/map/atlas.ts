import type { Hex } from '@shared/base/hex/axial';
import { labelAtScale, milesAtScale } from '@shared/model/map/hex-map';
import { OVERLAP_HEXES, type Tiling, tilingOf } from '@shared/views/print/map-fit';
import type { Paper } from '@shared/views/print/sheet-request';
import { CORNER_REACH, hexCentre, hexCorners, hexesIn, hexUnder } from '../../map/geometry/hexes';
import {
  centreOf,
  contains,
  grow,
  type Rectangle,
  rectangleAround,
  rectangleOver,
  type Size,
  sizeOf,
} from '../../map/geometry/rectangle';
import { type Courses, plotCourses } from '../../map/sheet/courses';
import { Ground } from '../../map/sheet/ground';
import type { Scene } from '../../map/sheet/scene';

export const MOST_MAP_PAGES = 36;
/** What the title and the pointers leave for the map and its legend, in pixels. */
const ROOM: Record<Paper, Size> = { a4: { width: 664, height: 916 }, letter: { width: 686, height: 850 } };
export const LARGEST_HEX_PIXELS = { local: 64, region: 130 };
/** Round what the players know, for them to draw in. */
const BLANK_HEXES = { local: 2, region: 1 };

/** The part of the map that one page shows. */
export interface Plate {
  number: number;
  column: number;
  row: number;
  area: Rectangle;
}

/** A map made ready to be printed. */
export interface Atlas {
  scene: Scene;
  ground: Ground;
  courses: Courses;
  /** For each local hex, as on the screen. */
  pixelsPerHex: number;
  plates: Plate[];
  /** A local hex. */
  party: Hex | null;
  /** Otherwise the columns and rows are numbered round the edge. */
  numbersEveryHex: boolean;
}

/** Large enough for the map's longest number, which is in one of its corners. */
export function numberedHexPixels({ map, scale }: Scene, { extent, lattice }: Ground): number {
  const { left, top, right, bottom } = grow(extent, -CORNER_REACH);
  const corners = [left, right].flatMap((x) => [top, bottom].map((y) => ({ x, y })));
  const longest = Math.max(...corners.map((corner) => labelAtScale(map, hexUnder(corner, lattice), scale).length));
  return Math.max(36, longest * 5 + 11);
}

export function wholeHexesOf(ground: Ground): Rectangle {
  const hexes = hexesIn(ground.extent, ground.lattice).filter((hex) => ground.shown(hex));
  return hexes.length > 0 ? rectangleOver(hexes.flatMap((hex) => hexCorners(hex, ground.lattice))) : ground.extent;
}

/** A page with none of the map on it is left out. */
function platesOf(ground: Ground, middle: Rectangle, { columns, rows, tile }: Tiling): Plate[] {
  const { lattice } = ground;
  const { x, y } = centreOf(middle);
  const all = Array.from({ length: columns * rows }, (_, index) => {
    const [column, row] = [index % columns, Math.floor(index / columns)];
    const centre = {
      x: x + (column - (columns - 1) / 2) * (tile.width - OVERLAP_HEXES) * lattice.span,
      y: y + (row - (rows - 1) / 2) * (tile.height - OVERLAP_HEXES) * lattice.span,
    };
    return { column, row, area: rectangleAround(centre, tile.width * lattice.span, tile.height * lattice.span) };
  });
  const hasGround = (area: Rectangle): boolean =>
    hexesIn(area, lattice).some((hex) => contains(area, hexCentre(hex, lattice)) && ground.shown(hex));
  return all
    .filter(({ area }) => all.length === 1 || hasGround(area))
    .map((plate, index) => ({ ...plate, number: index + 1 }));
}

function tooManyPages({ map, scale }: Scene, pages: number): string {
  const advice =
    scale === 'local' ? `Print it in ${milesAtScale(map, 'region')}-mile hexes.` : 'Export it as a picture instead.';
  return `In ${milesAtScale(map, scale)}-mile hexes this map would take ${pages} pages, and the most is ${MOST_MAP_PAGES}. ${advice}`;
}

/** Or else why the map cannot be printed. */
export function planAtlas(scene: Scene, party: Hex | null, paper: Paper, legendPixels: number): Atlas | string {
  const ground = new Ground(scene);
  const { span } = ground.lattice;
  const frame = { width: ROOM[paper].width, height: ROOM[paper].height - legendPixels };
  const limits = { least: numberedHexPixels(scene, ground), most: LARGEST_HEX_PIXELS[scene.scale] };
  const margin = span * (scene.isPlayersMap ? BLANK_HEXES[scene.scale] : 0.1);
  function tilingOver(extent: Rectangle): Tiling {
    const { width, height } = sizeOf(grow(extent, margin));
    return tilingOf({ width: width / span, height: height / span }, frame, limits);
  }
  const pagesOf = ({ columns, rows }: Tiling): number => columns * rows;

  // A vast map is refused before any of its hexes is looked at.
  const needsTracing = scene.scale === 'region' && pagesOf(tilingOver(ground.extent)) <= MOST_MAP_PAGES;
  const extent = needsTracing ? wholeHexesOf(ground) : ground.extent;
  const tiling = tilingOver(extent);
  if (pagesOf(tiling) > MOST_MAP_PAGES) return tooManyPages(scene, pagesOf(tiling));

  const filled = { width: frame.width / tiling.hexPixels, height: frame.height / tiling.hexPixels };
  const plates = platesOf(ground, extent, scene.isPlayersMap ? { ...tiling, tile: filled } : tiling);
  return {
    scene,
    ground,
    courses: plotCourses(scene.map),
    pixelsPerHex: tiling.hexPixels / span,
    plates,
    party,
    numbersEveryHex: true,
  };
}
