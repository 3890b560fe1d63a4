import { type Modifier, negated, nonZero } from '../../base/dice/roll';
import { signed } from '../../base/text/wording';
import type { Creature } from '../../model/bestiary/creature';
import type { Combatant } from '../../model/combat/fight';
import type { Bands } from '../../model/party/abilities';
import type { Character } from '../../model/party/character';
import type { Attack, Numbers } from '../../rules/combat/combatants/derived-numbers';
import { characterOf } from '../../rules/combat/combatants/sheets';
import type { Rules } from '../../rules/combat/rule-set';
import { type Figure, figureOf } from '../../rules/figure';
import { careersOf } from '../../rules/party/careers';
import { expertEncumbrance } from '../../rules/party/encumbrance';
import { abilityModifier } from '../basic/equipment';
import { characterNumbers, creatureNumbers } from '../basic/numbers';
import { USUAL_LOYALTY } from './morale';
import { ASCENDING_AC } from './options';
import { CHARTS } from './tables';
import { underOptions, WEAPONS } from './weapons';

/** Ascending AC is this less AC, and the attack bonus this less THAC0. */
export const ASCENDS_FROM = 19;

/** Dexterity's for initiative, and Charisma's for reactions. */
export const LESSER_MODIFIERS: Bands<number> = [
  [3, -2],
  [8, -1],
  [12, 0],
  [17, 1],
  [18, 2],
];

export function isHalfling(character: Character | null, rules: Rules): boolean {
  return character !== null && careersOf(character, rules).some(({ career }) => career.race === 'halfling');
}

function wisdom(rules: Rules, { abilities }: Character): Modifier[] {
  return nonZero(`Wisdom ${abilities.wisdom}`, abilityModifier(rules, abilities.wisdom));
}

/** Their figures hold Wisdom, since all that they meet is magic. */
const MAGICAL_SAVES = ['save-wand', 'save-spell'];

export function wisdomAgainstMagic(rules: Rules, row: Combatant, saveId: string): Modifier[] {
  const character = characterOf(row);
  return character && saveId !== 'save-breath' && !MAGICAL_SAVES.includes(saveId) ? wisdom(rules, character) : [];
}

/** "17 [+2]", as the books that have both print it. */
function withAttackBonus({ set, options }: Rules, thac0: Figure, { overrides }: Character | Creature): Figure {
  if (!options[ASCENDING_AC.id]) return thac0;
  return { ...thac0, suffix: `\u00a0[${signed(ASCENDS_FROM - (overrides[set.id]?.thac0 ?? thac0.value))}]` };
}

function withHalflingAim(attack: Attack): Attack {
  if (!attack.rangeYards) return attack;
  const strikes = attack.strikes.map((strike) => ({ ...strike, toHit: [...strike.toHit, ...nonZero('Halfling', 1)] }));
  return { ...attack, strikes };
}

export function bxCharacter(character: Character, rules: Rules): Numbers {
  const armoury = { weapons: WEAPONS, countsStrength: true, isMeleeStrengthOnly: true, asPlayed: underOptions };
  const basic = characterNumbers(CHARTS, character, rules, armoury);
  return {
    ...basic,
    thac0: withAttackBonus(rules, basic.thac0, character),
    saves: basic.saves.map((save) =>
      MAGICAL_SAVES.includes(save.id)
        ? figureOf(save.id, save.label, [...save.parts, ...negated(wisdom(rules, character))])
        : save,
    ),
    movement: expertEncumbrance(rules.options).movementOf(character),
    morale:
      character.role === 'retainer' && !character.hire
        ? figureOf('morale', 'Loyalty', [{ label: 'Usual loyalty', value: USUAL_LOYALTY }])
        : basic.morale,
    attacks: isHalfling(character, rules) ? basic.attacks.map(withHalflingAim) : basic.attacks,
  };
}

export function bxCreature(creature: Creature, rules: Rules): Numbers {
  const basic = creatureNumbers(CHARTS, creature, rules);
  return { ...basic, thac0: withAttackBonus(rules, basic.thac0, creature) };
}
