import { z } from 'zod';
import { idSchema, nameSchema } from '../../../base/fields';
import { type Hex, neighbours, packedHex } from '../../../base/hex/axial';
import type { Scale } from '../../../base/hex/region';
import { oldestFirst } from '../../../base/oldest-first';
import { recordOf, refuse } from '../../../base/refusal';
import { listed } from '../../../base/text/wording';
import { fogEverywhere, fogStateSchema, setFog } from '../../../model/map/fog';
import type { HexMap } from '../../../model/map/hex-map';
import { paintHexes, type Terrain, terrainAtScale, terrainSchema, usesTerrain } from '../../../model/map/terrain';
import { localOnMap } from '../../../model/world/world';
import { assignDefined, defineCommand, takeId } from '../../command';
import { alongStroke, atHex, checkTables, copyRows, editedMap, localsUnder, onMap } from './edited-map';

/** The hexes of one terrain that touch, from `start` outward. */
function patchAround({ grid }: HexMap, start: Hex, scale: Scale, terrains: Record<string, Terrain>): Hex[] {
  const terrain = terrainAtScale(grid, start, scale, terrains);
  const patch = [start];
  const tried = new Set([packedHex(start)]);
  for (const hex of patch) {
    for (const next of neighbours(hex)) {
      if (tried.has(packedHex(next))) continue;
      tried.add(packedHex(next));
      if (terrain && terrainAtScale(grid, next, scale, terrains) === terrain) patch.push(next);
    }
  }
  return patch;
}

function paint(
  { map, draft }: ReturnType<typeof editedMap>,
  hexes: readonly Hex[],
  scale: Scale,
  terrainId: string,
): void {
  const grid = { ...map.grid, legend: { ...map.grid.legend }, rows: [...map.grid.rows] };
  paintHexes(grid, localsUnder(map, hexes, scale), terrainId);
  Object.assign(draft.grid.legend, grid.legend);
  copyRows(grid.rows, draft.grid.rows);
}

export const terrainCommands = {
  'paint-terrain': defineCommand({
    label: 'paint terrain',
    input: alongStroke.extend({ terrainId: idSchema }),
    run(context, { mapId, hexes, scale, terrainId }) {
      const { id } = recordOf(context.before.terrains, terrainId, 'terrain');
      paint(editedMap(context, mapId), hexes, scale, id);
    },
  }),

  'fill-terrain': defineCommand({
    label: 'fill with terrain',
    input: atHex.extend({ terrainId: idSchema }),
    run(context, { mapId, hex, scale, terrainId }) {
      const { terrains } = context.before;
      const { id } = recordOf(terrains, terrainId, 'terrain');
      const edited = editedMap(context, mapId);
      localOnMap(edited.map, hex, scale);
      paint(edited, patchAround(edited.map, hex, scale, terrains), scale, id);
    },
  }),

  'paint-fog': defineCommand({
    label: 'change the fog',
    input: alongStroke.extend({ state: fogStateSchema }),
    run(context, { mapId, hexes, scale, state }) {
      const { map, draft } = editedMap(context, mapId);
      const fog = [...map.fog];
      setFog({ grid: map.grid, fog }, localsUnder(map, hexes, scale), state);
      copyRows(fog, draft.fog);
    },
  }),

  'set-all-fog': defineCommand({
    label: 'change all the fog',
    input: onMap.extend({ state: fogStateSchema }),
    run(context, { mapId, state }) {
      const { map, draft } = editedMap(context, mapId);
      draft.fog = fogEverywhere(map.grid, state);
    },
  }),

  'add-terrain': defineCommand({
    label: 'add a terrain',
    input: z.object({ name: nameSchema, likeId: idSchema }),
    run({ campaign, before }, { name, likeId }) {
      const model = recordOf(before.terrains, likeId, 'terrain');
      const id = takeId(campaign, 'terrain');
      const order = Math.max(...Object.values(before.terrains).map((terrain) => terrain.order)) + 1;
      campaign.terrains[id] = { ...model, id, name, order };
    },
  }),

  'edit-terrain': defineCommand({
    label: 'edit a terrain',
    input: z.object({ terrainId: idSchema, changes: terrainSchema.omit({ id: true }).partial() }),
    run({ campaign, before }, { terrainId, changes }) {
      checkTables(before, changes.tableIds);
      assignDefined(recordOf(campaign.terrains, terrainId, 'terrain'), changes);
    },
  }),

  'delete-terrain': defineCommand({
    label: 'delete a terrain',
    input: z.object({ terrainId: idSchema }),
    run({ campaign, before }, { terrainId }) {
      const { name } = recordOf(before.terrains, terrainId, 'terrain');
      const users = oldestFirst(before.maps).filter(({ grid }) => usesTerrain(grid, terrainId));
      if (users.length > 0) {
        refuse(`${name} is used on ${listed(users.map((map) => `“${map.name}”`))}. Paint over it first.`);
      }
      const sightings = Object.values(before.parties).flatMap(({ lost }) => lost?.sightings ?? []);
      if (sightings.some((sighting) => sighting.terrainId === terrainId)) {
        refuse(`${name} is on the map that the lost party has drawn. Delete it once they have found their way.`);
      }
      for (const { grid } of oldestFirst(campaign.maps)) {
        for (const [symbol, id] of Object.entries(grid.legend)) if (id === terrainId) delete grid.legend[symbol];
      }
      delete campaign.terrains[terrainId];
    },
  }),
};
