import type { Terrain } from '../../model/map/terrain';
import type { Character } from '../../model/party/character';
import type { Weights } from '../../model/party/equipment';
import { travelNumber } from '../../model/travel/travel-numbers';
import type { TravelRulesId } from '../../model/travel/travel-state';
import type { Weather } from '../../model/travel/weather';
import type { World } from '../../model/world/world';
import type { Figure } from '../figure';
import { movementByLoad, movementByStrength } from '../party/movement';

/** What is underfoot for one step. */
export interface Going {
  terrain: Terrain;
  way: 'road' | 'trail' | null;
  weather: Weather;
}

export interface Check {
  dice: string;
  /** It happens on this or less. */
  chance: number;
}

export interface TravelRules {
  name: string;
  explanation: string;
  /** `road` is the cost of a mile on one, and `least` the least that a mile off one can cost. */
  pointsPerMile(going: Going, costs: { road: number; least: number }): number;
  /** What the weather does to the cost of wading a river. */
  crossingMultiplier(weather: Weather): number;
  movementOf(character: Character): Figure;
  weights: Weights;
  /** The check in the middle of a watch (0 to 5), or null when it has none. */
  checkIn(terrain: Terrain, watch: number): Check | null;
}

const CHECKS: Record<Terrain['checksAs'], { chance: number; watches: number[] }> = {
  plain: { chance: 1, watches: [0, 2, 4] },
  scrub: { chance: 1, watches: [0, 2, 3, 5] },
  forest: { chance: 2, watches: [0, 1, 2, 3, 4, 5] },
  desert: { chance: 1, watches: [0, 3, 5] },
  hills: { chance: 2, watches: [1, 3, 5] },
  mountains: { chance: 3, watches: [0, 3, 4] },
  swamp: { chance: 4, watches: [0, 1, 2, 3, 4, 5] },
  jungle: { chance: 3, watches: [0, 1, 2, 3, 4] },
  ocean: { chance: 1, watches: [1, 4] },
  arctic: { chance: 1, watches: [2, 3] },
};

function inWeather(points: number, weather: Weather): number {
  return (points + weather.addedPoints) * weather.multiplier;
}

const SECOND_EDITION: Omit<TravelRules, 'name' | 'explanation'> = {
  movementOf: movementByStrength,
  weights: 'advanced',
  pointsPerMile({ terrain, way, weather }, { road, least }) {
    const halved = terrain.pointsPerMile / 2;
    if (way === 'road') return inWeather(terrain.isSteep ? Math.max(road, halved) : road, weather);
    return inWeather(Math.max(least, way ? halved : terrain.pointsPerMile), weather);
  },
  crossingMultiplier: (weather) => weather.multiplier,
  checkIn({ checksAs, ownChecks }, watch) {
    const { chance, watches } = ownChecks ?? CHECKS[checksAs];
    return watches.includes(watch) ? { dice: 'd10', chance } : null;
  },
};

const CLASSIC: Record<Terrain['classicAs'], { cost: number; chance: number }> = {
  clear: { cost: 1, chance: 1 },
  forest: { cost: 1.5, chance: 2 },
  hills: { cost: 1.5, chance: 2 },
  desert: { cost: 1.5, chance: 2 },
  mountains: { cost: 2, chance: 3 },
  swamp: { cost: 2, chance: 3 },
  jungle: { cost: 2, chance: 3 },
  ocean: { cost: 1, chance: 2 },
};

/** The 13:00 check is the day's, and the 01:00 check the night's. */
const CLASSIC_DICE_BY_WATCH: Record<number, string> = { 1: 'd6', 4: 'd12' };

/** Their plain numbers are in `travel-numbers.ts`. */
export const TRAVEL_RULES: Record<TravelRulesId, TravelRules> = {
  handbook: {
    ...SECOND_EDITION,
    name: 'Handbook',
    explanation: 'Twice MV in points a day. Open ground is as quick as a road: 24 miles at MV 12.',
  },
  realms: {
    ...SECOND_EDITION,
    name: 'Realms',
    explanation: 'MV in points a day. At MV 12 that is 24 miles on a road and 12 across open ground.',
  },
  classic: {
    name: 'Classic',
    explanation:
      'B/X and the Cyclopedia: speed from load alone, 36 miles on a road, one check by day and one by night.',
    pointsPerMile: ({ terrain, way, weather }, { road }) =>
      Math.max(way ? road : CLASSIC[terrain.classicAs].cost, weather.isHeavyGoing ? 1.5 : 0),
    crossingMultiplier: () => 1,
    movementOf: movementByLoad,
    weights: 'basic',
    checkIn({ classicAs }, watch) {
      const dice = CLASSIC_DICE_BY_WATCH[watch];
      return dice ? { dice, chance: CLASSIC[classicAs].chance } : null;
    },
  },
};

/** The cost of a mile under the campaign's rules, for any ground. */
export function mileCosts(world: Pick<World, 'settings'>): (going: Going) => number {
  const rules = TRAVEL_RULES[world.settings.travelRulesId];
  const costs = { road: travelNumber(world, 'road'), least: travelNumber(world, 'least-cost') };
  return (going) => rules.pointsPerMile(going, costs);
}

export function pointsADayAt(world: Pick<World, 'settings'>, movement: number): number {
  return movement * travelNumber(world, 'points-per-mv');
}
