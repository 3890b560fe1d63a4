/** A trap goes off as any power does, on a scratch fight that holds only the party. */
import { type Dice, REFEREE } from '../../base/dice/dice';
import { diceRange } from '../../base/dice/expression';
import { parseDice } from '../../base/dice/parse-dice';
import type { Character } from '../../model/party/character';
import { atLevel } from '../../model/powers/scaled';
import type { Trap } from '../../model/sites/site';
import { doDeed } from '../combat/powers/do-deed';
import type { FightContext } from '../combat/rule-set';

/** One that fills the place takes all its people, and any other the foremost on their feet. */
export function likelyVictims({ reach }: Trap, present: readonly Character[], able: readonly Character[]): Character[] {
  if (reach.count) return able.slice(0, diceRange(parseDice(atLevel(reach.count, 1))).max);
  return reach.radiusYards ? present.filter(({ role }) => role !== 'animal') : able.slice(0, 1);
}

/**
 * Of those in its way, in marching order from whoever set it off. With nobody rolled for, the referee can put two in
 * the way of what is made for one.
 */
export function victimsOf(dice: Dice, { name, reach }: Trap, inWay: Character[], setOffBy?: Character): Character[] {
  const from = setOffBy ? inWay.indexOf(setOffBy) : 0;
  if (!reach.count) return setOffBy && !reach.radiusYards ? [setOffBy] : inWay;
  const request = { kind: 'number', purpose: 'Number affected', roller: REFEREE, note: name };
  const { total } = dice.roll({ ...request, dice: atLevel(reach.count, 1) });
  return inWay.slice(from, from + Math.max(1, total));
}

export function springTrap(context: FightContext, { reach, save, effects }: Trap, victimIds: readonly string[]): void {
  const members = context.fight.combatants.filter(({ id }) => victimIds.includes(id)).flatMap((row) => row.members);
  // Only an enchanted sleep outlasts the moment.
  const sleeps = effects.some((effect) => effect.kind === 'condition' && effect.condition === 'asleep');
  const deed = { reach: { ...reach, who: 'area' as const, count: String(members.length) }, save, effects };
  doDeed(context, null, { name: 'the trap', deed, level: 1, isMagic: sleeps || save?.threat === 'spell' }, members);
}
