/** A character's figures between fights, which are those that the tracker will open with. */
import { sumOf } from '../../../base/dice/roll';
import { withOverride } from '../../../base/fields';
import { minus } from '../../../base/text/wording';
import type { Character } from '../../../model/party/character';
import type { Numbers } from '../combatants/derived-numbers';
import { numbersOf } from '../combatants/numbers';
import { spokenDefence } from '../combatants/shown-defence';
import type { Rules } from '../rule-set';
import { characterToCombatant, musterToFight } from './muster';

/** With the first weapon in hand, so without a shield that it leaves slung. */
export function numbersAtRest(character: Character, rules: Rules): Numbers {
  const row = characterToCombatant(rules, character);
  const fight = musterToFight({ rules: { ruleSetId: rules.set.id }, combatants: [row], foesName: '' });
  const numbers = numbersOf(row.sheet, rules);
  const parts = rules.set.defence.now({ rules, fight }, row);
  return { ...numbers, defence: { ...numbers.defence, parts, value: sumOf(parts) } };
}

/** How much worse defence is for a slung shield. */
function slungShieldCost(character: Character, rules: Rules): number {
  const shielded = numbersOf({ kind: 'character', character }, rules).defence;
  return numbersAtRest(character, rules).defence.value - shielded.value;
}

/** A sentence, or none while the shield counts. */
export function slungShieldText(character: Character, rules: Rules): string[] {
  if (slungShieldCost(character, rules) === 0) return [];
  const shielded = spokenDefence(rules, numbersOf({ kind: 'character', character }, rules).defence.value);
  return [`The shield is slung. With a hand free for it, ${rules.set.defence.name} is ${minus(shielded)}.`];
}

/** The changes that make a figure read `value` at rest, or with null have it derived again. */
export function overrideAtRest(
  character: Character,
  rules: Rules,
  figureId: string,
  value: number | null,
): Partial<Pick<Character, 'overrides' | 'movementOverride'>> {
  const { movement, defence } = numbersAtRest(character, rules);
  if (figureId === movement.id) return { movementOverride: value };
  // What is kept includes the shield, which the rules then take off.
  const kept = value !== null && figureId === defence.id ? value - slungShieldCost(character, rules) : value;
  return { overrides: withOverride(character.overrides, rules.set.id, figureId, kept) };
}
