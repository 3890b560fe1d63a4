/** Who runs in which team: leaving the chase, coming back to it, and splitting it. */

import { refuse } from '../../base/refusal';
import { listed } from '../../base/text/wording';
import { type Pursuit, ROLES, type Role, type Team } from '../../model/chase/chase';
import type { Combatant } from '../../model/combat/fight';
import { isStanding, isStandingMember, standingMembers } from '../combat/combatants/combatants';
import { splitMob } from '../combat/combatants/mobs';
import { addCondition, conditionOf, removeCondition } from '../combat/effects/conditions';
import { type ChaseContext, findPursuitOf, newPursuit, roleOf, runnersOf, teamOf } from './runners';

export function clearMarks(runner: Combatant): void {
  removeCondition(runner, 'left-behind', 'got-away');
}

/** The mark is a condition, so that it outlasts a fight in between. */
export function takeOut(runners: readonly Combatant[], mark: 'left-behind' | 'got-away'): void {
  for (const runner of runners) {
    runner.presence = mark === 'got-away' ? 'fled' : 'left';
    addCondition(runner, conditionOf(mark));
  }
}

export function leaveBehind({ log }: ChaseContext, runners: readonly Combatant[]): void {
  if (runners.length === 0) return;
  takeOut(runners, 'left-behind');
  log?.push({ type: 'happened', text: `${listed(runners.map(({ name }) => name))} fell behind` });
}

export function rejoin({ log }: ChaseContext, runner: Combatant): void {
  if (isStanding(runner)) refuse(`${runner.name} is already running.`);
  if (!runner.members.some(isStandingMember)) refuse(`${runner.name} is in no state to run.`);
  runner.presence = 'fighting';
  clearMarks(runner);
  log?.push({ type: 'ruled', text: `${runner.name} came back into the chase` });
}

/** Puts anyone who is in the fight but in no team with their kin, or else in the first pursuit. */
export function enrolNewcomers(context: ChaseContext): void {
  const { fight, chase } = context;
  for (const runner of fight.combatants.filter(isStanding)) {
    const role = roleOf(context, runner);
    if (chase.pursuits.some((pursuit) => pursuit[role].runnerIds.includes(runner.id))) continue;
    const above = fight.combatants[fight.combatants.indexOf(runner) - 1];
    // A row that is split from a mob is put straight after it.
    const withKin = above?.kinId === runner.kinId ? findPursuitOf(context, above) : undefined;
    withdraw(context, runner);
    (withKin ?? chase.pursuits[0])?.[role].runnerIds.push(runner.id);
  }
}

/** Takes a runner off the list of whichever team has it. */
export function withdraw({ chase }: ChaseContext, runner: Combatant): void {
  for (const team of chase.pursuits.flatMap((pursuit) => ROLES.map((role) => pursuit[role]))) {
    team.runnerIds = team.runnerIds.filter((id) => id !== runner.id);
  }
}

export interface Part {
  runner: Combatant;
  /** How many of a mob. */
  count: number;
}

export function peelOff(context: ChaseContext, { runner, count }: Part): Combatant {
  if (count >= standingMembers(runner).length) return runner;
  const part = splitMob(context.fight, runner, count);
  if (context.chase.actedIds.includes(runner.id)) context.chase.actedIds.push(part.id);
  return part;
}

/**
 * These runners go their own way, from the same stage. Quarry whom nobody follows gets away,
 * and pursuers who follow nobody drop out.
 */
export function splitPursuit(context: ChaseContext, pursuit: Pursuit, parts: readonly Part[]): void {
  const { chase, log } = context;
  const leavers = parts.map((part) => peelOff(context, part));
  const leaversIn = (role: Role): Combatant[] => leavers.filter((runner) => roleOf(context, runner) === role);
  if (leaversIn('quarry').length === 0) {
    leaveBehind(context, leavers);
    return;
  }
  for (const runner of leavers) withdraw(context, runner);
  if (runnersOf(context, pursuit.quarry).length === 0) refuse('Leave some of the quarry on the first path.');

  const teamIn = (role: Role): Team => ({
    ...teamOf(leaversIn(role)),
    switches: { ...pursuit[role].switches },
    modifiers: [...pursuit[role].modifiers],
    stumbles: [...pursuit[role].stumbles],
  });
  const number = Math.max(...chase.pursuits.map((each) => each.number)) + 1;
  const splinter = newPursuit(number, pursuit.stage, teamIn('pursuers'), teamIn('quarry'));
  chase.pursuits.push({ ...splinter, isCornered: pursuit.isCornered });
  const names = (role: Role): string => listed(leaversIn(role).map(({ name }) => name));
  log?.push({ type: 'happened', text: `${names('quarry')} broke away, followed by ${names('pursuers') || 'nobody'}` });
}
