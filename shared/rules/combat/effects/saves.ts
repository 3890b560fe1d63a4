import { type Modifier, negated, sumOf } from '../../../base/dice/roll';
import { refuse } from '../../../base/refusal';
import type { Combatant, Member } from '../../../model/combat/fight';
import type { Figure } from '../../figure';
import { rollerOf, whoIs } from '../combatants/combatants';
import { numbersOf } from '../combatants/numbers';
import { modifiersTo, type Occasion } from '../powers/traits';
import type { FightContext, FightView } from '../rule-set';

export interface Victim {
  combatant: Combatant;
  members: Member[];
}

interface Terms {
  /** What the log says it was against. */
  against?: string | undefined;
  bonuses?: Modifier[];
  occasion?: Occasion;
}

/** Sums to the least that makes it. */
export function saveParts(
  view: FightView,
  combatant: Combatant,
  save: Figure,
  { bonuses = [], occasion }: Terms,
): Modifier[] {
  const wards = occasion?.isMagic && view.rules.set.magic.againstMagic?.(view.rules, combatant, save.id);
  return [
    ...save.parts,
    ...negated(wards || []),
    ...negated([...bonuses.filter(({ value }) => value), ...modifiersTo(view, combatant, 'saves', occasion)]),
  ];
}

/** Rolls every member's save together, and returns those who made it. */
export function rollSaves(
  context: FightContext,
  victims: readonly Victim[],
  saveId: string,
  terms: Terms = {},
): Set<Member> {
  const { against: threat } = terms;
  const rows = victims.map(({ combatant, members }) => {
    const save = numbersOf(combatant.sheet, context.rules).saves.find(({ id }) => id === saveId);
    if (!save) refuse(`${context.rules.set.name} has no such saving throw.`);
    const parts = saveParts(context, combatant, save, terms);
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
      saveNeeds: row.needed,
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
  for (const [{ row }, roll] of rolled)
    if (roll.total < row.needed) context.rules.set.magic.afterFailedSave?.(context, row.combatant);
  return new Set(rolled.filter(([{ row }, roll]) => roll.total >= row.needed).map(([{ member }]) => member));
}

export function savesAgainstParalysation(context: FightContext, combatant: Combatant, member: Member): boolean {
  const terms = { against: 'paralysation', occasion: { threat: 'paralysis' } } as const;
  return (
    rollSaves(context, [{ combatant, members: [member] }], context.rules.set.magic.saves.paralysis, terms).size > 0
  );
}
