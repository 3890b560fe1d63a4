import { curveThrough, distance, POINTS_PER_STEP, pointAlong } from '@renderer/map/geometry/curves';
import {
  CORNER_REACH,
  gridExtent,
  hexCentre,
  hexesIn,
  hexUnder,
  latticeAt,
  outlinesOf,
  stepOnScreen,
} from '@renderer/map/geometry/hexes';
import { contains, grow, rectangleAround, rectangleOver } from '@renderer/map/geometry/rectangle';
import { changedTerrain } from '@renderer/map/sheet/scene-changes';
import { type Hex, hexDistance, neighbours } from '@shared/base/hex/axial';
import { hexToPoint } from '@shared/base/hex/layout';
import { cellToHex, paintHexes, terrainIdAt, uniformGrid } from '@shared/model/map/terrain';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';

const ORIGIN = { q: 0, r: 0 };
const position = fc.integer({ min: -50_000, max: 50_000 }).map((thousandths) => thousandths / 1000 + 0.0001);
const share = fc.double({ min: -0.5, max: 0.5, noNaN: true });

describe.each(['flat', 'pointy'] as const)('with %s tops', (orientation) => {
  const local = latticeAt(orientation, 'local');

  test.each(['local', 'region'] as const)('the visible %s hexes cover the view and little more', (scale) => {
    const lattice = latticeAt(orientation, scale);
    fc.assert(
      fc.property(position, position, share, share, (x, y, across, down) => {
        const area = rectangleAround({ x, y }, 9, 7);
        const hexes = hexesIn(area, lattice);
        expect(hexes).toContainEqual(hexUnder({ x: x + across * 9, y: y + down * 7 }, lattice));
        const near = grow(area, lattice.span * 0.6);
        expect(hexes.filter((hex) => !contains(near, hexCentre(hex, lattice)))).toEqual([]);
      }),
    );
  });

  test.each([
    { x: 1, y: 0 },
    { x: -1, y: 0 },
    { x: 0, y: 1 },
    { x: 0, y: -1 },
  ])('a held arrow key (%o) goes straight, a neighbour at a time', (step) => {
    let hex: Hex = { q: -3, r: -5 };
    const start = hexToPoint(hex, orientation);
    for (let presses = 0; presses < 10; presses++) {
      const next = stepOnScreen(hex, step, orientation);
      expect(hexDistance(hex, next)).toBe(1);
      hex = next;
    }
    const end = hexToPoint(hex, orientation);
    expect((end.x - start.x) * step.x + (end.y - start.y) * step.y).toBeGreaterThan(8);
    expect((end.x - start.x) * step.y + (end.y - start.y) * step.x).toBeCloseTo(0);
  });

  test('a ring of hexes has an outer outline and an inner one', () => {
    const loops = outlinesOf(neighbours(ORIGIN), local).sort((a, b) => a.length - b.length);
    expect(loops.map((loop) => loop.length)).toEqual([6, 18]);
    for (const loop of loops) {
      const sides = loop.map((corner, index) => distance(corner, loop.at(index - 1) ?? corner));
      expect(sides).toEqual(loop.map(() => expect.closeTo(CORNER_REACH)));
    }
  });

  test("a map's extent leaves out its void hexes", () => {
    const grid = { left: -3, top: -2, legend: { p: 'plains' }, rows: ['......', '.ppp..', '..pppp', '....'] };
    const cells = grid.rows.flatMap((symbols, row) => [...symbols].map((_, column) => cellToHex(column - 3, row - 2)));
    const centres = cells.filter((hex) => terrainIdAt(grid, hex)).map((hex) => hexToPoint(hex, orientation));
    expect(gridExtent(grid, orientation)).toEqual(grow(rectangleOver(centres), CORNER_REACH));
  });
});

describe('what a change of terrain makes stale', () => {
  test('is only the painted hexes', () => {
    const before = uniformGrid(6, 6, 'plains');
    const after = structuredClone(before);
    paintHexes(after, [{ q: 3, r: 1 }], 'swamp');
    expect(changedTerrain(before, after)).toEqual([{ q: 3, r: 1 }]);
    expect(changedTerrain(after, before)).toHaveLength(1);
  });

  test('is everything when the grid moves or a symbol changes its meaning', () => {
    const before = uniformGrid(6, 6, 'plains');
    expect(changedTerrain(before, { ...before, left: -1 })).toBeNull();
    expect(changedTerrain(before, { ...before, legend: { p: 'swamp' } })).toBeNull();
  });
});

describe('a curve', () => {
  const zigzag = [0, 1, 0, 1, 0].map((y, x) => ({ x, y, isFixed: x === 3 }));

  test('passes through its ends and fixed points, and cuts the other corners', () => {
    const curve = curveThrough(zigzag);
    const heights = zigzag.map((_, index) => curve[index * POINTS_PER_STEP]?.y);
    expect(heights).toEqual([0, 0.6, 0.4, 1, 0]);
  });

  test('can be measured along', () => {
    const corner = [
      { x: 0, y: 0 },
      { x: 2, y: 0 },
      { x: 2, y: 2 },
    ];
    expect(pointAlong(corner, 3)).toEqual({ x: 2, y: 1 });
    expect(pointAlong(corner, 5)).toBeNull();
  });
});
