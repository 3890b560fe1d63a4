import { negated, nonZero, sumOf } from '../../base/dice/roll';
import type { Choice, Combatant } from '../../model/combat/fight';
import { meleeObstacle, spendOneAttack, striking } from '../../rules/combat/actions/attack';
import { closeIn, moveAway, moveTo } from '../../rules/combat/actions/move';
import { grappleBlows, knockDown, singleOut } from '../../rules/combat/actions/overbear';
import { attackerState, targetsOf } from '../../rules/combat/attacks/aim';
import { findHits } from '../../rules/combat/attacks/blows';
import { actingMembers, isInFight, rollerOf } from '../../rules/combat/combatants/combatants';
import { attackOf, numbersOf } from '../../rules/combat/combatants/numbers';
import { abilityScoreOf, wearerOf } from '../../rules/combat/combatants/sheets';
import { addCondition, conditionOf, hasCondition, removeCondition } from '../../rules/combat/effects/conditions';
import { type Contestant, rollOpposed } from '../../rules/combat/effects/opposed-roll';
import { numberIn } from '../../rules/combat/house-rules/rule-table';
import { canStrikeFreely, meleeAttackOf } from '../../rules/combat/morale/flight';
import type { Action, Blow, FightContext, FightView, Hit } from '../../rules/combat/rule-set';
import { asCharge, chargeObstacle, runIn } from '../common/charge';
import { guardObstacle, takingStance } from '../common/parry';
import { isFromBehind } from '../common/situations';
import { canUseShield } from '../common/striking';
import { CHARGE_STYLE, MODIFIERS, OPPOSED_DC, PUSHED_YARDS } from './tables';

// Blocking and evading: each holds until the combatant's next action.

/** An attack roll against a fixed DC, as one side of an opposed roll. */
function attackRollAgainst({ rules }: FightView, combatant: Combatant, defence: number, bonus = 0): Contestant {
  const toHit = meleeAttackOf(combatant, rules)?.strikes[0]?.toHit ?? [];
  return {
    roller: rollerOf(combatant),
    parts: [
      { label: 'THAC0', value: numbersOf(combatant.sheet, rules).thac0.value },
      ...negated([
        ...nonZero(`DC ${defence}`, defence),
        ...toHit,
        ...attackerState(rules, combatant),
        ...nonZero('Referee', bonus),
      ]),
    ],
  };
}

export const blockAction: Action = {
  id: 'block',
  label: 'Block',
  key: 'k',
  explanation: 'An attack roll, opposed to the next blow that would hit.',
  targets: null,
  costsOneAttack: true,
  isReaction: true,
  obstacle: guardObstacle,
  perform(context, actor, choice, turn) {
    takingStance('blocking', 'stood ready to block')(context, actor, choice, turn);
    spendOneAttack(context, actor, turn);
  },
};

export const evadeAction: Action = {
  id: 'evade',
  label: 'Evade',
  key: 'v',
  explanation: 'The Dexterity adjustment counts against missiles.',
  targets: null,
  isReaction: true,
  obstacle: (_view, actor) => (hasCondition(actor, 'prone') ? 'has to get up first' : null),
  perform: takingStance('evading', 'ducked and weaved'),
};

/** Each member who stood ready tries to block one melee hit from the front. */
export function blockHits(context: FightContext, hits: Hit[]): Hit[] {
  const tries = new Map<Combatant, number>();
  const landed = hits.filter(({ blow, natural }) => {
    const { actor, target, attack, situations } = blow;
    if (!hasCondition(target, 'blocking') || attack.rangeYards || isFromBehind(situations) || !canStrikeFreely(target))
      return true;
    tries.set(target, (tries.get(target) ?? 0) + 1);
    if ((tries.get(target) ?? 0) > actingMembers(target).length) return true;

    const attacker = { roller: rollerOf(actor), parts: context.rules.set.attack.needed(context, blow) };
    // A hit that was called out has no die to compare, so it counts as the best there is: exactly what was needed.
    const incoming = {
      dice: 'd20',
      total: natural ?? Math.min(20, Math.max(2, sumOf(attacker.parts))),
      isTyped: natural === null,
    };
    const blocker = attackRollAgainst(context, target, numberIn(context.rules, OPPOSED_DC, 'block'));
    const { winner, event } = rollOpposed(context.dice, 'Block', 'attack', [blocker, attacker], incoming);
    context.log?.push(event);
    return winner !== 'first';
  });
  for (const blocker of tries.keys()) removeCondition(blocker, 'blocking');
  return landed;
}

// Ways of beating a foe other than by wounding it. A mob makes one attempt, on one member of its target.

export const calledShotAction: Action = {
  ...striking((blow, _turn, rules) => ({
    ...blow,
    toHit: [...blow.toHit, ...nonZero('Called shot', numberIn(rules, MODIFIERS, 'called-shot'))],
  })),
  id: 'called-shot',
  label: 'Called shot',
  key: 'x',
  explanation: 'Aimed at one spot, with a penalty to hit.',
};

function driveBack(context: FightContext, victim: Combatant): void {
  moveAway(context, victim, PUSHED_YARDS, 'was driven back');
}

/** A hit, and then opposed Strength. */
function wrestle(
  context: FightContext,
  blows: Blow[],
  choice: Choice,
  upset: (context: FightContext, victim: Combatant) => void,
): void {
  for (const { blow } of findHits(context, blows, choice)) {
    const strengthOf = (each: Combatant) => ({ roller: rollerOf(each), parts: [abilityScoreOf(each, 'strength')] });
    const { winner, event } = rollOpposed(context.dice, 'Strength', 'ability', [
      strengthOf(blow.actor),
      strengthOf(blow.target),
    ]);
    context.log?.push(event);
    if (winner === 'first') upset(context, singleOut(context, blow.target, choice));
  }
}

function holdsShield({ rules }: FightView, actor: Combatant, choice: Choice): boolean {
  const hasShield = (wearerOf(actor)?.shield.shieldId ?? 'none') !== 'none';
  return hasShield && canUseShield({ ...actor, attackId: choice.attackId ?? actor.attackId }, rules);
}

function wrestling(
  label: string,
  upset: typeof knockDown,
): Pick<Action, 'label' | 'targets' | 'costsOneAttack' | 'blows' | 'perform'> {
  return {
    label,
    targets: 'foe',
    costsOneAttack: true,
    blows: (view, actor, choice) => grappleBlows(label, view, actor, choice),
    perform(context, actor, choice, turn) {
      closeIn(context, actor, choice);
      wrestle(context, grappleBlows(label, context, actor, choice), choice, upset);
      spendOneAttack(context, actor, turn);
    },
  };
}

export const tripAction: Action = {
  ...wrestling('Trip', knockDown),
  id: 'trip',
  key: 't',
  explanation: 'With a free hand: a hit, then opposed Strength. A defender who loses falls.',
  obstacle(view, actor, choice) {
    const areHandsFull = attackOf(actor, view.rules, choice.attackId).hands > 1 || holdsShield(view, actor, choice);
    return areHandsFull ? 'needs a free hand' : meleeObstacle(view, actor, choice);
  },
};

export const shieldPushAction: Action = {
  ...wrestling('Shield push', driveBack),
  id: 'shield-push',
  key: 'h',
  explanation: 'As a trip, but a defender who loses is driven back.',
  obstacle: (view, actor, choice) =>
    holdsShield(view, actor, choice) ? meleeObstacle(view, actor, choice) : 'needs a shield',
};

const rushBlows: NonNullable<Action['blows']> = (view, actor, choice) =>
  grappleBlows('Shield rush', view, actor, choice).map((blow) => asCharge(view.rules, blow));

export const shieldRushAction: Action = {
  id: 'shield-rush',
  label: 'Shield rush',
  key: 'u',
  explanation: 'A charge, then as a trip: a defender who loses is knocked down.',
  targets: 'foe',
  blows: rushBlows,
  obstacle: (view, actor, choice) =>
    holdsShield(view, actor, choice) ? chargeObstacle(view, actor, choice, CHARGE_STYLE) : 'needs a shield',
  perform(context, actor, choice, turn) {
    runIn(context, actor, targetsOf(context, choice).slice(0, 1), CHARGE_STYLE);
    if (!isInFight(actor)) return;
    wrestle(context, rushBlows(context, actor, choice), choice, knockDown);
    spendOneAttack(context, actor, turn);
  },
};

export const disarmAction: Action = {
  id: 'disarm',
  label: 'Disarm',
  key: 'd',
  explanation: 'Specialists only. Opposed attack rolls; a defender who loses drops the weapon.',
  targets: 'foe',
  costsOneAttack: true,
  obstacle(view, actor, choice) {
    const isSpecialist = attackOf(actor, view.rules, choice.attackId).traits.includes('specialist');
    return isSpecialist ? meleeObstacle(view, actor, choice) : 'only a specialist can';
  },
  perform(context, actor, choice, turn) {
    for (const target of targetsOf(context, choice).slice(0, 1)) {
      moveTo(context, actor, target, Infinity);
      const attacker = attackRollAgainst(context, actor, numberIn(context.rules, OPPOSED_DC, 'disarm'), choice.bonus);
      const defender = attackRollAgainst(context, target, numberIn(context.rules, OPPOSED_DC, 'keep-weapon'));
      const { winner, event } = rollOpposed(context.dice, 'Disarm', 'attack', [attacker, defender]);
      context.log?.push(event);
      if (winner !== 'first') continue;
      const victim = singleOut(context, target, choice);
      const { id: attackId, carriedId } = attackOf(victim, context.rules);
      addCondition(victim, { ...conditionOf('disarmed'), attackId, ...(carriedId === null ? {} : { carriedId }) });
      removeCondition(victim, 'parrying', 'blocking', 'set');
      context.log?.push({ type: 'happened', text: `${actor.name} disarmed ${victim.name}` });
    }
    spendOneAttack(context, actor, turn);
  },
};
