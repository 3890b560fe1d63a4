import type { Campaign } from '@shared/campaign/campaign';
import { Refusal } from '@shared/campaign/refusal';
import { type Itinerary, itineraryOf } from '@shared/travel/route/itinerary';
import { planJourney, planOf } from '@shared/travel/route/plan-journey';
import type { Journey } from '@shared/travel/travel-state';
import { useMemo } from 'react';

export interface Routes {
  chosen: Itinerary;
  /** The safest beside the quickest, or the other way round. It is offered until the party sets out. */
  other: Itinerary | null;
}

function otherItinerary(campaign: Campaign, journey: Journey): Itinerary | null {
  if (journey.orderedAt !== campaign.minute) return null;
  try {
    const preference = journey.preference === 'quickest' ? 'safest' : 'quickest';
    return itineraryOf(campaign, planJourney(campaign, { ...planOf(journey), preference }));
  } catch (error) {
    // The map has been repainted since the order, and now has no way through.
    if (error instanceof Refusal) return null;
    throw error;
  }
}

export function useRoutes(campaign: Campaign): Routes | null {
  return useMemo(() => {
    const { journey } = campaign.party;
    return journey && { chosen: itineraryOf(campaign, journey), other: otherItinerary(campaign, journey) };
  }, [campaign]);
}
