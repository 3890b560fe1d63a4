import { overlaps, rectangleAround } from '@renderer/map/geometry/rectangle';
import { SpatialIndex } from '@renderer/map/geometry/spatial-index';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const [position, length] = [fc.integer({ min: -100, max: 100 }), fc.integer({ min: 1, max: 90 })];
const anyRectangle = fc
  .tuple(position, position, length, length)
  .map(([x, y, width, height]) => rectangleAround({ x, y }, width, height));

test('the index finds what a look at everything would, in the same order', () => {
  fc.assert(
    fc.property(fc.array(anyRectangle, { minLength: 20 }), anyRectangle, (things, area) => {
      const found = new SpatialIndex(things, (thing) => thing).within(area);
      expect(found).toEqual(things.filter((thing) => overlaps(thing, area)));
    }),
    { seed: 1 },
  );
});
