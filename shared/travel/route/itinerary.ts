import { dawnOf, MARCH_MINUTES, WATCHES_A_DAY } from '../../calendar/clock';
import type { Campaign } from '../../campaign/campaign';
import type { Hex } from '../../hex/axial';
import { partyMap, terrainAt } from '../../map/ground';
import { mouthsToFeed } from '../../party/roster';
import { chanceOf, checkAt, checkMinute } from '../day/encounter-check';
import { DUST, type Leg, legsAlong, milesOf, pointsOf } from '../day/legs';
import { pointsToday } from '../day/orders';
import { lostChance } from '../navigation/lost-chance';
import type { Journey } from '../travel-state';
import { believedPosition } from './plan-journey';
import { stepCosts } from './step-cost';
import { isWaymarked, waysOf, wayTaken } from './ways';

export interface Itinerary {
  /** Local hexes still to be entered. */
  hexes: Hex[];
  miles: number;
  /** "road", "trail" and the names of terrains, by how many miles of each there are. */
  grounds: string[];
  /** Of marching, as a fraction. Infinite when the party cannot move or the way is blocked. */
  days: number;
  /** Where each night is spent on the way. */
  camps: Hex[];
  rations: number;
  /** The chances of at least one encounter, and of getting lost at least once, if nothing else holds the party up. */
  encounterChance: number;
  lostChance: number;
}

const MOST_DAYS_FORESEEN = 400;

/** A leg with the hex that it leaves, and the points spent when it begins and ends. */
interface Stretch extends Leg {
  from: Hex;
  begins: number;
  ends: number;
}

function stretchesOf(start: Hex, legs: readonly Leg[]): Stretch[] {
  let [from, ends] = [start, 0];
  return legs.map((leg) => {
    const stretch = { ...leg, from, begins: ends, ends: ends + leg.miles * leg.pointsPerMile };
    ends = stretch.ends;
    if (!leg.isRetreat) from = leg.toward;
    return stretch;
  });
}

type Foresight = Pick<Itinerary, 'camps' | 'encounterChance' | 'lostChance'>;

/** Walks the clock through the journey, meeting each check and each morning's navigation where the party would. */
function foresee(campaign: Campaign, stretches: Stretch[], pointsADay: number): Foresight {
  const { today, party } = campaign;
  const ways = waysOf(partyMap(campaign).paths);
  const total = stretches.at(-1)?.ends ?? 0;
  const camps: Hex[] = [];
  let [quiet, sure, spent, index] = [1, 1, 0, 0];

  for (let day = today.day; spent < total - DUST && camps.length < MOST_DAYS_FORESEEN; day++) {
    const setsOut = Math.max(campaign.minute, dawnOf(day));
    const spentBy = (minute: number): number =>
      spent + (pointsADay * Math.max(0, Math.min(minute, dawnOf(day) + MARCH_MINUTES) - setsOut)) / MARCH_MINUTES;
    const byDusk = spentBy(Infinity);
    while ((stretches[index]?.ends ?? Infinity) <= spent + DUST) index++;
    const walked: Stretch[] = [];
    for (let next = index; (stretches[next]?.begins ?? Infinity) < byDusk + DUST; next++)
      walked.push(...stretches.slice(next, next + 1));

    const offTheWay = walked.find(
      ({ isRetreat, from, toward, begins }) => begins < byDusk - DUST && !isRetreat && !isWaymarked(ways, from, toward),
    );
    const isRolled = day === today.day && today.hasNavigated;
    if (offTheWay && byDusk > spent && !isRolled)
      sure *= 1 - chanceOf(lostChance(campaign, terrainAt(campaign, offTheWay.toward)));

    const underfoot = (points: number): Stretch | undefined => walked.find(({ ends }) => ends > points + DUST);
    for (let watch = day === today.day ? today.checks.length : 0; watch < WATCHES_A_DAY; watch++) {
      const points = spentBy(checkMinute(day, watch));
      const stretch = underfoot(points);
      const hasLeft = stretch && (points > stretch.begins + DUST || (stretch === stretches[0] && party.position.step));
      if (stretch && party.checksEncounters)
        quiet *= 1 - chanceOf(checkAt(campaign, hasLeft ? stretch.toward : stretch.from, watch));
    }

    const atDusk = underfoot(byDusk);
    const isNearerNext =
      atDusk && !atDusk.isRetreat && atDusk !== stretches.at(-1) && byDusk > (atDusk.begins + atDusk.ends) / 2;
    if (atDusk) camps.push(isNearerNext ? atDusk.toward : atDusk.from);
    spent = byDusk;
  }
  return { camps, encounterChance: 1 - quiet, lostChance: 1 - sure };
}

function groundsOf(campaign: Campaign, stretches: readonly Stretch[]): string[] {
  const ways = waysOf(partyMap(campaign).paths);
  const milesOn = new Map<string, number>();
  for (const { from, toward, miles } of stretches.filter(({ isRetreat }) => !isRetreat)) {
    const ground = wayTaken(ways, from, toward) ?? terrainAt(campaign, toward).name.toLowerCase();
    milesOn.set(ground, (milesOn.get(ground) ?? 0) + miles);
  }
  return [...milesOn].sort(([, a], [, b]) => b - a).map(([ground]) => ground);
}

/** What is left of the journey, if today's weather and orders hold. */
export function itineraryOf(campaign: Campaign, journey: Journey): Itinerary {
  const start = believedPosition(campaign.party);
  const hexes = journey.hexes.slice(journey.reached + 1);
  const legs = legsAlong(stepCosts(campaign, campaign.today.weatherId), start, hexes);
  const pointsADay = pointsToday(campaign);
  const days = pointsOf(legs) / pointsADay;
  const stretches = Number.isFinite(days) ? stretchesOf(start.hex, legs) : [];
  const foreseen = foresee(campaign, stretches, pointsADay);
  return {
    ...foreseen,
    hexes,
    miles: milesOf(legs),
    grounds: groundsOf(campaign, stretches),
    days,
    rations: (foreseen.camps.length + 1) * mouthsToFeed(campaign),
  };
}
