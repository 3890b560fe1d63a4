import { nonZero } from '../../base/dice/roll';
import type { Choice, Combatant } from '../../model/combat/fight';
import { strengthFigures, strengthText } from '../../model/party/abilities';
import { attackAction, striking } from '../../rules/combat/actions/attack';
import { castAction, stuntAction } from '../../rules/combat/actions/free-form';
import { advanceAction, closeIn, fallBackAction, fleeAction } from '../../rules/combat/actions/move';
import { overbearAction } from '../../rules/combat/actions/overbear';
import { turnUndeadAction } from '../../rules/combat/actions/turn-undead';
import { aidAction, passAction, recoverAction, reloadAction } from '../../rules/combat/actions/upkeep';
import { useAction } from '../../rules/combat/actions/use';
import { wakeAction } from '../../rules/combat/actions/wake';
import { harmlessBlows } from '../../rules/combat/attacks/aim';
import { findHits } from '../../rules/combat/attacks/blows';
import { splitOff } from '../../rules/combat/combatants/mobs';
import { attackOf } from '../../rules/combat/combatants/numbers';
import { characterOf } from '../../rules/combat/combatants/sheets';
import { addCondition, conditionOf, hasCondition } from '../../rules/combat/effects/conditions';
import { memberToStrike } from '../../rules/combat/effects/harm';
import { savesAgainstParalysation } from '../../rules/combat/effects/saves';
import type { Action, Blow, FightView } from '../../rules/combat/rule-set';
import { chargeYards } from '../common/advanced-numbers';
import { backstabAction } from '../common/backstab';
import { asCharge, type ChargeStyle, chargeAction, setWeaponAction } from '../common/charge';
import { parryAction } from '../common/parry';

/** One roll, with Strength but nothing from the weapon in hand. */
function grappleBlows(view: FightView, actor: Combatant, choice: Choice): Blow[] {
  const abilities = characterOf(actor)?.abilities;
  const toHit = abilities ? nonZero(`Strength ${strengthText(abilities)}`, strengthFigures(abilities).toHit) : [];
  return harmlessBlows(view, actor, choice, 'Grapple', toHit);
}

const grappleAction: Action = {
  id: 'grapple',
  label: 'Grapple',
  key: 'o',
  explanation: 'In phase 9. On a hit, the foe saves against paralysation or is pulled down.',
  targets: 'foe',
  blows: grappleBlows,
  obstacle: overbearAction.obstacle,
  perform(context, actor, choice) {
    closeIn(context, actor, choice);
    for (const { blow } of findHits(context, grappleBlows(context, actor, choice), choice)) {
      const member = memberToStrike(blow.target, choice.memberNumber);
      if (!member || savesAgainstParalysation(context, blow.target, member)) continue;
      const victim = splitOff(context.fight, blow.target, [member]);
      addCondition(victim, conditionOf('prone'));
      context.log?.push({ type: 'happened', text: `${actor.name} pulled ${victim.name} down` });
    }
  },
};

/** Half as far again as the full move of MV × 10 feet. */
export const CHARGE_STYLE: ChargeStyle = { reachYards: chargeYards, hastensTarget: false };

/** In phase 5 it is the blow of a charge, or of the set weapon that meets one. */
const attackInPhase: Action = {
  ...attackAction,
  ...striking((blow, turn, rules) => {
    if (turn?.kind !== 'charge-blow') return blow;
    return hasCondition(blow.actor, 'set') ? { ...blow, doubledBy: 'set against a charge' } : asCharge(rules, blow);
  }),
};

/** The round stops for it, and what comes of it is the referee's to say. */
function announced(text: string): Pick<Action, 'targets' | 'obstacle' | 'perform'> {
  return {
    targets: null,
    obstacle: () => null,
    perform({ log }, actor) {
      log?.push({ type: 'happened', text: `${actor.name} ${text}` });
    },
  };
}

const parleyAction: Action = {
  ...announced('called for a parley'),
  id: 'parley',
  label: 'Parley',
  key: 't',
  explanation: 'In phase 2, before anything is shot. If it is heeded, end the fight.',
};

const deviceAction: Action = {
  ...announced('used a device'),
  id: 'device',
  label: 'Device',
  key: 'd',
  hasEffect: true,
  explanation: 'A wand, rod or ring goes off with the side’s missiles, and a wound does not spoil it.',
};

/** The target may change, and so may one blade for another. */
function departsFromDeclaration({ rules }: FightView, actor: Combatant, choice: Choice): boolean {
  const { declared } = actor;
  if (!declared) return false;
  const isShot = ({ attackId }: Choice): boolean => attackOf(actor, rules, attackId).rangeYards !== null;
  return declared.actionId !== choice.actionId || (choice.actionId === 'attack' && isShot(declared) !== isShot(choice));
}

function onlyAsDeclared(action: Action): Action {
  return {
    ...action,
    isReaction: false,
    obstacle: (view, actor, choice) =>
      departsFromDeclaration(view, actor, choice)
        ? 'that is not what was declared'
        : action.obstacle(view, actor, choice),
  };
}

export const ACTIONS: Action[] = [
  ...[
    attackInPhase,
    chargeAction(CHARGE_STYLE),
    advanceAction,
    { ...setWeaponAction, explanation: 'A set spear or polearm meets a charge in phase 5, for double damage.' },
    parryAction,
    grappleAction,
    fallBackAction,
    fleeAction,
    parleyAction,
    { ...castAction, explanation: 'A caster who is hurt between declaring it and its phase loses it.' },
    deviceAction,
    turnUndeadAction,
    backstabAction,
    useAction,
    wakeAction,
    { ...stuntAction, explanation: 'Anything else: name it, and settle it with a roll of your choice.' },
    reloadAction,
    recoverAction,
    aidAction,
  ].map(onlyAsDeclared),
  passAction,
];
