import TinyQueue from 'tinyqueue';
import { bestFirst, type Cell, isNearRim, isOnRim, RELIEF, spacedOut } from './cells';
import type { Chance } from './chance';
import type { Climate } from './cover';

/** Keeps rivers from running along the edge of the sheet. */
const RIM_HEIGHT = 0.1;
const SHORTEST_COURSE = 4;

export interface Course {
  kind: 'river' | 'stream';
  /** From source to mouth. The last is water, or a hex of the course that it joins. */
  cells: Cell[];
}

/** Works inland from the water, lowest ground first, so that every hex drains to it by the lowest way. */
function drain(cells: readonly Cell[]): void {
  const reached = cells.filter(({ water }) => water);
  const queue = new TinyQueue<{ cell: Cell; level: number }>([], (a, b) => a.level - b.level);
  function drainInto(cell: Cell): void {
    for (const above of cell.neighbours) {
      if (above.water || above.downstream) continue;
      above.downstream = cell;
      reached.push(above);
      const rim = (isOnRim(above) ? RIM_HEIGHT : 0) + (isNearRim(above) ? RIM_HEIGHT : 0);
      // On a smooth slope the rivers would run in parallel lines, and never gather.
      queue.push({ cell: above, level: above.height + rim + 0.16 * above.roughness });
    }
  }
  for (const cell of [...reached]) drainInto(cell);
  for (let next = queue.pop(); next; next = queue.pop()) drainInto(next.cell);
  for (const cell of cells) cell.flow = 1;
  for (const cell of reached.reverse()) {
    if (cell.downstream) cell.downstream.flow += cell.flow + 0.5 * cell.relief;
  }
}

function canHoldLake(cell: Cell): boolean {
  return cell.relief <= RELIEF.hills && !isOnRim(cell) && !cell.neighbours.some(({ water }) => water);
}

/** Lakes lie in the hollows that rivers run through. */
function fillLakes(land: readonly Cell[], leastFlow: number, climate: Climate, chance: Chance): void {
  const sites = land.filter((cell) => cell.flow >= leastFlow && canHoldLake(cell));
  const depth = (cell: Cell): number => (cell.downstream?.height ?? 0) - cell.height;
  const count = Math.floor(climate.lakes * 0.035 * land.length ** 0.66 + chance.fraction());
  for (const site of spacedOut(bestFirst(sites, depth), count, 7)) {
    if (!canHoldLake(site)) continue;
    const size = 1 + chance.fraction() * land.length ** 0.26;
    const lake = [site];
    while (lake.length < size - 1) {
      const shore = lake.flatMap(({ neighbours }) => neighbours).filter((cell) => !lake.includes(cell));
      const [lowest] = bestFirst(shore.filter(canHoldLake), ({ height }) => -height);
      if (!lowest) break;
      lake.push(lowest);
    }
    for (const cell of lake) cell.water = 'lake';
  }
}

function feedersOf(cell: Cell): Cell[] {
  return cell.neighbours.filter(({ downstream }) => downstream === cell).sort((a, b) => b.flow - a.flow);
}

/** Follows the largest feeder up from a mouth, as far as a spring or the lake that it flows out of. */
function climbFrom(mouth: Cell, last: Cell, leastFlow: number): Cell[] {
  const cells = [mouth];
  let cell: Cell | undefined = last;
  while (cell && cell.flow >= leastFlow) {
    cells.push(cell);
    cell = cell.water ? undefined : feedersOf(cell)[0];
  }
  return cells.reverse();
}

/** A course never climbs: where higher ground stands in its way, it has cut a valley. */
function cutValleys(courses: readonly Course[]): void {
  // Tributaries come after the course that they join, and have to be cut before it.
  for (const { cells } of courses.toReversed()) {
    let relief: number = RELIEF.peaks;
    for (const cell of cells.filter(({ water }) => !water)) {
      relief = Math.min(relief, cell.relief);
      cell.relief = relief;
    }
  }
}

function traceCourses(cells: readonly Cell[], leastFlow: number): Course[] {
  const courses: Course[] = [];
  const mouths = cells.filter(({ water }) => water);
  for (const mouth of mouths) {
    for (const last of feedersOf(mouth)) {
      if (last.water || last.course || last.flow < leastFlow) continue;
      const course = climbFrom(mouth, last, leastFlow / 3);
      if (course.length < SHORTEST_COURSE && !course[0]?.water) continue;
      const kind = last.flow >= 2 * leastFlow ? 'river' : 'stream';
      const banks = course.slice(0, -1).filter(({ water }) => !water);
      for (const cell of banks) cell.course = kind;
      mouths.push(...banks);
      courses.push({ kind, cells: course });
    }
  }
  return courses;
}

/** Adds the lakes, and gives the rivers and streams. */
export function runWaters(cells: readonly Cell[], climate: Climate, chance: Chance): Course[] {
  drain(cells);
  const land = cells.filter(({ water }) => !water);
  const largestFlow = land.reduce((most, { flow }) => Math.max(most, flow), 0);
  // However small or dry the land, its largest basin has a river.
  const leastFlow = Math.min(largestFlow / 2, (2.3 * land.length ** 0.35) / climate.rain);
  fillLakes(land, leastFlow, climate, chance);
  const courses = traceCourses(cells, leastFlow);
  cutValleys(courses);
  return courses;
}
