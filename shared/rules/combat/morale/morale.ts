import { REFEREE } from '../../../base/dice/dice';
import { type Modifier, nonZero, sumOf } from '../../../base/dice/roll';
import { refuse } from '../../../base/refusal';
import { listed } from '../../../base/text/wording';
import type { Combatant, Fight, MoraleCause, Side } from '../../../model/combat/fight';
import { kindOf } from '../../../model/powers/condition-kinds';
import { isStanding, standingCount } from '../combatants/combatants';
import { numbersOf } from '../combatants/numbers';
import { addCondition, conditionOf, isHelpless } from '../effects/conditions';
import { isFearless, modifiersTo } from '../powers/traits';
import type { FightContext, FightView, Rules } from '../rule-set';

const MORALE_CAUSES: Record<string, string> = {
  surprised: 'Surprised',
  'a-quarter-down': 'A quarter down',
  'half-down': 'Half down',
  'leader-lost': 'Leader lost',
  'an-ally-slain-by-magic': 'An ally slain by magic',
  outmatched: 'Outmatched',
  'first-hit': 'First hit',
  'a-quarter-of-its-hit-points-left': 'A quarter of its hit points left',
  'first-death': 'First death',
  'half-the-side-out': 'Half the side out',
};

export function moraleCauseText({ kind, lost, total }: MoraleCause): string {
  return kind === 'further-loss' ? `${lost} of ${total} down` : (MORALE_CAUSES[kind] ?? kind);
}

export function newCauses(causes: readonly MoraleCause[], known: readonly MoraleCause[]): MoraleCause[] {
  return causes.filter((a) => !known.some((b) => a.kind === b.kind && a.lost === b.lost && a.total === b.total));
}

export interface Losses {
  total: number;
  /** Fallen, fled, surrendered, charmed or helpless. */
  lost: number;
  /** Asleep or held. */
  helpless: number;
}

/** Those whom the referee has taken out of the fight are not counted at all. */
export function lossesOf(fight: Fight, isCounted: (combatant: Combatant) => boolean): Losses {
  const losses = { total: 0, lost: 0, helpless: 0 };
  for (const combatant of fight.combatants) {
    if (!isCounted(combatant) || combatant.presence === 'left') continue;
    const standing = isStanding(combatant) ? standingCount(combatant) : 0;
    losses.total += combatant.members.length;
    const helpless = isHelpless(combatant) ? standing : 0;
    losses.lost += combatant.members.length - standing + helpless;
    losses.helpless += helpless;
  }
  return losses;
}

/** Someone with no rating never checks, as if it were endless. */
function baseRating(rules: Rules, { sheet }: Combatant): number {
  return numbersOf(sheet, rules).morale?.value ?? Infinity;
}

/** The rows of a side whose nerve can still fail. */
export function waverers({ fight, rules }: FightView, side: Side): Combatant[] {
  return fight.combatants.filter(
    (each) =>
      each.sideId === side.id &&
      isStanding(each) &&
      !each.conditions.some((condition) => kindOf(condition).flees) &&
      !isFearless({ fight, rules }, each) &&
      !isHelpless(each) &&
      baseRating(rules, each) < (rules.set.morale.neverChecksAt ?? Infinity),
  );
}

function unseenCauses({ fight, rules }: FightView, side: Side): MoraleCause[] {
  const causes = rules.set.morale.causes(fight, side);
  const owed = side.moraleOwed;
  return newCauses(owed ? [...owed, ...newCauses(causes, owed)] : causes, side.moraleSeen);
}

/** The causes for a check that the referee has not yet been asked about. */
export function moraleDue(view: FightView, side: Side): MoraleCause[] {
  if (view.fight.outcome || view.fight.round === 0 || waverers(view, side).length === 0) return [];
  return unseenCauses(view, side);
}

export function waiveMorale(view: FightView, side: Side): void {
  side.moraleSeen = [...side.moraleSeen, ...unseenCauses(view, side)];
  if (side.moraleOwed) delete side.moraleOwed;
}

/** Call it before anyone joins a side: with more heads to count, a check that is due would otherwise vanish. */
export function keepMoraleDue(view: FightView): void {
  for (const side of view.fight.sides) {
    const due = moraleDue(view, side);
    if (due.length > 0) side.moraleOwed = due;
  }
}

/** The modifiers that the fight itself shows. */
export function proposedMorale({ fight, rules }: FightView, side: Side): Modifier[] {
  return rules.set.morale
    .modifiers(fight, side)
    .flatMap(({ label, value, isProposed }) => (isProposed ? { label, value } : []));
}

/** Sums to the most that the row can roll and still hold. */
export function moraleRating(view: FightView, combatant: Combatant, modifiers: readonly Modifier[]): Modifier[] {
  const { rules } = view;
  const { mostAdjustment } = rules.set.morale;
  const adjustment = sumOf(modifiers);
  const allowed = Math.max(-mostAdjustment, Math.min(mostAdjustment, adjustment));
  return [
    ...(numbersOf(combatant.sheet, rules).morale?.parts ?? []),
    ...(rules.set.morale.ownModifiers?.(view, combatant) ?? []),
    ...modifiersTo(view, combatant, 'morale'),
    ...modifiers,
    ...nonZero(`At most ${mostAdjustment} either way`, allowed - adjustment),
  ];
}

/** One roll for the side, which each row compares with its own rating. Those that fail wait for the referee. */
export function checkMorale(context: FightContext, side: Side, modifiers: readonly Modifier[]): void {
  const rows = waverers(context, side).map((row) => ({ row, parts: moraleRating(context, row, modifiers) }));
  if (rows.length === 0) refuse(`${side.name}: nobody there checks morale.`);
  const roll = context.dice.roll({
    kind: 'morale',
    purpose: 'Morale',
    roller: { ...REFEREE, id: side.id, name: side.name },
    dice: context.rules.set.morale.dice,
    note: `holds on ${listed([...new Set(rows.map(({ parts }) => String(sumOf(parts))))], 'or')} or less`,
  });
  const { neverFightsAt = -Infinity } = context.rules.set.morale;
  const broken = rows
    .filter(({ row, parts }) => roll.total > sumOf(parts) || baseRating(context.rules, row) <= neverFightsAt)
    .map(({ row }) => row);
  for (const row of broken) addCondition(row, conditionOf('broken'));
  waiveMorale(context, side);
  context.log?.push({
    type: 'checked',
    text: broken.length === 0 ? `${side.name}: morale held` : `${listed(broken.map(({ name }) => name))}: morale broke`,
    rolls: [{ roll, isPassed: broken.length === 0 }],
    workings: rows.map(({ row, parts }) => ({ label: row.name, parts })),
  });
}
