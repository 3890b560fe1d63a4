import type { Hex } from '@shared/base/hex/axial';
import { hexToPoint, type Point } from '@shared/base/hex/layout';
import { oldestFirst } from '@shared/base/oldest-first';
import { useEffect, useState } from 'react';
import { loadFontsFor } from '../../map/art/fonts';
import { hexCentre } from '../../map/geometry/hexes';
import { contains, encloses, grow, type Rectangle, rectangleAround, sizeOf, union } from '../../map/geometry/rectangle';
import { layOutLettering } from '../../map/lettering/lay-out-lettering';
import {
  type Icon,
  type Lettering,
  type Measure,
  measureOnCanvas,
  type Name,
  type Run,
} from '../../map/lettering/lettering';
import type { Course, Scene } from '../../map/sheet/scene';
import type { Atlas } from './atlas';
import { FIGURE_PIXELS, numberRise } from './hex-numbers';

/** Null until the fonts of the map's names have loaded. */
export function useMeasure({ map }: Scene): Measure | null {
  const [loaded, setLoaded] = useState<{ measure: Measure } | null>(null);
  useEffect(() => {
    const named = [map.places, map.paths, map.areas].flatMap((items) => Object.values<{ name: string }>(items));
    const text = [...named.map(({ name }) => name), ...Object.values(map.labels).map((label) => label.text)].join('');
    void loadFontsFor(`a${text}${text.toUpperCase()}`).then(() => setLoaded({ measure: measureOnCanvas() }));
  }, [map]);
  return loaded?.measure ?? null;
}

const ICON_SHRINK = 0.85;

function moved<Item extends Run | Icon>(item: Item, by: Point): Item {
  const { width, height } = sizeOf(item.box);
  const at = { x: item.x + by.x, y: item.y + by.y };
  return { ...item, ...at, box: rectangleAround(at, width, height) };
}

/** A little smaller than on the screen, and below its hex's number. */
function fitIcon(atlas: Atlas, icon: Icon): Icon {
  const { width, height } = sizeOf(icon.box);
  const widthPixels = icon.widthPixels * ICON_SHRINK;
  const box = rectangleAround(icon, width * ICON_SHRINK, height * ICON_SHRINK);
  const numberFoot = icon.y - numberRise(atlas) + (FIGURE_PIXELS.height / 2 + 2.5) / atlas.pixelsPerHex;
  if (atlas.scene.scale === 'region' || !atlas.numbersEveryHex) return { ...icon, widthPixels };
  const drop = Math.max(0, numberFoot - box.top);
  const fitted = moved({ ...icon, box, widthPixels }, { x: 0, y: drop });
  // Its foot is trimmed, to let a name into the lane beneath.
  return { ...fitted, box: { ...fitted.box, bottom: fitted.box.bottom - 3 / atlas.pixelsPerHex } };
}

/** The numbers stand in rows across the page, and a place's name runs along the lane between two of them. */
function intoLane(atlas: Atlas, run: Run): Run {
  const pitch = hexCentre({ q: 0, r: 1 }, atlas.ground.lattice).y / (atlas.scene.map.orientation === 'flat' ? 2 : 1);
  const rise = numberRise(atlas);
  const lane = (Math.floor((run.y + rise) / pitch) + 0.5) * pitch - rise;
  const clear = pitch - (FIGURE_PIXELS.height + 0.5) / atlas.pixelsPerHex;
  const { width, height } = sizeOf(run.box);
  const play = Math.max(0, clear - height) / 2;
  const at = { x: run.x, y: Math.min(lane + play, Math.max(lane - play, run.y)) };
  return { ...run, ...at, box: rectangleAround(at, width, Math.min(height, clear)) };
}

/** A name that overhangs the edge of the page slides in. */
function fitName(atlas: Atlas, name: Name, room: Rectangle): Name | null {
  if (name.runs.length === 0) return null;
  const bounds = name.runs.map(({ box }) => box).reduce(union);
  const inward = {
    x: Math.max(0, room.left - bounds.left) + Math.min(0, room.right - bounds.right),
    y: Math.max(0, room.top - bounds.top) + Math.min(0, room.bottom - bounds.bottom),
  };
  const keepsToLane =
    atlas.numbersEveryHex && atlas.scene.scale === 'local' && name.tone === 'place' && name.tint === undefined;
  const runs = name.runs.map((run) => (keepsToLane ? intoLane(atlas, moved(run, inward)) : moved(run, inward)));
  return runs.every(({ box }) => encloses(grow(room, 0.01), box)) ? { ...name, runs } : null;
}

function longestStretch(course: Course, area: Rectangle): Course {
  const stretches: Point[][] = [[]];
  for (const point of course.points) {
    if (contains(area, point)) stretches.at(-1)?.push(point);
    else if (stretches.at(-1)?.length) stretches.push([]);
  }
  return { ...course, points: stretches.sort((a, b) => b.length - a.length)[0] ?? [] };
}

/** Each page is lettered by itself, so that no name is cut by its edge. */
export function letterPlate(atlas: Atlas, area: Rectangle, measure: Measure): Lettering {
  const { scene, courses, pixelsPerHex } = atlas;
  const { map } = scene;
  const isIn = (hex: Hex, part: Rectangle): boolean => contains(part, hexToPoint(hex, map.orientation));
  const within = <Item extends { hex: Hex }>(items: Record<string, Item>, part: Rectangle): Record<string, Item> =>
    Object.fromEntries(Object.entries(items).filter(([, { hex }]) => isIn(hex, part)));
  const inner = grow(area, -0.55);
  const areas = oldestFirst(map.areas)
    .map((each) => ({ ...each, hexes: each.hexes.filter((hex) => isIn(hex, inner)) }))
    .filter(({ hexes }) => hexes.length > 0);
  const shown = {
    ...map,
    places: within(map.places, inner),
    labels: within(map.labels, inner),
    areas: Object.fromEntries(areas.map((each) => [each.id, each])),
  };
  const all = courses.index.within(area).map((course) => longestStretch(course, inner));
  const room = grow(area, -4 / pixelsPerHex);
  return layOutLettering({ ...scene, map: shown }, { ...courses, all }, pixelsPerHex, measure, {
    icon: (icon) => fitIcon(atlas, icon),
    name: (name) => fitName(atlas, name, room),
  });
}
