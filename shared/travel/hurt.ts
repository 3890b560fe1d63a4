import type { CommandContext } from '../campaign/command';
import type { Character } from '../party/character';
import { storeCharacters } from '../party/store-characters';
import { campaignRules } from '../rule-sets/registry';
import { listed } from '../text/wording';

/** Damage taken outside a fight. Returns a sentence about it, or nothing when there was none. */
export function hurt(context: CommandContext, wounds: readonly { character: Character; damage: number }[]): string {
  const rules = campaignRules(context.before);
  const taken = wounds.filter(({ damage }) => damage > 0);
  const changed = taken.map(({ character, damage }) => {
    const hitPoints = Math.max(-999, character.hitPoints - damage);
    const state = rules.set.harm.stateAt(rules, { kind: 'character', character }, hitPoints, 'up');
    return { ...character, hitPoints, isDead: character.isDead || state === 'dead' };
  });
  storeCharacters(context, changed);
  return taken.length > 0 ? `${listed(taken.map(({ character, damage }) => `${character.name} took ${damage}`))}.` : '';
}
