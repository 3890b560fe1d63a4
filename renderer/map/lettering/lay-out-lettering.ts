import { hexToPoint, type Point } from '@shared/base/hex/layout';
import type { Area, MapLabel } from '@shared/model/map/hex-map';
import { terrainAtScale } from '@shared/model/map/terrain';
import { fontOf } from '../art/fonts';
import { between, distance, pointAlong } from '../geometry/curves';
import { centreOf, grow, rectangleAround, rectangleOver, sizeOf, union } from '../geometry/rectangle';
import { Occupancy, SpatialIndex } from '../geometry/spatial-index';
import { type Course, type Courses, isWaterway, type Scene } from '../sheet/scene';
import { shownAreas } from '../sheet/scene-changes';
import type { Icon, Lettering, Measure, Name, Run } from './lettering';
import { iconsOfPlaces, letteringScale, namesForPlace } from './place-names';

/** Text cut into letters, with lengths in map units. */
interface SpacedText {
  letters: { text: string; start: number; width: number }[];
  width: number;
  height: number;
}

interface TextStyle {
  font: string;
  fontPixels: number;
  /** Extra room after each letter, as a share of the font's size. */
  tracking: number;
}

const graphemes = new Intl.Segmenter();

function spaceLetters(text: string, style: TextStyle, pixelsPerHex: number, measure: Measure): SpacedText {
  const gap = (style.tracking * style.fontPixels) / pixelsPerHex;
  let start = 0;
  const letters = Array.from(graphemes.segment(text), ({ segment }) => {
    const letter = { text: segment, start, width: measure(segment, style.font) / pixelsPerHex };
    start += letter.width + gap;
    return letter;
  });
  return { letters, width: start - gap, height: style.fontPixels / pixelsPerHex };
}

/** Stands each letter on a line, from its start. Null when the line is too short. */
function setAlongLine({ letters, height }: SpacedText, line: readonly Point[]): Run[] | null {
  const runs: Run[] = [];
  for (const { text, start, width } of letters) {
    const from = pointAlong(line, start);
    const to = pointAlong(line, start + width);
    if (!from || !to) return null;
    const middle = between(from, to, 0.5);
    const radians = Math.atan2(to.y - from.y, to.x - from.x);
    runs.push({ ...middle, text, radians, box: rectangleAround(middle, Math.max(width, height * 0.8), height * 0.9) });
  }
  return runs;
}

const ARCH_POINTS = 12;

/** A shallow arch, a little longer than `width`, that rises by `rise` at its centre. */
function archThrough(centre: Point, width: number, radians: number, rise: number): Point[] {
  return Array.from({ length: ARCH_POINTS + 2 }, (_, index) => {
    const share = index / ARCH_POINTS - 0.5;
    const along = share * width;
    const down = rise * (4 * share * share - 0.5);
    return {
      x: centre.x + along * Math.cos(radians) - down * Math.sin(radians),
      y: centre.y + along * Math.sin(radians) + down * Math.cos(radians),
    };
  });
}

const LEAST_PIXELS_PER_HEX = { large: 6, small: 15, area: 24, river: 24, stream: 60 };
/** How far a label may move to find room, in heights of its own letters. */
const NUDGES = [0, -0.8, 0.8, -1.6, 1.6, -2.4, 2.4, -3.2, 3.2];

/** The positions that the name of a sea, wood or range might take, best first. */
export function* namesForLabel(label: MapLabel, scene: Scene, pixelsPerHex: number, measure: Measure): Iterable<Name> {
  if (pixelsPerHex < LEAST_PIXELS_PER_HEX[label.size]) return;
  const { grid, orientation } = scene.map;
  const isLarge = label.size === 'large';
  const isWater = terrainAtScale(grid, label.hex, 'local', scene.terrains)?.isWater ?? false;
  const fontPixels = (isLarge ? 21 : 15.5) * Math.min(1.9, Math.max(0.66, (pixelsPerHex / 44) ** 0.5));
  const font = fontOf(isLarge && !isWater ? 'name' : 'italicName', fontPixels);
  const text = isLarge ? label.text.toUpperCase() : label.text;
  const spaced = spaceLetters(text, { font, fontPixels, tracking: isLarge ? 0.24 : 0.1 }, pixelsPerHex, measure);
  const centre = hexToPoint(label.hex, orientation);
  const radians = (label.degrees * Math.PI) / 180;
  for (const nudge of NUDGES) {
    const drop = nudge * spaced.height;
    const at = { x: centre.x - drop * Math.sin(radians), y: centre.y + drop * Math.cos(radians) };
    const arch = archThrough(at, spaced.width, radians, spaced.width * 0.05);
    const runs = setAlongLine(spaced, arch);
    if (runs) yield { font, tone: isWater ? 'water' : 'land', runs };
  }
}

const MOST_AREA_HEXES_TRIED = 40;
/** A name that is more than this many times as wide as its area waits for a closer zoom. */
const MOST_AREA_OVERHANG = 1.6;

/** Positions on an area's own hexes, from its middle outward. */
export function* namesForArea(area: Area, scene: Scene, pixelsPerHex: number, measure: Measure): Iterable<Name> {
  const fontPixels = 13.5 * letteringScale(pixelsPerHex);
  const font = fontOf('boldName', fontPixels);
  const spaced = spaceLetters(area.name.toUpperCase(), { font, fontPixels, tracking: 0.16 }, pixelsPerHex, measure);
  const centres = area.hexes.map((hex) => hexToPoint(hex, scene.map.orientation));
  const bounds = grow(rectangleOver(centres), 0.5);
  const isNear = pixelsPerHex >= LEAST_PIXELS_PER_HEX.area;
  if (!isNear && spaced.width > sizeOf(bounds).width * MOST_AREA_OVERHANG) return;
  const middle = centreOf(bounds);
  centres.sort((a, b) => distance(a, middle) - distance(b, middle));
  for (const centre of centres.slice(0, MOST_AREA_HEXES_TRIED)) {
    const runs = setAlongLine(spaced, archThrough(centre, spaced.width, 0, 0));
    if (runs) yield { font, tone: 'place', tint: area.colour, runs };
  }
}

const MOST_REACHES_TRIED = 12;

/** Positions beside the straightest reaches of a river or stream. */
export function* namesForWaterway(course: Course, pixelsPerHex: number, measure: Measure): Iterable<Name> {
  const { name, kind, points } = course;
  if (name === '' || pixelsPerHex < LEAST_PIXELS_PER_HEX[kind === 'river' ? 'river' : 'stream']) return;
  const fontPixels = (kind === 'river' ? 13.5 : 12) * letteringScale(pixelsPerHex);
  const font = fontOf('italicName', fontPixels);
  const spaced = spaceLetters(name, { font, fontPixels, tracking: 0.06 }, pixelsPerHex, measure);

  const reaches: { from: number; to: number }[] = [];
  let to = 0;
  for (const [from, start] of points.entries()) {
    while (to < points.length && distance(start, points[to] ?? start) < spaced.width) to++;
    if (to < points.length && from % 2 === 0) reaches.push({ from, to });
  }
  // The fewer points it takes to go the distance, the straighter the reach; of equals, the nearest to midway.
  const badness = (reach: { from: number; to: number }) => {
    return reach.to - reach.from + (8 * Math.abs(reach.from + reach.to - points.length)) / points.length;
  };
  reaches.sort((a, b) => badness(a) - badness(b));

  for (const reach of reaches.slice(0, MOST_REACHES_TRIED)) {
    const ends = [points[reach.from], points[reach.to]].flatMap((point) => point ?? []);
    const [west, east] = ends.sort((a, b) => a.x - b.x);
    if (!west || !east) continue;
    const radians = Math.atan2(east.y - west.y, east.x - west.x);
    const middle = between(west, east, 0.5);
    for (const side of [1, -1]) {
      const lift = side * (spaced.height * 0.6 + 0.16);
      const at = { x: middle.x + Math.sin(radians) * lift, y: middle.y - Math.cos(radians) * lift };
      const runs = setAlongLine(spaced, archThrough(at, spaced.width, radians, side * spaced.width * 0.03));
      if (runs) yield { font, tone: 'water', runs };
    }
  }
}

const CELL_PIXELS = 64;
/** Further out, roads are too fine to be worth avoiding, and too many lie under each name to test. */
const LEAST_PIXELS_TO_AVOID_COURSES = 12;

/** A page has edges and numbers to keep clear of, so it may move what the screen would leave where it falls. */
export interface Fitting {
  icon(icon: Icon): Icon;
  /** Null when it cannot go there. */
  name(name: Name): Name | null;
}

const AS_THEY_FALL: Fitting = { icon: (icon) => icon, name: (name) => name };

/**
 * Gives out the room on the whole map, the most important things first. What cannot be fitted in is left out until
 * the zoom is closer. It never depends on the view, so names stay put as the map is dragged.
 */
export function layOutLettering(
  scene: Scene,
  courses: Courses,
  pixelsPerHex: number,
  measure: Measure,
  fitting = AS_THEY_FALL,
): Lettering {
  const taken = new Occupancy(CELL_PIXELS / pixelsPerHex);
  const lettering: Omit<Lettering, 'index'> = { icons: [], names: [], taken };
  const avoidsCourses = pixelsPerHex >= LEAST_PIXELS_TO_AVOID_COURSES;
  const isFree = (name: Name) => name.runs.every(({ box }) => !taken.isTaken(box));
  const isOffCourses = (name: Name) => !avoidsCourses || name.runs.every(({ box }) => !courses.verges.isTaken(box));

  function write(name: Name | undefined): void {
    if (!name) return;
    lettering.names.push(name);
    for (const { box } of name.runs) taken.take(box);
  }

  /** The first choice that is both free and liked, or else the first that is free. */
  function choose(choices: Iterable<Name>, isLiked: (name: Name) => boolean = () => true): Name | undefined {
    let fallback: Name | undefined;
    for (const choice of choices) {
      const name = fitting.name(choice);
      if (!name || !isFree(name)) continue;
      if (isLiked(name)) return name;
      fallback ??= name;
    }
    return fallback;
  }

  const shown = [];
  for (const { place, icon: unfitted } of iconsOfPlaces(scene, pixelsPerHex)) {
    const icon = fitting.icon(unfitted);
    if (taken.isTaken(icon.box)) continue;
    taken.take(icon.box);
    lettering.icons.push(icon);
    shown.push({ place, icon });
  }
  for (const { place, icon } of shown) write(choose(namesForPlace(place, icon, pixelsPerHex, measure), isOffCourses));

  for (const area of shownAreas(scene)) write(choose(namesForArea(area, scene, pixelsPerHex, measure)));
  const labels = Object.values(scene.map.labels);
  for (const label of ['large', 'small'].flatMap((size) => labels.filter((each) => each.size === size))) {
    write(choose(namesForLabel(label, scene, pixelsPerHex, measure)));
  }
  for (const course of courses.all.filter(isWaterway)) {
    write(choose(namesForWaterway(course, pixelsPerHex, measure), isOffCourses));
  }
  const index = {
    icons: new SpatialIndex(lettering.icons, ({ box }) => box),
    names: new SpatialIndex(lettering.names, ({ runs }) => runs.map(({ box }) => box).reduce(union, rectangleOver([]))),
  };
  return { ...lettering, index };
}
