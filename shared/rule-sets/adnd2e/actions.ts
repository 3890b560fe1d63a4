import { negated, nonZero, sumOf } from '../../base/dice/roll';
import type { Choice, Combatant } from '../../model/combat/fight';
import { reachObstacle, targetObstacle } from '../../rules/combat/actions/attack';
import { castAction, stuntAction } from '../../rules/combat/actions/free-form';
import {
  advanceAction,
  closeIn,
  fallBackAction,
  fleeAction,
  moveAway,
  moveYardsOf,
} from '../../rules/combat/actions/move';
import { turnUndeadAction } from '../../rules/combat/actions/turn-undead';
import { aidAction, passAction, recoverAction, reloadAction } from '../../rules/combat/actions/upkeep';
import { useAction } from '../../rules/combat/actions/use';
import { wakeAction } from '../../rules/combat/actions/wake';
import { attackerState, harmlessBlows, targetsOf } from '../../rules/combat/attacks/aim';
import { findHits } from '../../rules/combat/attacks/blows';
import { isInMelee, isStanding, rollerOf, whoIs, yardsBetween } from '../../rules/combat/combatants/combatants';
import { attackOf, numbersOf } from '../../rules/combat/combatants/numbers';
import { hasCondition } from '../../rules/combat/effects/conditions';
import { canStrikeFreely } from '../../rules/combat/morale/flight';
import type { Action, Blow, FightContext, FightView } from '../../rules/combat/rule-set';
import { nextTurn } from '../../rules/combat/turns/turn-order';
import { chargeYards } from '../common/advanced-numbers';
import { backstabAction } from '../common/backstab';
import { attackOrChargeBlow, chargeAction, setWeaponAction } from '../common/charge';
import { parryAction } from '../common/parry';
import { hitsOnTwentyMissesOnOne } from '../common/striking';
import { PARRY } from './options';

const BUSY_FRIEND_AC = 10;

function touchBlows(view: FightView, actor: Combatant, choice: Choice): Blow[] {
  return harmlessBlows(view, actor, choice, 'Touch');
}

const touchAction: Action = {
  id: 'touch',
  label: 'Touch spell',
  key: 't',
  explanation: 'Cast, and roll to hit the foe’s normal AC.',
  targets: 'foe',
  castsSpell: true,
  blows: touchBlows,
  obstacle: (view, actor, choice) =>
    castAction.obstacle(view, actor, choice) ?? targetObstacle(view, choice) ?? reachObstacle(view, actor, choice),
  perform(context, actor, choice, turn) {
    if (closeIn(context, actor, choice)) castAction.perform(context, actor, choice, turn);
  },
  rollToLand(context, actor, choice) {
    const [target] = targetsOf(context, choice);
    if (!target) return false;
    const isHit = findHits(context, touchBlows(context, actor, choice), choice).length > 0;
    const verb = isHit ? 'touched' : 'failed to touch';
    context.log?.push({ type: 'happened', text: `${actor.name} ${verb} ${target.name}` });
    return isHit;
  },
};

/** Every friend counts as the same AC, so the friend is named only when the effect is applied. */
const touchFriendAction: Action = {
  id: 'touch-friend',
  label: 'Touch a friend',
  key: 'u',
  explanation: `Cast, and roll to hit AC ${BUSY_FRIEND_AC}: for a friend too busy to stand still.`,
  targets: null,
  castsSpell: true,
  obstacle: castAction.obstacle,
  perform: castAction.perform,
  rollToLand(context, actor, choice) {
    const parts = [
      { label: 'THAC0', value: numbersOf(actor.sheet, context.rules).thac0.value },
      { label: `A busy friend: AC ${BUSY_FRIEND_AC}`, value: -BUSY_FRIEND_AC },
      ...negated(attackerState(context.rules, actor)),
      ...nonZero('Referee', -(choice.bonus ?? 0)),
    ];
    const note = `needs ${sumOf(parts)}`;
    const roll = context.dice.roll({ kind: 'touch', purpose: 'Touch', roller: rollerOf(actor), dice: 'd20', note });
    const isPassed = hitsOnTwentyMissesOnOne(roll.total, sumOf(parts));
    context.log?.push({
      type: 'checked',
      text: `${actor.name} ${isPassed ? 'touched' : 'failed to touch'} a friend`,
      rolls: [{ roll, isPassed }],
      workings: [{ label: 'Needed', parts }],
    });
    return isPassed;
  },
};

/** An archer's second arrow is not a free blow with a sword, nor the other way about. */
const attack: Action = {
  ...attackOrChargeBlow,
  obstacle(view, actor, choice) {
    const isShot = (attackId?: string): boolean => attackOf(actor, view.rules, attackId).rangeYards !== null;
    const isExtra = nextTurn(view.fight, actor)?.turn.kind === 'extra-attack';
    if (isExtra && isShot() !== isShot(choice.attackId)) return `only a ${isShot() ? 'shot' : 'melee attack'} is left`;
    return attackOrChargeBlow.obstacle(view, actor, choice);
  },
};

/** Those whom the referee runs keep up at once. A player chooses, and follows with their own move. */
function withdraw(context: FightContext, actor: Combatant): void {
  const { fight, log } = context;
  const beside = fight.combatants.filter(
    (each) => each !== actor && isStanding(each) && yardsBetween(each, actor) === 0,
  );
  const able = beside.filter(canStrikeFreely);
  const yards = Math.max(1, Math.floor(moveYardsOf(context, actor).alone / 3));
  moveAway(context, actor, yards, 'withdrew');
  actor.hasMoved = true;
  const blocker = able.find(({ sideId }) => sideId === actor.sideId);
  if (blocker) {
    log?.push({ type: 'acted', actor: whoIs(blocker), text: 'kept the foe from following' });
    return;
  }
  for (const foe of able) {
    if (rollerOf(foe).isPlayer || hasCondition(foe, 'broken') || moveYardsOf(context, foe).withAttack < yards) continue;
    foe.positionYards = actor.positionYards;
    log?.push({ type: 'acted', actor: whoIs(foe), text: `followed ${actor.name}` });
  }
}

const withdrawAction: Action = {
  ...fallBackAction,
  label: 'Withdraw',
  explanation: 'Out of a melee at a third of MV, with no free attack. The foe may follow unless a friend blocks.',
  perform(context, actor, choice, turn) {
    if (isInMelee(context.fight, actor)) withdraw(context, actor);
    else fallBackAction.perform(context, actor, choice, turn);
  },
};

const parry: Action = {
  ...parryAction,
  explanation:
    'No move or other action. AC better by half the level, and 1 more for a warrior, against melee from the front.',
  isOccasional: true,
  obstacle(view, actor, choice) {
    if (!view.rules.options[PARRY.id]) return 'is an option, and is switched off';
    return actor.hasMoved ? 'has moved this round' : parryAction.obstacle(view, actor, choice);
  },
  perform(context, actor, choice, turn) {
    parryAction.perform(context, actor, choice, turn);
    actor.hasMoved = true;
  },
};

export const ACTIONS: Action[] = [
  attack,
  chargeAction({ reachYards: chargeYards, hastensTarget: true }),
  advanceAction,
  withdrawAction,
  fleeAction,
  parry,
  setWeaponAction,
  castAction,
  touchAction,
  touchFriendAction,
  turnUndeadAction,
  backstabAction,
  useAction,
  wakeAction,
  stuntAction,
  reloadAction,
  recoverAction,
  aidAction,
  passAction,
];
