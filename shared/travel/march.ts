import type { CommandContext } from '../campaign/command';
import { namedHex, partyMap, placesIn } from '../map/ground';
import { dawnOf, MARCH_MINUTES } from './calendar';
import { DUST } from './itinerary';
import { type Leg, nextLeg } from './legs';
import { partyPace } from './pace';
import { stepCosts } from './step-cost';
import type { Journey, Position, Stop } from './travel-state';

function positionAfter({ hex, step }: Position, leg: Leg, miles: number): Position {
  if (miles === leg.miles) return { hex: leg.isRetreat ? hex : leg.toward, step: null };
  const made = (step?.miles ?? 0) + (leg.isRetreat ? -miles : miles);
  return { hex, step: { toward: leg.toward, miles: made } };
}

function arrive({ campaign, before }: CommandContext, position: Position, isDestination: boolean): Stop {
  const where = namedHex(partyMap(before), position.hex, before.settings.scale);
  campaign.journal.push({ type: 'arrival', minute: campaign.minute, where, isDestination });
  if (isDestination) campaign.party.journey = null;
  return isDestination
    ? { reason: 'arrival', text: `Arrived at ${where}.` }
    : { reason: 'place', text: `Came to ${where}.` };
}

function followJourney(context: CommandContext, journey: Journey, untilMinute: number): Stop | null {
  const { campaign, before } = context;
  const costs = stepCosts(before, before.today.weatherId);
  const pace = partyPace(before);
  if (pace.pointsADay === 0)
    return { reason: 'blocked', text: `${pace.setBy} cannot move. Lighten the load, or halt.` };
  const pointsAMinute = pace.pointsADay / MARCH_MINUTES;

  while (untilMinute - campaign.minute > DUST) {
    const { position } = campaign.party;
    const leg = nextLeg(costs, position, journey.hexes[journey.reached + 1] ?? null);
    if (!leg) return arrive(context, position, true);
    if (!Number.isFinite(leg.pointsPerMile)) {
      campaign.party.journey = null;
      return { reason: 'blocked', text: 'The way ahead is now open water. Choose a new route.' };
    }

    const reach = ((untilMinute - campaign.minute) * pointsAMinute) / leg.pointsPerMile;
    const miles = reach > leg.miles - DUST ? leg.miles : reach;
    campaign.minute = Math.min(untilMinute, campaign.minute + (miles * leg.pointsPerMile) / pointsAMinute);
    campaign.today.miles += miles;
    const reached = positionAfter(position, leg, miles);
    campaign.party.position = reached;
    if (reached.step) continue;

    if (!leg.isRetreat) journey.reached += 1;
    if (journey.reached >= journey.hexes.length - 1) return arrive(context, reached, true);
    if (!leg.isRetreat && placesIn(partyMap(before), reached.hex).length > 0) return arrive(context, reached, false);
  }
  return null;
}

/** Moves the clock on to `untilMinute`, marching for as much of that as falls in the ten hours. Says why it stopped short. */
export function marchUntil(context: CommandContext, untilMinute: number): Stop | null {
  const { campaign } = context;
  const { journey } = campaign.party;
  const marchEnds = Math.min(untilMinute, dawnOf(campaign.today.day) + MARCH_MINUTES);
  const stop = journey && campaign.minute < marchEnds ? followJourney(context, journey, marchEnds) : null;
  if (!stop) campaign.minute = Math.max(campaign.minute, untilMinute);
  return stop;
}
