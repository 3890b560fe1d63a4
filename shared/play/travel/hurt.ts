import { listed } from '../../base/text/wording';
import type { Character } from '../../model/party/character';
import { campaignRules } from '../../rule-sets/registry';
import { announce } from '../clock/stops';
import type { CommandContext } from '../command';
import { record } from '../journal/record';
import { storeCharacters } from '../party/store-characters';

export interface Wound {
  character: Character;
  damage: number;
}

/** The one path for damage outside a fight. The journal gets it after `cause`, and any fall or death stops the party. */
export function hurt(context: CommandContext, cause: string, wounds: readonly Wound[]): void {
  const rules = campaignRules(context.before);
  const totals = new Map<string, Wound>();
  for (const { character, damage } of wounds) {
    if (damage === 0 || character.isDead) continue;
    totals.set(character.id, { character, damage: damage + (totals.get(character.id)?.damage ?? 0) });
  }
  const taken = [...totals.values()];
  const told = listed(taken.map(({ character, damage }) => `${character.name} took ${damage}`));
  record(context.campaign, { type: 'event', text: `${cause} ${told && `${told}.`}`.trim() || 'Nothing happened.' });

  const changed = taken.map(({ character, damage }) => {
    const hitPoints = Math.max(-999, character.hitPoints - damage);
    const state = rules.set.harm.stateAt(rules, { kind: 'character', character }, hitPoints, 'up');
    return { ...character, hitPoints, isDead: state === 'dead' };
  });
  const losses = storeCharacters(context, changed);
  if (losses.length > 0) announce(context, [{ reason: 'harm', text: '', fallenIds: losses.map(({ id }) => id) }]);
}
