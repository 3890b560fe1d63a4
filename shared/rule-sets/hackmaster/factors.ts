/** Everything that moves a combatant's place in the round, besides the dice. */

import { addLine, joined, type Modifier } from '../../base/dice/modifier';
import { counted } from '../../base/text/wording';
import type { Combatant } from '../../model/combat/fight';
import { reactionAdjustment } from '../../model/party/abilities';
import { moveYardsOf, nearestFoe } from '../../rules/combat/actions/move';
import { isInMelee, sideOf, yardsBetween } from '../../rules/combat/combatants/combatants';
import { attackOf } from '../../rules/combat/combatants/numbers';
import { characterOf } from '../../rules/combat/combatants/sheets';
import { hasCondition } from '../../rules/combat/effects/conditions';
import { numberIn } from '../../rules/combat/house-rules/rule-table';
import type { FightView, InitiativeFactor } from '../../rules/combat/rule-set';
import { factorModifiers, hasFactor } from '../../rules/combat/turns/schedules';
import { TIMING } from './tables';

function forOneRound(id: string, label: string, change: number | string): InitiativeFactor {
  return { id, label, isForOneRound: true, ...(typeof change === 'number' ? { value: change } : { effect: change }) };
}

export const DRAWING = forOneRound('drawing', 'Drawing a weapon', 5);
export const READYING = forOneRound('readying', 'Readying a missile', 'later');
export const UNREADIED_SPELL = forOneRound('unreadied-spell', 'Spell not readied', '+d10');
export const COMPONENTS: InitiativeFactor = { id: 'components', label: 'Components in hand', effect: 'no search' };
export const SEARCHING: InitiativeFactor = {
  ...forOneRound('searching', 'Searching for an item', '+d4'),
  holds: (fight, combatant) => combatant.spell !== null && !hasFactor(fight, combatant, COMPONENTS),
};

/** Each takes the place of the weapon, with one turn and no weapon speed. */
const WITHOUT_WEAPON = [
  forOneRound('breath', 'Breath weapon', -1),
  forOneRound('device', 'Readying a device', 4),
  forOneRound('no-weapon', 'Not attacking', 'no speed'),
];

/** They add up, to any move that leaves time for an attack. */
const MOVES = [1, 2, 4].map((tenths) => ({
  tenths,
  factor: forOneRound(`moving-${tenths}`, `Moving ${tenths}/10 MV`, 'later'),
}));

const CLOSING: InitiativeFactor = {
  ...forOneRound('closing', 'Closing with a foe', 'by distance'),
  holds: (fight, combatant) => combatant.spell === null && !isInMelee(fight, combatant),
};

export const FACTORS: InitiativeFactor[] = [
  { id: 'hasted', label: 'Hasted', value: -10, condition: 'hasted' },
  { id: 'slowed', label: 'Slowed', value: 10, condition: 'slowed' },
  { id: 'high-ground', label: 'High ground', value: -1, holds: (fight, row) => sideOf(fight, row).hasHighGround },
  { ...forOneRound('set', 'Set against a charge', -3), holds: (_fight, row) => hasCondition(row, 'set') },
  { id: 'wading', label: 'Wading or slippery', value: 3 },
  { id: 'deep-water', label: 'Deep water', value: 6 },
  { id: 'foreign-element', label: 'Foreign element', value: 8 },
  { id: 'hindered', label: 'Hindered', value: 5 },
  forOneRound('waiting', 'Waiting', 1),
  DRAWING,
  READYING,
  ...WITHOUT_WEAPON,
  SEARCHING,
  COMPONENTS,
  UNREADIED_SPELL,
  CLOSING,
  ...MOVES.map(({ factor }) => factor),
];

export function usesWeapon({ fight }: FightView, row: Combatant): boolean {
  return row.spell === null && !WITHOUT_WEAPON.some((factor) => hasFactor(fight, row, factor));
}

/** The referee's figure, or else the way to the nearest foe if that can be gone with time left to strike. */
function tenthsMoved(view: FightView, row: Combatant): number {
  const { fight } = view;
  const stated = MOVES.reduce((sum, { tenths, factor }) => sum + (hasFactor(fight, row, factor) ? tenths : 0), 0);
  if (stated > 0 || !hasFactor(fight, row, CLOSING) || !usesWeapon(view, row)) return stated;
  const yards = yardsBetween(row, nearestFoe(fight, row) ?? row);
  const { withAttack, alone } = moveYardsOf(view, row);
  return yards === 0 || yards > withAttack ? 0 : Math.ceil((yards * 10) / alone);
}

/** What is added to each of the row's d10s. */
export function initiativeModifiers(view: FightView, row: Combatant): Modifier[] {
  const attack = attackOf(row, view.rules);
  const dexterity = characterOf(row)?.abilities.dexterity;
  const tenths = tenthsMoved(view, row);
  const own: Modifier[] = [];
  if (dexterity !== undefined) addLine(own, `Dexterity ${dexterity}`, -reactionAdjustment(dexterity));
  if (usesWeapon(view, row)) addLine(own, `Speed: ${attack.name}`, attack.speed);
  if (row.spell) addLine(own, 'Casting time', row.spell.castingTime);
  if (tenths > 0)
    addLine(own, `Moving ${counted(tenths, 'tenth')} of MV`, tenths * numberIn(view.rules, TIMING, 'tenth'));
  return joined(own, factorModifiers(view, [row]));
}
