import { hexToPoint } from '@shared/base/hex/layout';
import { type Campaign, campaignSchema, seenBy } from '@shared/model/campaign/campaign';
import { lineUp, pixelToPoint } from '@shared/model/map/underlay';
import { partyMap } from '@shared/model/world/world';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { refusalOf, run, tinyCampaign } from '../../support/tiny-campaign';

const mark = (x: number, y: number, q: number, r: number) => ({ pixel: { x, y }, hex: { q, r } });
const near = (value: number) => expect.closeTo(value, 9);

test('an upright scan of 50 pixels a hex, at either scale', () => {
  const [first, second] = [mark(100, 200, 0, 0), mark(100, 700, 0, 10)];
  expect(lineUp(first, second, 'local', 'flat')).toEqual({ x: -2, y: -4, unitsPerPixel: 0.02, radians: 0 });
  expect(lineUp(first, second, 'region', 'flat')).toEqual({ x: -8, y: -16, unitsPerPixel: 0.08, radians: 0 });
});

test('a scan whose south is to the right is turned a quarter clockwise', () => {
  const placement = lineUp(mark(100, 200, 0, 0), mark(600, 200, 0, 10), 'local', 'flat');
  expect(placement).toEqual({ x: near(4), y: near(-2), unitsPerPixel: 0.02, radians: near(Math.PI / 2) });
});

test('both marks land on their hexes, wherever they are', () => {
  const anyMark = fc.tuple(fc.nat(5000), fc.nat(5000), fc.nat(60), fc.nat(60)).map((parts) => mark(...parts));
  const property = fc.property(anyMark, anyMark, fc.constantFrom('flat', 'pointy'), (first, second, orientation) => {
    fc.pre(Math.abs(first.pixel.x - second.pixel.x) >= 20 && first.hex.q !== second.hex.q);
    const placement = lineUp(first, second, 'local', orientation);
    for (const { pixel, hex } of [first, second]) {
      const { x, y } = hexToPoint(hex, orientation);
      expect(pixelToPoint(placement, pixel)).toEqual({ x: near(x), y: near(y) });
    }
  });
  fc.assert(property, { seed: 1 });
});

const blank = tinyCampaign();
const { mapId } = blank.party;
const choose = { type: 'choose-underlay', mapId, imageName: 'scan-1.png', width: 100, height: 1000 } as const;
const marks = { first: mark(100, 200, 0, 0), second: mark(100, 700, 0, 10) };
const line = { type: 'line-up-underlay', mapId, scale: 'local', ...marks } as const;
const underlayIn = (campaign: Campaign) => partyMap(seenBy(campaignSchema.parse(campaign))).underlay;

test('a tall scan at first spans the 24½ hexes of the map’s height', () => {
  expect(underlayIn(run(blank, choose))).toMatchObject({ y: near(-0.5), unitsPerPixel: near(0.0245), radians: 0 });
});

test('replacing the image keeps the line-up and the opacity, and removing it clears them', () => {
  const fade = { type: 'fade-underlay', mapId, opacity: 0.25 } as const;
  const replaced = run(blank, choose, line, fade, { ...choose, imageName: 'scan-2.jpg' });
  const expected = { imageName: 'scan-2.jpg', x: -2, y: -4, unitsPerPixel: 0.02, radians: 0, opacity: 0.25 };
  expect(underlayIn(replaced)).toEqual({ ...expected, size: { width: 100, height: 1000 } });
  expect(underlayIn(run(replaced, { type: 'remove-underlay', mapId }))).toBeNull();
});

test('a half-size copy of the scan covers the same ground', () => {
  const half = { ...choose, imageName: 'scan-2.png', width: 50, height: 500 };
  const linedUp = run(blank, choose, line);
  expect(underlayIn(run(linedUp, half))).toMatchObject({ x: -2, y: -4, unitsPerPixel: 0.04, radians: 0 });

  const unmeasured = seenBy(structuredClone(linedUp));
  delete partyMap(unmeasured).underlay?.size;
  const replaced = run(unmeasured, { ...half, replacedSize: { width: 100, height: 1000 } });
  expect(underlayIn(replaced)).toMatchObject({ x: -2, y: -4, unitsPerPixel: 0.04 });
});

test('an image of another shape is laid over the whole map afresh', () => {
  const other = { ...choose, imageName: 'scan-2.png', width: 100, height: 490 };
  expect(underlayIn(run(blank, choose, line, other))).toMatchObject({ y: near(-0.5), unitsPerPixel: near(0.05) });
});

test('marks that settle nothing, and a name that is a path, are refused', () => {
  const chosen = run(blank, choose);
  expect(refusalOf(blank, line)).toBe('This map has no scan. Choose an image first.');
  expect(refusalOf(chosen, { ...line, second: mark(900, 900, 0, 0) })).toContain('the same number');
  expect(refusalOf(chosen, { ...line, second: mark(105, 205, 3, 3) })).toContain('too close together');
  expect(refusalOf(blank, { ...choose, imageName: '../scan.png' })).toContain('not the name of a stored image');
});
