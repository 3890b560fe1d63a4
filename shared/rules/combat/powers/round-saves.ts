/** Saves that a condition calls for as each round closes: to throw it off, or to live through it. */
import type { Combatant, Condition, Member } from '../../../model/combat/fight';
import type { Threat } from '../../../model/powers/vocabulary';
import { rowOf } from '../combatants/combatants';
import { slay } from '../effects/harm';
import { rollSaves } from '../effects/saves';
import type { FightContext } from '../rule-set';
import { endConditions } from './breaking-spells';
import { hitDiceOf } from './traits';

/** Those of the living who made the save, and those who did not. */
export function tested(
  context: FightContext,
  row: Combatant,
  { name }: Condition,
  threat: Threat,
): [Member[], Member[]] {
  const members = row.members.filter(({ state }) => state !== 'dead');
  if (members.length === 0) return [[], []];
  const terms = { against: `being ${name.toLowerCase()}`, occasion: { threat } };
  const saved = rollSaves(context, [{ combatant: row, members }], context.rules.set.magic.saves[threat], terms);
  return [[...saved], members.filter((member) => !saved.has(member))];
}

export function rollRoundSaves(context: FightContext): void {
  const { fight } = context;
  if (fight.combatants.every(({ conditions }) => conditions.length === 0)) return;
  // Those who are freed get a row of their own, which must not save again.
  for (const row of fight.combatants.filter(({ presence }) => presence === 'fighting')) {
    for (const condition of row.conditions) {
      const { name, savesAgain, killsBelowHitDice = 0 } = condition;
      if (hitDiceOf(row).count < killsBelowHitDice)
        for (const member of tested(context, row, condition, 'poison')[1])
          slay(context, rowOf(fight, member), member, name, true);
      if (savesAgain?.every === 'round')
        endConditions(context, row, tested(context, row, condition, savesAgain.threat)[0], [condition], 'A save');
    }
  }
}
