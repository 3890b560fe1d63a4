import type { Campaign } from '../campaign/campaign';
import { defineCommand } from '../campaign/command';
import { refuse } from '../campaign/refusal';
import { type Hex, hexDistance } from '../hex/axial';
import { localToScale } from '../hex/region';
import { localOnMap } from '../map/ground';
import type { HexMap } from '../map/hex-map';
import { cellToHex, hexesOf, terrainIdAt } from '../map/terrain-grid';
import { relink } from '../tables/links';
import { placeParty } from '../travel/place-party';
import { additionsSchema, planImport } from './plan-import';

/** The land nearest to the middle of the map, or water if there is nothing else. */
function startingHex({ terrains }: Campaign, map: HexMap): Hex {
  const { left, top, rows } = map.grid;
  const middle = cellToHex(left + ((rows[rows.length >> 1]?.length ?? 0) >> 1), top + (rows.length >> 1));
  let best: { hex: Hex; remoteness: number } | null = null;
  for (const hex of hexesOf(map.grid)) {
    const isWater = terrains[terrainIdAt(map.grid, hex) ?? '']?.isWater;
    const remoteness = hexDistance(hex, middle) + (isWater ? 1e6 : 0);
    if (!best || remoteness < best.remoteness) best = { hex, remoteness };
  }
  if (!best) refuse(`The map “${map.name}” has no hexes.`);
  return localOnMap(map, localToScale(best.hex, map.madeAt), map.madeAt);
}

export const importCommands = {
  import: defineCommand({
    label: 'import',
    input: additionsSchema,
    run(context, additions) {
      const { campaign, before } = context;
      const { tables, creatures, maps, nextId } = planImport(before, additions);
      campaign.nextId = nextId;
      for (const creature of creatures) campaign.creatures[creature.id] = creature;
      for (const table of tables) campaign.tables[table.id] = table;
      for (const map of maps) campaign.maps[map.id] = map;
      relink(context);

      const [map] = maps;
      if (!map) return;
      campaign.settings.scale = map.madeAt;
      const withMap = { ...before, maps: { ...before.maps, [map.id]: map } };
      placeParty({ ...context, before: withMap }, map, startingHex(before, map), map.madeAt);
    },
  }),
};
