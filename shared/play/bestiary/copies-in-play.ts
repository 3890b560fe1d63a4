import type { Creature } from '../../model/bestiary/creature';
import type { CommandContext } from '../command';

/** A fight has its own copy of each creature. Those of the fights that are not over can be changed in place. */
export function copiesInPlay({ campaign, before }: CommandContext): Creature[] {
  return Object.values(before.fights)
    .filter(({ state }) => !state.outcome)
    .flatMap(({ id }) => campaign.fights[id]?.state.combatants ?? [])
    .flatMap(({ sheet }) => (sheet.kind === 'creature' ? sheet.creature : []));
}
