/** Where the party is going, and the ways there. */
import { regionToCentre } from '../../base/hex/region';
import { orRefusal } from '../../base/refusal';
import type { Campaign } from '../../model/campaign/campaign';
import { labelAtScale } from '../../model/map/hex-map';
import { markedHex, partyMap, shownHex } from '../../model/world/world';
import type { Outlook } from '../../play/forecast/outlook';
import { isPlaced } from '../../play/travel/place-party';
import { findDestination } from '../../rules/map/find-destination';
import { planOf, type RouteOffer, routeOffers } from '../../rules/travel/route/plan-journey';

export interface ShownRoute extends RouteOffer {
  /** Undefined until it has been worked out, and null when the party seldom gets there. */
  outlook: Outlook | null | undefined;
}

/** Each still without its outlook, which takes a while. */
export function shownRoutes(campaign: Campaign): ShownRoute[] {
  const { journey } = campaign.party;
  return journey ? routeOffers(campaign, journey).map((offer) => ({ ...offer, outlook: undefined })) : [];
}

export function shownJourney(campaign: Campaign): { destination: string; waypoints: string[] } {
  const { journey } = campaign.party;
  const map = partyMap(campaign);
  const last = journey?.hexes.at(-1);
  return {
    destination: last ? shownHex(map, last, campaign.settings.scale) : '',
    waypoints: (journey ? planOf(journey).waypoints : []).map(({ hex, scale }) =>
      scale === campaign.settings.scale
        ? labelAtScale(map, hex, scale)
        : markedHex(map, scale === 'region' ? regionToCentre(hex) : hex, scale),
    ),
  };
}

/** The hex that a typed label or name stands for, or why there is none. */
export function typedDestination(campaign: Campaign, text: string) {
  return orRefusal(() => findDestination(partyMap(campaign), text, campaign.settings.scale));
}

export function shownMap(campaign: Campaign) {
  return { map: partyMap(campaign), awaitsPlace: !isPlaced(campaign) };
}
