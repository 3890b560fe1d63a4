/// <reference lib="dom" />
import sampleJson from '@assets/content/sample-campaign.json';
import { overlaps } from '@renderer/map/geometry/rectangle';
import { layOutLettering } from '@renderer/map/lettering/lay-out-lettering';
import type { Lettering } from '@renderer/map/lettering/lettering';
import { plotCourses } from '@renderer/map/sheet/scene';
import { sampleSchema } from '@shared/model/campaign/content';
import type { HexMap } from '@shared/model/map/hex-map';
import { expect, test } from 'vitest';

const { map: sampleMap, start } = sampleSchema.parse(sampleJson);

function letter(map: HexMap, pixelsPerHex: number): Lettering {
  const scene = { map, terrains: {}, scale: 'local', theme: 'light' } as const;
  return layOutLettering(scene, plotCourses(map), pixelsPerHex, (text) => text.length * 7);
}

function textsOf({ names }: Lettering): string[] {
  return names.map(({ runs }) => runs.map(({ text }) => text).join(''));
}

test.each([5, 10, 18, 40, 120])('no name or icon covers another at %d pixels a hex', (pixelsPerHex) => {
  const { icons, names } = letter(sampleMap, pixelsPerHex);
  const things = [...icons.map(({ box }) => [box]), ...names.map(({ runs }) => runs.map(({ box }) => box))];
  const collisions = things.filter((boxes, index) => {
    const earlier = things.slice(0, index).flat();
    return boxes.some((box) => earlier.some((other) => overlaps(box, other)));
  });
  expect(things.length).toBeGreaterThan(4);
  expect(collisions).toEqual([]);
});

test('close to, every place and river is named', () => {
  const placeNames = Object.values(sampleMap.places).map(({ name }) => name);
  expect(textsOf(letter(sampleMap, 40))).toEqual(expect.arrayContaining([...placeNames, 'River Averne', 'River Sull']));
});

test('far out, only the city is named', () => {
  expect(textsOf(letter(sampleMap, 2))).toEqual(['Averne Haven']);
});

test('places that share a hex are all shown', () => {
  const crypt = { id: 'crypt', name: 'Crypt', kind: 'cave', hex: start, notes: '' } as const;
  const places = { ...sampleMap.places, crypt };
  expect(letter({ ...sampleMap, places }, 40).icons).toHaveLength(Object.keys(places).length);
});
