import { hexKey } from '@shared/hex/axial';
import { overlaps, type Rectangle } from './rectangle';

/** Ground that is already taken, filed in square cells so that a test looks only at what is near. */
export class Occupancy {
  private readonly cells = new Map<number, Rectangle[]>();

  constructor(private readonly cellSize: number) {}

  take(area: Rectangle): void {
    for (const key of this.cellsUnder(area)) {
      const cell = this.cells.get(key);
      if (cell) cell.push(area);
      else this.cells.set(key, [area]);
    }
  }

  isTaken(area: Rectangle): boolean {
    return this.cellsUnder(area).some((key) => this.cells.get(key)?.some((taken) => overlaps(taken, area)));
  }

  private cellsUnder({ left, top, right, bottom }: Rectangle): number[] {
    const keys: number[] = [];
    for (let q = Math.floor(left / this.cellSize); q <= right / this.cellSize; q++) {
      for (let r = Math.floor(top / this.cellSize); r <= bottom / this.cellSize; r++) keys.push(hexKey({ q, r }));
    }
    return keys;
  }
}
