import { REFEREE } from '../../base/dice/dice';
import type { ChaseOptions, Pursuit } from '../../model/chase/chase';
import type { Combatant, Member } from '../../model/combat/fight';
import { rollerOf, standingMembers } from '../combat/combatants/combatants';
import { splitOff } from '../combat/combatants/mobs';
import { abilityScoreOf } from '../combat/combatants/sheets';
import { OBSTACLE_DIE, OBSTACLES } from './obstacle-tables';
import { type ChaseContext, type ChaseState, headCount, roleOf, runnersOf } from './runners';
import { enrolNewcomers, leaveBehind } from './stragglers';

interface Failure {
  runner: Combatant;
  members: Member[];
}

/** The book methods have no next roll for a penalty to fall on. */
export function obstacleCostOf({ chase: { options } }: ChaseState): ChaseOptions['obstacleCost'] {
  return options.method === 'track' ? options.obstacleCost : 'out';
}

export function drawObstacle({ chase: { land }, dice, log }: ChaseContext): string {
  const roll = dice.roll({
    kind: 'obstacle',
    purpose: 'Obstacle',
    roller: REFEREE,
    dice: OBSTACLE_DIE,
    note: land.name,
  });
  const name = OBSTACLES[land.kind][roll.total - 1] ?? 'Rough ground';
  const workings = [{ label: `Row for ${land.name}`, parts: [{ label: OBSTACLE_DIE, value: roll.total }] }];
  log?.push({ type: 'checked', text: `Obstacle: ${name}`, rolls: [{ roll, isPassed: false }], workings });
  return name;
}

/** A mob checks once when only time is at stake, and member by member when those who fail drop out. */
function checkDexterity(context: ChaseContext, runners: readonly Combatant[], obstacle: string): Failure[] {
  const checks = runners.flatMap((runner) => {
    const members = standingMembers(runner).slice(0, obstacleCostOf(context) === 'out' ? undefined : 1);
    return members.map((member) => ({ runner, member }));
  });
  const rolled = context.dice.rollEach(checks, ({ runner }) => ({
    kind: 'footing',
    purpose: 'Dexterity check',
    roller: rollerOf(runner),
    dice: 'd20',
    note: `${obstacle}: ${abilityScoreOf(runner, 'dexterity').value} or less`,
  }));
  return runners.flatMap((runner) => {
    const score = abilityScoreOf(runner, 'dexterity');
    const results = rolled
      .filter(([check]) => check.runner === runner)
      .map(([{ member }, roll]) => ({ member, roll, isPassed: roll.total <= score.value }));
    const members = results.filter(({ isPassed }) => !isPassed).map(({ member }) => member);
    const alone = `${runner.name} ${members.length > 0 ? 'stumbled' : 'got past'}`;
    context.log?.push({
      type: 'checked',
      text: results.length > 1 ? `${runner.name}: ${members.length} of ${results.length} stumbled` : alone,
      rolls: results.map(({ roll, isPassed }) => ({ roll, isPassed })),
      workings: [{ label: 'At most', parts: [score] }],
    });
    return members.length > 0 ? { runner, members } : [];
  });
}

function dropOut(context: ChaseContext, pursuit: Pursuit, failures: readonly Failure[]): void {
  const fallen = failures.map(({ runner, members }) => splitOff(context.fight, runner, members));
  enrolNewcomers(context);
  const quarry = fallen.filter((runner) => roleOf(context, runner) === 'quarry');
  const isWholeQuarry = headCount(quarry) === headCount(runnersOf(context, pursuit.quarry));
  leaveBehind(context, isWholeQuarry ? fallen.filter((runner) => !quarry.includes(runner)) : fallen);
  if (!isWholeQuarry) return;
  pursuit.stage = 'close-contact';
  pursuit.isCornered = true;
}

export function meetObstacle(
  context: ChaseContext,
  pursuit: Pursuit,
  runners: readonly Combatant[],
  obstacle: string,
): void {
  const failures = checkDexterity(context, runners, obstacle);
  pursuit.news = `${obstacle}: ${failures.length > 0 ? 'not everyone' : 'everyone'} got past`;
  if (obstacleCostOf(context) === 'out') {
    dropOut(context, pursuit, failures);
    return;
  }
  const value = context.chase.options.obstaclePenalty;
  for (const { runner } of failures) {
    pursuit[roleOf(context, runner)].stumbles.push({ runnerId: runner.id, obstacle, value });
  }
}
