import { optionsIn } from '../../model/house-rules';
import type { Terrain } from '../../model/map/terrain';
import type { Weights } from '../../model/party/equipment';
import { travelNumber } from '../../model/travel/travel-numbers';
import type { Order, TravelRulesId } from '../../model/travel/travel-state';
import type { Weather } from '../../model/travel/weather';
import type { World } from '../../model/world/world';
import { ENCUMBRANCES, type Encumbrance, expertEncumbrance } from '../party/encumbrance';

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
  /** Where it is not the usual one for its `weights`. It is handed the options of the combat rules. */
  encumbrance?(options: Record<string, unknown>): Encumbrance;
  weights: Weights;
  /** The check in the middle of a watch (0 to 5), or null when it has none. */
  checkIn(terrain: Terrain, watch: number, checksADay?: number): Check | null;
  /** Settled land brings the chance of an encounter no lower than this. */
  leastChance?: number;
  /** The chance of getting lost, in place of the terrain's percentage and the aids to navigation. */
  lostInSix?: Record<Terrain['classicAs'], number>;
  /** A party rests after a forced march and after this many days of travel, and makes no checks of endurance. */
  daysBetweenRests?: number;
  /** How many a find feeds, and the chance in 6 that a day without marching meets game. Without it, a find feeds all. */
  foraging?: { feeds: string; gameChance: number };
  /** Where an order does not do what it usually does. */
  orderExplanations?: Partial<Record<Order, string>>;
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

/** In the order that they are added, as the referee asks for more than one: 13:00, 01:00, 17:00 and 09:00. */
const EXPERT_WATCHES = [1, 4, 2, 0];

const BASIC: Pick<TravelRules, 'weights' | 'crossingMultiplier' | 'lostInSix' | 'daysBetweenRests'> = {
  weights: 'basic',
  crossingMultiplier: () => 1,
  lostInSix: { clear: 1, forest: 2, hills: 2, mountains: 2, ocean: 2, desert: 3, swamp: 3, jungle: 3 },
  daysBetweenRests: 6,
};

const RESTING = 'A full day heals a die of hit points. The journey waits.';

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
    ...BASIC,
    name: 'Classic',
    explanation: 'The Cyclopedia: speed from load alone, 36 miles on a road, one check by day and one by night.',
    pointsPerMile: ({ terrain, way, weather }, { road }) =>
      Math.max(way ? road : CLASSIC[terrain.classicAs].cost, weather.isHeavyGoing ? 1.5 : 0),
    checkIn({ classicAs }, watch) {
      const dice = CLASSIC_DICE_BY_WATCH[watch];
      return dice ? { dice, chance: CLASSIC[classicAs].chance } : null;
    },
  },
  expert: {
    ...BASIC,
    name: 'B/X Expert',
    explanation: "B/X: 24 miles at MV 120' and 36 on a road, one check a day, and healing only by a full day’s rest.",
    pointsPerMile: ({ terrain, way, weather }, { road }) =>
      Math.max(way === 'road' ? road : CLASSIC[terrain.classicAs].cost, weather.isHeavyGoing ? 1.5 : 0),
    encumbrance: expertEncumbrance,
    checkIn: ({ classicAs }, watch, checksADay = 1) =>
      EXPERT_WATCHES.slice(0, checksADay).includes(watch) ? { dice: 'd6', chance: CLASSIC[classicAs].chance } : null,
    leastChance: 1,
    foraging: { feeds: 'd6', gameChance: 1 },
    orderExplanations: {
      forage: 'A small chance of food for d6 people. A day of it without marching may also meet game.',
      rest: RESTING,
      'bed-rest': RESTING,
    },
  },
};

export function encumbranceOnTheRoad({ settings }: Pick<World, 'settings'>): Encumbrance {
  const { encumbrance, weights } = TRAVEL_RULES[settings.travelRulesId];
  return encumbrance?.(optionsIn(settings.houseRules[settings.ruleSetId])) ?? ENCUMBRANCES[weights];
}

/** The cost of a mile under the campaign's rules, for any ground. */
export function mileCosts(world: Pick<World, 'settings'>): (going: Going) => number {
  const rules = TRAVEL_RULES[world.settings.travelRulesId];
  const costs = { road: travelNumber(world, 'road'), least: travelNumber(world, 'least-cost') };
  return (going) => rules.pointsPerMile(going, costs);
}

export function pointsADayAt(world: Pick<World, 'settings'>, movement: number): number {
  return movement * travelNumber(world, 'points-per-mv');
}
