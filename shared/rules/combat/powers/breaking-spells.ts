/** Conditions that end before their time, for some of a row or for all of it. */
import type { Combatant, Condition, Member } from '../../../model/combat/fight';
import { splitOff } from '../combatants/mobs';
import { dropConditions } from '../effects/conditions';
import type { FightContext } from '../rule-set';
import type { Harmful } from './defences';

/** Returns the row that these members are now in. */
export function endConditions(
  { fight, log }: FightContext,
  row: Combatant,
  members: readonly Member[],
  ended: readonly Condition[],
  cause: string,
): Combatant {
  if (ended.length === 0 || members.length === 0) return row;
  const freed = splitOff(fight, row, members);
  dropConditions(freed, (condition) => ended.includes(condition));
  for (const { name } of ended) log?.push({ type: 'happened', text: `${cause} ended ${name} for ${freed.name}` });
  return freed;
}

/** Invisibility ends with a blow or a spell. */
export function giveSelfAway(context: FightContext, actor: Combatant, cause: 'Attacking' | 'Casting'): void {
  if (actor.conditions.length === 0) return;
  const ended = actor.conditions.filter(({ endsOn }) => endsOn?.includes('attacking'));
  endConditions(context, actor, actor.members, ended, cause);
}

/** A melee blow that is not known to be blunt, since the basic games give most weapons no type. */
export function isBlade({ facts }: Harmful): boolean {
  return facts.includes('weapon') && !facts.includes('missile') && !facts.includes('bludgeon');
}
