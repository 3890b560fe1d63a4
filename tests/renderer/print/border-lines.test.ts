import { borderLines } from '@renderer/print/map/plate-picture';
import { expect, test } from 'vitest';

test.each(['flat', 'pointy'] as const)(
  'neighbouring areas of a %s hex each have eleven sides between them',
  (orientation) => {
    for (const neighbour of [
      { q: 1, r: 0 },
      { q: 0, r: 1 },
      { q: -1, r: 1 },
    ]) {
      const lines = borderLines([[{ q: 0, r: 0 }], [neighbour]], { orientation, span: 1 });
      expect(lines.reduce((sides, { length }) => sides + length - 1, 0)).toBe(11);
    }
  },
);
