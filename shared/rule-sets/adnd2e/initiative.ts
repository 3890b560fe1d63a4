import { type Modifier, nonZero } from '../../base/dice/roll';
import type { Combatant } from '../../model/combat/fight';
import type { Size } from '../../model/powers/vocabulary';
import { sideOf } from '../../rules/combat/combatants/combatants';
import { asFought, attackOf } from '../../rules/combat/combatants/numbers';
import { hasCondition } from '../../rules/combat/effects/conditions';
import { numberIn, numberTable } from '../../rules/combat/house-rules/rule-table';
import type { FightView, InitiativeFactor, Rules, Schedule } from '../../rules/combat/rule-set';
import { factorModifiers, hasFactor, individualInitiative, sideInitiative } from '../../rules/combat/turns/schedules';
import { INDIVIDUAL_INITIATIVE, MONSTER_SIZE, WEAPON_SPEED } from './options';

export const SIZE_SPEEDS = numberTable('size-speeds', 'Initiative by monster size', 'To the roll', {
  tiny: ['Tiny', 0],
  small: ['Small', 3],
  medium: ['Man-sized', 3],
  large: ['Large', 6],
  huge: ['Huge', 9],
  gargantuan: ['Gargantuan', 12],
});

const SIZE_ROWS: Record<Size, keyof typeof SIZE_SPEEDS.rows> = {
  T: 'tiny',
  S: 'small',
  M: 'medium',
  L: 'large',
  H: 'huge',
  G: 'gargantuan',
};

/** A monster that uses one of these is not slowed by its size. */
const POWERS: InitiativeFactor[] = [
  { id: 'breath', label: 'Breath weapon', value: 1, isForOneRound: true },
  { id: 'innate-power', label: 'Innate power', value: 3, isForOneRound: true },
];

const FACTORS: InitiativeFactor[] = [
  { id: 'hasted', label: 'Hasted', value: -2, condition: 'hasted' },
  { id: 'slowed', label: 'Slowed', value: 2, condition: 'slowed' },
  { id: 'higher-ground', label: 'Higher ground', value: -1, holds: (fight, row) => sideOf(fight, row).hasHighGround },
  {
    id: 'set',
    label: 'Set against a charge',
    value: -2,
    isForOneRound: true,
    holds: (_fight, row) => hasCondition(row, 'set'),
  },
  { id: 'waiting', label: 'Waiting', value: 1, isForOneRound: true },
  { id: 'wading', label: 'Wading or slippery', value: 2 },
  { id: 'hindered', label: 'Hindered', value: 3 },
  { id: 'deep-water', label: 'Deep water', value: 4 },
  { id: 'foreign-element', label: 'Foreign element', value: 6 },
  ...POWERS,
];

/** What a row adds for what it is doing, whoever rolled the die. */
function ownDelay({ fight, rules }: FightView, combatant: Combatant): Modifier[] {
  const { spell } = combatant;
  const sheet = asFought(combatant.sheet);
  if (spell) return nonZero(`Casting ${spell.name}`, spell.castingTime);
  if (sheet.kind === 'character') {
    const { name, speed } = attackOf(combatant, rules);
    return rules.options[WEAPON_SPEED.id] ? nonZero(name, speed) : [];
  }
  if (!rules.options[MONSTER_SIZE.id] || POWERS.some((power) => hasFactor(fight, combatant, power))) return [];
  const rowId = SIZE_ROWS[sheet.creature.size];
  return nonZero(SIZE_SPEEDS.rowLabel(rowId), numberIn(rules, SIZE_SPEEDS, rowId));
}

const bySide = sideInitiative('d10', 'lowest', ownDelay);
const byRow = individualInitiative('d10', (view, row) => [...factorModifiers(view, [row]), ...ownDelay(view, row)]);

const isBySide = ({ options }: Rules): boolean => !options[INDIVIDUAL_INITIATIVE.id];
const chosen = (rules: Rules): Schedule => (isBySide(rules) ? bySide : byRow);

export const schedule: Schedule = {
  factors: FACTORS,
  isBySide,
  openRound: (context) => chosen(context.rules).openRound(context),
  placeLatecomer: (context, combatant) => chosen(context.rules).placeLatecomer?.(context, combatant),
};
