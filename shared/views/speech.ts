/** What a screen needs to speak the game in use. */

import { idsOf } from '../base/fields';
import type { Weights } from '../model/party/equipment';
import { type Equipped, unlistedKit } from '../model/party/kit';
import type { World } from '../model/world/world';
import { campaignRules, choiceToRules, DEFAULT_RULE_SET_ID } from '../rule-sets/registry';
import { spokenDefence } from '../rules/combat/combatants/shown-defence';
import type { Rules } from '../rules/combat/rule-set';
import { type AnyKitId, hasKit, kitLabel, kitName, type Speech } from '../rules/combat/speech';

export {
  FEET_A_YARD,
  fieldLength,
  fieldText,
  shortFieldText,
  unitOf,
  unitsAYard,
} from '../rules/combat/combatants/lengths';
export { kitName, rateText, type Speech, typedMovement } from '../rules/combat/speech';

/** A rule set's speech, with its options settled. */
export interface Voice extends Speech {
  /** Turns a descending armour class into the one that is spoken, and back. */
  armourClass(figure: number): number;
}

export function voiceOf(rules: Rules): Voice {
  return { ...rules.set.speech, armourClass: (figure) => spokenDefence(rules, figure) };
}

export function speechOf(world: Pick<World, 'settings'>): Voice {
  return voiceOf(campaignRules(world));
}

/** For words that belong to no campaign. */
export const USUAL_VOICE = voiceOf(choiceToRules({ ruleSetId: DEFAULT_RULE_SET_ID }));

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
