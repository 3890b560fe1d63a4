import type { Campaign } from '../campaign/campaign';
import { partyPace } from './pace';
import { TRAVEL_RULES } from './travel-rules';
import type { Order } from './travel-state';

export const ORDERS: Record<Order, { name: string; explanation: string }> = {
  march: { name: 'March', explanation: 'Ten hours at the usual pace.' },
  'forced-march': { name: 'Forced march', explanation: 'Farther, at the price of fatigue.' },
  forage: {
    name: 'Forage',
    explanation: 'Two thirds of the pace. The day’s food is found on 1–3 on d6, or for certain without marching.',
  },
  explore: {
    name: 'Explore this hex',
    explanation: 'It takes as long as crossing it twice, and finds its hidden places.',
  },
  rest: { name: 'Rest', explanation: 'Eases fatigue. The journey waits.' },
  'bed-rest': { name: 'Bed rest', explanation: 'Heals 3 hit points a day. The journey waits.' },
};

const FORAGING_PACE = 2 / 3;

export function isMarching(order: Order): boolean {
  return order === 'march' || order === 'forced-march' || order === 'forage';
}

/** The day's points under the standing order. */
export function pointsToday(campaign: Campaign): number {
  const { order } = campaign.party;
  const { forcedMarchFactor } = TRAVEL_RULES[campaign.settings.travelRulesId];
  const factors: Partial<Record<Order, number>> = { 'forced-march': forcedMarchFactor, forage: FORAGING_PACE };
  return partyPace(campaign).pointsADay * (factors[order] ?? 1);
}
