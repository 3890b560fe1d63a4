/** The ten phases, and which of them a declared action belongs to. */

import type { Combatant, Step, Turn } from '../../model/combat/fight';
import { attacksInRound } from '../../rules/combat/actions/attack';
import { attackOf } from '../../rules/combat/combatants/numbers';
import type { FightView, Schedule } from '../../rules/combat/rule-set';

export const PHASE = {
  movement: 1,
  parley: 2,
  winnersMissiles: 3,
  losersMissiles: 4,
  arrival: 5,
  firstAttacks: 6,
  winnersMelee: 7,
  losersMelee: 8,
  grappling: 9,
  remaining: 10,
} as const;

export const PHASES: NonNullable<Schedule['slots']> = [
  { count: 1, label: 'Move', explanation: 'Movement begins: charges, closing and flight.' },
  { count: 2, label: 'Parley', explanation: 'Attempts to talk.' },
  { count: 3, label: 'Winners shoot', explanation: 'Winners’ missiles, devices and spells of casting time 1.' },
  { count: 4, label: 'Losers shoot', explanation: 'Losers’ missiles, devices and spells of casting time 1.' },
  { count: 5, label: 'Charges', explanation: 'Charges and closing finish. The longest weapon lands first.' },
  { count: 6, label: 'First attacks', explanation: 'Those with several attacks make their first.' },
  { count: 7, label: 'Winners strike', explanation: 'Winners’ melee.' },
  { count: 8, label: 'Losers strike', explanation: 'Losers’ melee.' },
  { count: 9, label: 'Grapple', explanation: 'Grappling and unarmed fighting.' },
  { count: 10, label: 'The rest', explanation: 'Remaining attacks, then longer spells, shortest first.' },
];

/** Turns taken together: nobody in them falls until all have gone. */
export function phaseSteps(count: number, turns: Turn[]): Step[] {
  return [{ kind: 'act', label: PHASES[count - 1]?.label ?? '', count, turns }, { kind: 'settle' }];
}

function attackPhase({ fight, rules }: FightView, actor: Combatant, melee: number, missiles: number): number {
  const attack = attackOf(actor, rules);
  if (attack.rangeYards) return missiles;
  if (attack.strikes[0]?.weaponId === 'unarmed') return PHASE.grappling;
  return attacksInRound(attack, fight.round) > 1 ? PHASE.firstAttacks : melee;
}

/** Anything that the list has no place for, such as a stunt, goes with the side's melee. */
export function phaseOf(view: FightView, actor: Combatant, hasWon: boolean): number {
  const melee = hasWon ? PHASE.winnersMelee : PHASE.losersMelee;
  const missiles = hasWon ? PHASE.winnersMissiles : PHASE.losersMissiles;
  switch (actor.declared?.actionId) {
    case 'attack':
      return attackPhase(view, actor, melee, missiles);
    case 'cast':
      return (actor.spell?.castingTime ?? 1) > 1 ? PHASE.remaining : missiles;
    case 'turn-undead':
    case 'use':
    case 'device':
      return missiles;
    case 'parley':
      return PHASE.parley;
    case 'charge':
    case 'advance':
    case 'aid':
      return PHASE.arrival;
    case 'grapple':
      return PHASE.grappling;
    case 'backstab':
    case 'stunt':
    case undefined:
      return melee;
    default:
      return PHASE.movement;
  }
}
