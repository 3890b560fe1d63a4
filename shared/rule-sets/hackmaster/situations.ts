import { addLine, joined, type Modifier } from '../../base/dice/roll';
import { counted } from '../../base/text/wording';
import type { Combatant } from '../../model/combat/fight';
import { reactionAdjustment } from '../../model/party/abilities';
import type { Character } from '../../model/party/character';
import { moveYardsOf, nearestFoe } from '../../rules/combat/actions/move';
import { isInMelee, sideOf, yardsBetween } from '../../rules/combat/combatants/combatants';
import { attackOf } from '../../rules/combat/combatants/numbers';
import { characterOf, wearerOf } from '../../rules/combat/combatants/sheets';
import { hasCondition } from '../../rules/combat/effects/conditions';
import { numberIn } from '../../rules/combat/house-rules/rule-table';
import type { Attacking, FightView, InitiativeFactor, Situation } from '../../rules/combat/rule-set';
import { factorModifiers, hasFactor } from '../../rules/combat/turns/schedules';
import { loadOf } from '../../rules/party/movement';
import { FROM_BEHIND, HARD_COVER, SOFT_COVER } from '../common/situations';
import { TIMING } from './numbers';

// Everything that moves a combatant's place in the round, besides the dice.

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

function grouped(group: string, rows: [id: string, label: string, toHit: number][]): Situation[] {
  return rows.map(([id, label, toHit]) => ({ id, label, toHit, group, against: 'any', holds: () => false }));
}

/** Each has the effects of those before it. */
export const POSITIONS: Situation[] = [
  ...grouped('Position', [
    ['flank', 'Flank', 0],
    ['rear-flank', 'Rear flank', 0],
  ]),
  { ...FROM_BEHIND, against: 'any', group: 'Position' },
];

const encumbered = new WeakMap<Character, boolean>();

function isEncumbered(row: Combatant): boolean {
  const character = wearerOf(row);
  if (!character) return false;
  const isSo = encumbered.get(character) ?? !['none', 'light'].includes(loadOf(character));
  encumbered.set(character, isSo);
  return isSo;
}

/** Those that the tracker has no condition for. */
export const TARGET_STATES: Situation[] = [
  {
    id: 'encumbered',
    label: 'Encumbered',
    toHit: 2,
    group: 'Target',
    against: 'any',
    holds: (_fight, _actor, target) => isEncumbered(target),
  },
  ...grouped('Target', [
    ['one-leg-held', 'Held by one leg', 2],
    ['all-legs-held', 'Held by all legs', 4],
    ['partly-bound', 'Partly bound', 4],
    ['motionless', 'Motionless', 4],
  ]),
];

export const CALLED_SHOTS = grouped('Called shot', [
  ['called-leg', 'Leg', -2],
  ['called-torso', 'Torso', -2],
  ['called-arm', 'Arm', -3],
  ['called-groin', 'Groin', -4],
  ['called-hand', 'Hand', -6],
  ['called-head', 'Head', -6],
  ['called-neck', 'Neck', -6],
  ['called-tendon', 'Tendon', -8],
  ['called-eye', 'Eye', -10],
  ['called-organ', 'Organ', -10],
]);

const COVER = [SOFT_COVER, HARD_COVER].map((cover) => ({ ...cover, group: 'Cover' }));

export const SITUATIONS = [...POSITIONS, ...TARGET_STATES, ...CALLED_SHOTS, ...COVER];

export const CONDITION_EFFECTS: NonNullable<Attacking['conditionEffects']> = {
  'off-balance': { meleeAgainst: 2, missileAgainst: 2 },
  slowed: { meleeAgainst: 4, missileAgainst: 4 },
  stunned: { meleeAgainst: 4, missileAgainst: 4 },
  prone: { meleeAgainst: 4, missileAgainst: 4 },
  asleep: { missileAgainst: 4 },
  held: { missileAgainst: 4 },
};

export function among(group: readonly Situation[], situations: readonly string[]): Situation | undefined {
  return situations.length === 0 ? undefined : group.findLast(({ id }) => situations.includes(id));
}
