import { idsOf } from '../../base/fields';
import { signed } from '../../base/text/wording';
import { WATCHES_A_DAY } from '../../model/calendar/clock';
import type { Campaign } from '../../model/campaign/campaign';
import type { Terrain } from '../../model/map/terrain';
import { TRAVEL_NUMBERS, travelNumberById, weatherNumberId } from '../../model/travel/travel-numbers';
import { WEATHERS } from '../../model/travel/weather';
import { NAVIGATION_AIDS, usableAids } from '../../rules/travel/navigation/lost-chance';
import { TRAVEL_RULES } from '../../rules/travel/travel-rules';

export function shownAids(campaign: Campaign) {
  return usableAids(campaign).map((aid) => {
    const { name, percent } = NAVIGATION_AIDS[aid];
    return { aid, label: percent === null ? name : `${name} ${signed(percent)}%` };
  });
}

/** The numbers and kinds of weather that the travel rules in use have any need of. */
export function shownTravelRules(campaign: Campaign) {
  const { name, explanation } = TRAVEL_RULES[campaign.settings.travelRulesId];
  const isUsed = (id: string): boolean => travelNumberById(campaign, id) !== undefined;
  return {
    name,
    explanation,
    choices: idsOf(TRAVEL_RULES).map((id) => ({ id, label: TRAVEL_RULES[id].name })),
    numbers: idsOf(TRAVEL_NUMBERS).filter(isUsed),
    weathers: idsOf(WEATHERS).filter((id) => isUsed(weatherNumberId(id, 'multiplier'))),
  };
}

/** A terrain's own checks begin as those that it had. */
export function presentChecks(terrain: Terrain): Terrain['ownChecks'] {
  const checks = Array.from({ length: WATCHES_A_DAY }, (_, watch) => TRAVEL_RULES.handbook.checkIn(terrain, watch));
  return {
    chance: checks.find(Boolean)?.chance ?? 1,
    watches: checks.flatMap((check, watch) => (check ? [watch] : [])),
  };
}
