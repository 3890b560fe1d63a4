import type { Campaign } from '../campaign/campaign';
import { type Hex, hexDistance, sameHex } from '../hex/axial';
import { localToRegion, regionToCentre, type Scale } from '../hex/region';
import { partyMap } from '../map/ground';
import { labelAtScale, milesAtScale } from '../map/hex-map';
import { mouthsToFeed } from '../party/roster';
import { tenths } from '../text/wording';
import { dawnOf, MARCH_MINUTES } from './calendar';
import { legsAlong, milesOf, pointsOf } from './legs';
import { partyPace } from './pace';
import { stepCosts } from './step-cost';
import type { Journey } from './travel-state';

/** Less than this is floating-point dust, not distance or time. */
export const DUST = 1e-7;

export interface Itinerary {
  /** Local hexes still to be entered. */
  hexes: Hex[];
  miles: number;
  /** Of marching, as a fraction. Infinite when the party cannot move or the way is blocked. */
  days: number;
  /** Where each night is spent on the way. */
  camps: Hex[];
  rations: number;
}

const MOST_CAMPS_SHOWN = 400;

/** What is left of the journey, if today's weather holds. */
export function itineraryOf(campaign: Campaign, journey: Journey): Itinerary {
  const { position } = campaign.party;
  const hexes = journey.hexes.slice(journey.reached + 1);
  const legs = legsAlong(stepCosts(campaign, campaign.today.weatherId), position, hexes);
  const { pointsADay } = partyPace(campaign);
  const days = pointsOf(legs) / pointsADay;

  const camps: Hex[] = [];
  const minutesLeft = Math.max(0, dawnOf(campaign.today.day) + MARCH_MINUTES - campaign.minute);
  let pointsLeft = (pointsADay * minutesLeft) / MARCH_MINUTES;
  let hex = position.hex;
  for (const leg of Number.isFinite(days) ? legs : []) {
    const points = leg.miles * leg.pointsPerMile;
    for (; pointsLeft < points - DUST && camps.length < MOST_CAMPS_SHOWN; pointsLeft += pointsADay) {
      const isNearerNext = !leg.isRetreat && leg !== legs.at(-1) && pointsLeft > points / 2;
      camps.push(isNearerNext ? leg.toward : hex);
    }
    pointsLeft -= points;
    if (!leg.isRetreat) hex = leg.toward;
  }
  return { hexes, miles: milesOf(legs), days, camps, rations: (camps.length + 1) * mouthsToFeed(campaign) };
}

interface Milestone {
  region: Hex;
  index: number;
  /** From the region's centre. */
  distance: number;
}

/** For each region hex that a route goes on to, the index at which it passes nearest the centre. */
function regionMilestones(hexes: readonly Hex[]): Milestone[] {
  const milestones: Milestone[] = [];
  for (const [index, hex] of hexes.entries()) {
    const region = localToRegion(hex);
    const distance = hexDistance(hex, regionToCentre(region));
    const last = milestones.at(-1);
    if (!last || !sameHex(last.region, region)) milestones.push({ region, index, distance });
    else if (distance < last.distance) Object.assign(last, { index, distance });
  }
  return milestones;
}

/** "9 of 24 miles into 0403", or null when the party is not part of the way into a hex. */
export function progressText(campaign: Campaign, scale: Scale): string | null {
  const map = partyMap(campaign);
  const { position, journey } = campaign.party;
  const stepMiles = position.step?.miles ?? 0;
  const say = (made: number, whole: number, hex: Hex): string | null =>
    made < DUST ? null : `${tenths(made)} of ${tenths(whole)} miles into ${labelAtScale(map, hex, scale)}`;
  if (scale === 'local') return position.step && say(stepMiles, map.milesPerHex, position.step.toward);

  const milestones = journey ? regionMilestones(journey.hexes) : [];
  const ahead = milestones.findIndex(({ index }) => index > (journey?.reached ?? 0));
  const next = milestones[ahead];
  if (!journey || !next) return null;
  const previous = milestones[ahead - 1];
  // An order given part of the way into a hex has no milestone behind it, so the hex's full width stands in.
  const isBehind = previous && (previous.index > 0 || previous.distance === 0);
  const whole = isBehind
    ? (next.index - previous.index) * map.milesPerHex
    : Math.max(milesAtScale(map, scale), next.index * map.milesPerHex);
  return say(whole - (next.index - journey.reached) * map.milesPerHex + stepMiles, whole, next.region);
}
