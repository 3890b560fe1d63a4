import { type Frame, type Measured, paginate, paginateEvenly } from '@renderer/print/layout/paginate';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';

const FRAME: Frame = { columns: 2, firstHeight: 80, height: 100, gap: 5, continuedHeight: 10 };

function rows(count: number, mayBreak = false): Measured {
  return { heights: Array(count).fill(10), mayBreak };
}

/** Each page's columns, with "B0-3" for the first three rows of the second block. */
function layout(...blocks: Measured[]): string[][] {
  return paginate(blocks, FRAME).map((page) =>
    page.map((column) => column.map(({ block, from, to }) => `${'ABC'[block]}${from}-${to}`).join(' ')),
  );
}

describe('paginate', () => {
  it('gives one empty page for nothing', () => {
    expect(layout()).toEqual([['']]);
  });

  it('moves a block whole to the next column, counting the gap', () => {
    expect(layout(rows(4), rows(3))).toEqual([['A0-4 B0-3']]);
    expect(layout(rows(4), rows(4), rows(5))).toEqual([['A0-4', 'B0-4'], ['C0-5']]);
  });

  it('does not leave the title alone on its page for a block that is taller than the first columns', () => {
    expect(layout(rows(9))).toEqual([['A0-8', 'A8-9']]);
  });

  it('runs a tall block across the columns that are left, or else those of the next page', () => {
    expect(layout(rows(2), rows(12))).toEqual([['A0-2 B0-5', 'B5-12']]);
    expect(layout(rows(2), rows(17))).toEqual([
      ['A0-2', ''],
      ['B0-10', 'B10-17'],
    ]);
  });

  it('begins a block that is longer than a page where it stands', () => {
    expect(layout(rows(2), rows(20))).toEqual([['A0-2 B0-5', 'B5-12'], ['B12-20']]);
  });

  it('breaks a block that allows it, but never under its heading', () => {
    expect(layout(rows(5), rows(4, true))).toEqual([['A0-5 B0-2', 'B2-4']]);
    expect(layout(rows(6), rows(4, true))).toEqual([['A0-6', 'B0-4']]);
  });

  it('places every row once and in order, overfills no column, and splits no short block', () => {
    const heights = fc.array(fc.integer({ min: 1, max: 35 }), { minLength: 1, maxLength: 14 });
    const anyBlocks = fc.array(fc.record({ heights, mayBreak: fc.boolean() }));
    const sum = (figures: number[]): number => figures.reduce((total, figure) => total + figure, 0);
    const holds = fc.property(anyBlocks, fc.integer({ min: 1, max: 3 }), (blocks, columns) => {
      const pages = paginate(blocks, { ...FRAME, columns });
      const placed = pages.flat(2).flatMap(({ block, from, to }) => blocks[block].heights.slice(from, to));
      expect(placed).toEqual(blocks.flatMap((block) => block.heights));
      for (const [number, page] of pages.entries()) {
        for (const column of page) {
          const parts = column.map(({ block, from, to }) => sum(blocks[block].heights.slice(from, to)) + (from && 10));
          expect(sum(parts) + 5 * (parts.length - 1)).toBeLessThanOrEqual(number === 0 ? 80 : 100);
        }
      }
      for (const [index, block] of blocks.entries()) {
        if (block.mayBreak || sum(block.heights) > 100) continue;
        expect(pages.filter((page) => page.flat().some((slice) => slice.block === index))).toHaveLength(1);
      }
    });
    fc.assert(holds, { seed: 7, numRuns: 300 });
  });
});

describe('paginateEvenly', () => {
  const blocksByColumn = (...blocks: Measured[]): number[][] =>
    paginateEvenly(blocks, FRAME).map((page) => page.map(({ length }) => length));

  it('shares the last page between its columns, and leaves the earlier pages full', () => {
    // Blocks of 20 with gaps of 5: three fit a column of 80, and four one of 100.
    expect(blocksByColumn(...Array(10).fill(rows(2)))).toEqual([
      [3, 3],
      [2, 2],
    ]);
  });

  it('breaks no block to do it', () => {
    expect(blocksByColumn(rows(6, true))).toEqual([[1]]);
  });
});
