/** Each side of a pursuit: its roll, its runners and those who have dropped out. */

import { sumOf } from '../../base/dice/roll';
import { signed } from '../../base/text/wording';
import type { Pursuit, Role } from '../../model/chase/chase';
import { CHASE_DIE } from '../../model/chase/track';
import type { Combatant } from '../../model/combat/fight';
import { factorsOf, modifiersOf } from '../../rules/chase/factors';
import { ROLL_NAMES } from '../../rules/chase/methods';
import { type ChaseState, movementOf, paceOf, roleOf, runnersOf, teamName } from '../../rules/chase/runners';
import { isStanding, isStandingMember, standingMembers } from '../../rules/combat/combatants/combatants';
import { hasCondition } from '../../rules/combat/effects/conditions';
import { rateText, shownMovement } from '../../rules/combat/speech';
import { fateOf } from '../combat/rows';
import type { PursuitView } from './pursuit-view';

function whyOut(runner: Combatant): string {
  if (!runner.members.some(isStandingMember)) return fateOf(runner);
  if (hasCondition(runner, 'got-away')) return 'got away';
  return hasCondition(runner, 'left-behind') ? 'left behind' : 'not running';
}

function rollText(view: PursuitView, role: Role): string | null {
  const total = sumOf(modifiersOf(view, view.pursuit, role));
  const { method } = view.chase.options;
  if (method === 'track') return `${ROLL_NAMES[role]} ${CHASE_DIE}${total === 0 ? '' : signed(total)}`;
  return method === 'evasion' && total !== 0 ? `${signed(total)}%` : null;
}

/** Who is still running, on each side. */
export function lineUp(state: ChaseState, pursuit: Pursuit) {
  const teamOf = (role: Role) => ({
    name: teamName(state, pursuit[role]),
    runners: runnersOf(state, pursuit[role]).map((runner) => ({ ...runner, standing: standingMembers(runner).length })),
  });
  return { pursuers: teamOf('pursuers'), quarry: teamOf('quarry') };
}

export function shownTeam(view: PursuitView, role: Role) {
  const team = view.pursuit[role];
  const pace = paceOf(view, team);
  const { speech } = view.rules.set;
  const paced = runnersOf(view, team).map((runner) => ({ runner, movement: movementOf(view, runner) }));
  const isUneven = paced.some(({ movement }) => movement.value > pace);
  return {
    name: teamName(view, team) || 'Nobody',
    pace: rateText(speech, pace),
    roll: rollText(view, role),
    runners: paced.map(({ runner, movement }) => {
      const isSlowest = isUneven && movement.value === pace;
      const notes = [
        ...(isSlowest ? ['slowest'] : []),
        ...(team.stumbles.some(({ runnerId }) => runnerId === runner.id) ? ['stumbled'] : []),
        ...runner.conditions.map(({ name }) => name.toLowerCase()),
      ];
      return {
        runner,
        movement: shownMovement(speech, movement),
        rate: rateText(speech, movement.value),
        isSlowest,
        notes: notes.join(', '),
      };
    }),
    out: view.fight.combatants
      .filter((each) => roleOf(view, each) === role && !isStanding(each))
      .map((runner) => ({ runner, why: whyOut(runner), canRejoin: runner.members.some(isStandingMember) })),
  };
}

export type ShownRunner = ReturnType<typeof shownTeam>['runners'][number];

/** Null where the method takes no modifiers. */
export function shownFactors(view: PursuitView, role: Role) {
  return view.chase.options.method === 'faster-wins' ? null : factorsOf(view, view.pursuit, role);
}
