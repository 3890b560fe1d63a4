import { z } from 'zod';
import { idSchema } from '../../../base/fields';
import { numberingSchema } from '../../../base/hex/numbering';
import { scaleSchema } from '../../../base/hex/region';
import { oldestFirst } from '../../../base/oldest-first';
import { recordOf, refuse } from '../../../base/refusal';
import { hexesBeyond, rectangleOfHexes, SIDES, withHexes } from '../../../model/map/extent';
import { hexMapSchema } from '../../../model/map/hex-map';
import { bareMap, hexCountSchema, nearestTerrainId, newMapSchema } from '../../../model/map/new-map';
import { partyCalled } from '../../../model/travel/groups';
import { generateLand, type Land } from '../../../rules/map/generate/generate-land';
import { assignDefined, defineCommand, everyParty, takeId } from '../../command';
import { settlePiles } from '../../goods/piles';
import { bringToNewMap, hasBegunPlay, isPlaced } from '../../travel/place-party';
import { editedMap, onMap } from './edited-map';
import { forgetPlace } from './forget-place';

export const atlasCommands = {
  'add-map': defineCommand({
    label: 'add a map',
    input: newMapSchema.extend({
      terrainId: idSchema.optional(),
      /** What these choices generate, when that was worked out beforehand because it is slow. */
      land: z.custom<Land>().optional(),
    }),
    run(context, choices) {
      const { campaign, before } = context;
      const { terrains } = before;
      const { scale, orientation, climate, seed, terrainId = nearestTerrainId(terrains, 'plains') } = choices;
      const hexes = rectangleOfHexes(choices, scale, orientation);
      const blank = recordOf(terrains, terrainId, 'terrain');
      const land = seed === undefined ? null : (choices.land ?? generateLand({ seed, hexes, climate, orientation }));
      const standIns = new Map([...new Set(land?.terrainIds)].map((id) => [id, nearestTerrainId(terrains, id)]));
      const terrainIdOf = (index: number): string => standIns.get(land?.terrainIds[index] ?? '') ?? blank.id;
      const map = bareMap(takeId(campaign, 'map'), choices, hexes, terrainIdOf);

      function filed<Item>(items: readonly Item[] | undefined, prefix: string): Record<string, Item & { id: string }> {
        const records = (items ?? []).map((item) => ({ id: takeId(campaign, prefix), ...item }));
        return Object.fromEntries(records.map((record) => [record.id, record]));
      }
      const made = {
        ...map,
        paths: filed(land?.paths, 'path'),
        places: filed(land?.places, 'place'),
        labels: filed(land?.labels, 'label'),
      };
      campaign.maps[map.id] = made;
      campaign.settings.scale = scale;
      if (!hasBegunPlay(before) && !isPlaced(before)) bringToNewMap(context, made);
    },
  }),

  'edit-map': defineCommand({
    label: 'edit a map',
    input: onMap.extend({ changes: hexMapSchema.pick({ name: true, climate: true, orientation: true }).partial() }),
    run(context, { mapId, changes }) {
      assignDefined(editedMap(context, mapId).draft, changes);
    },
  }),

  'change-numbering': defineCommand({
    label: 'change the hex numbers',
    input: onMap.extend({ scale: scaleSchema, changes: numberingSchema.partial() }),
    run(context, { mapId, scale, changes }) {
      assignDefined(editedMap(context, mapId).draft.numbering[scale], changes);
    },
  }),

  'grow-map': defineCommand({
    label: 'grow the map',
    input: onMap.extend({ side: z.enum(SIDES), count: hexCountSchema, terrainId: idSchema }),
    run(context, { mapId, side, count, terrainId }) {
      const { map, draft } = editedMap(context, mapId);
      const { id } = recordOf(context.before.terrains, terrainId, 'terrain');
      Object.assign(
        draft,
        withHexes(map, hexesBeyond(map, side, count), () => id),
      );
    },
  }),

  'delete-map': defineCommand({
    label: 'delete a map',
    input: z.object({ mapId: idSchema }),
    run(context, { mapId }) {
      const { campaign, before } = context;
      const { name } = recordOf(before.maps, mapId, 'map');
      const other = oldestFirst(before.maps).findLast(({ id }) => id !== mapId);
      if (!other) refuse('A campaign needs one map. Make another first.');
      for (const each of everyParty(context).filter((each) => each.before.party.mapId === mapId)) {
        if (hasBegunPlay(each.before) || isPlaced(each.before))
          refuse(`${partyCalled(each.before.party)} is on “${name}”. Put it on another map first.`);
        bringToNewMap(each, other);
      }
      delete campaign.maps[mapId];
      forgetPlace(context, mapId);
      settlePiles(campaign);
    },
  }),
};
