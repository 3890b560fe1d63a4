import { type Modifier, sumOf } from '../../base/dice/roll';
import { refuse } from '../../base/refusal';
import { type Pursuit, ROLES, type Team } from '../../model/chase/chase';
import type { Combatant } from '../../model/combat/fight';
import { rollerOf } from '../combat/combatants/combatants';
import { numbersOf } from '../combat/combatants/numbers';
import { abilityScoreOf, isOnRoster } from '../combat/combatants/sheets';
import { type ChaseContext, type ChaseState, runnersOf, teamName } from './runners';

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
