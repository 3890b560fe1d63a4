import { counted } from '../../text/wording';
import { isInMelee, whoIs } from '../combatants';
import { attackOf } from '../numbers';
import type { Action } from '../rule-set';

export const passAction: Action = {
  id: 'pass',
  label: 'Pass',
  key: 'n',
  needsTargets: false,
  costsOneAttack: true,
  obstacle: () => null,
  perform(context, actor) {
    context.log?.push({ type: 'acted', actor: whoIs(actor), text: 'waited' });
  },
};

export const reloadAction: Action = {
  id: 'reload',
  label: 'Reload',
  key: 'l',
  needsTargets: false,
  costsOneAttack: false,
  obstacle({ fight, rules }, actor, choice) {
    if (!actor.reloading[attackOf(actor, rules, choice.attackId).id]) return 'nothing to reload';
    return isInMelee(fight, actor) ? 'cannot reload in a melee' : null;
  },
  perform(context, actor) {
    const left = Math.max(0, (actor.reloading[actor.attackId] ?? 0) - 1);
    if (left === 0) delete actor.reloading[actor.attackId];
    else actor.reloading[actor.attackId] = left;
    const text = left === 0 ? 'reloaded' : `went on reloading (${counted(left, 'round')} more)`;
    context.log?.push({ type: 'acted', actor: whoIs(actor), text });
  },
};
