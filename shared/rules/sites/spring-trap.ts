/** A trap goes off as any power does, on a scratch fight that holds only the party. */
import type { Character } from '../../model/party/character';
import type { Trap } from '../../model/sites/site';
import { doDeed } from '../combat/powers/do-deed';
import type { FightContext } from '../combat/rule-set';

export function takesSeveral({ reach }: Trap): boolean {
  return Boolean(reach.radiusYards ?? reach.count ?? reach.hitDice);
}

/** One that fills the place takes everyone, and any other the first on their feet. */
export function likelyVictims(trap: Trap, everyone: readonly Character[], able: readonly Character[]): Character[] {
  return takesSeveral(trap) ? [...everyone] : able.slice(0, 1);
}

export function springTrap(context: FightContext, trap: Trap, victimIds: readonly string[]): void {
  const { name, reach, save, effects } = trap;
  const members = context.fight.combatants.filter(({ id }) => victimIds.includes(id)).flatMap((row) => row.members);
  // Only an enchanted sleep outlasts the moment.
  const sleeps = effects.some((effect) => effect.kind === 'condition' && effect.condition === 'asleep');
  // The referee can put two in the way of what is made for one.
  const count = takesSeveral(trap) ? reach.count : String(members.length);
  const deed = { reach: { ...reach, who: 'area' as const, count }, save, effects };
  doDeed(context, null, { name, deed, level: 1, isMagic: sleeps || save?.threat === 'spell' }, members);
}
