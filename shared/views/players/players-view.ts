import type { Hex } from '../../base/hex/axial';
import type { Scale } from '../../base/hex/region';
import { dateText } from '../../model/calendar/calendar';
import { isNight, timeText } from '../../model/calendar/clock';
import type { Campaign } from '../../model/campaign/campaign';
import { WEATHERS } from '../../model/travel/weather';
import { partyMap } from '../../model/world/world';
import { believedTrail } from '../../play/journal/night-facts';
import { isPlaced } from '../../play/travel/place-party';
import { believedPosition } from '../../rules/travel/route/plan-journey';
import { type KnownDelve, knownDelve } from './known-delve';
import { type KnownFight, knownFight } from './known-fight';
import { type KnownMap, knownMap } from './known-map';

/** All that the players see but the map. It is small, and changes often. */
export interface Situation {
  scale: Scale;
  /** Where they believe that they stand, in local hexes. Null until the referee has placed them. */
  party: { hex: Hex; toward: Hex | null; fraction: number } | null;
  trail: Hex[];
  date: string;
  time: string;
  isNight: boolean;
  weather: string;
  fight: KnownFight | null;
  delve: KnownDelve | null;
}

export interface PlayersView {
  known: KnownMap;
  situation: Situation;
}

export function playersMap(campaign: Campaign): KnownMap {
  return knownMap(partyMap(campaign), campaign.terrains, campaign.party.lost);
}

/** Nothing in it says whether the party is lost. */
export function playersSituation(campaign: Campaign): Situation {
  const { hex, step } = believedPosition(campaign.party);
  const fraction = (step?.miles ?? 0) / partyMap(campaign).milesPerHex;
  return {
    scale: campaign.settings.scale,
    party: isPlaced(campaign) ? { hex, toward: step?.toward ?? null, fraction } : null,
    trail: believedTrail(campaign.party),
    date: dateText(campaign.calendar, campaign.today.day),
    time: timeText(campaign.minute),
    isNight: isNight(campaign.minute),
    weather: WEATHERS[campaign.today.weatherId].name,
    fight: knownFight(campaign),
    delve: knownDelve(campaign),
  };
}

/** What the players may know, built field by field. Their window is sent nothing else. */
export function playersView(campaign: Campaign): PlayersView {
  return { known: playersMap(campaign), situation: playersSituation(campaign) };
}
