/** Travel and fights each weigh a load by their own book, and a campaign can mix the two. */

import { tenths } from '../../base/text/wording';
import type { Campaign } from '../../model/campaign/campaign';
import { bodyOf, type Character } from '../../model/party/character';
import type { Weights } from '../../model/party/equipment';
import { carriedPounds } from '../../model/party/kit';
import { campaignRules } from '../../rule-sets/registry';
import type { Rules } from '../../rules/combat/rule-set';
import { ENCUMBRANCES, type Encumbrance } from '../../rules/party/encumbrance';
import { LOAD_NAMES, loadOf } from '../../rules/party/movement';
import { laden, weightsOnTheRoad } from '../../rules/travel/conveyance';
import { encumbranceOnTheRoad } from '../../rules/travel/travel-rules';
import { rateText, type Speech } from '../speech';

export function encumbranceInFights({ set: { movement }, options }: Rules): Encumbrance {
  return movement.encumbrance?.(options) ?? ENCUMBRANCES[movement.weights];
}

/** "Light load", or "MV 9" under rules that have no names for loads. */
export function loadName(character: Character, { bands, movementOf }: Encumbrance, speech: Speech): string {
  if (!bands || 'limitsPounds' in bodyOf(character)) return LOAD_NAMES[loadOf(character)];
  return `MV ${rateText(speech, movementOf(character).value)}`;
}

/** "82 lb · Unencumbered", counting an animal's riders and its share of a wagon. */
export function loadText(campaign: Campaign, member: Character): string {
  const rules = campaignRules(campaign);
  const loaded = laden(campaign, member);
  const by = (weights: Weights, encumbrance: Encumbrance): string =>
    `${tenths(carriedPounds(loaded, weights))} lb · ${loadName(loaded, encumbrance, rules.set.speech)}`;
  const weights = weightsOnTheRoad(campaign);
  const road = by(weights, encumbranceOnTheRoad(campaign));
  const fight = by(rules.set.movement.weights, encumbranceInFights(rules));
  if (road === fight) return road;
  return weights === 'basic' ? `${road} (in a fight, ${fight})` : `${fight} (on the road, ${road})`;
}
