/** What a runner can do between rolls: shoot at the stage's range, reload, or overbear at Close contact. */
import { z } from 'zod';
import { idSchema, wholeNumber } from '../../base/fields';
import { refuse } from '../../base/refusal';
import { counted } from '../../base/text/wording';
import { type Pursuit, ROLES, type Role, type Team } from '../../model/chase/chase';
import type { Stage } from '../../model/chase/track';
import { type Choice, type Combatant, PARTY_SIDE } from '../../model/combat/fight';
import { spendShot, weaponObstacle } from '../combat/actions/attack';
import { overbearAction } from '../combat/actions/overbear';
import { reloadOnce } from '../combat/actions/upkeep';
import { blowsOf, type RangeBand } from '../combat/attacks/aim';
import { strike } from '../combat/attacks/blows';
import { combatantById, isSurprisedNow, standingMembers, turnOf, whoIs } from '../combat/combatants/combatants';
import type { Attack, RangeYards } from '../combat/combatants/derived-numbers';
import { attackOf, numbersOf } from '../combat/combatants/numbers';
import { losesTurns } from '../combat/effects/conditions';
import type { Blow, FightView } from '../combat/rule-set';
import { type ChaseContext, type ChaseState, opposite, pursuitOf, roleOf, runnersOf } from './runners';

export const shotSchema = z.strictObject({
  shooterId: idSchema,
  attackId: idSchema,
  /** A mob shares its shots out evenly. */
  targetIds: z.array(idSchema).min(1, 'Choose a target.'),
  situations: z.record(idSchema, z.boolean()).optional(),
  bonus: wholeNumber(-99, 99).optional(),
  isOverruled: z.boolean().optional(),
});
export type Shot = z.infer<typeof shotSchema>;

export function missilesOf({ rules }: FightView, runner: Combatant): Attack[] {
  return numbersOf(runner.sheet, rules).attacks.filter(({ rangeYards }) => rangeYards);
}

export function rivalsOf(state: ChaseState, runner: Combatant): Combatant[] {
  return runnersOf(state, pursuitOf(state, runner)[opposite(roleOf(state, runner))]);
}

/** Only a specialist has a point-blank range. */
export function bandAt(stage: Stage, range: RangeYards): RangeBand {
  if (stage === 'close-contact' || stage === 'point-blank') return range.pointBlank === null ? 'short' : 'pointBlank';
  return stage === 'outrun' ? 'long' : stage;
}

export function needsReloading(runner: Combatant, attack: Attack): boolean {
  return (runner.reloading[attack.id] ?? 0) > 0;
}

function actionObstacle(state: ChaseState, runner: Combatant): string | null {
  if (losesTurns(runner)) return 'cannot act';
  if (isSurprisedNow(state.fight, runner)) return 'is surprised';
  return state.chase.actedIds.includes(runner.id) ? 'has acted this round' : null;
}

/** Why the rules forbid shooting this weapon or, when it is unloaded, reloading it. */
export function shotObstacle(state: ChaseState, runner: Combatant, attack: Attack): string | null {
  if (pursuitOf(state, runner).stage === 'close-contact') return 'is too close to shoot';
  return actionObstacle(state, runner) ?? (needsReloading(runner, attack) ? null : weaponObstacle(runner, attack));
}

export function blowsOfShot(state: ChaseState, { shooterId, isOverruled: _, ...aim }: Shot): Blow[] {
  const shooter = combatantById(state.fight, shooterId);
  const { stage } = pursuitOf(state, shooter);
  return blowsOf(state, shooter, aim).map((blow) => {
    const range = blow.attack.rangeYards ?? refuse(`${blow.attack.name} is not a missile.`);
    const band = bandAt(stage, range);
    // Some weapons' point blank reaches past their short range, and would swallow it.
    const rangeYards = band === 'pointBlank' ? range : { ...range, pointBlank: null };
    return { ...blow, attack: { ...blow.attack, rangeYards }, distanceYards: range[band] ?? 0 };
  });
}

function spendAction(context: ChaseContext, runner: Combatant, obstacle: string | null, isOverruled = false): void {
  if (obstacle && !isOverruled) refuse(`${runner.name} ${obstacle}.`);
  if (obstacle) context.log?.push({ type: 'ruled', text: `${runner.name} allowed to act (${obstacle})` });
  context.chase.actedIds.push(runner.id);
}

function checkTargets(state: ChaseState, runner: Combatant, targetIds: readonly string[]): void {
  const rivals = rivalsOf(state, runner);
  const stranger = targetIds.find((id) => !rivals.some((rival) => rival.id === id));
  if (stranger) refuse(`${combatantById(state.fight, stranger).name} is not on the other side of this pursuit.`);
}

/** Everyone looses together. Whoever holds an unloaded weapon reloads it instead. */
export function shoot(context: ChaseContext, shots: readonly Shot[]): void {
  const blows = shots.flatMap((shot) => {
    const shooter = combatantById(context.fight, shot.shooterId);
    const attack = missilesOf(context, shooter).find(({ id }) => id === shot.attackId);
    if (!attack) refuse(`${shooter.name} has no such missile.`);
    checkTargets(context, shooter, shot.targetIds);
    spendAction(context, shooter, shotObstacle(context, shooter, attack), shot.isOverruled);
    if (needsReloading(shooter, attack)) {
      const left = reloadOnce(shooter, attack.id);
      const text = left === 0 ? 'reloaded' : `went on reloading (${counted(left, 'round')} more)`;
      context.log?.push({ type: 'acted', actor: whoIs(shooter), text });
      return [];
    }
    const loosed = blowsOfShot(context, shot);
    spendShot(shooter, attack);
    return loosed;
  });
  strike(context, blows);
}

function overbearChoice(target: Combatant): Choice {
  return { actionId: overbearAction.id, targetIds: [target.id] };
}

export function overbearObstacle(state: ChaseState, runner: Combatant): string | null {
  if (roleOf(state, runner) === 'quarry') return 'is not a pursuer';
  return pursuitOf(state, runner).stage === 'close-contact' ? actionObstacle(state, runner) : 'is not close enough';
}

export function overbearBlows(state: ChaseState, runner: Combatant, target: Combatant): Blow[] {
  return overbearAction.blows?.(state, runner, overbearChoice(target)) ?? [];
}

/** The track comes from the same house rules as this manoeuvre, so every rule set borrows it for a chase. */
export function overbear(context: ChaseContext, runner: Combatant, target: Combatant, isOverruled: boolean): void {
  checkTargets(context, runner, [target.id]);
  spendAction(context, runner, overbearObstacle(context, runner), isOverruled);
  overbearAction.perform(context, runner, overbearChoice(target), turnOf(runner));
}

// Who would shoot on the run, with what and at whom, unless the referee says otherwise.

export interface Aim {
  shooter: Combatant;
  shot: Shot;
  isShooting: boolean;
}

/** A bow before anything thrown. Nobody throws a dagger away unless the referee ticks them. */
export function proposedAim(state: ChaseState, shooter: Combatant, changes: Partial<Shot> = {}): Aim {
  const missiles = missilesOf(state, shooter);
  const usual = missiles.find(({ traits }) => !traits.includes('by-choice')) ?? missiles[0];
  const attack = attackOf(shooter, state.rules, changes.attackId ?? usual?.id);
  const rivals = rivalsOf(state, shooter).slice(0, standingMembers(shooter).length > 1 ? undefined : 1);
  const isWilling = changes.attackId !== undefined || !attack.traits.includes('by-choice');
  return {
    shooter,
    shot: { shooterId: shooter.id, attackId: attack.id, targetIds: rivals.map(({ id }) => id), ...changes },
    isShooting: isWilling && !shotObstacle(state, shooter, attack),
  };
}

export function shootersOf(state: ChaseState, team: Team): Combatant[] {
  return runnersOf(state, team).filter((runner) => missilesOf(state, runner).length > 0);
}

/** The party first, and the other side once the party has shot. */
export function armedRoles(state: ChaseState, pursuit: Pursuit): Role[] {
  const rank = (role: Role): number => {
    const shooters = shootersOf(state, pursuit[role]);
    const isReady = shooters.some((shooter) => proposedAim(state, shooter).isShooting);
    return (isReady ? 2 : 0) + Number(shooters[0]?.sideId === PARTY_SIDE);
  };
  return ROLES.filter((role) => shootersOf(state, pursuit[role]).length > 0).sort((a, b) => rank(b) - rank(a));
}
