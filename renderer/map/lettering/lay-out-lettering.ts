import { rectangleOver, union } from '../geometry/rectangle';
import { Occupancy, SpatialIndex } from '../geometry/spatial-index';
import type { Scene } from '../sheet/scene';
import { type Courses, isWaterway } from '../sheet/scene';
import { shownAreas } from '../sheet/scene-changes';
import { namesForArea, namesForLabel, namesForWaterway } from './feature-names';
import type { Icon, Lettering, Measure, Name } from './lettering';
import { iconsOfPlaces, namesForPlace } from './place-names';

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
