import type { Combatant, Condition, Sheet } from '../../../model/combat/fight';
import { CONDITIONS, type ConditionId, type ConditionKind, kindOf } from '../../../model/powers/condition-kinds';
import type { Attack } from '../combatants/derived-numbers';

export function hasCondition({ conditions }: Combatant, kind: ConditionId): boolean {
  return conditions.some((condition) => condition.kind === kind);
}

export function losesTurns({ conditions }: Combatant): boolean {
  return conditions.some((condition) => kindOf(condition).losesTurns);
}

export function isHelpless({ conditions }: Combatant): boolean {
  return conditions.some((condition) => kindOf(condition).isHelpless);
}

export function isPinned({ conditions }: Combatant): boolean {
  return conditions.some((condition) => kindOf(condition).isPinned);
}

export function removeCondition(combatant: Combatant, ...kinds: ConditionId[]): void {
  dropConditions(combatant, ({ kind }) => kinds.some((each) => each === kind));
}

export function dropStances(combatant: Combatant): void {
  dropConditions(combatant, (condition) => Boolean(kindOf(condition).isStance));
}

/** Whatever is dropped is gone in every grip. A condition that names no weapon stands for all of them. */
export function hasDropped({ conditions }: Combatant, attack: Pick<Attack, 'id' | 'carriedId'>): boolean {
  return conditions.some(
    ({ kind, attackId = attack.id, carriedId }) =>
      kind === 'disarmed' && (attackId === attack.id || carriedId === attack.carriedId),
  );
}

function alterationsBy(condition: Condition): NonNullable<Sheet['altered']> {
  const { name, traits = [] } = condition;
  const altering = traits.filter(({ kind }) => kind === 'ability' || kind === 'armour' || kind === 'movement');
  if (kindOf(condition).isPinned) altering.push({ kind: 'movement', movement: 0 });
  if (condition.kind === 'hasted') altering.push({ kind: 'movement', isDoubled: true });
  if (condition.kind === 'slowed') altering.push({ kind: 'movement', isHalved: true });
  return altering.map((trait) => ({ name, trait }));
}

const mayAlter = (condition: Condition) =>
  condition.traits ?? kindOf(condition).isPinned ?? ['hasted', 'slowed'].includes(condition.kind);

/** Numbers are derived from the sheet alone, so it has to know when the armour is off, and what else alters them. */
export function setConditions(combatant: Combatant, conditions: Condition[]): void {
  combatant.conditions = conditions;
  if (combatant.sheet.altered || conditions.some(mayAlter)) {
    const { altered: before = [], ...plain } = combatant.sheet;
    const altered = conditions.flatMap(alterationsBy);
    if (JSON.stringify(altered) !== JSON.stringify(before))
      combatant.sheet = altered.length > 0 ? { ...plain, altered } : plain;
  }
  const { sheet } = combatant;
  const isUnarmoured = hasCondition(combatant, 'unarmoured');
  if (sheet.kind === 'creature' || isUnarmoured === Boolean(sheet.isUnarmoured)) return;
  const { isUnarmoured: _, ...armoured } = sheet;
  combatant.sheet = isUnarmoured ? { ...sheet, isUnarmoured } : armoured;
}

/**
 * A condition of the same name is replaced, not doubled. Nobody keeps a stance on the ground or senseless,
 * and a spell that cannot be finished is broken off, though not used up.
 */
export function addCondition(combatant: Combatant, condition: Condition): void {
  if (kindOf(condition).losesTurns) combatant.spell = null;
  if (kindOf(condition).losesTurns || condition.kind === 'prone') dropStances(combatant);
  setConditions(combatant, [...combatant.conditions.filter(({ name }) => name !== condition.name), condition]);
}

export function conditionOf(kind: ConditionId, lastRound: number | null = null): Condition {
  return { kind, name: CONDITIONS[kind].name, lastRound };
}

export function dropConditions(combatant: Combatant, isDropped: (condition: Condition) => boolean): void {
  if (!combatant.conditions.some(isDropped)) return;
  const kept = combatant.conditions.filter((each) => !isDropped(each));
  setConditions(combatant, kept);
}

/** A stance ends with the combatant's next action, or after the next round if it never gets one. */
export function takeStance(combatant: Combatant, kind: ConditionId, round: number): void {
  addCondition(combatant, conditionOf(kind, round + 1));
}

export type ConditionEffects = Required<Pick<ConditionKind, 'attacks' | 'meleeAgainst' | 'missileAgainst'>>;
