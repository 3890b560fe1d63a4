import { negated, nonZero, sumOf } from '../../../base/dice/roll';
import { refuse } from '../../../base/refusal';
import type { Combatant, Member } from '../../../model/combat/fight';
import { rollerOf, whoIs } from '../combatants/combatants';
import { numbersOf } from '../combatants/numbers';
import type { FightContext } from '../rule-set';

export interface Victim {
  combatant: Combatant;
  members: Member[];
}

/** Rolls every member's save together, and returns those who made it. `threat` is what the log says it was against. */
export function rollSaves(
  context: FightContext,
  victims: readonly Victim[],
  saveId: string,
  bonus = 0,
  threat = '',
): Set<Member> {
  const rows = victims.map(({ combatant, members }) => {
    const save = numbersOf(combatant.sheet, context.rules).saves.find(({ id }) => id === saveId);
    if (!save) refuse(`${context.rules.set.name} has no such saving throw.`);
    const parts = [...save.parts, ...negated(nonZero('Referee', bonus))];
    return {
      combatant,
      members,
      against: threat || save.label.toLowerCase(),
      column: save.label,
      parts,
      needed: sumOf(parts),
    };
  });
  const rolled = context.dice.rollEach(
    rows.flatMap((row) => row.members.map((member) => ({ row, member }))),
    ({ row }) => ({
      kind: 'save',
      purpose: `Save against ${row.against}`,
      roller: rollerOf(row.combatant),
      dice: 'd20',
      note: `needs ${row.needed}`,
    }),
  );

  for (const row of context.log ? rows : []) {
    const rolls = rolled
      .filter(([each]) => each.row === row)
      .map(([, roll]) => ({ roll, isPassed: roll.total >= row.needed }));
    const passed = rolls.filter(({ isPassed }) => isPassed).length;
    const text =
      rolls.length === 1
        ? `${whoIs(row.combatant, row.members[0]).name} ${passed ? 'saved' : 'failed to save'}`
        : `${row.combatant.name}: ${passed} of ${rolls.length} saved`;
    context.log?.push({
      type: 'checked',
      text: `${text} against ${row.against}`,
      rolls,
      workings: [{ label: threat ? `Needed (${row.column})` : 'Needed', parts: row.parts }],
    });
  }
  return new Set(rolled.filter(([{ row }, roll]) => roll.total >= row.needed).map(([{ member }]) => member));
}

/** In the advanced games, paralysation shares its column with poison and death. */
export function savesAgainstParalysation(context: FightContext, combatant: Combatant, member: Member): boolean {
  const hasOwnColumn = numbersOf(combatant.sheet, context.rules).saves.some(({ id }) => id === 'save-paralysis');
  const saveId = hasOwnColumn ? 'save-paralysis' : 'save-death';
  return rollSaves(context, [{ combatant, members: [member] }], saveId, 0, 'paralysation').size > 0;
}
