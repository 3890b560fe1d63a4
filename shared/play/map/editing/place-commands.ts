import { idSchema, nameSchema } from '../../../base/fields';
import { type Hex, packedHex } from '../../../base/hex/axial';
import { type Scale, scaleToLocals } from '../../../base/hex/region';
import { recordOf } from '../../../base/refusal';
import { capitalised } from '../../../base/text/wording';
import { type HexMap, mapLabelSchema, type PlaceKind, placeSchema } from '../../../model/map/hex-map';
import { localOnMap } from '../../../model/world/ground';
import { assignDefined, defineCommand, takeId } from '../../command';
import { atHex, editedMap, onMap } from './edited-map';

/** A bridge or ford that is put in a region hex goes on its river, where it is of use. */
function siteFor(map: HexMap, kind: PlaceKind, hex: Hex, scale: Scale): Hex {
  const centre = localOnMap(map, hex, scale);
  if (kind !== 'bridge' && kind !== 'ford') return centre;
  const waters = Object.values(map.paths).filter((path) => path.kind === 'river' || path.kind === 'stream');
  const wet = new Set(waters.flatMap((path) => path.hexes.map(packedHex)));
  return scaleToLocals(hex, scale).find((local) => wet.has(packedHex(local))) ?? centre;
}

export const placeCommands = {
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
      assignDefined(recordOf(editedMap(context, mapId).draft.places, placeId, 'place'), changes);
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
};
