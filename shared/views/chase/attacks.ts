/** Shooting and overbearing on the run, before the dice are rolled. */
import { type Modifier, sumOf } from '../../base/dice/roll';
import type { Role } from '../../model/chase/chase';
import {
  type Aim,
  armedRoles,
  bandAt,
  blowsOfShot,
  missilesOf,
  needsReloading,
  overbearBlows,
  overbearObstacle,
  proposedAim,
  rivalsOf,
  type Shot,
  shootersOf,
  shotObstacle,
} from '../../rules/chase/attacks';
import { runnersOf, teamName } from '../../rules/chase/runners';
import { RANGE_BAND_NAMES } from '../../rules/combat/attacks/aim';
import { chanceToHit } from '../../rules/combat/attacks/blows';
import { standingMembers } from '../../rules/combat/combatants/combatants';
import { attackOf } from '../../rules/combat/combatants/numbers';
import type { Blow, FightView } from '../../rules/combat/rule-set';
import { weaponOption } from '../combat/rows';
import type { PursuitView } from './pursuit-view';

export interface Need {
  parts: Modifier[];
  chance: number;
}

/** Each different number that these blows need. */
function needsOf(view: FightView, blows: readonly Blow[]): Need[] {
  const needs = blows.map((blow) => ({
    parts: view.rules.set.attack.needed(view, blow),
    chance: chanceToHit(view, blow),
  }));
  return [...new Map(needs.map((need) => [sumOf(need.parts), need])).values()];
}

function shownAim(view: PursuitView, { shooter, shot, isShooting }: Aim) {
  const attack = attackOf(shooter, view.rules, shot.attackId);
  const obstacle = shotObstacle(view, shooter, attack);
  const rivals = rivalsOf(view, shooter).map(({ id, name }) => ({ id, label: name }));
  const band = attack.rangeYards && RANGE_BAND_NAMES[bandAt(view.pursuit.stage, attack.rangeYards)];
  return {
    name: shooter.name,
    shot,
    isShooting,
    rivals,
    canSpread: rivals.length > 1 && standingMembers(shooter).length > 1,
    weapons: missilesOf(view, shooter).map((each) => weaponOption(shooter, each)),
    /** Null for someone who would reload instead. */
    needs: needsReloading(shooter, attack) ? null : needsOf(view, blowsOfShot(view, shot)),
    isForbidden: Boolean(obstacle),
    note: obstacle && isShooting ? `${obstacle}: allowed` : (obstacle ?? band?.toLowerCase()),
  };
}

export type ShownAim = ReturnType<typeof shownAim>;
export type AimChanges = Partial<Pick<Shot, 'attackId' | 'targetIds'> & Pick<Aim, 'isShooting'>>;

export function armedSides(view: PursuitView): { id: Role; label: string }[] {
  return armedRoles(view, view.pursuit).map((id) => ({ id, label: teamName(view, view.pursuit[id]) }));
}

/** One side's proposed shots, with what the referee has changed for each shooter and for them all. */
export function shownVolley(
  view: PursuitView,
  role: Role,
  changesById: Record<string, AimChanges>,
  shared: Pick<Shot, 'situations' | 'bonus'>,
) {
  const aims = shootersOf(view, view.pursuit[role]).map((shooter) => {
    const { isShooting, ...changes } = changesById[shooter.id] ?? {};
    const aim = proposedAim(view, shooter, { ...changes, ...shared });
    return shownAim(view, { ...aim, isShooting: isShooting ?? aim.isShooting });
  });
  const suggested = aims.flatMap(({ shot }) => blowsOfShot(view, shot)).flatMap((blow) => blow.situations);
  const situations = view.rules.set.attack.situations
    .filter(({ against }) => against !== 'melee')
    .map(({ id, label }) => ({ id, label, isOn: shared.situations?.[id] ?? suggested.includes(id) }));
  return { aims, situations };
}

/** Until the referee chooses, it is the first pursuer who may, on the first of the quarry. */
export function shownOverbearing(view: PursuitView, actorId?: string, targetId?: string) {
  const [pursuers, quarry] = [runnersOf(view, view.pursuit.pursuers), runnersOf(view, view.pursuit.quarry)];
  const actor = pursuers.find((each) => (actorId ? each.id === actorId : !overbearObstacle(view, each))) ?? pursuers[0];
  const target = quarry.find(({ id }) => id === targetId) ?? quarry[0];
  const needs = actor && target ? needsOf(view, overbearBlows(view, actor, target)) : [];
  return { pursuers, quarry, actor, target, needs, obstacle: actor && overbearObstacle(view, actor) };
}
