import { fitOnPage, OVERLAP_HEXES, tilingOf } from '@shared/views/print/map-fit';
import { notePieces } from '@shared/views/print/map-key';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const FRAME = { width: 600, height: 800 };
const LIMITS = { least: 40, most: 60 };

test('a map that just fits takes one page, and one a little wider takes two', () => {
  expect(tilingOf({ width: 15, height: 20 }, FRAME, LIMITS)).toMatchObject({ columns: 1, rows: 1, hexPixels: 40 });
  expect(tilingOf({ width: 15.1, height: 20 }, FRAME, LIMITS)).toMatchObject({ columns: 2, rows: 1 });
  expect(tilingOf({ width: 1, height: 1 }, FRAME, LIMITS)).toMatchObject({ columns: 1, rows: 1, hexPixels: 60 });
});

test('the pages cover any map, and each fits its frame with hexes that are large enough', () => {
  const length = fc.integer({ min: 1, max: 500 });
  const covers = fc.property(length, length, (width, height) => {
    const { columns, rows, tile, hexPixels } = tilingOf({ width, height }, FRAME, LIMITS);
    expect(tile.width + (columns - 1) * (tile.width - OVERLAP_HEXES)).toBeCloseTo(width);
    expect(tile.height + (rows - 1) * (tile.height - OVERLAP_HEXES)).toBeCloseTo(height);
    expect(hexPixels).toBeGreaterThan(39.999);
    expect(tile.width * hexPixels).toBeLessThan(600.001);
    expect(tile.height * hexPixels).toBeLessThan(800.001);
  });
  fc.assert(covers, { seed: 7 });
});

test('a note is cut at paragraphs, then between words, and only then inside one', () => {
  expect(notePieces('One.\r\n\r\nTwo.').map((piece) => piece.trim())).toEqual(['One.', 'Two.']);
  expect(notePieces(`${'a'.repeat(600)} ${'b'.repeat(600)}`)).toEqual(['a'.repeat(600), 'b'.repeat(600)]);
  expect(notePieces('𝔞'.repeat(1000))).toEqual(['𝔞'.repeat(900), '𝔞'.repeat(100)]);
});

test('one page holds all of a land that fits, wherever the party is', () => {
  expect(fitOnPage({ left: 0, top: 0, right: 12, bottom: 10 }, { x: 1, y: 1 }, FRAME, LIMITS)).toEqual({
    hexPixels: 50,
    view: { left: 0, top: -3, right: 12, bottom: 13 },
    share: 1,
  });
});

test('one page of a land that is too wide has the least hexes, and the party in the middle of its width', () => {
  expect(fitOnPage({ left: 0, top: 0, right: 60, bottom: 10 }, { x: 40, y: 1 }, FRAME, LIMITS)).toEqual({
    hexPixels: 40,
    view: { left: 32.5, top: -5, right: 47.5, bottom: 15 },
    share: 0.25,
  });
});
