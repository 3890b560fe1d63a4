import type { Campaign } from '../../campaign/campaign';
import { type Hex, hexDistance, sameHex } from '../../hex/axial';
import { localToRegion, regionToCentre, type Scale } from '../../hex/region';
import { partyMap } from '../../map/ground';
import { labelAtScale, milesAtScale } from '../../map/hex-map';
import { tenths } from '../../text/wording';
import { DUST } from './legs';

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
  const { position, journey, lost } = campaign.party;
  const stepMiles = position.step?.miles ?? 0;
  function say(made: number, whole: number, hex: Hex): string | null {
    // A route that winds or cuts a corner is not the hex's width long, which would otherwise look like a mistake.
    const of = whole === milesAtScale(map, scale) ? 'of' : 'of the route’s';
    return made < DUST ? null : `${tenths(made)} ${of} ${tenths(whole)} miles into ${labelAtScale(map, hex, scale)}`;
  }
  if (scale === 'local') return position.step && say(stepMiles, map.milesPerHex, position.step.toward);

  const milestones = journey ? regionMilestones(journey.hexes) : [];
  const ahead = milestones.findIndex(({ index }) => index > (journey?.reached ?? 0));
  const next = milestones[ahead];
  // A lost party's route is not where it is walking.
  if (!journey || !next || lost) return null;
  const previous = milestones[ahead - 1];
  // An order given part of the way into a hex has no milestone behind it, so the hex's full width stands in.
  const isBehind = previous && (previous.index > 0 || previous.distance === 0);
  const whole = isBehind
    ? (next.index - previous.index) * map.milesPerHex
    : Math.max(milesAtScale(map, scale), next.index * map.milesPerHex);
  return say(whole - (next.index - journey.reached) * map.milesPerHex + stepMiles, whole, next.region);
}
