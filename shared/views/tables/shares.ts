/** How many of a place's encounters come from the table that it was given. */

import { oldestFirst } from '../../base/oldest-first';
import { Refusal } from '../../base/refusal';
import { listed, percent } from '../../base/text/wording';
import type { TimeOfDay } from '../../model/calendar/clock';
import type { HexMap } from '../../model/map/hex-map';
import { terrainIdAt, terrainsInOrder } from '../../model/map/terrain';
import type { Table } from '../../model/tables/table';
import { markedHex, type World } from '../../model/world/world';
import {
  type EncounterTables,
  givenTable,
  isTerrain,
  settledTable,
  type TableOwner,
  tablesFrom,
  type Way,
} from '../../rules/encounters/local-tables';
import { surroundingsWith } from '../../rules/encounters/surroundings';
import { creatureOdds, tableOfAll } from '../../rules/tables/creature-odds';
import { isBuiltIn } from '../../rules/tables/table-kinds';

/** Found as the odds of a creature that is in no other table. Null when the dice's odds cannot be worked out. */
function shareOf(world: World, { general, given }: EncounterTables): number | null {
  if (!general || !given.isMixed) return 1;
  const [marker] = Object.values(world.creatures);
  const library = surroundingsWith(world, tableOfAll(['(marker)']));
  try {
    return marker
      ? (creatureOdds({ ...library, creatures: { '(marker)': marker } }, general).get('(marker)') ?? 0)
      : null;
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

const OCCASIONS: { words: string; time: TimeOfDay; way: Way }[] = [
  { words: 'by day', time: 'day', way: null },
  { words: 'by night', time: 'night', way: null },
  { words: 'on a road by day', time: 'day', way: 'road' },
  { words: 'on water by day', time: 'day', way: 'water' },
  { words: 'on water by night', time: 'night', way: 'water' },
];

/** For each of its terrains, whether that is water. An area that is not painted yet is taken for land. */
function groundsOf({ terrains }: World, owner: TableOwner, map: HexMap | undefined): Set<boolean> {
  if (isTerrain(owner)) return new Set([owner.isWater]);
  const hexes = 'hexes' in owner ? owner.hexes : [owner.hex];
  const grounds = hexes.map((hex) => terrains[(map && terrainIdAt(map.grid, hex)) ?? '']?.isWater ?? false);
  return new Set(grounds.length > 0 ? grounds : [false]);
}

/** Null when it has no table, or not the one that is asked about. */
export function shownShares(world: World, owner: TableOwner, map?: HexMap, only?: Table) {
  const grounds = groundsOf(world, owner, map);
  const shares = OCCASIONS.flatMap(({ words, time, way }) => {
    const settled = 'hexes' in owner ? settledTable(world, owner, time, way === 'water') : null;
    const offered = [givenTable(world, owner, time), settled];
    const tables = grounds.has(way === 'water') ? tablesFrom(world, offered, time, way) : null;
    if (!tables?.given.owner || (only && only.id !== tables.given.table.id)) return [];
    return { words, time, isMixed: tables.given.isMixed, share: shareOf(world, tables) };
  });
  if (shares.length === 0) return null;
  const figure = (share: number | null): string =>
    share === null ? 'some' : percent(share, 2).replace(/\.?0+%$/, '%');
  const times = [...new Set(shares.map(({ time }) => time))];
  return {
    isMixed: shares.every(({ isMixed }) => isMixed),
    text: shares.every(({ share }) => share === 1)
      ? `every encounter, by ${listed(times)}`
      : listed(shares.map(({ share, words }, index) => `${figure(share)}${index ? '' : ' of encounters'} ${words}`)),
  };
}

export function ownerName(owner: TableOwner, map: HexMap | undefined): string {
  if (isTerrain(owner)) return owner.name;
  if ('hexes' in owner) return `the area “${owner.name}”`;
  return map ? `${markedHex(map, owner.hex, owner.coversRegion ? 'region' : 'local')} of ${map.name}` : 'a hex';
}

/** The terrains, areas and hexes that were given this table. */
export function placesOf(world: World, table: Table) {
  const owners: { owner: TableOwner; map?: HexMap }[] = [
    ...terrainsInOrder(world).map((owner) => ({ owner })),
    ...oldestFirst(world.maps).flatMap((map) =>
      [...oldestFirst(map.areas), ...Object.values(map.keys)].map((owner) => ({ owner, map })),
    ),
  ];
  return owners.flatMap(({ owner, map }) => {
    const mayHaveIt =
      Object.values(owner.tableIds).includes(table.id) || ('hexes' in owner && owner.settlement === 'settled');
    const shares = mayHaveIt && shownShares(world, owner, map, table);
    if (!shares) return [];
    const isAsBuilt = isTerrain(owner) && isBuiltIn(table) && shares.isMixed;
    return { owner, map, name: ownerName(owner, map), isAsBuilt, ...shares };
  });
}
