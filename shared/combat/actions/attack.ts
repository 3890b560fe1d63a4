import { counted } from '../../text/wording';
import { blowsOf, rollDamage, rollToHit } from '../blows';
import { combatantById, isInMelee, isStanding, yardsBetween } from '../combatants';
import type { Choice, Combatant, Fight, Step, TurnStep } from '../fight';
import { attackOf } from '../numbers';
import { waitingTurn } from '../rounds';
import type { Action, Attack, FightView } from '../rule-set';
import { moveTo, moveYardsOf } from './move';

function shotObstacle({ fight }: FightView, actor: Combatant, attack: Attack, farthest: number): string | null {
  if (isInMelee(fight, actor)) return 'cannot shoot from a melee';
  if ((actor.reloading[attack.id] ?? 0) > 0) return 'needs reloading';
  const long = attack.rangeYards?.long ?? 0;
  return farthest > long ? `out of range (${farthest} yards, reaches ${long})` : null;
}

function meleeObstacle(view: FightView, actor: Combatant, targets: Combatant[], farthest: number): string | null {
  if (farthest === 0) return null;
  if (isInMelee(view.fight, actor)) return 'already in another melee';
  if (targets.some((target) => target.positionYards !== targets[0]?.positionYards)) return 'the targets stand apart';
  const reach = waitingTurn(view.fight, actor)?.isExtraAttack ? 0 : moveYardsOf(view, actor).withAttack;
  return farthest > reach ? `too far (${counted(farthest, 'yard')}, can close ${reach})` : null;
}

function attackObstacle(view: FightView, actor: Combatant, choice: Choice): string | null {
  const attack = attackOf(actor, view.rules, choice.attackId);
  const targets = choice.targetIds.map((id) => combatantById(view.fight, id));
  const fallen = targets.find((target) => !isStanding(target));
  if (fallen) return `${fallen.name} is already down`;
  const farthest = Math.max(0, ...targets.map((target) => yardsBetween(actor, target)));
  return attack.rangeYards
    ? shotObstacle(view, actor, attack, farthest)
    : meleeObstacle(view, actor, targets, farthest);
}

/** With three attacks in two rounds, the second falls in even rounds. */
export function attacksInRound(attack: Attack, round: number): number {
  const half = attack.attacksInTwoRounds / 2;
  return round % 2 === 0 ? Math.ceil(half) : Math.floor(half);
}

const EXTRA_ATTACK_LABELS = ['Second attacks', 'Third attacks', 'Fourth attacks', 'Fifth attacks', 'Sixth attacks'];

/** Attacks beyond the first wait until everyone has acted, all the seconds before any third. */
function queueExtraAttacks(fight: Fight, actor: Combatant, extras: number): void {
  for (const label of EXTRA_ATTACK_LABELS.slice(0, extras)) {
    let step = fight.steps.find((other): other is TurnStep => other.kind === 'act' && other.label === label);
    if (!step) {
      step = { kind: 'act', label, count: null, turns: [] };
      const added: Step[] = [step, { kind: 'settle' }];
      fight.steps.splice(-1, 0, ...added);
    }
    step.turns.push({ combatantId: actor.id, isExtraAttack: true });
  }
}

export const attackAction: Action = {
  id: 'attack',
  label: 'Attack',
  key: 'a',
  needsTargets: true,
  costsOneAttack: true,
  obstacle: attackObstacle,
  perform(context, actor, choice) {
    const { fight, rules } = context;
    const attack = attackOf(actor, rules);
    if (!attack.rangeYards) moveTo(context, actor, combatantById(fight, choice.targetIds[0] ?? ''), Infinity);
    rollDamage(context, rollToHit(context, blowsOf(context, actor, choice)), choice.memberNumber);
    if (attack.reloadActions > 0) actor.reloading[attack.id] = attack.reloadActions;
    if (!waitingTurn(fight, actor)?.isExtraAttack) {
      queueExtraAttacks(fight, actor, Math.max(0, attacksInRound(attack, fight.round) - 1));
    }
  },
};
