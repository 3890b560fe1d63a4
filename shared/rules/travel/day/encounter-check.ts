import { diceRange } from '../../../base/dice/expression';
import { parseDice } from '../../../base/dice/parse-dice';
import { type Hex, packedHex } from '../../../base/hex/axial';
import { oldestFirst } from '../../../base/oldest-first';
import { dawnOf, WATCH_MINUTES } from '../../../model/calendar/clock';
import { type Area, type HexMap, keyName } from '../../../model/map/hex-map';
import type { Terrain } from '../../../model/map/terrain';
import { travelNumber } from '../../../model/travel/travel-numbers';
import { partyMap, terrainAt, type World } from '../../../model/world/world';
import { roleTable } from '../../tables/role-table';
import { type Check, TRAVEL_RULES } from '../travel-rules';

const areasByHex = new WeakMap<HexMap['areas'], Map<number, Area>>();

function areaOver({ areas }: HexMap, hex: Hex): Area | undefined {
  const index =
    areasByHex.get(areas) ??
    new Map(oldestFirst(areas).flatMap((area) => area.hexes.map((each) => [packedHex(each), area] as const)));
  areasByHex.set(areas, index);
  return index.get(packedHex(hex));
}

export function settlementAt(world: World, hex: Hex): number {
  const settlement = areaOver(partyMap(world), hex)?.settlement ?? 'wild';
  return settlement === 'wild' ? 0 : travelNumber(world, settlement);
}

/** The hex's own table comes first, then its area's, then that of settled land, then its terrain's. */
export function tableIdAt(world: World, hex: Hex, time: 'day' | 'night'): string | null {
  const map = partyMap(world);
  const [area, terrain] = [areaOver(map, hex), terrainAt(world, hex)];
  const settled = area?.settlement === 'settled' && !terrain.isWater ? roleTable(world, `settled-${time}`) : null;
  const ids = [map.keys[keyName(hex)]?.tableIds[time], area?.tableIds[time], settled?.id, terrain.tableIds[time]];
  return ids.find((id) => id && world.tables[id]) ?? null;
}

export function checkMinute(day: number, watch: number): number {
  return dawnOf(day) + (watch + 0.5) * WATCH_MINUTES;
}

export function checkOn({ settings }: World, terrain: Terrain, settlement: number, watch: number): Check | null {
  const check = TRAVEL_RULES[settings.travelRulesId].checkIn(terrain, watch);
  return check && { ...check, chance: Math.max(0, check.chance + settlement) };
}

/** The encounter check for a watch (0 to 5) spent in this hex, or null when it has none. */
export function checkAt(world: World, hex: Hex, watch: number): Check | null {
  return checkOn(world, terrainAt(world, hex), settlementAt(world, hex), watch);
}

/** Every check is one die. */
export function chanceOf(check: Check | null): number {
  return check ? Math.min(1, check.chance / diceRange(parseDice(check.dice)).max) : 0;
}
