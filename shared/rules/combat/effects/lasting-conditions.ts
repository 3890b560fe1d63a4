/** A fight counts a condition in rounds, and the roster on the campaign's clock. These turn one into the other. */

import type { Combatant, Condition, Fight } from '../../../model/combat/fight';
import type { FightRecord } from '../../../model/combat/fight-record';
import { type ConditionId, kindOf } from '../../../model/powers/condition-kinds';
import type { LastingCondition } from '../../../model/powers/effect';
import { setConditions } from './conditions';

/** The rest belong to the fight in which they were given. */
export const LASTING_KINDS: readonly ConditionId[] = [
  'poisoned',
  'diseased',
  'paralysed',
  'held',
  'petrified',
  'asleep',
  'charmed',
  'blinded',
  'weakened',
  'too-weak',
  'cursed',
  'slowed',
  'blessed',
  'hasted',
  'invisible',
  'enchanted',
];

/** The campaign's clock stands at `minute` as this round ends. */
export interface FightClock {
  minute: number;
  round: number;
  roundSeconds: number;
  /** No fight is going on for a condition to end with, so all are kept but a loss of footing. */
  isOutsideFight?: boolean;
}

/** Without a clock, it lasts the whole fight. */
export function inRounds({ endsAt, savesAt, ...parts }: LastingCondition, clock?: FightClock): Condition {
  if (endsAt === null || !clock) return { ...parts, lastRound: null };
  const seconds = Math.round((endsAt - clock.minute) * 60);
  return { ...parts, lastRound: clock.round + Math.ceil(seconds / clock.roundSeconds) };
}

function rosterConditions({ sheet }: Combatant): readonly LastingCondition[] {
  return (sheet.kind === 'character' && sheet.character.conditions) || [];
}

/** The roster is the truth, since time may have passed beside a paused fight. */
export function retime(row: Combatant, clock: FightClock): void {
  const known = rosterConditions(row);
  if (known.length === 0) return;
  const timed = row.conditions.map((condition) => {
    const lasting = known.find(({ name }) => name === condition.name);
    return lasting ? { ...condition, lastRound: inRounds(lasting, clock).lastRound } : condition;
  });
  setConditions(row, timed);
}

/** Takes time that passed beside a fight off the conditions that the roster does not keep. A sequel waits for the round's end. */
export function ageConditions({ combatants, round, steps }: Fight, minutes: number, roundSeconds: number): void {
  const rounds = Math.floor((minutes * 60) / roundSeconds);
  if (rounds <= 0) return;
  const nextToEnd = steps[0]?.kind === 'round-start' ? round + 1 : round;
  for (const row of combatants) {
    const aged = row.conditions.flatMap((condition) => {
      if (condition.lastRound === null || rosterConditions(row).some(({ name }) => name === condition.name))
        return condition;
      const lastRound = condition.lastRound - rounds;
      return lastRound >= nextToEnd || condition.endsIn
        ? { ...condition, lastRound: Math.max(nextToEnd, lastRound) }
        : [];
    });
    setConditions(row, aged);
  }
}

/** A kept fight, with the time that its conditions have left at this minute. */
export function fightAt({ state, roundsClocked, playedAt }: FightRecord, minute: number, roundSeconds: number): Fight {
  const combatants = state.combatants.map((row) => ({ ...row }));
  const fight = { ...state, combatants };
  if (state.outcome) return fight;
  ageConditions(fight, minute - (playedAt ?? minute), roundSeconds);
  for (const row of combatants) retime(row, { minute, round: roundsClocked, roundSeconds });
  return fight;
}

/** Gives a row what the roster now has, in place of what its sheet last knew of. */
export function takeConditions(row: Combatant, now: readonly LastingCondition[], clock: FightClock): void {
  const known = rosterConditions(row);
  if (JSON.stringify(known) === JSON.stringify(now)) return;
  const names = new Set([...known, ...now].map(({ name }) => name));
  setConditions(row, [
    ...row.conditions.filter(({ name }) => !names.has(name)),
    ...now.map((each) => inRounds(each, clock)),
  ]);
}

function outlastsFight({ kind, spellLevel, strike }: Condition, { isOutsideFight }: FightClock): boolean {
  if (isOutsideFight) return kind !== 'prone' && kind !== 'off-balance' && !kindOf({ kind }).isMark;
  // A night's sleep and a creature's grip end with the fight.
  if (strike || (kind === 'asleep' && spellLevel === undefined)) return false;
  return LASTING_KINDS.some((each) => each === kind);
}

/** What the roster should have of a row's conditions. */
export function lastingConditions(row: Combatant, clock: FightClock): LastingCondition[] {
  return row.conditions.flatMap((condition) => {
    const known = rosterConditions(row).find(({ name }) => name === condition.name);
    if (!known && !outlastsFight(condition, clock)) return [];
    const { lastRound, attackId, carriedId, sourceId, sourceMemberId, strike, ...parts } = condition;
    if (known && inRounds(known, clock).lastRound === lastRound) return { ...known, ...parts };
    const endsAt =
      lastRound === null ? null : clock.minute + (Math.max(0, lastRound - clock.round) * clock.roundSeconds) / 60;
    return { ...parts, endsAt };
  });
}
