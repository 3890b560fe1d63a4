import { joined, type Modifier, nonZero } from '../../base/dice/roll';
import { armourClassOnBase, type Creature, hitDiceText } from '../../model/bestiary/creature';
import { type SaveClass, type SavesAs, savesAsText } from '../../model/bestiary/saves-as';
import type { Combatant } from '../../model/combat/fight';
import { inBand } from '../../model/party/abilities';
import type { CarriedWeapon, Character } from '../../model/party/character';
import type { WeaponId } from '../../model/party/equipment';
import { circumstances, rangeBand } from '../../rules/combat/attacks/aim';
import type { Attack, Numbers } from '../../rules/combat/combatants/derived-numbers';
import { numbersOf } from '../../rules/combat/combatants/numbers';
import { wearerOf } from '../../rules/combat/combatants/sheets';
import { numberIn, rowsOf } from '../../rules/combat/house-rules/rule-table';
import type { Blow, FightView, Rules } from '../../rules/combat/rule-set';
import { kitFallbacks, kitLabel } from '../../rules/combat/speech';
import { type Figure, figureOf } from '../../rules/figure';
import { movementByLoad } from '../../rules/party/movement';
import { cellsToYards, characterAttacks, creatureAttacks, weaponName } from '../common/attacks';
import { bestOfClasses, creatureMovementFigure, saveFigures } from '../common/figures';
import { canUseShield } from '../common/striking';
import {
  ARMOUR,
  ARMOUR_COUNTS_AS,
  abilityModifier,
  type RangeTable,
  SHIELDS,
  WEAPONS,
  type WeaponRow,
  type WeaponTable,
} from './equipment';
import { followersMorale, moraleFigure } from './morale';
import { type Charts, CYCLOPEDIA_CHARTS, NORMAL_MAN_THAC0, SAVE_NAMES, type SaveTable } from './tables';

/** The part of AC that names what is worn. */
export function armourWorn(rules: Rules, { armour: { armourId }, shield: { shieldId } }: Character): Modifier[] {
  const countsAs = ARMOUR_COUNTS_AS[armourId];
  const label = armourId === 'none' ? 'No armour' : kitLabel(rules.set.speech, armourId);
  return [
    { label, value: numberIn(rules, ARMOUR, countsAs) },
    ...nonZero('Shield', shieldId === 'none' ? 0 : numberIn(rules, SHIELDS, shieldId)),
  ];
}

/** What magic and Dexterity do to a descending AC. */
export function armourBonuses(rules: Rules, { armour, shield, abilities, protectionPlus }: Character): Modifier[] {
  return [
    ...nonZero('Magic armour', -armour.plus),
    ...nonZero('Magic shield', shield.shieldId === 'none' ? 0 : -shield.plus),
    ...nonZero(`Dexterity ${abilities.dexterity}`, -abilityModifier(rules, abilities.dexterity)),
    ...nonZero('Protection', -protectionPlus),
  ];
}

export interface LostShield {
  why: string;
  /** How much worse AC is without the shield itself, and without its magic. */
  plain: number;
  magic: number;
}

/** Null while the shield counts, or when there is none. */
export function lostShield(rules: Rules, combatant: Combatant, isBehind: boolean): LostShield | null {
  const wearer = wearerOf(combatant);
  if (!wearer) return null;
  const { shieldId, plus } = wearer.shield;
  if (shieldId === 'none' || (!isBehind && canUseShield(combatant, rules))) return null;
  return {
    why: isBehind ? 'No shield behind' : 'Shield slung',
    plain: -numberIn(rules, SHIELDS, shieldId),
    magic: plus,
  };
}

export function defenceNow({ rules }: FightView, combatant: Combatant, isBehind = false): Modifier[] {
  const { parts } = numbersOf(combatant.sheet, rules).defence;
  const lost = lostShield(rules, combatant, isBehind);
  return lost ? [...parts, ...nonZero(lost.why, lost.plain + lost.magic)] : parts;
}

interface Armoury {
  weapons: WeaponTable;
  countsStrength: boolean;
  /** Strength adds nothing to the damage of a throw. */
  isMeleeStrengthOnly?: boolean;
  /** What the options make of a row of the table. */
  asPlayed?(rules: Rules, row: WeaponRow, weaponId: WeaponId): WeaponRow;
}

function usesOf(rules: Rules, { abilities }: Character, weapon: CarriedWeapon, armoury: Armoury): Attack[] {
  const listed = rowsOf(rules, armoury.weapons)[weapon.weaponId];
  const row = armoury.asPlayed?.(rules, listed, weapon.weaponId) ?? listed;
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
    traits: id === 'thrown' ? ['by-choice'] : [...(row.traits ?? [])],
    carriedId: null,
  });
  const name = weaponName(weapon, rules);
  if (!row.isMelee) return [use('shot', name, [...dexterity, ...magic], magic)];
  const held = use('held', name, [...strength, ...magic], [...strength, ...magic]);
  if (!row.long) return [held];
  return [
    held,
    use(
      'thrown',
      `${name}, thrown`,
      [...dexterity, ...magic],
      [...(armoury.isMeleeStrengthOnly ? [] : strength), ...magic],
    ),
  ];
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

function saveAt({ saves, normalSaves }: Charts, table: SaveTable, level: number, index: number): number {
  return (level < 1 ? normalSaves : inBand(saves[table], level))[index] ?? 20;
}

const SAVE_TABLES: Record<SaveClass, SaveTable> = {
  fighter: 'warrior',
  cleric: 'priest',
  'magic-user': 'wizard',
  thief: 'rogue',
  dwarf: 'dwarf',
  elf: 'elf',
  halfling: 'halfling',
};

export function saveAs(savesAs: SavesAs, index: number, charts = CYCLOPEDIA_CHARTS): number {
  return saveAt(charts, SAVE_TABLES[savesAs.class], savesAs.level, index);
}

function characterSaves(charts: Charts, character: Character, rules: Rules): Figure[] {
  return saveFigures(SAVE_NAMES, (index) => [
    bestOfClasses(character, rules, saveAt(charts, 'warrior', 0, index), ({ career, level }) =>
      saveAt(charts, career.savesAs, level, index),
    ),
    ...nonZero('Protection', -character.protectionPlus),
  ]);
}

export function characterNumbers(
  charts: Charts,
  character: Character,
  rules: Rules,
  armoury: Armoury = { weapons: WEAPONS, countsStrength: true },
): Numbers {
  const thac0 = bestOfClasses(character, rules, NORMAL_MAN_THAC0, ({ career, level }) =>
    inBand(charts.thac0Bands(career.fightsAs), level),
  );
  return {
    thac0: figureOf('thac0', 'THAC0', [thac0]),
    defence: figureOf('defence', 'AC', [...armourWorn(rules, character), ...armourBonuses(rules, character)]),
    others: [],
    saves: characterSaves(charts, character, rules),
    movement: movementByLoad(character),
    morale: followersMorale(character),
    attacks: weaponAttacks(rules, character, armoury),
    fallbacks: kitFallbacks(rules.set.speech, character),
  };
}

export function creatureNumbers(charts: Charts, creature: Creature, rules: Rules): Numbers {
  const { hitDice, intelligence } = creature;
  const isBeast = intelligence === 'animal' || intelligence === 'mindless';
  const dice = Math.floor(hitDice.count);
  const savesAs = creature.savesAs ?? { class: 'fighter', level: isBeast ? Math.ceil(dice / 2) : dice };
  const label = `As ${savesAs.level < 1 ? 'a ' : ''}${savesAsText(savesAs)}`;
  return {
    thac0: figureOf('thac0', 'THAC0', [{ label: `${hitDiceText(hitDice)} HD`, value: charts.monsterThac0(hitDice) }]),
    defence: figureOf('defence', 'AC', [{ label: 'Book AC', value: armourClassOnBase(creature, 9) }]),
    others: [],
    saves: saveFigures(SAVE_NAMES, (index) => [{ label, value: saveAs(savesAs, index, charts) }]),
    movement: creatureMovementFigure(creature, rules),
    morale: moraleFigure(creature.morale),
    attacks: creatureAttacks(creature),
  };
}
