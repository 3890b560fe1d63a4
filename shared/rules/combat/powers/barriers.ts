/** What keeps a blow from being struck at all: a ward, a belly, or terror. */
import type { Combatant, Fight } from '../../../model/combat/fight';
import { kindOf } from '../../../model/powers/condition-kinds';
import { isPinned } from '../effects/conditions';
import type { Blow, FightContext } from '../rule-set';
import { bellyBetween } from './holds';
import { overlaps, tagsOf, traitsOf } from './traits';

function wardAgainst(row: Combatant, foe: Combatant) {
  return traitsOf(row, 'ward').find(
    ({ foes }) => overlaps(foes, tagsOf(foe)) && row.met?.[`ward/${foe.kinId}`] === undefined,
  );
}

/** Why this row cannot strike that one, or null. */
export function barrierBetween(fight: Fight, actor: Combatant, target: Combatant, isMissile: boolean): string | null {
  for (const condition of actor.conditions) {
    const { flees, name } = kindOf(condition);
    if (flees && condition.kind !== 'broken' && !isPinned(actor)) return `is ${name.toLowerCase()}, and can only run`;
  }
  const ward = isMissile ? undefined : wardAgainst(target, actor);
  return ward ? `is kept off ${target.name} by ${ward.name}` : bellyBetween(fight, actor, target);
}

/** A ward fails against a kind of foe once its bearer strikes at one in melee. */
export function breakWard({ fight, log }: FightContext, { actor, target, attack }: Blow): void {
  const ward = attack.rangeYards ? undefined : wardAgainst(actor, target);
  if (!ward) return;
  actor.met = { ...actor.met, [`ward/${target.kinId}`]: fight.round };
  log?.push({ type: 'happened', text: `${ward.name} no longer keeps ${target.name} off ${actor.name}` });
}
