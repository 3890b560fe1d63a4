import { type Modifier, nonZero } from '../../base/dice/roll';
import type { Choice, Combatant } from '../../model/combat/fight';
import { attackAction, meleeObstacle, striking, weaponObstacle } from '../../rules/combat/actions/attack';
import { moveTo } from '../../rules/combat/actions/move';
import { blowsOf, targetsOf } from '../../rules/combat/attacks/aim';
import { strike } from '../../rules/combat/attacks/blows';
import { currentStep, isInFight, isInMelee, whoIs } from '../../rules/combat/combatants/combatants';
import { attackOf, numbersOf } from '../../rules/combat/combatants/numbers';
import { hasCondition, removeCondition, takeStance } from '../../rules/combat/effects/conditions';
import { numberIn, numberTable } from '../../rules/combat/house-rules/rule-table';
import { canStrikeFreely } from '../../rules/combat/morale/flight';
import type { Action, Blow, FightContext, FightView, Rules } from '../../rules/combat/rule-set';
import { interruptWith, nextTurn, placeTurn, removeTurn } from '../../rules/combat/turns/turn-order';

const CHARGE_ROWS = { 'to-hit': ['To hit', 2], defence: ['The charger’s defence is worse by', 1] } as const;

/** For `set.tables`, where a charge leaves the order of the round alone. */
export const CHARGE = numberTable('charge', 'Charge', 'Figure', CHARGE_ROWS);

/** In place of `CHARGE`, where it brings the target's turn forward. */
export const HASTENING_CHARGE = numberTable('charge', 'Charge', 'Figure', {
  ...CHARGE_ROWS,
  'target-sooner': ['The target acts sooner by', 2],
});

export interface ChargeStyle {
  /** How far a charge goes at this MV. */
  reachYards(movement: number): number;
  /** The target's turn comes forward. Only for a schedule in which the lowest count goes first. */
  hastensTarget: boolean;
}

export function asCharge(rules: Rules, blow: Blow): Blow {
  const doubledBy = blow.attack.traits.includes('lance') ? 'lance at the charge' : null;
  return { ...blow, toHit: [...blow.toHit, ...nonZero('Charge', numberIn(rules, CHARGE, 'to-hit'))], doubledBy };
}

/** What having charged does to a combatant's defence, besides the loss of any Dexterity bonus. */
export function chargingDefence(rules: Rules, combatant: Combatant): Modifier[] {
  return hasCondition(combatant, 'charging') ? nonZero('Charging', numberIn(rules, CHARGE, 'defence')) : [];
}

export function chargeObstacle(view: FightView, actor: Combatant, choice: Choice, style: ChargeStyle): string | null {
  if (isInMelee(view.fight, actor)) return 'already in a melee';
  if (actor.hasMoved) return 'has moved already this round';
  const reach = Math.floor(style.reachYards(numbersOf(actor.sheet, view.rules).movement.value));
  return meleeObstacle(view, actor, choice, reach);
}

function meetWithSetWeapon(context: FightContext, setter: Combatant, charger: Combatant): void {
  const blows = blowsOf(context, setter, { targetIds: [charger.id] });
  strike(
    context,
    blows.map((blow) => ({ ...blow, doubledBy: 'set against a charge' })),
  );
  removeCondition(setter, 'set');
}

/** Brings the target's turn forward, and says whether that puts it ahead of the charger's blow. */
function hasten({ fight, rules }: FightContext, target: Combatant, now: number | null): boolean {
  const waiting = nextTurn(fight, target);
  if (!waiting || waiting.turn.isHastened || waiting.step.count === null || now === null) return false;
  const count = waiting.step.count - numberIn(rules, HASTENING_CHARGE, 'target-sooner');
  removeTurn(waiting);
  const turn = { ...waiting.turn, isHastened: true };
  if (count < now) interruptWith(fight, turn, count);
  else placeTurn(fight, turn, count);
  return count < now;
}

/** The run in, and what meets it. Says whether any target now acts before the blow lands. */
export function runIn(
  context: FightContext,
  actor: Combatant,
  targets: readonly Combatant[],
  style: Pick<ChargeStyle, 'hastensTarget'>,
): boolean {
  const { fight, log } = context;
  const now = currentStep(fight)?.count ?? null;
  log?.push({ type: 'acted', actor: whoIs(actor), text: 'charged' });
  if (targets[0]) moveTo(context, actor, targets[0], Infinity);
  takeStance(actor, 'charging', fight.round);
  for (const target of targets) {
    if (hasCondition(target, 'set') && canStrikeFreely(target)) meetWithSetWeapon(context, target, actor);
  }
  if (!style.hastensTarget || !isInFight(actor)) return false;
  return targets.filter((target) => hasten(context, target, now)).length > 0;
}

const charging = striking((blow, _turn, rules) => asCharge(rules, blow));

export function chargeAction(style: ChargeStyle): Action {
  return {
    ...charging,
    id: 'charge',
    purpose: 'charge',
    label: 'Charge',
    key: 'c',
    explanation: `150% move and a bonus to hit; a lance deals double. No Dexterity bonus, and easier to hit${style.hastensTarget ? '; the target acts sooner' : ''}.`,
    costsOneAttack: false,
    obstacle: (view, actor, choice) => chargeObstacle(view, actor, choice, style),
    perform(context, actor, choice, turn) {
      const step = currentStep(context.fight);
      if (runIn(context, actor, targetsOf(context, choice), style) && step) {
        step.turns.unshift({ combatantId: actor.id, kind: 'charge-blow' });
        actor.declared = { ...choice, actionId: 'attack', attackId: actor.attackId };
      } else if (isInFight(actor)) {
        charging.perform(context, actor, choice, turn);
      }
    },
  };
}

/** The ordinary attack, which also lands a charge that had to wait. */
export const attackOrChargeBlow: Action = {
  ...attackAction,
  ...striking((blow, turn, rules) => (turn?.kind === 'charge-blow' ? asCharge(rules, blow) : blow)),
};

export const setWeaponAction: Action = {
  id: 'set-weapon',
  label: 'Set weapon',
  key: 's',
  explanation: 'A set spear or polearm strikes a charger first, for double damage.',
  targets: null,
  isReaction: true,
  obstacle({ fight, rules }, actor, choice) {
    const attack = attackOf(actor, rules, choice.attackId);
    if (!attack.traits.includes('polearm')) return 'needs a spear or polearm';
    return isInMelee(fight, actor) ? 'already in a melee' : weaponObstacle(actor, attack);
  },
  perform({ fight, log }, actor) {
    takeStance(actor, 'set', fight.round);
    log?.push({ type: 'acted', actor: whoIs(actor), text: 'set against a charge' });
  },
};
