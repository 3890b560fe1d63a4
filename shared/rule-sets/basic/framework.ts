import { attackAction } from '../../rules/combat/actions/attack';
import { castAction, stuntAction } from '../../rules/combat/actions/free-form';
import { advanceAction, fallBackAction, fleeAction } from '../../rules/combat/actions/move';
import { turnUndeadAction } from '../../rules/combat/actions/turn-undead';
import { passAction, recoverAction, reloadAction } from '../../rules/combat/actions/upkeep';
import { useAction } from '../../rules/combat/actions/use';
import { wakeAction } from '../../rules/combat/actions/wake';
import { numberIn } from '../../rules/combat/house-rules/rule-table';
import type { Action, Defence, MoveYards, RuleSet } from '../../rules/combat/rule-set';
import { backstabAction } from '../common/backstab';
import { basicMagic } from '../common/magic';
import { BX_UNDERGROUND } from '../common/underground';
import { ARMOUR, ARMOUR_COUNTS_AS } from './equipment';
import { morale } from './morale';
import { BASIC_SPEECH } from './speech';

/** MV 12 is 120 feet a turn: 40 feet a round while fighting, and 120 running. */
function moveYards(movement: number): MoveYards {
  const runningYards = (movement * 10) / 3;
  return { withAttack: Math.floor(runningYards / 3), alone: Math.floor(runningYards) };
}

/** What surrounds the attack roll, which OD&D and Solstice borrow. */
export const FRAMEWORK: Pick<
  RuleSet,
  'roundSeconds' | 'surprise' | 'movement' | 'speech' | 'prices' | 'harm' | 'morale' | 'magic' | 'underground'
> = {
  speech: BASIC_SPEECH,
  prices: 'basic',
  roundSeconds: 10,
  surprise: { dice: 'd6', atMost: 2 },
  movement: { yards: moveYards, shootsInFeetInside: true, weights: 'basic' },
  harm: { stateAt: (_rules, _sheet, hitPoints) => (hitPoints > 0 ? 'up' : 'dead'), soak: () => [] },
  morale,
  magic: basicMagic,
  underground: BX_UNDERGROUND,
};

export const ARMOUR_CLASS: Omit<Defence, 'now'> = {
  name: 'AC',
  armourWorth: (rules, armourId) => -numberIn(rules, ARMOUR, ARMOUR_COUNTS_AS[armourId]),
};

export const singleAttack: Action = { ...attackAction, explanation: 'One blow or shot, or a monster’s whole routine.' };

export const OTHER_ACTIONS: Action[] = [
  advanceAction,
  fallBackAction,
  fleeAction,
  castAction,
  turnUndeadAction,
  backstabAction,
  useAction,
  wakeAction,
  stuntAction,
  reloadAction,
  recoverAction,
  passAction,
];
