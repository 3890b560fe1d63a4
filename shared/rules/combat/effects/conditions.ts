import type { Combatant, Condition } from '../../../model/combat/fight';
import type { Attack } from '../combatants/derived-numbers';

export interface ConditionKind {
  name: string;
  /** To its own attack rolls. */
  attacks?: number;
  /** To melee attacks on it. */
  meleeAgainst?: number;
  /** To missiles shot at it. */
  missileAgainst?: number;
  losesTurns?: boolean;
  /** Melee blows on it cannot miss. */
  isHelpless?: boolean;
  /** Taken up with an action and held until the next. Its effect belongs to the rule set. */
  isStance?: boolean;
  /** The rules leave it as a record of what has happened, so it is not among those that the referee applies. */
  isMark?: boolean;
}

export const CONDITIONS = {
  asleep: { name: 'Asleep', losesTurns: true, isHelpless: true },
  held: { name: 'Held', losesTurns: true, isHelpless: true },
  stunned: { name: 'Stunned', losesTurns: true, meleeAgainst: 4 },
  prone: { name: 'Prone', meleeAgainst: 4 },
  'off-balance': { name: 'Off balance', meleeAgainst: 2 },
  blinded: { name: 'Blinded', attacks: -4 },
  invisible: { name: 'Invisible', meleeAgainst: -4, missileAgainst: -4 },
  hasted: { name: 'Hasted' },
  slowed: { name: 'Slowed' },
  blessed: { name: 'Blessed', attacks: 1 },
  cursed: { name: 'Cursed', attacks: -1 },
  'too-weak': { name: 'Too weak to act', losesTurns: true },
  disarmed: { name: 'Disarmed' },
  unarmoured: { name: 'Unarmoured' },
  broken: { name: 'Morale broken' },
  parrying: { name: 'Parrying', isStance: true },
  blocking: { name: 'Ready to block', isStance: true },
  evading: { name: 'Evading', isStance: true },
  set: { name: 'Weapon set', isStance: true },
  charging: { name: 'Charging', isStance: true },
  'left-behind': { name: 'Left behind', isMark: true },
  'got-away': { name: 'Got away', isMark: true },
  'passed-out': { name: 'Passed out', isMark: true },
  scarred: { name: 'Scarred', isMark: true },
  other: { name: 'Something else' },
} as const satisfies Record<string, ConditionKind>;
export type ConditionId = keyof typeof CONDITIONS;

export function kindOf({ kind }: Pick<Condition, 'kind'>): ConditionKind {
  const kinds: Record<string, ConditionKind> = CONDITIONS;
  return kinds[kind] ?? CONDITIONS.other;
}

export function hasCondition({ conditions }: Combatant, kind: ConditionId): boolean {
  return conditions.some((condition) => condition.kind === kind);
}

export function losesTurns({ conditions }: Combatant): boolean {
  return conditions.some((condition) => kindOf(condition).losesTurns);
}

export function isHelpless({ conditions }: Combatant): boolean {
  return conditions.some((condition) => kindOf(condition).isHelpless);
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

/** Numbers are derived from the sheet alone, so it has to know when the armour is off. */
function setConditions(combatant: Combatant, conditions: Condition[]): void {
  combatant.conditions = conditions;
  const { sheet } = combatant;
  const isUnarmoured = hasCondition(combatant, 'unarmoured');
  if (sheet.kind === 'creature' || isUnarmoured === Boolean(sheet.isUnarmoured)) return;
  combatant.sheet = isUnarmoured ? { ...sheet, isUnarmoured } : { kind: 'character', character: sheet.character };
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
