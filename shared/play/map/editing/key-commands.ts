import { z } from 'zod';
import { idSchema, nameSchema } from '../../../base/fields';
import { type Hex, hexSchema, packedHex } from '../../../base/hex/axial';
import { type Scale, scaleToLocals } from '../../../base/hex/region';
import { recordOf } from '../../../base/refusal';
import { capitalised } from '../../../base/text/wording';
import {
  areaSchema,
  type HexMap,
  hexKeySchema,
  keyAt,
  keyName,
  mapLabelSchema,
  type PlaceKind,
  placeSchema,
} from '../../../model/map/hex-map';
import { siteAt } from '../../../model/sites/site';
import { localOnMap } from '../../../model/world/world';
import { assignDefined, defineCommand, takeId } from '../../command';
import { alongStroke, atHex, checkTables, editedMap, localsUnder, onMap } from './edited-map';
import { forgetPlace } from './forget-place';

/** A bridge or ford that is put in a region hex goes on its river, where it is of use. */
function siteFor(map: HexMap, kind: PlaceKind, hex: Hex, scale: Scale): Hex {
  const centre = localOnMap(map, hex, scale);
  if (kind !== 'bridge' && kind !== 'ford') return centre;
  const waters = Object.values(map.paths).filter((path) => path.kind === 'river' || path.kind === 'stream');
  const wet = new Set(waters.flatMap((path) => path.hexes.map(packedHex)));
  return scaleToLocals(hex, scale).find((local) => wet.has(packedHex(local))) ?? centre;
}

/** Inks that can be told apart from one another on any terrain. */
const AREA_COLOURS = ['#a8442f', '#3f6796', '#7d4f8f', '#b5822a', '#2f7d72', '#a34a73'] as const;

export const keyCommands = {
  'add-place': defineCommand({
    label: 'add a place',
    input: atHex.extend({ kind: placeSchema.shape.kind, name: nameSchema.optional() }),
    run(context, { mapId, hex, scale, kind, name = capitalised(kind) }) {
      const { map, draft } = editedMap(context, mapId);
      const id = takeId(context.campaign, 'place');
      draft.places[id] = { id, name, kind, hex: siteFor(map, kind, hex, scale), notes: '', secrecy: 'unknown' };
    },
  }),

  'edit-place': defineCommand({
    label: 'edit a place',
    input: onMap.extend({ placeId: idSchema, changes: placeSchema.omit({ id: true, hex: true }).partial() }),
    run(context, { mapId, placeId, changes }) {
      const { map, draft } = editedMap(context, mapId);
      const place = recordOf(draft.places, placeId, 'place');
      const site = siteAt(context.campaign, map.id, placeId);
      if (site?.name === place.name) assignDefined(site, { name: changes.name });
      assignDefined(place, changes);
    },
  }),

  'move-place': defineCommand({
    label: 'move a place',
    input: atHex.extend({ placeId: idSchema }),
    run(context, { mapId, placeId, hex, scale }) {
      const { map, draft } = editedMap(context, mapId);
      const place = recordOf(draft.places, placeId, 'place');
      place.hex = siteFor(map, place.kind, hex, scale);
    },
  }),

  'delete-place': defineCommand({
    label: 'delete a place',
    input: onMap.extend({ placeId: idSchema }),
    run(context, { mapId, placeId }) {
      const { map, draft } = editedMap(context, mapId);
      delete draft.places[recordOf(map.places, placeId, 'place').id];
      forgetPlace(context, map.id, placeId);
    },
  }),

  'add-label': defineCommand({
    label: 'add a label',
    input: atHex.extend({ text: nameSchema }),
    run(context, { mapId, hex, scale, text }) {
      const { map, draft } = editedMap(context, mapId);
      const id = takeId(context.campaign, 'label');
      const size = scale === 'region' ? 'large' : 'small';
      draft.labels[id] = { id, text, hex: localOnMap(map, hex, scale), size, degrees: 0 };
    },
  }),

  'edit-label': defineCommand({
    label: 'edit a label',
    input: onMap.extend({ labelId: idSchema, changes: mapLabelSchema.omit({ id: true, hex: true }).partial() }),
    run(context, { mapId, labelId, changes }) {
      assignDefined(recordOf(editedMap(context, mapId).draft.labels, labelId, 'label'), changes);
    },
  }),

  'move-label': defineCommand({
    label: 'move a label',
    input: atHex.extend({ labelId: idSchema }),
    run(context, { mapId, labelId, hex, scale }) {
      const { map, draft } = editedMap(context, mapId);
      recordOf(draft.labels, labelId, 'label').hex = localOnMap(map, hex, scale);
    },
  }),

  'delete-label': defineCommand({
    label: 'delete a label',
    input: onMap.extend({ labelId: idSchema }),
    run(context, { mapId, labelId }) {
      const { map, draft } = editedMap(context, mapId);
      delete draft.labels[recordOf(map.labels, labelId, 'label').id];
    },
  }),

  'add-area': defineCommand({
    label: 'add an area',
    input: onMap.extend({ name: nameSchema }),
    run(context, { mapId, name }) {
      const { map, draft } = editedMap(context, mapId);
      const id = takeId(context.campaign, 'area');
      const used = Object.values(map.areas).map(({ colour }) => colour);
      const colour = AREA_COLOURS.find((each) => !used.includes(each)) ?? AREA_COLOURS[0];
      draft.areas[id] = { id, name, colour, hexes: [], settlement: 'wild', tableIds: { day: null, night: null } };
    },
  }),

  'edit-area': defineCommand({
    label: 'edit an area',
    input: onMap.extend({ areaId: idSchema, changes: areaSchema.omit({ id: true, hexes: true }).partial() }),
    run(context, { mapId, areaId, changes }) {
      checkTables(context.before, changes.tableIds);
      assignDefined(recordOf(editedMap(context, mapId).draft.areas, areaId, 'area'), changes);
    },
  }),

  'paint-area': defineCommand({
    label: 'paint an area',
    input: alongStroke.extend({ areaId: idSchema, erases: z.boolean().default(false) }),
    run(context, { mapId, areaId, hexes, scale, erases }) {
      const { map, draft } = editedMap(context, mapId);
      const area = recordOf(map.areas, areaId, 'area');
      const covered = new Map(area.hexes.map((hex) => [packedHex(hex), hex]));
      for (const hex of localsUnder(map, hexes, scale)) {
        if (erases) covered.delete(packedHex(hex));
        else covered.set(packedHex(hex), hex);
      }
      if (covered.size !== area.hexes.length) draft.areas[areaId] = { ...area, hexes: [...covered.values()] };
    },
  }),

  'delete-area': defineCommand({
    label: 'delete an area',
    input: onMap.extend({ areaId: idSchema }),
    run(context, { mapId, areaId }) {
      const { map, draft } = editedMap(context, mapId);
      delete draft.areas[recordOf(map.areas, areaId, 'area').id];
    },
  }),

  'edit-key': defineCommand({
    label: 'edit a hex’s key',
    input: onMap.extend({ hex: hexSchema, changes: hexKeySchema.omit({ hex: true }).partial() }),
    run(context, { mapId, hex, changes }) {
      const { map, draft } = editedMap(context, mapId);
      checkTables(context.before, changes.tableIds);
      const key = { ...keyAt(map, localOnMap(map, hex, 'local')) };
      assignDefined(key, changes);
      const saysSomething = key.secretNotes.trim() || key.publicNotes.trim() || key.tableIds.day || key.tableIds.night;
      if (saysSomething) draft.keys[keyName(hex)] = key;
      else delete draft.keys[keyName(hex)];
    },
  }),
};
