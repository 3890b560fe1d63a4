/** How a level's rooms join. They are laid on a grid, so that the players' map of them comes out true. */
import type { Stocker } from './stocker';

const SIDES = [
  { side: 'north', x: 0, y: -1 },
  { side: 'east', x: 1, y: 0 },
  { side: 'south', x: 0, y: 1 },
  { side: 'west', x: -1, y: 0 },
] as const;

export interface Way {
  side: (typeof SIDES)[number]['side'];
  /** The room's index. */
  to: number;
}

/** A new room opens off one of the latest, so that numbers that are near lie near. */
const LATEST_WALLS = 5;

/** The ways out of each room. All can be reached from the first, and some by more than one route. */
export function floorPlan(stocker: Stocker, count: number): Way[][] {
  const cells = [{ x: 0, y: 0 }];
  const indexAt = (x: number, y: number): number => cells.findIndex((cell) => cell.x === x && cell.y === y);
  const joined = new Set<string>();
  while (cells.length < count) {
    const walls = cells
      .flatMap((cell, from) => SIDES.map(({ x, y }) => ({ from, x: cell.x + x, y: cell.y + y })))
      .filter(({ x, y }) => indexAt(x, y) < 0);
    const wall = stocker.among(walls.slice(-LATEST_WALLS));
    if (!wall) break;
    for (const { x, y } of SIDES) {
      const other = indexAt(wall.x + x, wall.y + y);
      if (other === wall.from || (other >= 0 && stocker.inSix(3))) joined.add(`${other}/${cells.length}`);
    }
    cells.push(wall);
  }
  return cells.map((cell, from) =>
    SIDES.map(({ side, x, y }) => ({ side, to: indexAt(cell.x + x, cell.y + y) })).filter(({ to }) =>
      joined.has(`${Math.min(from, to)}/${Math.max(from, to)}`),
    ),
  );
}
