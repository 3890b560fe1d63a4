import { joined, type Modifier, nonZero } from '../../base/dice/modifier';
import type { CarriedWeapon, Character } from '../../model/party/character';
import { circumstances, rangeBand } from '../../rules/combat/attacks/aim';
import type { Attack } from '../../rules/combat/combatants/derived-numbers';
import { numberIn, rowsOf } from '../../rules/combat/house-rules/rule-table';
import type { Blow, FightView, Rules } from '../../rules/combat/rule-set';
import { cellsToYards, characterAttacks, weaponName } from '../common/attacks';
import { abilityModifier, type RangeTable, type WeaponTable } from './equipment';

interface Armoury {
  weapons: WeaponTable;
  countsStrength: boolean;
}

function usesOf(rules: Rules, { abilities }: Character, weapon: CarriedWeapon, armoury: Armoury): Attack[] {
  const row = rowsOf(rules, armoury.weapons)[weapon.weaponId];
  const magic = nonZero('Magic weapon', weapon.plus);
  const strength = nonZero(
    `Strength ${abilities.strength}`,
    armoury.countsStrength ? abilityModifier(rules, abilities.strength) : 0,
  );
  const dexterity = nonZero(`Dexterity ${abilities.dexterity}`, abilityModifier(rules, abilities.dexterity));
  const use = (id: string, name: string, toHit: Modifier[], toDamage: Modifier[]): Attack => ({
    id,
    name,
    strikes: [{ name, damage: weapon.damage ?? row.damage, type: null, toHit, toDamage }],
    hands: row.hands,
    speed: 0,
    rangeYards: id === 'held' ? null : cellsToYards(row),
    attacksInTwoRounds: 2,
    reloadActions: row.reloadActions ?? 0,
    traits: id === 'thrown' ? ['by-choice'] : [],
    carriedId: null,
  });
  const name = weaponName(weapon);
  if (!row.isMelee) return [use('shot', name, [...dexterity, ...magic], magic)];
  const held = use('held', name, [...strength, ...magic], [...strength, ...magic]);
  if (!row.long) return [held];
  return [held, use('thrown', `${name}, thrown`, [...dexterity, ...magic], [...strength, ...magic])];
}

export function weaponAttacks(rules: Rules, character: Character, armoury: Armoury): Attack[] {
  return characterAttacks(character, (weapon) => usesOf(rules, character, weapon, armoury));
}

/** Everything that helps the roll: the weapon, the moment and the range. */
export function attackBonuses(view: FightView, blow: Blow, range: RangeTable): Modifier[] {
  const { attack, strike, distanceYards } = blow;
  const bonuses = joined(strike.toHit, circumstances(view, blow));
  if (!attack.rangeYards) return bonuses;
  const band = rangeBand(attack.rangeYards, distanceYards);
  const rowId = band === 'pointBlank' ? 'short' : band;
  return joined(bonuses, nonZero(range.rowLabel(rowId), numberIn(view.rules, range, rowId)));
}

/** " − bonus 2", as it changes the number needed. */
export function lessBonus(bonus: number): string {
  if (bonus === 0) return '';
  return bonus > 0 ? ` − bonus ${bonus}` : ` + penalty ${-bonus}`;
}
