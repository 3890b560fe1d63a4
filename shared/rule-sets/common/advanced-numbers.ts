import { addLine, joined, type Modifier, nonZero, sumOf } from '../../base/dice/roll';
import { armourClassOnBase, type Creature } from '../../model/bestiary/creature';
import type { Combatant } from '../../model/combat/fight';
import { dexterityArmourAdjustment } from '../../model/party/abilities';
import { type Character, highestLevel } from '../../model/party/character';
import type { ArmourId } from '../../model/party/equipment';
import { circumstances, RANGE_BAND_NAMES, rangeBand } from '../../rules/combat/attacks/aim';
import type { Numbers } from '../../rules/combat/combatants/derived-numbers';
import { asFought, numbersOf } from '../../rules/combat/combatants/numbers';
import { wearerOf } from '../../rules/combat/combatants/sheets';
import { numberIn, rowsOf } from '../../rules/combat/house-rules/rule-table';
import type { Blow, FightView, Movement, Rules } from '../../rules/combat/rule-set';
import { kitFallbacks, kitName } from '../../rules/combat/speech';
import { type Figure, figureOf } from '../../rules/figure';
import { LOAD_NAMES, loadOf, movementByStrength } from '../../rules/party/movement';
import { advancedAttacks } from './advanced-attacks';
import { ADVANCED_ARMOUR, ADVANCED_LOAD_TABLE, ADVANCED_MODIFIERS, ADVANCED_SHIELDS } from './advanced-tables';
import { creatureAttacks } from './attacks';
import { creatureMovementFigure } from './figures';
import { loadEffects } from './load-table';
import {
  characterSaves,
  characterThac0Figure,
  creatureSaves,
  creatureThac0Figure,
  HIGHEST_LEVEL,
} from './second-edition';
import { characterMorale, creatureMorale } from './second-edition-morale';
import { canUseShield } from './striking';

// Numbers and blows in the AD&D family. Each of its rule sets changes what it does its own way.

function shieldParts(
  rules: Rules,
  { shield: { shieldId, plus } }: Character,
  against: 'melee' | 'missile',
): Modifier[] {
  if (shieldId === 'none') return [];
  return [
    ...nonZero(kitName(rules.set.speech, shieldId), rowsOf(rules, ADVANCED_SHIELDS)[shieldId][against]),
    ...nonZero('Magic shield', -plus),
  ];
}

export function advancedArmourWorth(rules: Rules, armourId: ArmourId): number {
  return -numberIn(rules, ADVANCED_ARMOUR, armourId);
}

/** The parts of AC, before any penalty for a load. */
export function unladenArmour(rules: Rules, character: Character): Modifier[] {
  const { armour, abilities, protectionPlus } = character;
  return [
    {
      label: armour.armourId === 'none' ? 'No armour' : kitName(rules.set.speech, armour.armourId),
      value: numberIn(rules, ADVANCED_ARMOUR, armour.armourId),
    },
    ...nonZero('Magic armour', -armour.plus),
    ...shieldParts(rules, character, 'melee'),
    ...nonZero(`Dexterity ${abilities.dexterity}`, dexterityArmourAdjustment(abilities.dexterity)),
    ...nonZero('Protection', -protectionPlus),
  ];
}

function armourClass(rules: Rules, character: Character): Figure {
  const load = loadOf(character);
  return figureOf('defence', 'AC', [
    ...unladenArmour(rules, character),
    ...nonZero(LOAD_NAMES[load], loadEffects(rules, ADVANCED_LOAD_TABLE, load).defence),
  ]);
}

/** All as in 2e. */
export function advancedCreature(creature: Creature, rules: Rules): Numbers {
  return {
    thac0: creatureThac0Figure(creature),
    defence: figureOf('defence', 'AC', [{ label: 'Book AC', value: armourClassOnBase(creature, 10) }]),
    others: [],
    saves: creatureSaves(creature),
    movement: creatureMovementFigure(creature, rules),
    morale: creatureMorale(creature),
    attacks: creatureAttacks(creature),
  };
}

export function advancedCharacter(character: Character, rules: Rules): Numbers {
  const isPastTables = highestLevel(character) > HIGHEST_LEVEL;
  return {
    thac0: characterThac0Figure(character, rules),
    defence: armourClass(rules, character),
    others: [],
    saves: characterSaves(character, rules),
    movement: movementByStrength(character),
    morale: characterMorale(character),
    attacks: advancedAttacks(rules, character),
    fallbacks: [
      ...kitFallbacks(rules.set.speech, character),
      ...(isPastTables ? [`Attacks improve no further after level ${HIGHEST_LEVEL}.`] : []),
    ],
  };
}

export interface Exposure {
  isMissile?: boolean;
  /** Why the shield or the Dexterity bonus does not count, such as "Flanked". */
  noShield?: string | false;
  noDexterity?: string | false;
}

/** Armour class as things stand. A monster's is one figure, so it loses nothing. */
export function advancedDefence({ rules }: FightView, combatant: Combatant, exposure: Exposure = {}): Modifier[] {
  const { parts } = numbersOf(combatant.sheet, rules).defence;
  const character = wearerOf({ sheet: asFought(combatant.sheet) });
  if (!character) return parts;
  const { isMissile, noShield, noDexterity } = exposure;
  const isShielded = !noShield && canUseShield(combatant, rules);
  const shieldAgainst = (kind: 'melee' | 'missile'): number => sumOf(shieldParts(rules, character, kind));
  const lost: Modifier[] = [];
  if (!isShielded) addLine(lost, noShield ? `${noShield}, no shield` : 'Shield slung', -shieldAgainst('melee'));
  else if (isMissile) addLine(lost, 'Shield against missiles', shieldAgainst('missile') - shieldAgainst('melee'));
  if (noDexterity)
    addLine(
      lost,
      `${noDexterity}, no Dexterity`,
      -Math.min(0, dexterityArmourAdjustment(character.abilities.dexterity)),
    );
  return joined(parts, lost);
}

/** Everything that is added to the d20: the weapon, the moment and the range. */
export function advancedBonuses(view: FightView, blow: Blow): Modifier[] {
  const { attack, strike, distanceYards } = blow;
  const band = attack.rangeYards && rangeBand(attack.rangeYards, distanceYards);
  const rowId =
    band &&
    band !== 'short' &&
    ({ pointBlank: 'point-blank', medium: 'medium-range', long: 'long-range' } as const)[band];
  const range = rowId ? nonZero(RANGE_BAND_NAMES[band], numberIn(view.rules, ADVANCED_MODIFIERS, rowId)) : [];
  return joined(joined(strike.toHit, circumstances(view, blow)), range);
}

// How far an MV goes in the AD&D family.

/** Tens of feet a round, or half as far with an attack. */
export const advancedMovement: Movement = {
  yards: (movement) => ({ withAttack: Math.floor((movement * 5) / 3), alone: Math.floor((movement * 10) / 3) }),
  weights: 'advanced',
};

/** Half as far again as a whole move. */
export function chargeYards(movement: number): number {
  return movement * 5;
}
