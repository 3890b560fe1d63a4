/// <reference lib="dom" />
import { contains, uncoveredParts } from '@renderer/map/geometry/rectangle';
import { layOutLettering } from '@renderer/map/lettering/lay-out-lettering';
import { halvingsFor } from '@renderer/map/sheet/scan';
import type { Scene } from '@renderer/map/sheet/scene';
import { plotCourses } from '@renderer/map/sheet/scene';
import { changedCourses, changedGround, changedLettering, changedMarkings } from '@renderer/map/sheet/scene-changes';
import { hexToPoint } from '@shared/base/hex/layout';
import { setFog } from '@shared/model/map/fog';
import type { Area, HexMap } from '@shared/model/map/hex-map';
import { paintHexes } from '@shared/model/map/terrain';
import { partyMap } from '@shared/model/world/world';
import { expect, test } from 'vitest';
import { south, southward, tinyCampaign } from '../../support/tiny-campaign';

const campaign = tinyCampaign({
  paths: [{ kind: 'road', hexes: southward(0, 3) }],
  places: [{ name: 'Crypt', kind: 'cave', hex: south(12), secrecy: 'hidden' }],
});
const march: Area = {
  id: 'march',
  name: 'March',
  colour: '#884422',
  hexes: southward(5, 7),
  settlement: 'wild',
  tableIds: { day: null, night: null },
};
const scene: Scene = {
  map: { ...partyMap(campaign), fog: [], areas: { march } },
  terrains: campaign.terrains,
  scale: 'local',
  theme: 'light',
  fog: 'veiled',
  showsAreas: true,
  showsKeys: true,
};

function edited(edit: (map: HexMap) => void): Scene {
  const copy = structuredClone(scene);
  edit(copy.map);
  return copy;
}

function letter(lettered: Scene) {
  return layOutLettering(lettered, plotCourses(lettered.map), 40, (text) => text.length * 7);
}

test('a fresh copy of the same scene needs nothing drawn', () => {
  const copy = structuredClone(scene);
  expect(changedGround(scene, copy)).toEqual([]);
  expect(changedMarkings(scene, copy)).toEqual([]);
  expect(changedCourses(plotCourses(scene.map), plotCourses(copy.map))).toEqual([]);
  expect(changedLettering(letter(scene), letter(copy))).toEqual([]);
});

test('paint and fog change only their own hexes, and fog only while it is shown', () => {
  const after = edited((map) => {
    paintHexes(map.grid, [south(1)], 'swamp');
    setFog(map, [south(9)], 'seen');
  });
  expect(changedGround(scene, after)).toEqual([south(1), south(9)]);
  expect(changedGround(after, scene)).toEqual([south(1), south(9)]);
  expect(changedGround({ ...scene, fog: 'ignored' }, { ...after, fog: 'ignored' })).toEqual([south(1)]);
  expect(changedGround(scene, { ...scene, fog: 'ignored' })).toBeNull();
});

test('an area changes where it grew or shrank, or all over with a new colour', () => {
  const withArea = (change: Partial<Area>) =>
    edited((map) => Object.assign(map.areas, { march: { ...march, ...change } }));
  expect(changedMarkings(scene, withArea({ hexes: southward(6, 8) }))).toEqual([south(5), south(8)]);
  expect(changedMarkings(scene, withArea({ colour: '#112233' }))).toEqual(expect.arrayContaining(march.hexes));
  expect(changedMarkings(scene, { ...scene, showsAreas: false })).toEqual(march.hexes);
});

test('a new path leaves a distant one alone', () => {
  const after = edited((map) => {
    map.paths.beck = { id: 'beck', name: '', kind: 'stream', hexes: southward(10, 13) };
  });
  const parts = changedCourses(plotCourses(scene.map), plotCourses(after.map));
  const isRedrawn = (steps: number) => parts.some((part) => contains(part, hexToPoint(south(steps), 'flat')));
  expect([1, 11].map(isRedrawn)).toEqual([false, true]);
});

test('areas are named, and hidden places ghosted, only when asked for', () => {
  const summary = (shown: Scene) =>
    letter(shown).names.map(({ runs, isFaint }) => [runs.map(({ text }) => text).join(''), Boolean(isFaint)]);
  expect(summary(scene)).toEqual([
    ['Crypt', true],
    ['MARCH', false],
  ]);
  expect(summary({ ...scene, showsAreas: false, showsKeys: false })).toEqual([['Crypt', false]]);
});

test('the backdrop fills exactly what the tiles leave bare', () => {
  const covers = [
    { left: 2, top: 2, right: 6, bottom: 6 },
    { left: 4, top: 4, right: 12, bottom: 8 },
  ];
  const gaps = uncoveredParts({ left: 0, top: 0, right: 10, bottom: 10 }, covers);
  for (let cell = 0; cell < 100; cell++) {
    const point = { x: (cell % 10) + 0.5, y: Math.floor(cell / 10) + 0.5 };
    const isCovered = covers.some((cover) => contains(cover, point));
    expect(gaps.filter((gap) => contains(gap, point))).toHaveLength(isCovered ? 0 : 1);
  }
});

test('a scan is drawn from the smallest copy that is still as fine as the screen', () => {
  expect([3, 1, 0.6, 0.5, 0.2, 0.001].map((shrink) => halvingsFor(shrink, 5))).toEqual([0, 0, 0, 1, 2, 4]);
});
