/** The rolls that the referee calls for from a character's sheet: saves, ability checks and a class's skills. */
import { type Modifier, nonZero, sumOf } from '../../../base/dice/roll';
import { idsOf } from '../../../base/fields';
import { capitalised } from '../../../base/text/wording';
import type { Combatant } from '../../../model/combat/fight';
import { ABILITY_NAMES, THREATS } from '../../../model/powers/vocabulary';
import { skillsOf } from '../../party/class-abilities';
import { numbersOf } from '../combatants/numbers';
import { abilityScoreOf, characterOf } from '../combatants/sheets';
import type { FightView } from '../rule-set';
import { saveParts } from './saves';

export const CHECK_KINDS = ['save', 'ability', 'skill'] as const;

export interface Check {
  kind: (typeof CHECK_KINDS)[number];
  /** Tells it from the others of its kind. */
  name: string;
  purpose: string;
  dice: string;
  /** Sums to the least that makes a save, or the most that passes anything else. */
  parts: Modifier[];
}

export interface CheckTerms {
  /** In points of the die. More is always better. */
  bonus: number;
  /** A save is against magic, where its column leaves that open. */
  isMagic?: boolean;
}

const SUREST_PERCENT = 99;

export function checksOf(view: FightView, row: Combatant, { bonus, isMagic = false }: CheckTerms): Check[] {
  const { rules } = view;
  const character = characterOf(row);
  const bonuses = nonZero('Modifier', bonus);
  const saves = numbersOf(row.sheet, rules).saves.map((save): Check => {
    const [threat, another] = idsOf(THREATS).filter((each) => rules.set.magic.saves[each] === save.id);
    // A ward against only some of a column's threats is for the referee to add.
    const occasion = { isMagic, ...(threat && !another && { threat }) };
    const parts = saveParts(view, row, save, { bonuses, occasion });
    return { kind: 'save', name: save.label, purpose: `Save against ${save.label.toLowerCase()}`, dice: 'd20', parts };
  });
  const abilities = ABILITY_NAMES.map((ability): Check => {
    const name = capitalised(ability);
    return {
      kind: 'ability',
      name,
      purpose: `${name} check`,
      dice: 'd20',
      parts: [abilityScoreOf(row, ability), ...bonuses],
    };
  });
  const skills = (character ? skillsOf(character, rules) : []).map(({ name, dice, chance }): Check => {
    const excess = dice === 'd100' ? Math.min(0, SUREST_PERCENT - chance - bonus) : 0;
    const parts = [{ label: 'Skill', value: chance }, ...bonuses, ...nonZero('100 always fails', excess)];
    return { kind: 'skill', name, purpose: name, dice, parts };
  });
  return [...saves, ...abilities, ...skills];
}

export function passesCheck({ kind, parts }: Check, rolled: number): boolean {
  return kind === 'save' ? rolled >= sumOf(parts) : rolled <= sumOf(parts);
}
