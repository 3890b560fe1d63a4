import { type Modifier, nonZero, sumOf } from '../../../base/dice/roll';
import { idsOf } from '../../../base/fields';
import type { Terrain } from '../../../model/map/terrain';
import { weatherOf } from '../../../model/travel/travel-numbers';
import type { NavigationAid } from '../../../model/travel/travel-state';
import type { World } from '../../../model/world/world';
import { type Check, TRAVEL_RULES } from '../travel-rules';

export const NAVIGATION_AIDS: Record<NavigationAid, { name: string; percent: number | null }> = {
  navigator: { name: 'A navigator', percent: -30 },
  landmark: { name: 'A landmark in sight', percent: -15 },
  'poor-trail': { name: 'A poor trail', percent: -10 },
  featureless: { name: 'Featureless country', percent: 50 },
  guide: { name: 'A guide: never lost', percent: null },
};

/** Rules that roll a d6 know only the guide. */
export function usableAids({ settings }: Pick<World, 'settings'>): NavigationAid[] {
  return idsOf(NAVIGATION_AIDS).filter(
    (aid) => !TRAVEL_RULES[settings.travelRulesId].lostInSix || NAVIGATION_AIDS[aid].percent === null,
  );
}

/** The top of the die always passes, so that nobody is lost for ever. */
const MOST_PERCENT = 95;

export interface LostCheck extends Check {
  /** Sums to `chance`. */
  parts: Modifier[];
}

/** The day's roll for a party that is off the beaten way in this terrain. Null when it cannot get lost. */
export function lostChance({ settings, party, today }: World, terrain: Terrain): LostCheck | null {
  if (!party.checksNavigation || party.aids.includes('guide') || terrain.lostPercent === 0) return null;
  const { lostInSix } = TRAVEL_RULES[settings.travelRulesId];
  if (lostInSix) {
    const chance = lostInSix[terrain.classicAs];
    return { dice: 'd6', chance, parts: [{ label: terrain.name, value: chance }] };
  }
  const weather = weatherOf({ settings }, today.weatherId);
  const parts = [
    { label: terrain.name, value: terrain.lostPercent },
    ...nonZero(weather.name, weather.lostPercent),
    ...party.aids.flatMap((aid) => nonZero(NAVIGATION_AIDS[aid].name, NAVIGATION_AIDS[aid].percent ?? 0)),
  ];
  const sum = sumOf(parts);
  if (sum <= 0) return null;
  const chance = Math.min(MOST_PERCENT, sum);
  return { dice: 'd100', chance, parts: [...parts, ...nonZero(`At most ${MOST_PERCENT}`, chance - sum)] };
}
