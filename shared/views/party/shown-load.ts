/** Travel and fights each weigh a load by their own book, and a campaign can mix the two. */

import { tenths } from '../../base/text/wording';
import type { Campaign } from '../../model/campaign/campaign';
import { bodyOf, type Character } from '../../model/party/character';
import type { Weights } from '../../model/party/equipment';
import { carriedPounds } from '../../model/party/kit';
import { ruleSetById } from '../../rule-sets/registry';
import { LOAD_NAMES, loadOf, movementByLoad } from '../../rules/party/movement';
import { laden, weightsOnTheRoad } from '../../rules/travel/conveyance';
import { rateText, type Speech, speechOf } from '../speech';

/** "Light load", or "MV 9" under rules that have no names for loads. */
export function loadName(character: Character, weights: Weights, speech: Speech): string {
  if (weights === 'advanced' || 'limitsPounds' in bodyOf(character)) return LOAD_NAMES[loadOf(character)];
  return `MV ${rateText(speech, movementByLoad(character).value)}`;
}

/** "82 lb · Unencumbered", counting an animal's riders and its share of a wagon. */
export function loadText(campaign: Campaign, member: Character): string {
  const loaded = laden(campaign, member);
  const by = (weights: Weights): string =>
    `${tenths(carriedPounds(loaded, weights))} lb · ${loadName(loaded, weights, speechOf(campaign))}`;
  const [road, fight] = [weightsOnTheRoad(campaign), ruleSetById(campaign.settings.ruleSetId).movement.weights];
  if (by(road) === by(fight)) return by(road);
  return road === 'basic' ? `${by(road)} (in a fight, ${by(fight)})` : `${by(fight)} (on the road, ${by(road)})`;
}
