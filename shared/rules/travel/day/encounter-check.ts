import { diceRange } from '../../../base/dice/expression';
import { parseDice } from '../../../base/dice/parse-dice';
import { type Hex, packedHex } from '../../../base/hex/axial';
import { oldestFirst } from '../../../base/oldest-first';
import { dawnOf, WATCH_MINUTES } from '../../../model/calendar/clock';
import type { Area, HexMap } from '../../../model/map/hex-map';
import type { Terrain } from '../../../model/map/terrain';
import { travelNumber } from '../../../model/travel/travel-numbers';
import { partyMap, terrainAt, type World } from '../../../model/world/world';
import { type Check, TRAVEL_RULES } from '../travel-rules';

const areasByHex = new WeakMap<HexMap['areas'], Map<number, Area[]>>();

function indexOf(areas: HexMap['areas']): Map<number, Area[]> {
  const index = new Map<number, Area[]>();
  for (const area of oldestFirst(areas)) {
    for (const hex of area.hexes.map(packedHex)) index.set(hex, [area, ...(index.get(hex) ?? [])]);
  }
  return index;
}

/** The latest first. */
export function areasOver({ areas }: HexMap, hex: Hex): Area[] {
  const index = areasByHex.get(areas) ?? indexOf(areas);
  areasByHex.set(areas, index);
  return index.get(packedHex(hex)) ?? [];
}

export function settlementAt(world: World, hex: Hex): number {
  const settlement = areasOver(partyMap(world), hex)[0]?.settlement ?? 'wild';
  return settlement === 'wild' ? 0 : travelNumber(world, settlement);
}

export function checkMinute(day: number, watch: number): number {
  return dawnOf(day) + (watch + 0.5) * WATCH_MINUTES;
}

export function checkOn(world: World, terrain: Terrain, settlement: number, watch: number): Check | null {
  const { checkIn, leastChance = 0 } = TRAVEL_RULES[world.settings.travelRulesId];
  const check = checkIn(terrain, watch, travelNumber(world, 'checks-a-day'));
  return check && { ...check, chance: Math.max(leastChance, check.chance + settlement) };
}

/** The encounter check for a watch (0 to 5) spent in this hex, or null when it has none. */
export function checkAt(world: World, hex: Hex, watch: number): Check | null {
  return checkOn(world, terrainAt(world, hex), settlementAt(world, hex), watch);
}

/** Every check is one die. */
export function chanceOf(check: Check | null): number {
  return check ? Math.min(1, check.chance / diceRange(parseDice(check.dice)).max) : 0;
}
