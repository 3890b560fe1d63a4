import { travelNumber } from '../../../model/travel/travel-numbers';
import type { Order, Party } from '../../../model/travel/travel-state';
import type { World } from '../../../model/world/world';
import { TRAVEL_RULES } from '../travel-rules';
import { partyPace } from './pace';

export const ORDERS: Record<Order, { name: string; explanation: string }> = {
  march: { name: 'March', explanation: 'Ten hours at the usual pace.' },
  'forced-march': { name: 'Forced march', explanation: 'Farther, at the price of fatigue.' },
  forage: {
    name: 'Forage',
    explanation: 'Slower, with a chance of finding the day’s food. Without marching it is certain.',
  },
  explore: {
    name: 'Explore this hex',
    explanation: 'Searching for hidden places.',
  },
  rest: { name: 'Rest', explanation: 'Eases fatigue. The journey waits.' },
  'bed-rest': { name: 'Bed rest', explanation: 'Heals faster. The journey waits.' },
};

export function orderExplanation({ settings }: Pick<World, 'settings'>, order: Order): string {
  return TRAVEL_RULES[settings.travelRulesId].orderExplanations?.[order] ?? ORDERS[order].explanation;
}

export function isMarching(order: Order): boolean {
  return order === 'march' || order === 'forced-march' || order === 'forage';
}

export function hasWorkLeft({ journey, order }: Party): boolean {
  return (journey !== null && isMarching(order)) || order === 'explore';
}

/** The day's points under the standing order. */
export function pointsToday(world: World): number {
  const { order } = world.party;
  const factors: Partial<Record<Order, number>> = {
    'forced-march': travelNumber(world, 'forced-march'),
    forage: travelNumber(world, 'foraging-pace'),
  };
  return partyPace(world).pointsADay * (factors[order] ?? 1);
}
