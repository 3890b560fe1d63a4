import { z } from 'zod';
import { idSchema } from '../../../base/fields';
import { type Hex, hexSchema } from '../../../base/hex/axial';
import { type Scale, scaleSchema, scaleToLocals } from '../../../base/hex/region';
import { recordOf } from '../../../base/refusal';
import type { Campaign } from '../../../model/campaign/campaign';
import type { HexMap } from '../../../model/map/hex-map';
import { type Terrain, terrainIdAt } from '../../../model/map/terrain';
import type { CommandContext } from '../../command';

/** Without `mapId`, a command edits the party's map. */
export const onMap = z.object({ mapId: idSchema.optional() });
export const atHex = onMap.extend({ hex: hexSchema, scale: scaleSchema });
export const alongStroke = onMap.extend({ hexes: z.array(hexSchema), scale: scaleSchema });

/** The map as the command found it, for reading, and its draft, for changing. */
export function editedMap({ campaign, before }: CommandContext, mapId?: string): { map: HexMap; draft: HexMap } {
  const id = mapId ?? before.party.mapId;
  return { map: recordOf(before.maps, id, 'map'), draft: recordOf(campaign.maps, id, 'map') };
}

export function localsUnder({ grid }: HexMap, hexes: readonly Hex[], scale: Scale): Hex[] {
  return hexes.flatMap((hex) => scaleToLocals(hex, scale)).filter((hex) => terrainIdAt(grid, hex) !== null);
}

/** Rows that are the same make no patch, so a stroke saves and undoes only the rows that it crossed. */
export function copyRows(from: readonly string[], draft: string[]): void {
  for (const [index, row] of from.entries()) draft[index] = row;
}

export function checkTables({ tables }: Campaign, tableIds: Terrain['tableIds'] | undefined): void {
  for (const id of [tableIds?.day, tableIds?.night]) if (id) recordOf(tables, id, 'table');
}
