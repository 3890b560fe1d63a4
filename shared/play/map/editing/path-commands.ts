import { z } from 'zod';
import { idSchema } from '../../../base/fields';
import { type Hex, hexDistance, hexLine, neighbours, packedHex, sameHex } from '../../../base/hex/axial';
import type { Scale } from '../../../base/hex/region';
import { oldestFirst } from '../../../base/oldest-first';
import { recordOf, refuse } from '../../../base/refusal';
import { type HexMap, type MapPath, pathSchema } from '../../../model/map/hex-map';
import { terrainIdAt } from '../../../model/map/terrain';
import { localOnMap } from '../../../model/world/world';
import { assignDefined, defineCommand, takeId } from '../../command';
import { alongStroke, editedMap, localsUnder, onMap } from './edited-map';

const kindSchema = pathSchema.shape.kind;
const pathNameSchema = z.string().max(200, 'A name has at most 200 characters.');

/** A step straight back takes the last one away. */
function withoutBacktracks(steps: readonly Hex[]): Hex[] {
  const hexes: Hex[] = [];
  for (const hex of steps) {
    const previous = hexes.at(-2);
    if (previous && sameHex(previous, hex)) hexes.pop();
    else hexes.push(hex);
  }
  return hexes;
}

/** Straight lines join points that do not touch. Along the map's ragged edge, a line keeps to the inner side. */
function joined(points: readonly Hex[], isOnMap: (hex: Hex) => boolean): Hex[] {
  const hexes = points.slice(0, 1);
  for (const point of points.slice(1)) {
    const line = hexLine(hexes.at(-1) ?? point, point);
    for (const [index, hex] of line.entries()) {
      if (index === 0) continue;
      const [last, next] = [hexes.at(-1) ?? hex, line[index + 1] ?? hex];
      const fits = (each: Hex): boolean =>
        isOnMap(each) && hexDistance(each, last) === 1 && hexDistance(each, next) <= 1;
      hexes.push([hex, ...neighbours(hex)].find(fits) ?? refuse('That line would leave the map.'));
    }
  }
  return withoutBacktracks(hexes);
}

/** At the region scale, a course runs from centre to centre. */
function localCourse(map: HexMap, points: readonly Hex[], scale: Scale): Hex[] {
  // This refuses a point that is off the map by its number.
  for (const point of points) localOnMap(map, point, scale);
  const course = joined(points, (hex) => localsUnder(map, [hex], scale).length > 0);
  const centres = course.map((hex) => localOnMap(map, hex, scale));
  return joined(centres, (hex) => terrainIdAt(map.grid, hex) !== null);
}

function endsAt({ hexes }: MapPath, hex: Hex): boolean {
  const last = hexes.at(-1);
  return last !== undefined && sameHex(last, hex);
}

/** The stretches that are left, of two hexes or more. */
function stretchesOutside(hexes: readonly Hex[], erased: ReadonlySet<number>): Hex[][] {
  const stretches: Hex[][] = [[]];
  for (const hex of hexes) {
    if (erased.has(packedHex(hex))) stretches.push([]);
    else stretches.at(-1)?.push(hex);
  }
  return stretches.filter((stretch) => stretch.length > 1);
}

export const pathCommands = {
  'draw-path': defineCommand({
    label: 'draw a road or river',
    input: alongStroke.extend({ kind: kindSchema, name: pathNameSchema.default('') }),
    run(context, { mapId, hexes: points, scale, kind, name }) {
      const { map, draft } = editedMap(context, mapId);
      const [first, ...rest] = localCourse(map, points, scale);
      if (!first || rest.length === 0) refuse(`A ${kind} runs through at least two hexes.`);
      const continued = oldestFirst(map.paths).findLast(
        (path) => path.kind === kind && endsAt(path, first) && (name === '' || name === path.name),
      );
      if (continued) {
        const hexes = withoutBacktracks([...continued.hexes, ...rest]);
        if (hexes.length > 1) draft.paths[continued.id] = { ...continued, hexes };
        else delete draft.paths[continued.id];
      } else {
        const id = takeId(context.campaign, 'path');
        draft.paths[id] = { id, name, kind, hexes: [first, ...rest] };
      }
    },
  }),

  'erase-paths': defineCommand({
    label: 'erase a road or river',
    input: alongStroke.extend({ kind: kindSchema.optional() }),
    run(context, { mapId, hexes, scale, kind }) {
      const { map, draft } = editedMap(context, mapId);
      const erased = new Set(localsUnder(map, hexes, scale).map(packedHex));
      for (const path of Object.values(map.paths)) {
        if ((kind && path.kind !== kind) || !path.hexes.some((hex) => erased.has(packedHex(hex)))) continue;
        const stretches = stretchesOutside(path.hexes, erased);
        if (stretches.length === 0) delete draft.paths[path.id];
        for (const [index, stretch] of stretches.entries()) {
          const id = index === 0 ? path.id : takeId(context.campaign, 'path');
          draft.paths[id] = { ...path, id, hexes: stretch };
        }
      }
    },
  }),

  'edit-path': defineCommand({
    label: 'edit a road or river',
    input: onMap.extend({ pathId: idSchema, changes: z.object({ name: pathNameSchema, kind: kindSchema }).partial() }),
    run(context, { mapId, pathId, changes }) {
      assignDefined(recordOf(editedMap(context, mapId).draft.paths, pathId, 'road or river'), changes);
    },
  }),

  'reverse-path': defineCommand({
    label: 'reverse a river',
    input: onMap.extend({ pathId: idSchema }),
    run(context, { mapId, pathId }) {
      const { map, draft } = editedMap(context, mapId);
      const path = recordOf(map.paths, pathId, 'road or river');
      draft.paths[pathId] = { ...path, hexes: path.hexes.toReversed() };
    },
  }),

  'delete-path': defineCommand({
    label: 'delete a road or river',
    input: onMap.extend({ pathId: idSchema }),
    run(context, { mapId, pathId }) {
      const { map, draft } = editedMap(context, mapId);
      delete draft.paths[recordOf(map.paths, pathId, 'road or river').id];
    },
  }),
};
