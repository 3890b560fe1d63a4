/** Wounds that mend by themselves, and the felled who get up again. */
import type { Combatant, Member } from '../../../model/combat/fight';
import { atLevel, type Duration, roundsIn } from '../../../model/powers/scaled';
import { isStandingMember, rollerOf, whoIs } from '../combatants/combatants';
import { hasCondition } from '../effects/conditions';
import { mend } from '../effects/harm';
import type { FightContext } from '../rule-set';
import { hitDiceOf, holds, mayRise, traitsOf } from './traits';

/** The wait is rolled as the round after its fall opens. */
function isDueToRise(context: FightContext, row: Combatant, member: Member, { amount, unit }: Duration): boolean {
  const { fight, rules, dice, log } = context;
  if (member.risesIn === undefined) {
    const { total } = dice.roll({
      kind: 'rises',
      purpose: `How many ${unit} until it rises`,
      roller: rollerOf(row),
      dice: atLevel(amount, Math.ceil(hitDiceOf(row).count)),
    });
    member.risesIn = fight.round - 1 + roundsIn(Math.max(1, total), unit, rules.set.roundSeconds);
    log?.push({ type: 'happened', text: `${whoIs(row, member).name} will rise in round ${member.risesIn}` });
  }
  return fight.round >= member.risesIn;
}

/** As a round opens, in a fight or a chase. */
export function regenerate(context: FightContext): void {
  for (const row of context.fight.combatants) {
    for (const { name, hitPoints, when, delayRounds = 0, risesAfter } of traitsOf(row, 'regeneration')) {
      if (row.presence !== 'fighting' || hasCondition(row, 'petrified') || !holds(context, row, when)) continue;
      for (const member of row.members) {
        const isDown = member.state !== 'dead' && mayRise(row, member);
        if (isDown && risesAfter) {
          if (isDueToRise(context, row, member, risesAfter))
            mend(context, row, member, hitPoints - member.hitPoints, name);
        } else if (isDown || isStandingMember(member)) {
          if (context.fight.round >= (member.woundedIn ?? -Infinity) + delayRounds)
            mend(context, row, member, hitPoints, name);
        }
        if (member.hitPoints > 0 && member.risesIn !== undefined) delete member.risesIn;
      }
    }
  }
}
