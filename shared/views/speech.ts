/** What a screen needs to speak the game in use. */

import { idsOf } from '../base/fields';
import type { Weights } from '../model/party/equipment';
import { type Equipped, unlistedKit } from '../model/party/kit';
import type { World } from '../model/world/world';
import { ruleSetById } from '../rule-sets/registry';
import { type AnyKitId, hasKit, kitLabel, kitName, type Speech } from '../rules/combat/speech';

export { kitName, type Lengths, rateText, type Speech, typedMovement } from '../rules/combat/speech';

export function speechOf({ settings }: Pick<World, 'settings'>): Speech {
  return ruleSetById(settings.ruleSetId).speech;
}

/** Those of a list of names that the rule set has, and whichever is `held` even if it has not. */
export function kitOptions<Id extends AnyKitId>(speech: Speech, all: Record<Id, string>, held?: Id) {
  return idsOf(all)
    .filter((id) => id === held || hasKit(speech, id))
    .map((id) => ({ id, label: kitLabel(speech, id) }));
}

/** What is worn and wielded but on no line of the inventory, by the rule set's names. */
export function spokenKit(speech: Speech, character: Equipped, weights: Weights) {
  return unlistedKit(character, weights).map((piece) => ({ ...piece, name: kitName(speech, piece.kitId) }));
}
