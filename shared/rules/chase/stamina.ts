import { type Modifier, sumOf } from '../../base/dice/roll';
import { refuse } from '../../base/refusal';
import { listed } from '../../base/text/wording';
import { type Pursuit, ROLES, type Role, type Team } from '../../model/chase/chase';
import type { Combatant } from '../../model/combat/fight';
import { isStanding, isStandingMember, rollerOf, standingMembers } from '../combat/combatants/combatants';
import { splitMob } from '../combat/combatants/mobs';
import { numbersOf } from '../combat/combatants/numbers';
import { abilityScoreOf, isOnRoster } from '../combat/combatants/sheets';
import { addCondition, conditionOf, removeCondition } from '../combat/effects/conditions';
import {
  type ChaseContext,
  type ChaseState,
  findPursuitOf,
  newPursuit,
  roleOf,
  runnersOf,
  teamName,
  teamOf,
} from './runners';

export const PENALTY_PER_ROUND = 1;

interface StaminaCheck {
  runner: Combatant;
  /** A Constitution check passes at or under its number, and a save at or over. */
  isSave: boolean;
  parts: Modifier[];
}

/** How many checks a team has faced by the end of this round of the chase. */
function checksBy({ chase: { options } }: ChaseState, round: number): number {
  return options.checksStamina ? Math.max(0, round - options.freshRounds) : 0;
}

function checkOf(state: ChaseState, runner: Combatant, round: number): StaminaCheck {
  const penalty = checksBy(state, round) * PENALTY_PER_ROUND;
  if (isOnRoster(runner)) {
    const parts = [abilityScoreOf(runner, 'constitution'), { label: 'Tiring', value: -penalty }];
    return { runner, isSave: false, parts };
  }
  const save = numbersOf(runner.sheet, state.rules).saves.find(({ id }) => id === 'save-death');
  if (!save) refuse(`${state.rules.set.name} has no save against death. Switch stamina off.`);
  const parts = [
    { label: 'Save against death', value: save.value },
    { label: 'Tiring', value: penalty },
  ];
  return { runner, isSave: true, parts };
}

function passingFaces({ isSave, parts }: StaminaCheck): number {
  return isSave ? 21 - sumOf(parts) : sumOf(parts);
}

/** A team is as fresh as the one who is likeliest to fail. */
function weakestCheck(state: ChaseState, team: Team, round: number): StaminaCheck {
  const checks = runnersOf(state, team).map((runner) => checkOf(state, runner, round));
  return checks.sort((a, b) => passingFaces(a) - passingFaces(b))[0] ?? refuse('Nobody is running.');
}

export function chanceToLast(state: ChaseState, team: Team, round: number): number {
  if (checksBy(state, round) === 0) return 1;
  return Math.min(1, Math.max(0, passingFaces(weakestCheck(state, team, round)) / 20));
}

/** A team that fails is done. When both do, the quarry is away. */
export function checkStamina(context: ChaseContext, pursuits: readonly Pursuit[]): void {
  const round = context.chase.roundsRun;
  if (checksBy(context, round) === 0) return;
  const checks = pursuits.flatMap((pursuit) =>
    ROLES.map((role) => ({ pursuit, role, ...weakestCheck(context, pursuit[role], round) })),
  );
  const rolled = context.dice.rollEach(checks, ({ runner, isSave, parts }) => ({
    kind: 'stamina',
    purpose: 'Stamina',
    roller: rollerOf(runner),
    dice: 'd20',
    note: isSave ? `needs ${sumOf(parts)}` : `${sumOf(parts)} or less`,
  }));
  for (const [{ pursuit, role, runner, isSave, parts }, roll] of rolled) {
    const isPassed = isSave ? roll.total >= sumOf(parts) : roll.total <= sumOf(parts);
    const text = `${teamName(context, pursuit[role])} ${isPassed ? 'kept going' : 'could run no farther'}`;
    const workings = [{ label: `${runner.name}: ${isSave ? 'needed' : 'at most'}`, parts }];
    context.log?.push({ type: 'checked', text: `Stamina: ${text}`, rolls: [{ roll, isPassed }], workings });
    if (isPassed) continue;
    if (pursuit.stage === 'outrun') {
      context.log?.push({ type: 'happened', text: 'Both are spent, and the pursuers gave up first' });
      continue;
    }
    pursuit.stage = role === 'pursuers' ? 'outrun' : 'close-contact';
    pursuit.isCornered = role === 'quarry';
    pursuit.news = text;
  }
}

// Who runs in which team: leaving the chase, coming back to it, and splitting it.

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

function peelOff(context: ChaseContext, { runner, count }: Part): Combatant {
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
