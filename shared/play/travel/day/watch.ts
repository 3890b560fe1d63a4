import { REFEREE } from '../../../base/dice/dice';
import { shownToRoll } from '../../../base/dice/typed-dice';
import type { Hex } from '../../../base/hex/axial';
import { refuse } from '../../../base/refusal';
import { dawnOf, MARCH_MINUTES, timeText } from '../../../model/calendar/clock';
import { openEncounter } from '../../../model/encounters/encounter';
import { keyName } from '../../../model/map/hex-map';
import type { Journey, PartyDay, Position, Stop } from '../../../model/travel/travel-state';
import { governingHex, namedHex, partyMap, placesIn, terrainAt } from '../../../model/world/world';
import { checkAt, checkMinute } from '../../../rules/travel/day/encounter-check';
import { DUST, type Leg, nextLeg } from '../../../rules/travel/day/legs';
import { hasWorkLeft, isMarching, pointsToday } from '../../../rules/travel/day/orders';
import { partyPace } from '../../../rules/travel/day/pace';
import { type Stride, standingAt } from '../../../rules/travel/meeting';
import { isWaymarked, type StepCosts, stepCosts, waysOf } from '../../../rules/travel/route/step-cost';
import { advanceClock, endOfWatch, forgoCheck } from '../../clock/advance-clock';
import { joinStops } from '../../clock/stops';
import type { CommandContext } from '../../command';
import { beginEncounter, withdrawCard } from '../../encounters/begin-encounter';
import { record } from '../../journal/record';
import { sight, visit } from '../navigation/discovery';
import { findWay, isRecognised, navigateInto, takeBearings, veeredHex } from '../navigation/navigation';
import { exploreUntil, minutesToExplore } from './explore';

function positionAfter({ hex, step }: Position, leg: Leg, miles: number): Position {
  const toward = { ...leg.toward };
  if (miles === leg.miles) return { hex: leg.isRetreat ? { ...hex } : toward, step: null };
  return { hex: { ...hex }, step: { toward, miles: (step?.miles ?? 0) + (leg.isRetreat ? -miles : miles) } };
}

function arrive({ campaign, before }: CommandContext, isDestination: boolean): Stop {
  const { party } = campaign;
  const nameOf = (hex: Hex): string => namedHex(partyMap(before), hex, before.settings.scale);
  const where = nameOf(party.position.hex);
  if (isDestination && party.lost) {
    const text = `The party looks for ${nameOf(party.lost.believed.hex)}, but is at ${where}.`;
    record(campaign, { type: 'event', text });
    return { reason: 'arrival', text };
  }
  record(campaign, { type: 'arrival', where, isDestination });
  if (!isDestination) return { reason: 'place', text: `Came to ${where}.` };
  party.journey = null;
  if (party.checksResume === 'arrival') Object.assign(party, { checksEncounters: true, checksResume: null });
  return { reason: 'arrival', text: `Arrived at ${where}.` };
}

function isKeyed({ before }: CommandContext, hex: Hex): boolean {
  const map = partyMap(before);
  return keyName(hex) in map.keys || placesIn(map, hex).some(({ secrecy }) => secrecy !== 'hidden');
}

/** What follows from having reached the middle of a new hex. */
function enterHex(context: CommandContext, journey: Journey, hex: Hex): Stop | null {
  const { party } = context.campaign;
  journey.reached += 1;
  party.pointsExplored = 0;
  if (!party.lost) visit(context, hex);
  else sight(context, party.lost, hex, party.lost.believed.hex);
  if (party.lost && isRecognised(context, hex)) return findWay(context);
  if (journey.reached >= journey.hexes.length - 1) return arrive(context, true);
  return isKeyed(context, hex) ? arrive(context, false) : null;
}

/** Walks as much of a leg as there is time for. A lost party believes that it made the same miles toward `planned`. */
function walk(
  context: CommandContext,
  leg: Leg,
  planned: Hex | undefined,
  pointsAMinute: number,
  untilMinute: number,
): void {
  const { campaign } = context;
  const { party } = campaign;
  const reach = ((untilMinute - campaign.minute) * pointsAMinute) / leg.pointsPerMile;
  const miles = reach > leg.miles - DUST ? leg.miles : reach;
  advanceClock(
    context,
    Math.min(untilMinute, campaign.minute + (miles * leg.pointsPerMile) / pointsAMinute),
    party.order,
  );
  party.today.miles += miles;
  party.today.hasLaboured = true;
  party.today.wasForced ||= party.order === 'forced-march';
  party.position = positionAfter(party.position, leg, miles);
  if (!party.lost) return;
  const { believed } = party.lost;
  party.lost.believed = positionAfter(
    believed,
    { ...leg, toward: (leg.isRetreat ? believed.step?.toward : planned) ?? leg.toward },
    miles,
  );
}

/** The next leg, after the day's navigation roll if this is where it falls due. Null where there is nowhere to go. */
function chooseLeg(context: CommandContext, costs: StepCosts, planned: Hex | undefined): Leg | null {
  const { party } = context.campaign;
  const { hex } = party.position;
  const straight = nextLeg(costs, party.position, planned ?? null);
  const isOffTheWay =
    planned && !straight?.isRetreat && !isWaymarked(waysOf(partyMap(context.before).paths), hex, planned);
  if (!party.lost && isOffTheWay && Number.isFinite(straight?.pointsPerMile)) navigateInto(context, planned);
  if (!party.lost || !planned) return straight;
  const veered = veeredHex(costs, party.lost, hex, planned);
  return veered ? nextLeg(costs, party.position, veered) : null;
}

function followJourney(context: CommandContext, journey: Journey, untilMinute: number): Stop | null {
  const { campaign, before } = context;
  const { party } = campaign;
  const costs = stepCosts(before, before.today.weatherId);
  const pointsAMinute = pointsToday(before) / MARCH_MINUTES;

  while (untilMinute - campaign.minute > DUST) {
    const planned = journey.hexes[journey.reached + 1];
    const leg = chooseLeg(context, costs, planned);
    // Ground that bars the way on both sides tells a lost party where it is. One that thinks it has arrived waits for morning.
    if (!leg && party.lost) return planned ? findWay(context) : null;
    if (!leg) return arrive(context, true);
    if (!Number.isFinite(leg.pointsPerMile)) {
      party.journey = null;
      return { reason: 'blocked', text: 'The party can no longer go that way. Choose a new route.' };
    }
    walk(context, leg, planned, pointsAMinute, untilMinute);
    if (party.position.step) continue;
    const stop = leg.isRetreat
      ? planned
        ? null
        : arrive(context, true)
      : enterHex(context, journey, party.position.hex);
    if (stop) return stop;
  }
  return null;
}

function followOrders(context: CommandContext, untilMinute: number): Stop | null {
  const { journey, order } = context.campaign.party;
  const way = isMarching(order) ? journey : null;
  if (!way && order !== 'explore') return null;
  const { movement, setBy } = partyPace(context.before);
  if (movement === 0) return { reason: 'blocked', text: `${setBy} cannot move. Lighten the load, or halt.` };
  // A party that sets out from where it waited has started there.
  const { trail, lost, position } = context.campaign.party;
  if (trail.length === 0 && !lost?.trueTrail.length) visit(context, position.hex);
  return way ? followJourney(context, way, untilMinute) : exploreUntil(context, untilMinute);
}

/** What a party is about to do, and for how long nothing can come of it. */
export interface Stint {
  minutes: number;
  stride: Stride;
}

/** Long enough for a party that cannot go on to find that out. */
const BRIEFEST_MINUTES = 1;

/** The rest of the leg or the exploring in hand, or null with none. The day's navigation is rolled if it falls due. */
export function stintAhead(context: CommandContext): Stint | null {
  const { campaign, before } = context;
  const { party } = campaign;
  if (!hasWorkLeft(party)) return null;
  const standing = (minutes: number): Stint => ({
    minutes: Number.isFinite(minutes) && minutes > DUST ? minutes : BRIEFEST_MINUTES,
    stride: standingAt(party.position),
  });
  if (!party.journey || party.order === 'explore') return standing(minutesToExplore(before, party.pointsExplored));
  if (pointsToday(before) === 0) return standing(0);
  const planned = party.journey.hexes[party.journey.reached + 1];
  const leg = chooseLeg(context, stepCosts(before, before.today.weatherId), planned);
  if (!leg && party.lost && !planned) return null;
  if (!leg || !Number.isFinite(leg.pointsPerMile)) return standing(0);
  const pace = pointsToday(before) / MARCH_MINUTES / leg.pointsPerMile;
  const stride = { ...standingAt(party.position), toward: leg.toward, milesAMinute: leg.isRetreat ? -pace : pace };
  return { minutes: Math.max(leg.miles / pace, 2 * DUST), stride };
}

/** Moves the clock on to `untilMinute`, following orders for as much of that as falls in the ten hours. Says why it stopped short. */
function marchUntil(context: CommandContext, untilMinute: number): Stop | null {
  const { campaign } = context;
  const marchEnds = Math.min(untilMinute, dawnOf(campaign.today.day) + MARCH_MINUTES);
  const stop = campaign.minute < marchEnds ? followOrders(context, marchEnds) : null;
  return stop ?? joinStops(advanceClock(context, untilMinute, campaign.party.order));
}

function meetSomething(context: CommandContext, check: PartyDay['checks'][number], minute: number): Stop {
  const card = beginEncounter(context, minute, check.hex);
  if (card) check.encounterId = card.id;
  const text = card
    ? `An encounter at ${timeText(minute)}.`
    : `An encounter, but ${check.terrainName} has no table: it is yours to invent. To give it one, see Edit map > Types.`;
  return { reason: 'encounter', text };
}

function checkForEncounter(context: CommandContext): Stop | null {
  const { campaign, before, dice } = context;
  const { today, party } = campaign;
  const hex = { ...governingHex(party.position) };
  const check = party.checksEncounters && checkAt(before, hex, today.watch);
  if (!check) {
    forgoCheck(context);
    return null;
  }
  const terrainName = terrainAt(before, hex).name;
  const roll = dice.roll({
    kind: `check-${today.watch}`,
    purpose: `Encounter check at ${timeText(checkMinute(today.day, today.watch))}`,
    roller: REFEREE,
    dice: check.dice,
    note: `${terrainName}: an encounter on ${check.chance} or less`,
  });
  const made = { terrainName, chance: check.chance, roll, hex };
  party.today.checks.push(made);
  return roll.total > check.chance ? null : meetSomething(context, made, campaign.minute);
}

/** Plays on from the present minute to the end of this watch, or to `untilMinute` or a stop if that comes first. */
export function playWatch(context: CommandContext, untilMinute: number): Stop | null {
  const { today, party } = context.campaign;
  const checkedAt = checkMinute(today.day, today.watch);
  const makesCheck = party.today.checks.length <= today.watch && checkedAt <= untilMinute;
  return (
    (party.today.hasLaboured ? null : takeBearings(context)) ??
    (makesCheck ? (marchUntil(context, checkedAt) ?? checkForEncounter(context)) : null) ??
    marchUntil(context, Math.min(untilMinute, endOfWatch(today)))
  );
}

/** A hit brings the card of the check's own hour and ground. A miss withdraws it, unless it has been played. */
export function correctCheck(context: CommandContext, watch: number, shown: number): void {
  const { campaign, before } = context;
  const { today, party } = campaign;
  const check = party.today.checks[watch];
  if (!check?.roll) refuse('No check was rolled in that watch.');
  const wasMet = check.roll.total <= check.chance;
  check.roll = shownToRoll(check.roll.dice, shown);
  const isMet = check.roll.total <= check.chance;
  const card = before.encounters[check.encounterId ?? ''];
  if (isMet === wasMet || (check.encounterId && !card)) return;

  if (isMet) {
    if (openEncounter(before)) refuse('Settle the encounter first.');
    const stop = meetSomething(context, check, checkMinute(today.day, watch));
    party.today.stop = check.encounterId ? (party.today.stop ?? stop) : stop;
    return;
  }
  if (card) withdrawCard(context, card);
  delete check.encounterId;
  if (party.today.stop?.reason === 'encounter') party.today.stop = null;
}
