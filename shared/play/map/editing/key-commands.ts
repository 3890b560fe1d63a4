import { z } from 'zod';
import { idSchema, nameSchema } from '../../../base/fields';
import { hexSchema, packedHex } from '../../../base/hex/axial';
import { recordOf } from '../../../base/refusal';
import { areaSchema, hexKeySchema, keyAt, keyName } from '../../../model/map/hex-map';
import { localOnMap } from '../../../model/world/ground';
import { assignDefined, defineCommand, takeId } from '../../command';
import { alongStroke, checkTables, editedMap, localsUnder, onMap } from './edited-map';

/** Inks that can be told apart from one another on any terrain. */
const AREA_COLOURS = ['#a8442f', '#3f6796', '#7d4f8f', '#b5822a', '#2f7d72', '#a34a73'] as const;

export const keyCommands = {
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
