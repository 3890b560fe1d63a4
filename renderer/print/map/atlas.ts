import type { Hex } from '@shared/base/hex/axial';
import { labelAtScale, milesAtScale } from '@shared/model/map/hex-map';
import { fitOnPage, OVERLAP_HEXES, type Tiling, tilingOf } from '@shared/views/print/map-fit';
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
  union,
} from '../../map/geometry/rectangle';
import { type Courses, Ground, plotCourses, type Scene } from '../../map/sheet/scene';

const MOST_MAP_PAGES = 36;
/** What the title and the pointers leave for the map and its legend, in pixels. */
const ROOM: Record<Paper, Size> = { a4: { width: 664, height: 916 }, letter: { width: 686, height: 850 } };
const LARGEST_HEX_PIXELS = { local: 64, region: 130 };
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
function numberedHexPixels({ map, scale }: Scene, { extent, lattice }: Ground): number {
  const { left, top, right, bottom } = grow(extent, -CORNER_REACH);
  const corners = [left, right].flatMap((x) => [top, bottom].map((y) => ({ x, y })));
  const longest = Math.max(...corners.map((corner) => labelAtScale(map, hexUnder(corner, lattice), scale).length));
  return Math.max(36, longest * 5 + 11);
}

function wholeHexesOf(ground: Ground): Rectangle {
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

/** What the margins and the foot leave, in pixels. */
const BODY: Record<Paper, Record<'upright' | 'turned', Size>> = {
  a4: { upright: { width: 702, height: 1020 }, turned: { width: 1029, height: 692 } },
  letter: { upright: { width: 724, height: 954 }, turned: { width: 963, height: 714 } },
};
/** As in `one-page-map.css`: the frame with the numbers round it, and the title over an upright map. */
const BORDER = { width: 44, height: 34 };
const TITLE_PIXELS = 66;
/** 5 mm is about the smallest hex paper sold. A region hex needs more, or its villages are left off. */
const LEAST_HEX_PIXELS = { local: 19, region: 36 };
/** The room for the legend and key: beside a turned map, or under an upright one. */
const PANELS = [200, 296, 392];
/** A page is only turned for hexes that are noticeably larger. */
const TURNING_GAIN = 1.05;

/** A map, or the part of it round the party, made ready for one page. */
export interface SinglePlate {
  atlas: Atlas;
  plate: Plate;
  isTurned: boolean;
  isWhole: boolean;
  panelPixels: number;
}

function scaled({ left, top, right, bottom }: Rectangle, by: number): Rectangle {
  return { left: left * by, top: top * by, right: right * by, bottom: bottom * by };
}

/** A plan for each size of panel, from the smallest. */
export function planSinglePlates(scene: Scene, party: Hex | null, paper: Paper): SinglePlate[] {
  const ground = new Ground(scene);
  const courses = plotCourses(scene.map);
  const { span } = ground.lattice;
  const extent = scene.scale === 'region' ? wholeHexesOf(ground) : ground.extent;
  const focus = party ? hexCentre(party, ground.localLattice) : centreOf(extent);
  const land = grow(union(extent, rectangleAround(focus, 1)), scene.isPlayersMap ? 0.5 : 0.1);
  const limits = { least: LEAST_HEX_PIXELS[scene.scale], most: LARGEST_HEX_PIXELS[scene.scale] };
  const fitIn = ({ width, height }: Size) =>
    fitOnPage(
      scaled(land, 1 / span),
      { x: focus.x / span, y: focus.y / span },
      { width: width - BORDER.width, height: height - BORDER.height },
      limits,
    );

  const body = BODY[paper];
  return PANELS.map((panelPixels) => {
    const upright = fitIn({ ...body.upright, height: body.upright.height - TITLE_PIXELS - panelPixels });
    const turned = fitIn({ ...body.turned, width: body.turned.width - panelPixels });
    const isTurned = turned.share > upright.share || turned.hexPixels > upright.hexPixels * TURNING_GAIN;
    const { hexPixels, view, share } = isTurned ? turned : upright;
    const plate = { number: 1, column: 0, row: 0, area: scaled(view, span) };
    const numbersEveryHex = hexPixels >= numberedHexPixels(scene, ground);
    const atlas = { scene, ground, courses, pixelsPerHex: hexPixels / span, plates: [plate], party, numbersEveryHex };
    return { atlas, plate, isTurned, isWhole: share === 1, panelPixels };
  });
}

/** The land round some ways, in a frame of a given size. The party is at the end of the first. */
export function planWayPlate(scene: Scene, ways: readonly Hex[][], frame: Size): Pick<SinglePlate, 'atlas' | 'plate'> {
  const ground = new Ground(scene);
  const { span } = ground.lattice;
  const party = ways[0]?.at(-1) ?? null;
  const focus = party ? hexCentre(party, ground.localLattice) : centreOf(ground.extent);
  const walked = rectangleOver([focus, ...ways.flat().map((hex) => hexCentre(hex, ground.localLattice))]);
  const { hexPixels, view } = fitOnPage(
    grow(scaled(walked, 1 / span), scene.scale === 'local' ? 1.7 : 0.8),
    { x: focus.x / span, y: focus.y / span },
    frame,
    { least: LEAST_HEX_PIXELS[scene.scale], most: LARGEST_HEX_PIXELS[scene.scale] },
  );
  const plate = { number: 1, column: 0, row: 0, area: scaled(view, span) };
  const numbersEveryHex = hexPixels >= numberedHexPixels(scene, ground);
  const courses = plotCourses(scene.map);
  return {
    atlas: { scene, ground, courses, pixelsPerHex: hexPixels / span, plates: [plate], party, numbersEveryHex },
    plate,
  };
}
