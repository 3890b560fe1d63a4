import { REFEREE } from '../../../base/dice/dice';
import { addHexes, directionBetween, type Hex } from '../../../base/hex/axial';
import { orRefusal } from '../../../base/refusal';
import type { Lost, Position, Stop } from '../../../model/travel/travel-state';
import { namedHex, partyMap, placesIn, terrainAt } from '../../../model/world/world';
import { lostChance } from '../../../rules/travel/navigation/lost-chance';
import { planJourney, planOf } from '../../../rules/travel/route/plan-journey';
import { pathThrough, type StepCosts, waysOf } from '../../../rules/travel/route/step-cost';
import type { CommandContext } from '../../command';
import { record } from '../../journal/record';
import { turned, visit } from './discovery';

function copyOf({ hex, step }: Position): Position {
  return { hex: { ...hex }, step: step && { toward: { ...step.toward }, miles: step.miles } };
}

export function loseWay({ campaign, before }: CommandContext, veer: Lost['veer']): void {
  const { party } = campaign;
  party.lost = { believed: copyOf(party.position), veer, sightings: [], believedTrail: [], trueTrail: [] };
  const where = namedHex(partyMap(before), party.position.hex, before.settings.scale);
  record(campaign, { type: 'event', text: `Lost the way at ${where}, veering ${veer < 0 ? 'left' : 'right'}.` });
}

/** Puts the players' map right, and plans what is left of the journey from where the party really is. */
export function findWay(context: CommandContext): Stop {
  const { campaign, before } = context;
  const { party } = campaign;
  for (const hex of party.lost?.trueTrail ?? []) visit(context, hex);
  party.lost = null;
  const text = `Found the way again at ${namedHex(partyMap(before), party.position.hex, before.settings.scale)}.`;
  record(campaign, { type: 'event', text });
  if (!party.journey) return { reason: 'found', text };
  const plan = planOf(party.journey);
  const journey = orRefusal(() => planJourney(before, plan, copyOf(party.position)));
  party.journey = typeof journey === 'string' ? null : journey;
  return typeof journey === 'string' ? { reason: 'blocked', text: `${text} ${journey}` } : { reason: 'found', text };
}

/** Makes the day's one roll, and says whether it means being lost. */
function rollsLost({ campaign, before, dice }: CommandContext, hex: Hex): boolean {
  const terrain = terrainAt(before, hex);
  const check = lostChance(before, terrain);
  if (!check) return false;
  const note = `${terrain.name}: lost on ${check.chance} or less`;
  const roll = dice.roll({ kind: 'navigation', purpose: 'Navigation', roller: REFEREE, dice: check.dice, note });
  campaign.party.today.hasNavigated = true;
  campaign.party.today.navigation = { roll, parts: check.parts };
  return roll.total <= check.chance;
}

/** For a party that knows where it is, as it first leaves road, trail and river that day. */
export function navigateInto(context: CommandContext, hex: Hex): void {
  if (context.campaign.party.today.hasNavigated || !rollsLost(context, hex)) return;
  const side = context.dice.roll({
    kind: 'veering',
    purpose: 'Veering',
    roller: REFEREE,
    dice: 'd6',
    note: '1–3 left, 4–6 right',
  });
  loseWay(context, side.total <= 3 ? -1 : 1);
}

/** A party that wakes lost tries again. */
export function takeBearings(context: CommandContext): Stop | null {
  const { party } = context.campaign;
  if (!party.lost || party.today.hasNavigated) return null;
  return rollsLost(context, party.position.hex) ? null : findWay(context);
}

/** The neighbour that a lost party really makes for: 60° off, or off the other way if that is impassable. */
export function veeredHex(costs: StepCosts, lost: Lost, from: Hex, believedNext: Hex): Hex | undefined {
  const heading = directionBetween(lost.believed.hex, believedNext);
  return [lost.veer, -lost.veer]
    .map((veer) => addHexes(from, turned(heading, veer)))
    .find((hex) => Number.isFinite(costs.points(from, hex)));
}

export function isRecognised({ before }: CommandContext, hex: Hex): boolean {
  const map = partyMap(before);
  return (
    pathThrough(waysOf(map.paths), hex, ['road', 'river']) !== null ||
    placesIn(map, hex).some(({ secrecy }) => secrecy === 'known')
  );
}
