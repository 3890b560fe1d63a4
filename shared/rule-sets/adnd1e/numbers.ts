import type { Modifier } from '../../base/dice/modifier';
import { type Creature, hitDiceText } from '../../model/bestiary/creature';
import type { Sheet } from '../../model/combat/fight';
import { inBand } from '../../model/party/abilities';
import type { Character } from '../../model/party/character';
import { CLASSES } from '../../model/party/lineage';
import type { Numbers } from '../../rules/combat/combatants/derived-numbers';
import { asWorn } from '../../rules/combat/combatants/sheets';
import { rowsOf } from '../../rules/combat/house-rules/rule-table';
import type { Rules } from '../../rules/combat/rule-set';
import { figureOf } from '../../rules/figure';
import { weaponFallbacks } from '../common/advanced-attacks';
import { advancedCharacter, advancedCreature } from '../common/advanced-numbers';
import { bestOfClasses } from '../common/figures';
import { CLASS_BASES, monsterBase, NORMAL_MAN_BASE } from './matrices';
import { ARMOUR_TYPES, type ArmourType, weaponRowFallbacks } from './weapon-tables';

export function armourTypeOf(rules: Rules, sheet: Sheet): ArmourType {
  if (sheet.kind === 'creature') return sheet.creature.armourType;
  return rowsOf(rules, ARMOUR_TYPES)[asWorn(sheet).armour.armourId].letter;
}

/** 2e's numbers, on the matrices and with a type of armour. */
function onMatrix(numbers: Numbers, base: Modifier, suffix: ArmourType, armourFallbacks: string[] = []): Numbers {
  return {
    ...numbers,
    thac0: figureOf('thac0', 'THAC0', [base]),
    defence: { ...numbers.defence, suffix },
    fallbacks: [...weaponRowFallbacks(numbers.attacks), ...armourFallbacks, 'Saves and morale use the 2e tables.'],
  };
}

export function creatureNumbers(creature: Creature, rules: Rules): Numbers {
  const base = { label: `${hitDiceText(creature.hitDice)} HD`, value: monsterBase(creature.hitDice) };
  return onMatrix(advancedCreature(creature, rules), base, creature.armourType);
}

export function characterNumbers(character: Character, rules: Rules): Numbers {
  const base = bestOfClasses(character, NORMAL_MAN_BASE, ({ classId, level }) =>
    level === 0 ? NORMAL_MAN_BASE : inBand(CLASS_BASES[CLASSES[classId].group], level),
  );
  const type = armourTypeOf(rules, { kind: 'character', character });
  const standIn = character.armour.armourId === 'brigandine' ? [`Brigandine counts as armour type ${type}.`] : [];
  const { fallbacks = [], ...numbers } = onMatrix(advancedCharacter(character, rules), base, type, standIn);
  return { ...numbers, fallbacks: [...weaponFallbacks(character), ...fallbacks] };
}
