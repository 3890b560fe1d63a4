/** A run of rows that belongs together, by the height of each. */
export interface Measured {
  heights: readonly number[];
  /** It may be broken between any two rows but its first two. */
  mayBreak: boolean;
}

export interface Slice {
  block: number;
  from: number;
  to: number;
}

export interface Frame {
  columns: number;
  /** The first page is shorter, for the title. */
  firstHeight: number;
  height: number;
  gap: number;
  /** The room that a "continued" line takes. */
  continuedHeight: number;
}

/**
 * Pages of columns of slices. A block goes whole into a column if it can, or else across the columns of one page.
 * Only a block that is longer than a page is split between pages.
 */
export function paginate(blocks: readonly Measured[], frame: Frame): Slice[][][] {
  const columns: Slice[][] = [[]];
  let used = 0;
  const roomIn = (column: number): number => (column < frame.columns ? frame.firstHeight : frame.height);
  const room = (): number => roomIn(columns.length - 1) - used;
  const nextColumn = (): void => {
    columns.push([]);
    used = 0;
  };

  for (const [block, { heights, mayBreak }] of blocks.entries()) {
    const whole = heights.reduce((sum, height) => sum + height, 0);
    const isFreshPage = (): boolean => used === 0 && (columns.length - 1) % frame.columns === 0;
    if (mayBreak) {
      if (used > 0 && (heights[0] ?? 0) + (heights[1] ?? 0) > room()) nextColumn();
    } else if (whole <= frame.height) {
      while (whole > room()) nextColumn();
    } else {
      while (!isFreshPage()) nextColumn();
    }

    let slice: Slice = { block, from: 0, to: 0 };
    columns.at(-1)?.push(slice);
    for (const [row, height] of heights.entries()) {
      if (height > room() && slice.to > slice.from) {
        nextColumn();
        used = frame.continuedHeight;
        slice = { block, from: row, to: row };
        columns.at(-1)?.push(slice);
      }
      slice.to = row + 1;
      used += height;
    }
    used += frame.gap;
  }
  return Array.from({ length: Math.ceil(columns.length / frame.columns) }, (_, page) =>
    columns.slice(page * frame.columns, (page + 1) * frame.columns),
  );
}
