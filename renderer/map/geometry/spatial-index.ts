import { packedHex } from '@shared/base/hex/axial';
import { overlaps, type Rectangle } from './rectangle';

/** A key for each square cell that an area touches. */
function cellsUnder({ left, top, right, bottom }: Rectangle, cellSize: number): number[] {
  const keys: number[] = [];
  for (let q = Math.floor(left / cellSize); q <= right / cellSize; q++) {
    for (let r = Math.floor(top / cellSize); r <= bottom / cellSize; r++) keys.push(packedHex({ q, r }));
  }
  return keys;
}

/** Ground that is already taken, filed in square cells so that a test looks only at what is near. */
export class Occupancy {
  private readonly cells = new Map<number, Rectangle[]>();

  constructor(private readonly cellSize: number) {}

  take(area: Rectangle): void {
    for (const key of cellsUnder(area, this.cellSize)) {
      const cell = this.cells.get(key);
      if (cell) cell.push(area);
      else this.cells.set(key, [area]);
    }
  }

  isTaken(area: Rectangle): boolean {
    return cellsUnder(area, this.cellSize).some((key) => this.cells.get(key)?.some((taken) => overlaps(taken, area)));
  }
}

const CELL_HEXES = 32;

/** Finds the things in one part of the map, in a time that does not grow with the rest of it. */
export class SpatialIndex<Item> {
  private readonly cells = new Map<number, { item: Item; order: number; bounds: Rectangle }[]>();

  constructor(items: readonly Item[], boundsOf: (item: Item) => Rectangle) {
    for (const [order, item] of items.entries()) {
      const entry = { item, order, bounds: boundsOf(item) };
      for (const key of cellsUnder(entry.bounds, CELL_HEXES)) {
        const cell = this.cells.get(key);
        if (cell) cell.push(entry);
        else this.cells.set(key, [entry]);
      }
    }
  }

  /** In the order that they were given, so that neighbouring tiles stack them alike. */
  within(area: Rectangle): Item[] {
    const near = cellsUnder(area, CELL_HEXES).flatMap((key) => this.cells.get(key) ?? []);
    const found = new Set(near.filter(({ bounds }) => overlaps(bounds, area)));
    return [...found].sort((a, b) => a.order - b.order).map(({ item }) => item);
  }
}
