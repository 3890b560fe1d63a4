/** On the timeline a turn is timed for one weapon, and attacks are given up to do anything else. */

import { counted } from '../../base/text/wording';
import type { Combatant, Turn } from '../../model/combat/fight';
import { attackAction, meleeObstacle, weaponObstacle } from '../../rules/combat/actions/attack';
import { castAction, stuntAction } from '../../rules/combat/actions/free-form';
import { advanceAction, closeIn, fallBackAction, fleeAction } from '../../rules/combat/actions/move';
import { turnUndeadAction } from '../../rules/combat/actions/turn-undead';
import { aidAction, passAction, recoverAction, reloadAction } from '../../rules/combat/actions/upkeep';
import { useAction } from '../../rules/combat/actions/use';
import { wakeAction } from '../../rules/combat/actions/wake';
import { targetsOf } from '../../rules/combat/attacks/aim';
import { actingMembers, isInMelee, standingFoes, whoIs, yardsBetween } from '../../rules/combat/combatants/combatants';
import type { Attack } from '../../rules/combat/combatants/derived-numbers';
import { attackOf } from '../../rules/combat/combatants/numbers';
import { hasSkill, isOnRoster } from '../../rules/combat/combatants/sheets';
import { isHelpless, losesTurns } from '../../rules/combat/effects/conditions';
import { memberToStrike, wound } from '../../rules/combat/effects/harm';
import { factorValue } from '../../rules/combat/house-rules/common-tables';
import type { Action, FightContext, Rules } from '../../rules/combat/rule-set';
import { nextTurn } from '../../rules/combat/turns/turn-order';
import { chargeYards } from '../common/advanced-numbers';
import { backstabAction } from '../common/backstab';
import { chargeAction, setWeaponAction } from '../common/charge';
import { DEAD_AT, passesHalfCheck } from './harm';
import { COMPONENTS_BY_SEGMENT, weaponOf } from './numbers';
import { dropTurns, placeAttacks, readyingSegments, segmentNow, shotSegments, strikesInRound } from './schedule';
import { COMPONENTS, DRAWING } from './situations';

/** Teeth and fists are always ready, and so is the same weapon in another grip. */
function isAtHand(attack: Attack, timedFor: Attack): boolean {
  if (attack.carriedId !== null && attack.carriedId === timedFor.carriedId) return true;
  return weaponOf(attack) === null;
}

function needsDrawing(rules: Rules, actor: Combatant, attack: Attack, turn: Turn | undefined): boolean {
  if (turn?.attackId === undefined) return false;
  const timedFor = attackOf(actor, rules, turn.attackId);
  if (attack === timedFor) return false;
  return turn.kind !== 'action' || attack.strikes.length > 1 || !isAtHand(attack, timedFor);
}

/** Attacks carried from the last round and those rolled in this one are given up separately. */
function giveUpAttacks({ fight }: FightContext, actor: Combatant, { isCarried }: Turn): void {
  dropTurns(fight, actor, (turn) => turn.kind === 'extra-attack' && turn.isCarried === isCarried);
}

function inPlaceOfAttacks(action: Action): Action {
  return {
    ...action,
    perform(context, actor, choice, turn) {
      action.perform(context, actor, choice, turn);
      giveUpAttacks(context, actor, turn);
    },
  };
}

function withTimedWeapon(action: Action): Action {
  return {
    ...action,
    obstacle(view, actor, choice) {
      const attack = attackOf(actor, view.rules, choice.attackId);
      const isUndrawn = needsDrawing(view.rules, actor, attack, nextTurn(view.fight, actor)?.turn);
      return action.obstacle(view, actor, choice) ?? (isUndrawn ? 'has to draw that weapon first' : null);
    },
    perform(context, actor, choice, turn) {
      action.perform(context, actor, choice, turn);
      if (turn.attackId !== undefined && turn.attackId !== actor.attackId) giveUpAttacks(context, actor, turn);
    },
  };
}

const timedAttack = withTimedWeapon({
  ...attackAction,
  explanation: 'One attack, or one strike of a routine. Each has its own segment.',
});

function drawingSegments(rules: Rules, attack: Attack, timedFor: Attack): number {
  if (isAtHand(attack, timedFor)) return 0;
  return attack.rangeYards ? readyingSegments(rules, attack) : Math.max(0, factorValue(rules, DRAWING));
}

const drawAction: Action = {
  id: 'draw',
  purpose: 'ready-weapon',
  label: 'Draw',
  key: 'd',
  explanation: 'Change weapons in mid-round, and attack once the new one is drawn or readied.',
  targets: null,
  costsOneAttack: true,
  isOccasional: true,
  obstacle({ fight, rules }, actor, choice) {
    const attack = attackOf(actor, rules, choice.attackId);
    if (!needsDrawing(rules, actor, attack, nextTurn(fight, actor)?.turn)) return 'choose another weapon first';
    return attack.rangeYards && isInMelee(fight, actor) ? 'cannot shoot from a melee' : weaponObstacle(actor, attack);
  },
  perform({ fight, rules, log }, actor, _choice, turn) {
    const attack = attackOf(actor, rules);
    const delay = drawingSegments(rules, attack, attackOf(actor, rules, turn.attackId));
    const readyOn = segmentNow(fight) + delay;
    const segments = attack.rangeYards
      ? shotSegments(attack, readyOn - 1)
      : strikesInRound(attack, fight.round).map(() => readyOn);
    dropTurns(fight, actor, () => true);
    placeAttacks(fight, actor, attack, turn.kind === 'action' ? segments : [readyOn], turn.kind);
    log?.push({ type: 'acted', actor: whoIs(actor), text: `readied: ${attack.name} (${counted(delay, 'segment')})` });
  },
};

const timedCast = inPlaceOfAttacks({
  ...castAction,
  explanation: 'Begun before the round, it runs from segment 0. A caster who is hurt first loses it.',
  perform(context, actor, choice, turn) {
    castAction.perform(context, actor, choice, turn);
    actor.factors = { ...actor.factors, [COMPONENTS.id]: segmentNow(context.fight) < COMPONENTS_BY_SEGMENT };
  },
});

const killAction: Action = {
  id: 'kill',
  label: 'Kill outright',
  key: 'k',
  explanation: 'A sleeping or held foe, when no other is near enough to interfere.',
  targets: 'foe',
  isOccasional: true,
  obstacle(view, actor, choice) {
    const [target] = targetsOf(view, choice);
    if (!target || !isHelpless(target)) return 'the target is not asleep or held';
    const guard = standingFoes(view.fight, actor).find((foe) => yardsBetween(foe, target) === 0 && !losesTurns(foe));
    return guard ? `hindered by ${guard.name}` : meleeObstacle(view, actor, choice);
  },
  perform(context, actor, choice) {
    const target = closeIn(context, actor, choice);
    if (!target) return;
    for (const _killer of actingMembers(actor)) {
      const member = memberToStrike(target, choice.memberNumber);
      if (!member) return;
      context.log?.push({ type: 'acted', actor: whoIs(actor), text: `killed ${whoIs(target, member).name} outright` });
      const value = member.hitPoints - (isOnRoster(target) ? DEAD_AT : 0);
      wound(context, { actor, target, member, roll: null, modifiers: [{ label: 'Killed outright', value }] });
    }
  },
};

const HEALING_SKILLS = /\bheal|first.?aid/i;

const bindWoundsAction: Action = {
  ...aidAction,
  explanation: 'Stops a friend’s bleeding, with a healing skill or on a half-Wisdom check.',
  perform(context, actor, choice, turn) {
    closeIn(context, actor, choice);
    if (hasSkill(actor, HEALING_SKILLS) || passesHalfCheck(context, actor, 'wisdom', 'to stop the bleeding'))
      aidAction.perform(context, actor, choice, turn);
  },
};

export const ACTIONS: Action[] = [
  timedAttack,
  withTimedWeapon(chargeAction({ reachYards: chargeYards, hastensTarget: false })),
  drawAction,
  ...[setWeaponAction, killAction, advanceAction, fallBackAction, fleeAction].map(inPlaceOfAttacks),
  timedCast,
  ...[
    turnUndeadAction,
    backstabAction,
    useAction,
    wakeAction,
    stuntAction,
    bindWoundsAction,
    reloadAction,
    recoverAction,
  ].map(inPlaceOfAttacks),
  passAction,
];
