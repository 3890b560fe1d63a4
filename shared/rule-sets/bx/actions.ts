import type { Choice, Combatant } from '../../model/combat/fight';
import { meleeObstacle, striking } from '../../rules/combat/actions/attack';
import { castAction } from '../../rules/combat/actions/free-form';
import { fallBackAction, fleeAction, fullMoveYards, moveAway, moveYardsOf } from '../../rules/combat/actions/move';
import { targetsOf } from '../../rules/combat/attacks/aim';
import { currentStep, isInFight, isInMelee, whoIs, yardsBetween } from '../../rules/combat/combatants/combatants';
import type { AttackTrait } from '../../rules/combat/combatants/derived-numbers';
import { fieldLength, unitsAYard } from '../../rules/combat/combatants/lengths';
import { attackOf, numbersOf } from '../../rules/combat/combatants/numbers';
import { characterOf } from '../../rules/combat/combatants/sheets';
import { hasCondition } from '../../rules/combat/effects/conditions';
import { flee } from '../../rules/combat/morale/flight';
import type { Action, FightContext, FightView } from '../../rules/combat/rule-set';
import { OTHER_ACTIONS, singleAttack } from '../basic/framework';
import { backstabAction } from '../common/backstab';
import { runIn, setWeaponAction } from '../common/charge';
import { DECLARED_SPELLS } from './options';
import { isRetreating, mustWait, putLast } from './round';

export const LEAST_CHARGE_YARDS = 20;

function retreating({ fight }: FightView, actor: Combatant): string | null {
  return isRetreating(fight, actor) ? 'declared a retreat' : null;
}

/** Neither the blind nor those who are retreating can attack. */
function hindered(action: Action): Action {
  return {
    ...action,
    obstacle: (view, actor, choice) =>
      hasCondition(actor, 'blinded') ? 'is blind' : (retreating(view, actor) ?? action.obstacle(view, actor, choice)),
  };
}

const carries =
  (trait: AttackTrait) =>
  ({ rules }: FightView, { sheet }: Combatant): boolean =>
    numbersOf(sheet, rules).attacks.some(({ traits }) => traits.includes(trait));

/** Ruling: whoever closes on a braced weapon, and strikes in the same round, is charging it. */
function runsOnToBrace(context: FightContext, actor: Combatant, choice: Choice): boolean {
  if (attackOf(actor, context.rules).rangeYards) return false;
  return targetsOf(context, choice).some((target) => hasCondition(target, 'set') && yardsBetween(actor, target) > 0);
}

function charges(context: FightContext, actor: Combatant, choice: Choice): boolean {
  runIn(context, actor, targetsOf(context, choice), { hastensTarget: false });
  return isInFight(actor);
}

const attack: Action = {
  ...singleAttack,
  perform(context, actor, choice, turn) {
    if (mustWait(context, actor)) {
      const text = `readied a slow weapon (${attackOf(actor, context.rules).name.toLowerCase()}), to strike last`;
      context.log?.push({ type: 'acted', actor: whoIs(actor), text });
      actor.declared = { ...choice, attackId: actor.attackId };
      putLast(context.fight, actor);
    } else if (!runsOnToBrace(context, actor, choice) || charges(context, actor, choice)) {
      singleAttack.perform(context, actor, choice, turn);
    }
  },
};

const couched = striking((blow) => ({ ...blow, doubledBy: 'lance at the charge' }));

const charge: Action = {
  ...couched,
  id: 'charge',
  label: 'Charge',
  key: 'c',
  explanation: `A rider’s lance deals double damage after ${LEAST_CHARGE_YARDS} yards.`,
  costsOneAttack: false,
  isOccasional: true,
  isFor: carries('lance'),
  obstacle(view, actor, choice) {
    if (!attackOf(actor, view.rules, choice.attackId).traits.includes('lance')) return 'needs a lance';
    if (characterOf(actor)?.conveyanceId === null) return 'is not mounted';
    if (targetsOf(view, choice).some((target) => yardsBetween(actor, target) < LEAST_CHARGE_YARDS))
      return `needs a run of ${LEAST_CHARGE_YARDS} yards`;
    return meleeObstacle(view, actor, choice, fullMoveYards(view, actor));
  },
  perform(context, actor, choice, turn) {
    if (charges(context, actor, choice)) couched.perform(context, actor, choice, turn);
  },
};

const brace: Action = { ...setWeaponAction, label: 'Brace', isOccasional: true, isFor: carries('polearm') };

const withdraw: Action = {
  ...fallBackAction,
  explanation: 'A full move away. Out of a melee it is half the round’s move, and the foe may follow.',
  perform(context, actor) {
    const move = fieldLength(context.fight, moveYardsOf(context, actor).withAttack);
    const half = Math.max(1, Math.floor(move / 2)) / unitsAYard(context.fight);
    moveAway(context, actor, isInMelee(context.fight, actor) ? half : fullMoveYards(context, actor));
    actor.hasMoved = true;
  },
};

const retreat: Action = {
  ...fleeAction,
  explanation: 'Unless it was declared before initiative, each engaged foe gets a free attack. It may open a chase.',
  perform: (context, actor) => flee(context, [actor], !isRetreating(context.fight, actor)),
};

const cast: Action = {
  ...castAction,
  explanation: 'Begin it before initiative, and stand still. A wound or a failed save before it goes off loses it.',
  obstacle(view, actor, choice) {
    const usual = actor.wasHurt
      ? 'was hurt, or failed a save, this round'
      : (retreating(view, actor) ?? castAction.obstacle(view, actor, choice));
    if (usual) return usual;
    if (actor.hasMoved) return 'has moved this round';
    const isDeclared = actor.spell && (choice.spell ?? actor.spell).name === actor.spell.name;
    // Between rounds, the question is whether it could be begun.
    return isDeclared || !currentStep(view.fight) || !view.rules.options[DECLARED_SPELLS.id]
      ? null
      : 'it was not begun before initiative';
  },
};

const OWN = [withdraw, retreat, cast, hindered(backstabAction)];

export const ACTIONS: Action[] = [
  ...[attack, charge, brace].map(hindered),
  ...OTHER_ACTIONS.map((usual) => OWN.find(({ id }) => id === usual.id) ?? usual),
];
