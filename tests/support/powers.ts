import type { Deed, Power } from '@shared/model/powers/power';
import type { Trait } from '@shared/model/powers/trait';
import { combatantById } from '@shared/rules/combat/combatants/combatants';
import { doDeed } from '@shared/rules/combat/powers/do-deed';
import { membersAimedAt, type Use } from '@shared/rules/combat/powers/reach';
import type { FightContext } from '@shared/rules/combat/rule-set';

export function always(name: string, ...traits: Trait[]): Power {
  return { id: name.toLowerCase().replaceAll(' ', '-'), name, on: 'always', traits };
}

/** Lets a power go off, whoever's turn it is. */
export function unleash(
  context: FightContext,
  userId: string,
  deed: Deed,
  targetIds: string[],
  more: Partial<Use> = {},
) {
  const user = combatantById(context.fight, userId);
  const use = { name: 'Power', deed, level: 1, ...more };
  doDeed(context, user, use, membersAimedAt(context, user, use, { targetIds }));
}

/** How many of the fight's members have this condition. */
export function countWith({ fight }: FightContext, kind: string): number {
  return fight.combatants.flatMap((row) => (row.conditions.some((each) => each.kind === kind) ? row.members : []))
    .length;
}
