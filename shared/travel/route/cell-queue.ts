/** A binary heap of cell numbers, least priority first. Typed arrays keep a search of 250,000 hexes free of garbage. */
export class CellQueue {
  private cells = new Int32Array(1024);
  private priorities = new Float64Array(1024);
  private size = 0;

  push(cell: number, priority: number): void {
    if (this.size === this.cells.length) this.grow();
    const { cells, priorities } = this;
    let at = this.size++;
    while (at > 0) {
      const parent = (at - 1) >> 1;
      const above = priorities[parent] ?? 0;
      if (above <= priority) break;
      cells[at] = cells[parent] ?? 0;
      priorities[at] = above;
      at = parent;
    }
    cells[at] = cell;
    priorities[at] = priority;
  }

  /** −1 when it is empty. */
  pop(): number {
    if (this.size === 0) return -1;
    const { cells, priorities } = this;
    const top = cells[0] ?? -1;
    const size = --this.size;
    const priority = priorities[size] ?? 0;
    let at = 0;
    for (let child = 1; child < size; child = 2 * at + 1) {
      if (child + 1 < size && (priorities[child + 1] ?? 0) < (priorities[child] ?? 0)) child++;
      const below = priorities[child] ?? 0;
      if (below >= priority) break;
      cells[at] = cells[child] ?? 0;
      priorities[at] = below;
      at = child;
    }
    cells[at] = cells[size] ?? 0;
    priorities[at] = priority;
    return top;
  }

  private grow(): void {
    const cells = new Int32Array(this.size * 2);
    const priorities = new Float64Array(this.size * 2);
    cells.set(this.cells);
    priorities.set(this.priorities);
    this.cells = cells;
    this.priorities = priorities;
  }
}
