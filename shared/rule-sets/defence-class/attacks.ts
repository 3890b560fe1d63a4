import { type Modifier, nonZero } from '../../base/dice/modifier';
import { inBand, strengthFigures, strengthText } from '../../model/party/abilities';
import { type CarriedWeapon, type Character, highestLevel } from '../../model/party/character';
import type { Attack } from '../../rules/combat/combatants/derived-numbers';
import { numberIn } from '../../rules/combat/house-rules/rule-table';
import type { Rules } from '../../rules/combat/rule-set';
import { LOAD_NAMES, loadOf } from '../../rules/party/movement';
import { cellsToYards, characterAttacks, twoWeaponAttack, weaponName, weaponTraits } from '../common/attacks';
import { loadEffects } from '../common/load-table';
import { SPECIALIST_ATTACKS, SPECIALIST_THROWS, WARRIOR_ATTACKS, warriorLevel } from '../common/second-edition';
import { LOADS, MODIFIERS } from './tables';
import { isMissile, shotsARound, usesOf, type WeaponUse } from './weapons';

function attacksInTwoRounds(character: Character, weapon: CarriedWeapon, use: WeaponUse, rules: Rules): number {
  if (use.grip === 'crossbow') return 2;
  const rates = (use.grip === 'thrown' && SPECIALIST_THROWS[weapon.weaponId]) || SPECIALIST_ATTACKS;
  const specialistRate = weapon.isSpecialist ? inBand(rates, highestLevel(character)) : 0;
  if (!isMissile(use)) return Math.max(specialistRate, inBand(WARRIOR_ATTACKS, warriorLevel(character)));
  return Math.max(specialistRate, 2 * shotsARound(rules, weapon.weaponId, use));
}

function dexterityToHit(rules: Rules, { abilities: { dexterity } }: Character): Modifier[] {
  if (dexterity < 17) return [];
  return nonZero(
    `Dexterity ${dexterity}`,
    numberIn(rules, MODIFIERS, dexterity < 19 ? 'dexterity-17' : 'dexterity-19'),
  );
}

function loadToHit(rules: Rules, character: Character): Modifier[] {
  const load = loadOf(character);
  return nonZero(LOAD_NAMES[load], loadEffects(rules, LOADS, load).attack);
}

function weaponAttack(character: Character, weapon: CarriedWeapon, use: WeaponUse, rules: Rules): Attack {
  const { abilities } = character;
  const isMelee = !isMissile(use);
  const isMeleeSpecialist = isMelee && weapon.isSpecialist;
  const baseName = weaponName(weapon);
  const isUsual = use === usesOf(rules, weapon.weaponId)[0];
  const name = isUsual ? baseName : `${baseName}, ${use.grip}`;
  const toHit = [
    ...(isMelee ? dexterityToHit(rules, character) : []),
    ...nonZero('Specialist', isMeleeSpecialist ? numberIn(rules, MODIFIERS, 'specialist-hit') : 0),
    ...nonZero('Crossbow', use.grip === 'crossbow' ? numberIn(rules, MODIFIERS, 'crossbow') : 0),
    ...nonZero('Magic weapon', weapon.plus),
    ...loadToHit(rules, character),
  ];
  const usesStrength = isMelee || use.grip === 'thrown';
  const toDamage = [
    ...nonZero(`Strength ${strengthText(abilities)}`, usesStrength ? strengthFigures(abilities).damage : 0),
    ...nonZero('Specialist', isMeleeSpecialist ? numberIn(rules, MODIFIERS, 'specialist-damage') : 0),
    ...nonZero('Magic weapon', weapon.plus),
  ];
  return {
    id: use.grip,
    name,
    strikes: [{ name, damage: weapon.damage ?? use.damage, type: use.type, toHit, toDamage }],
    hands: use.hands,
    speed: use.speed,
    rangeYards: cellsToYards(use, weapon.isSpecialist ? use.pointBlank : null),
    attacksInTwoRounds: attacksInTwoRounds(character, weapon, use, rules),
    reloadActions: use.reloadActions ?? 0,
    traits: weaponTraits(weapon, isMelee, isUsual),
    carriedId: null,
  };
}

/** The first two one-handed melee weapons, used together. */
function twoWeapons(rules: Rules, attacks: readonly Attack[]): Attack[] {
  const [first, second] = attacks.filter(({ hands, rangeYards }) => hands === 1 && !rangeYards);
  if (!first || !second) return [];
  const both = twoWeaponAttack(first, second, (hand) => numberIn(rules, MODIFIERS, hand));
  return [{ ...both, traits: [...both.traits, ...first.traits.filter((trait) => trait === 'specialist')] }];
}

export function weaponAttacks(rules: Rules, character: Character): Attack[] {
  const attacks = characterAttacks(character, (weapon) =>
    usesOf(rules, weapon.weaponId).map((use) => weaponAttack(character, weapon, use, rules)),
  );
  return [...attacks, ...twoWeapons(rules, attacks)];
}
