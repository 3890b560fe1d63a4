import type { DamageType } from '../../bestiary/creature';
import { RANGE_BAND_NAMES, rangeBand } from '../../combat/blows';
import { isSurprisedNow } from '../../combat/combatants';
import type { Combatant } from '../../combat/fight';
import { atLeast } from '../../combat/harm';
import { attackOf, numbersOf } from '../../combat/numbers';
import type { Blow, FightView, RangeYards } from '../../combat/rule-set';
import type { Roll } from '../../dice/dice';
import { type Modifier, negated, nonZero, sumOf } from '../../dice/modifier';
import { dexterityArmourAdjustment } from '../../party/abilities';
import { SHIELD_NAMES } from '../../party/equipment';
import { againstDefence, canUseShield } from '../common/defence';
import { shieldParts } from './numbers';
import { SOAK_BY_TYPE, WEAPON_SPEED } from './options';
import { armourRow, RANGE_DC, SHIELDS, STILL_TARGET_TO_HIT } from './tables';

export function defenceNow({ rules, fight }: FightView, combatant: Combatant): Modifier[] {
  const { sheet } = combatant;
  const { parts } = numbersOf(sheet, rules).defence;
  if (sheet.kind === 'creature') return parts;
  const dexterityBonus = Math.min(0, dexterityArmourAdjustment(sheet.character.abilities.dexterity));
  return [
    ...parts,
    ...nonZero('Shield slung', canUseShield(combatant, rules) ? 0 : -sumOf(shieldParts(sheet.character, 'melee'))),
    ...nonZero('Surprised, no Dexterity', isSurprisedNow(fight, combatant) ? -dexterityBonus : 0),
  ];
}

/** Skill and armour play no part against a missile: only the range, and what is held or worn to turn it. */
function missileDefence({ rules }: FightView, { target, distanceYards }: Blow, range: RangeYards): Modifier[] {
  const band = rangeBand(range, distanceYards);
  const base = { label: RANGE_BAND_NAMES[band], value: RANGE_DC[band] };
  if (target.sheet.kind === 'creature') return [base];
  const { character } = target.sheet;
  return [
    base,
    ...(canUseShield(target, rules) ? shieldParts(character, 'missile') : []),
    ...nonZero('Protection', -character.protectionPlus),
  ];
}

export function needed(view: FightView, blow: Blow): Modifier[] {
  const { actor, target, attack, strike } = blow;
  const isStill = attack.rangeYards !== null && isSurprisedNow(view.fight, target);
  return [
    { label: 'THAC0', value: numbersOf(actor.sheet, view.rules).thac0.value },
    ...againstDefence(attack.rangeYards ? missileDefence(view, blow, attack.rangeYards) : defenceNow(view, target)),
    ...negated([...strike.toHit, ...nonZero('Target standing still', isStill ? STILL_TARGET_TO_HIT : 0)]),
  ];
}

export function soakOf({ rules }: FightView, { sheet }: Combatant, type: DamageType | null): Modifier[] {
  const soak = numbersOf(sheet, rules).others.find(({ id }) => id === 'soak');
  if (!soak) return [];
  if (sheet.kind === 'creature' || soak.isOverridden || !type || !rules.options[SOAK_BY_TYPE.id]) {
    return nonZero('Soak', -soak.value);
  }
  const { armourId, plus } = sheet.character.armour;
  return nonZero(`Soak (${type})`, -(armourRow(armourId)[type] + plus));
}

export function damage(view: FightView, { target, strike }: Blow, roll: Roll): Modifier[] {
  return atLeast(0, [
    { label: roll.dice, value: roll.total },
    ...strike.toDamage,
    ...soakOf(view, target, strike.type),
  ]);
}

export function initiativeModifiers({ rules }: FightView, combatant: Combatant): Modifier[] {
  if (combatant.sheet.kind === 'creature' || !rules.options[WEAPON_SPEED.id]) return [];
  const { shieldId } = combatant.sheet.character.shield;
  const attack = attackOf(combatant, rules);
  return [
    ...nonZero(attack.name, attack.speed),
    ...nonZero(SHIELD_NAMES[shieldId], canUseShield(combatant, rules) ? SHIELDS[shieldId].speed : 0),
  ];
}
