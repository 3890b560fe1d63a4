/** Actions that strike nobody: they put something right, or let the moment pass. */

import { counted } from '../../../base/text/wording';
import type { Combatant, Fight } from '../../../model/combat/fight';
import { targetsOf } from '../attacks/aim';
import { isInMelee, whoIs, yardsBetween } from '../combatants/combatants';
import { attackOf } from '../combatants/numbers';
import { abilityScoreOf } from '../combatants/sheets';
import { hasCondition, removeCondition } from '../effects/conditions';
import { bellyBetween, breakableHold, breakFree } from '../powers/holds';
import type { Action } from '../rule-set';
import { freeMoveYards, moveTo } from './move';

export const passAction: Action = {
  id: 'pass',
  purpose: 'wait',
  label: 'Pass',
  key: 'n',
  explanation: 'Do nothing.',
  targets: null,
  costsOneAttack: true,
  isReaction: true,
  obstacle: () => null,
  perform(context, actor) {
    context.log?.push({ type: 'acted', actor: whoIs(actor), text: 'waited' });
  },
};

/** Spends one action on reloading, and returns how many more it needs. */
export function reloadOnce(actor: Combatant, attackId: string): number {
  const left = Math.max(0, (actor.reloading[attackId] ?? 0) - 1);
  if (left === 0) delete actor.reloading[attackId];
  else actor.reloading[attackId] = left;
  return left;
}

export const reloadAction: Action = {
  id: 'reload',
  purpose: 'ready-weapon',
  label: 'Reload',
  key: 'l',
  explanation: 'A crossbow shoots at once, and is reloaded afterwards.',
  targets: null,
  isOccasional: true,
  obstacle({ fight, rules }, actor, choice) {
    if (!actor.reloading[attackOf(actor, rules, choice.attackId).id]) return 'nothing to reload';
    return isInMelee(fight, actor) ? 'cannot reload in a melee' : null;
  },
  perform(context, actor) {
    const left = reloadOnce(actor, actor.attackId);
    const text = left === 0 ? 'reloaded' : `went on reloading (${counted(left, 'round')} more)`;
    context.log?.push({ type: 'acted', actor: whoIs(actor), text });
  },
};

export const recoverAction: Action = {
  id: 'recover',
  purpose: 'recover',
  label: 'Recover',
  key: 'g',
  explanation: 'Break free, get up, or pick up a dropped weapon.',
  targets: null,
  isOccasional: true,
  needs(_view, actor) {
    const hold = breakableHold(actor);
    if (!hold) return 'Get up, or pick up a dropped weapon.';
    return `To break free (${hold.name}): ${abilityScoreOf(actor, 'strength').value} or less on a d20, by Strength.`;
  },
  obstacle: (_view, actor) =>
    breakableHold(actor) || hasCondition(actor, 'prone') || hasCondition(actor, 'disarmed')
      ? null
      : 'is armed and on their feet',
  perform(context, actor) {
    const hold = breakableHold(actor);
    if (hold) return breakFree(context, actor, hold);
    const mended = hasCondition(actor, 'prone') ? 'prone' : 'disarmed';
    removeCondition(actor, mended);
    const text = mended === 'prone' ? 'got up' : 'took up the weapon again';
    context.log?.push({ type: 'acted', actor: whoIs(actor), text });
  },
};

export function dyingFriends(fight: Fight, actor: Combatant): Combatant[] {
  return fight.combatants.filter(
    (each) =>
      each.sideId === actor.sideId &&
      each.members.some(({ state }) => state === 'dying') &&
      !bellyBetween(fight, actor, each),
  );
}

export const aidAction: Action = {
  id: 'aid',
  label: 'Bind wounds',
  key: 'i',
  explanation: 'A round of aid stops a dying friend’s bleeding.',
  targets: 'fallen-friend',
  isOccasional: true,
  obstacle(view, actor, choice) {
    const [friend] = targetsOf(view, choice);
    if (!friend || !dyingFriends(view.fight, actor).includes(friend)) return 'nobody is dying';
    if (yardsBetween(actor, friend) > 0 && isInMelee(view.fight, actor)) return 'has to leave the melee first';
    return yardsBetween(actor, friend) > freeMoveYards(view, actor) ? `${friend.name} is too far away` : null;
  },
  perform(context, actor, choice) {
    for (const friend of targetsOf(context, choice).slice(0, 1)) {
      moveTo(context, actor, friend, Infinity);
      for (const member of friend.members) if (member.state === 'dying') member.state = 'stable';
      context.log?.push({ type: 'happened', text: `${actor.name} bound the wounds of ${friend.name}` });
    }
  },
};
