import { type Modifier, negated, nonZero, type Roll, sumOf } from '../../base/dice/roll';
import type { Combatant } from '../../model/combat/fight';
import { dexterityArmourAdjustment } from '../../model/party/abilities';
import { SHIELD_NAMES } from '../../model/party/equipment';
import type { DamageType } from '../../model/powers/vocabulary';
import { castAction, stuntAction } from '../../rules/combat/actions/free-form';
import { advanceAction, fallBackAction, fleeAction } from '../../rules/combat/actions/move';
import { overbearAction } from '../../rules/combat/actions/overbear';
import { turnUndeadAction } from '../../rules/combat/actions/turn-undead';
import { aidAction, passAction, recoverAction, reloadAction } from '../../rules/combat/actions/upkeep';
import { useAction } from '../../rules/combat/actions/use';
import { wakeAction } from '../../rules/combat/actions/wake';
import { circumstances, RANGE_BAND_NAMES, rangeBand } from '../../rules/combat/attacks/aim';
import { damageDice } from '../../rules/combat/attacks/blows';
import { isSurprisedNow } from '../../rules/combat/combatants/combatants';
import type { RangeYards } from '../../rules/combat/combatants/derived-numbers';
import { asFought, attackOf, numbersOf } from '../../rules/combat/combatants/numbers';
import { wearerOf } from '../../rules/combat/combatants/sheets';
import { hasCondition } from '../../rules/combat/effects/conditions';
import { atLeast } from '../../rules/combat/effects/harm';
import { numberIn } from '../../rules/combat/house-rules/rule-table';
import type { Blow, FightView, Harm, RuleSet } from '../../rules/combat/rule-set';
import { individualInitiative } from '../../rules/combat/turns/schedules';
import { BORROWED_ADVANCED_CAREERS } from '../common/advanced-careers';
import { backstabAction } from '../common/backstab';
import { attackOrChargeBlow, chargeAction, chargingDefence, setWeaponAction } from '../common/charge';
import { secondEditionMagic } from '../common/magic';
import { parryAction, parryingDefence } from '../common/parry';
import { secondEditionHarm } from '../common/second-edition-harm';
import { secondEditionMorale } from '../common/second-edition-morale';
import {
  FROM_BEHIND,
  HARD_COVER,
  HIGHER_GROUND,
  isFromBehind,
  SHOT_FROM_BEHIND,
  SOFT_COVER,
  STANDING_STILL,
} from '../common/situations';
import { againstDefence, canUseShield, hitsOnTwentyMissesOnOne } from '../common/striking';
import { SECOND_EDITION_UNDERGROUND } from '../common/underground';
import {
  blockAction,
  blockHits,
  calledShotAction,
  disarmAction,
  evadeAction,
  shieldPushAction,
  shieldRushAction,
  tripAction,
} from './actions';
import { characterNumbers, creatureNumbers, shieldParts } from './numbers';
import { OPTIONS, SOAK_BY_TYPE, WEAPON_SPEED } from './options';
import { summary } from './summary';
import { armourRow, CHARGE_STYLE, RANGE_DC, shieldRow, TABLES } from './tables';

function soak({ rules }: FightView, combatant: Combatant, type: DamageType | null): Modifier[] {
  const figure = numbersOf(combatant.sheet, rules).others.find(({ id }) => id === 'soak');
  if (!figure) return [];
  return type && figure.byType ? nonZero(`Soak (${type})`, -figure.byType[type]) : nonZero('Soak', -figure.value);
}

const harm: Harm = {
  ...secondEditionHarm,
  soak,
  soaksByType: ({ options }) => options[SOAK_BY_TYPE.id] === true,
};

function lostShieldAndDexterity({ rules, fight }: FightView, combatant: Combatant, isBehind: boolean): Modifier[] {
  const character = wearerOf({ sheet: asFought(combatant.sheet) });
  if (!character) return [];
  const shield = isBehind || !canUseShield(combatant, rules) ? -sumOf(shieldParts(rules, character, 'melee')) : 0;
  const isSurprised = isSurprisedNow(fight, combatant);
  const bonus = Math.min(0, dexterityArmourAdjustment(character.abilities.dexterity));
  return [
    ...nonZero(isBehind ? 'No shield behind' : 'Shield slung', shield),
    ...nonZero(
      `${isSurprised ? 'Surprised' : 'Charging'}, no Dexterity`,
      isSurprised || hasCondition(combatant, 'charging') ? -bonus : 0,
    ),
  ];
}

function defenceNow(view: FightView, combatant: Combatant, isBehind = false): Modifier[] {
  return [
    ...numbersOf(combatant.sheet, view.rules).defence.parts,
    ...lostShieldAndDexterity(view, combatant, isBehind),
    ...chargingDefence(view.rules, combatant),
    ...(isBehind ? [] : parryingDefence(view.rules, combatant)),
  ];
}

/** Skill and armour play no part against a missile: only the range, a shield, magic and dodging. */
function missileDefence(
  { rules }: FightView,
  { target, distanceYards, situations }: Blow,
  range: RangeYards,
): Modifier[] {
  const band = rangeBand(range, distanceYards);
  const base = {
    label: RANGE_BAND_NAMES[band],
    value: numberIn(rules, RANGE_DC, band === 'pointBlank' ? 'point-blank' : band),
  };
  const character = wearerOf(target);
  if (!character) return [base];
  return [
    base,
    ...(canUseShield(target, rules) && !isFromBehind(situations) ? shieldParts(rules, character, 'missile') : []),
    ...nonZero('Protection', -character.protectionPlus),
    ...nonZero(
      'Evading',
      hasCondition(target, 'evading') ? dexterityArmourAdjustment(character.abilities.dexterity) : 0,
    ),
  ];
}

function needed(view: FightView, blow: Blow): Modifier[] {
  const { actor, target, attack, strike, situations } = blow;
  const defence = attack.rangeYards
    ? missileDefence(view, blow, attack.rangeYards)
    : defenceNow(view, target, isFromBehind(situations));
  return [
    { label: 'THAC0', value: numbersOf(actor.sheet, view.rules).thac0.value },
    ...againstDefence(defence),
    ...negated([...strike.toHit, ...circumstances(view, blow)]),
  ];
}

function damage(view: FightView, blow: Blow, roll: Roll): Modifier[] {
  const { target, strike } = blow;
  return atLeast(0, [...damageDice(blow, roll), ...strike.toDamage, ...harm.soak(view, target, strike.type)]);
}

function initiativeModifiers({ rules }: FightView, combatant: Combatant): Modifier[] {
  if (combatant.spell) return nonZero(`Casting ${combatant.spell.name}`, combatant.spell.castingTime);
  const wearer = wearerOf(combatant);
  if (!wearer || !rules.options[WEAPON_SPEED.id]) return [];
  const { shieldId } = wearer.shield;
  const attack = attackOf(combatant, rules);
  return [
    ...nonZero(attack.name, attack.speed),
    ...nonZero(SHIELD_NAMES[shieldId], canUseShield(combatant, rules) ? shieldRow(rules, shieldId).speed : 0),
  ];
}

export const defenceClass: RuleSet = {
  id: 'defence-class',
  name: 'Defence Class',
  credit: 'Yarivandel’s house rules for AD&D 2e',
  speech: {
    names: {},
    lacks: { 'ring-mail': 'studded-leather', 'splint-mail': 'plated-mail', 'banded-mail': 'plated-mail' },
    has: ['specialists', 'exceptional-strength', 'shield-proficiencies', 'casting-time'],
    lengths: { range: 'yards', area: 'yards' },
    movesInFeet: false,
    unarmoured: 10,
  },
  roundSeconds: 6,
  options: OPTIONS,
  tables: TABLES,
  underground: SECOND_EDITION_UNDERGROUND,
  surprise: { dice: 'd10', atMost: 3 },
  careers: BORROWED_ADVANCED_CAREERS,
  characterNumbers,
  creatureNumbers,
  schedule: individualInitiative('d10', initiativeModifiers),
  actions: [
    attackOrChargeBlow,
    chargeAction(CHARGE_STYLE),
    advanceAction,
    fallBackAction,
    fleeAction,
    parryAction,
    blockAction,
    evadeAction,
    setWeaponAction,
    calledShotAction,
    disarmAction,
    overbearAction,
    tripAction,
    shieldPushAction,
    shieldRushAction,
    castAction,
    turnUndeadAction,
    backstabAction,
    useAction,
    wakeAction,
    stuntAction,
    reloadAction,
    recoverAction,
    aidAction,
    passAction,
  ],
  movement: {
    yards: (movement) => ({ withAttack: Math.floor(movement / 2), alone: movement + Math.floor(movement / 2) }),
    weights: 'advanced',
  },
  attack: {
    situations: [FROM_BEHIND, HIGHER_GROUND, STANDING_STILL, SOFT_COVER, HARD_COVER, SHOT_FROM_BEHIND],
    needed,
    isHit: hitsOnTwentyMissesOnOne,
  },
  defence: {
    name: 'DC',
    armourWorth: (rules, armourId) => armourRow(rules, armourId).soak,
    now: defenceNow,
    turnAside: blockHits,
  },
  damage: { ofHit: damage },
  harm,
  morale: secondEditionMorale,
  magic: secondEditionMagic,
  summary,
};
