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
  /** A page whose columns are to stop short. */
  shortPage?: { page: number; height: number };
}

/** Columns are counted on from page to page. */
interface Place {
  column: number;
  used: number;
}

function roomAt({ column, used }: Place, frame: Frame): number {
  const page = Math.floor(column / frame.columns);
  if (page === frame.shortPage?.page) return frame.shortPage.height - used;
  return (page === 0 ? frame.firstHeight : frame.height) - used;
}

/** Runs rows on from a place, giving the first row of each column that they take, and where they end. */
function flow(heights: readonly number[], start: Place, frame: Frame): { firstRows: number[]; end: Place } {
  const firstRows = [0];
  let end = start;
  for (const [row, height] of heights.entries()) {
    if (row > 0 && height > roomAt(end, frame)) {
      firstRows.push(row);
      end = { column: end.column + 1, used: frame.continuedHeight };
    }
    end = { ...end, used: end.used + height };
  }
  return { firstRows, end };
}

function startOf({ heights, mayBreak }: Measured, here: Place, frame: Frame): Place {
  const pageOf = ({ column }: Place): number => Math.floor(column / frame.columns);
  const nextColumn = { column: here.column + 1, used: 0 };
  const nextPage = { column: (pageOf(here) + 1) * frame.columns, used: 0 };
  const opening = (heights[0] ?? 0) + (heights[1] ?? 0);
  const earliest = here.used === 0 || opening <= roomAt(here, frame) ? here : nextColumn;
  if (mayBreak) return earliest;

  const endFrom = (start: Place): Place => flow(heights, start, frame).end;
  return (
    [earliest, nextColumn].find((start) => endFrom(start).column === start.column) ??
    [earliest, nextColumn, nextPage].find((start) => pageOf(endFrom(start)) === pageOf(start)) ??
    earliest
  );
}

/**
 * Pages of columns of slices. A block goes whole into a column if it can, or else across the columns of one page.
 * Only a block that is longer than a page is split between pages.
 */
export function paginate(blocks: readonly Measured[], frame: Frame): Slice[][][] {
  const columns: Slice[][] = [[]];
  let here: Place = { column: 0, used: 0 };
  for (const [block, measured] of blocks.entries()) {
    const start = startOf(measured, here, frame);
    const { firstRows, end } = flow(measured.heights, start, frame);
    while (columns.length <= end.column) columns.push([]);
    for (const [index, from] of firstRows.entries()) {
      columns[start.column + index]?.push({ block, from, to: firstRows[index + 1] ?? measured.heights.length });
    }
    here = { ...end, used: end.used + frame.gap };
  }
  return Array.from({ length: Math.ceil(columns.length / frame.columns) }, (_, page) =>
    columns.slice(page * frame.columns, (page + 1) * frame.columns),
  );
}

/** As `paginate`, with the last page's columns as short as they can be without breaking any more blocks. */
export function paginateEvenly(blocks: readonly Measured[], frame: Frame): Slice[][][] {
  const full = paginate(blocks, frame);
  const page = full.length - 1;
  const slices = full.flat(2).length;
  let [best, tooShort, enough] = [full, 0, page === 0 ? frame.firstHeight : frame.height];
  while (frame.columns > 1 && enough - tooShort > 1) {
    const height = (tooShort + enough) / 2;
    const pages = paginate(blocks, { ...frame, shortPage: { page, height } });
    if (pages.length === full.length && pages.flat(2).length <= slices) [best, enough] = [pages, height];
    else tooShort = height;
  }
  return best;
}
