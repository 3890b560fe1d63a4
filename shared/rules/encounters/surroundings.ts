/** Which tables apply where the party is. */

import type { Hex } from '../../base/hex/axial';
import { isNight, type TimeOfDay } from '../../model/calendar/clock';
import type { FightCircumstance } from '../../model/powers/vocabulary';
import type { Table } from '../../model/tables/table';
import { governingHex, partyMap, terrainAt, type World } from '../../model/world/world';
import { threadTable } from '../story/threads';
import { roleTable } from '../tables/role-table';
import type { Surroundings } from '../tables/roll-table';
import { tableIdAt } from '../travel/day/encounter-check';
import { pathThrough, waysOf } from '../travel/route/step-cost';

export function timeOfDay(minute: number): TimeOfDay {
  return isNight(minute) ? 'night' : 'day';
}

/** By day the sun shines on all but the deepest woods. A swamp is as good as water. */
export function circumstancesAt(world: World, hex: Hex): FightCircumstance[] {
  const { glyph, isWater, checksAs } = terrainAt(world, hex);
  const isSunlit = !isNight(world.minute) && glyph !== 'heavy-forest' && glyph !== 'jungle';
  const isWet = isWater || checksAs === 'swamp';
  return [...(isSunlit ? (['sunlight'] as const) : []), ...(isWet ? (['water'] as const) : [])];
}

/** Where the special table has been taken away, the day's stands in. */
export function generalTableFor(world: World, time: TimeOfDay, way: 'water' | 'road' | null): Table | null {
  const role = way === 'water' ? way : time === 'night' ? time : (way ?? time);
  return roleTable(world, `general-${role}`) ?? roleTable(world, 'general-day');
}

export function generalTableAt(world: World, hex: Hex, time: TimeOfDay): Table | null {
  const road = pathThrough(waysOf(partyMap(world).paths), hex, ['road']);
  return generalTableFor(world, time, terrainAt(world, hex).isWater ? 'water' : road);
}

export function surroundingsWith(world: World, localTableId: string | null): Surroundings {
  const local = world.tables[localTableId ?? ''];
  const specialTables = { 'local creatures': local, 'local traces': local, 'plot thread': threadTable(world) };
  return { tables: world.tables, creatures: world.creatures, specialTables };
}

export function partySurroundings(world: World): Surroundings {
  const hex = governingHex(world.party.position);
  return surroundingsWith(world, tableIdAt(world, hex, timeOfDay(world.minute)));
}
