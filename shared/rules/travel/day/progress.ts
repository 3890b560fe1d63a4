import { type Hex, hexDistance, sameHex } from '../../../base/hex/axial';
import { localToRegion, regionToCentre, type Scale } from '../../../base/hex/region';
import { tenths } from '../../../base/text/wording';
import { labelAtScale, milesAtScale } from '../../../model/map/hex-map';
import type { Journey, Party } from '../../../model/travel/travel-state';
import { markedHex, partyMap, type World } from '../../../model/world/world';
import { DUST } from './legs';

interface Milestone {
  region: Hex;
  index: number;
  /** From the region's centre. */
  distance: number;
}

/** For each region hex that a route goes on to, the index at which it passes nearest the centre; and then its end. */
function regionMilestones(hexes: readonly Hex[]): Milestone[] {
  const milestones: Milestone[] = [];
  for (const [index, hex] of hexes.entries()) {
    const region = localToRegion(hex);
    const distance = hexDistance(hex, regionToCentre(region));
    const last = milestones.at(-1);
    if (!last || !sameHex(last.region, region)) milestones.push({ region, index, distance });
    else if (distance < last.distance) Object.assign(last, { index, distance });
    else if (index === hexes.length - 1) milestones.push({ region, index, distance });
  }
  return milestones;
}

/** The part of a route between two milestones, counted in local hexes. */
interface Stage {
  region: Hex;
  steps: number;
  stepsMade: number;
  /** It begins in the region hex where it ends. */
  isWithin: boolean;
}

function stageOf({ hexes, reached, stepsBefore = 0 }: Journey): Stage | null {
  const milestones = regionMilestones(hexes);
  const next = milestones.find(({ index }) => index > reached);
  const from = milestones.findLast(({ index }) => index <= reached)?.index ?? 0;
  const [start, earlier] = [hexes[from], from === 0 ? stepsBefore : 0];
  if (!next || !start) return null;
  return {
    region: next.region,
    steps: earlier + next.index - from,
    stepsMade: earlier + reached - from,
    isWithin: earlier === 0 && sameHex(localToRegion(start), next.region),
  };
}

function stageInHand({ journey, halted, lost }: Party): Stage | null {
  const route = journey ?? halted;
  // A lost party's route is not where it is walking.
  return route && !lost ? stageOf(route) : null;
}

/** A new route that makes for the same region hex as the last goes on counting its miles. */
export function carryingOn(party: Party, journey: Journey): Journey {
  const [old, fresh] = [stageInHand(party), stageOf(journey)];
  return old?.stepsMade && fresh && sameHex(old.region, fresh.region)
    ? { ...journey, stepsBefore: old.stepsMade }
    : journey;
}

/** "9 of 24 miles into 0403", or null when the party is not part of the way into a hex. */
export function progressText(world: World, scale: Scale): string | null {
  const map = partyMap(world);
  const { position, journey, halted } = world.party;
  const { step } = position;
  const stage = scale === 'region' ? stageInHand(world.party) : null;
  const route = journey ?? halted;
  const ahead = route?.hexes[route.reached + 1];
  const isTurningBack = step && ahead && hexDistance(step.toward, ahead) > 1;

  if (!stage || isTurningBack) {
    if (!step || step.miles < DUST) return null;
    const hex = scale === 'local' ? labelAtScale(map, step.toward, scale) : markedHex(map, step.toward, 'local');
    return `${tenths(step.miles)} of ${tenths(map.milesPerHex)} miles into ${hex}`;
  }
  const [made, whole] = [stage.stepsMade * map.milesPerHex + (step?.miles ?? 0), stage.steps * map.milesPerHex];
  // A route that winds or starts off the centre is not the hex's width long, which would otherwise look like a mistake.
  const of = whole === milesAtScale(map, scale) ? 'of' : 'of the route’s';
  const where = `${stage.isWithin ? 'within' : 'into'} ${labelAtScale(map, stage.region, scale)}`;
  return made < DUST ? null : `${tenths(made)} ${of} ${tenths(whole)} miles ${where}`;
}
