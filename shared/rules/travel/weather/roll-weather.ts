import { type Dice, REFEREE } from '../../../base/dice/dice';
import type { Roll } from '../../../base/dice/roll';
import { idsOf } from '../../../base/fields';
import { seasonOf } from '../../../model/calendar/calendar';
import { WEATHERS, type WeatherId } from '../../../model/travel/weather';
import { partyMap, type World } from '../../../model/world/world';

/** The highest d100 roll that gives each weather on a day. Yesterday's comes first, with its extra share. */
export function weatherRanges(
  world: World,
  day: number,
  yesterday: WeatherId,
): { weatherId: WeatherId; max: number }[] {
  const { weights: byClimate, persistencePercent } = world.weatherTables;
  const weights = byClimate[partyMap(world).climate][seasonOf(world.calendar, day)];
  const possible = [yesterday, ...idsOf(WEATHERS).filter((id) => id !== yesterday)].filter((id) => weights[id]);
  const total = possible.reduce((sum, id) => sum + (weights[id] ?? 0), 0);
  const lingering = possible[0] === yesterday ? persistencePercent : 0;
  let sum = 0;
  return possible.map((weatherId) => {
    sum += weights[weatherId] ?? 0;
    return { weatherId, max: Math.round(lingering + ((100 - lingering) * sum) / total) };
  });
}

export function rollWeather(
  world: World,
  dice: Dice,
  day: number,
  yesterday: WeatherId,
): { weatherId: WeatherId; roll: Roll } {
  const ranges = weatherRanges(world, day, yesterday);
  const [first] = ranges;
  const note = first && `${WEATHERS[first.weatherId].name} on ${first.max} or less`;
  const roll = dice.roll({ kind: 'weather', purpose: 'Weather', roller: REFEREE, dice: 'd100', note });
  return { weatherId: ranges.find(({ max }) => roll.total <= max)?.weatherId ?? 'fair', roll };
}
