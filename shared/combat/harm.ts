import type { Roll } from '../dice/dice';
import { type Modifier, sumOf } from '../dice/modifier';
import { isStandingMember, whoIs } from './combatants';
import type { Combatant, Fight, Member } from './fight';
import type { FightContext } from './rule-set';

export function settleMember(context: FightContext, combatant: Combatant, member: Member): void {
  const state = context.rules.set.stateAt(context, combatant, member);
  if (member.state === 'up' && state !== 'up') context.log?.push({ type: 'fell', target: whoIs(combatant, member) });
  member.state = state;
}

/** Brings every member's state into line with its hit points. */
export function settle(context: FightContext): void {
  for (const combatant of context.fight.combatants) {
    for (const member of combatant.members) settleMember(context, combatant, member);
  }
}

function actsBeforeSettling(fight: Fight, combatant: Combatant): boolean {
  for (const step of fight.steps) {
    if (step.kind !== 'act') return false;
    if (step.turns.some((turn) => turn.combatantId === combatant.id)) return true;
  }
  return false;
}

/** The member asked for if it still stands, and otherwise the most wounded who does. */
export function memberToStrike(target: Combatant, number?: number): Member | null {
  let worst: Member | null = null;
  for (const member of target.members) {
    if (!isStandingMember(member)) continue;
    if (member.number === number) return member;
    const wounds = member.maxHitPoints - member.hitPoints;
    if (!worst || wounds > worst.maxHitPoints - worst.hitPoints) worst = member;
  }
  return worst;
}

export interface Wound {
  actor: Combatant | null;
  target: Combatant;
  member: Member;
  roll: Roll | null;
  modifiers: Modifier[];
}

export function wound(context: FightContext, { actor, target, member, roll, modifiers }: Wound): void {
  const damage = sumOf(modifiers);
  member.hitPoints = Math.max(-999, member.hitPoints - damage);
  context.log?.push({
    type: 'wounded',
    actor: actor && whoIs(actor),
    target: whoIs(target, member),
    roll,
    modifiers,
    damage,
    hitPointsLeft: member.hitPoints,
  });
  if (!actsBeforeSettling(context.fight, target)) settleMember(context, target, member);
}

/** Adds the line that brings a total up to the least that the rules allow. */
export function atLeast(least: number, modifiers: Modifier[]): Modifier[] {
  const short = least - sumOf(modifiers);
  return short > 0 ? [...modifiers, { label: `At least ${least}`, value: short }] : modifiers;
}
