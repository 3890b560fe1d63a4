/** Putting turns on the timeline, and what it takes to attack with each weapon. */

import type { Combatant, Fight, Turn, TurnStep } from '../../model/combat/fight';
import { attacksInRound } from '../../rules/combat/actions/attack';
import { currentStep, hasTurns } from '../../rules/combat/combatants/combatants';
import type { Attack } from '../../rules/combat/combatants/derived-numbers';
import { numberIn } from '../../rules/combat/house-rules/rule-table';
import type { Rules } from '../../rules/combat/rule-set';
import { MISSILE_SEGMENTS, SEGMENTS, TIMING } from './numbers';

export function segmentNow(fight: Fight): number {
  return currentStep(fight)?.count ?? 1;
}

function segmentStep(count: number, turn: Turn): TurnStep {
  const label = count > SEGMENTS ? `A later round, segment ${((count - 1) % SEGMENTS) + 1}` : `Segment ${count}`;
  return { kind: 'act', label, count, turns: [turn] };
}

/** A turn that is carried over is counted from the start of the next round. */
export function placeOnSegment(fight: Fight, turn: Turn, segment: number): void {
  const isCarried = segment > SEGMENTS;
  const count = isCarried ? segment - SEGMENTS : segment;
  const steps = isCarried ? fight.carriedOver : fight.steps;
  const found = steps.findIndex((step) => step.kind === 'round-end' || (hasTurns(step) && (step.count ?? 0) >= count));
  const index = found === -1 ? steps.length : found;
  const step = steps[index];
  if (step?.kind === 'act' && step.count === count) step.turns.push(turn);
  else if (isCarried) fight.carriedOver.splice(index, 0, segmentStep(count, turn));
  else fight.steps.splice(index, 0, segmentStep(count, turn), { kind: 'settle' });
}

function turnSteps({ steps, carriedOver }: Fight): TurnStep[] {
  return [...steps.filter(hasTurns), ...carriedOver];
}

export function dropTurns(fight: Fight, { id }: Combatant, isDropped: (turn: Turn) => boolean): void {
  for (const step of turnSteps(fight))
    step.turns = step.turns.filter((turn) => turn.combatantId !== id || !isDropped(turn));
}

/** A volley of more strikes than the table has segments for is loosed all at once. */
function isVolleySpread({ strikes }: Attack): boolean {
  return strikes.length > 1 && strikes.length <= MISSILE_SEGMENTS.length;
}

/** Whole shots a round, which is 0 for a weapon that takes a round to reload. */
function rateOfFire(attack: Attack): number {
  if (attack.reloadActions > 0) return 0;
  return isVolleySpread(attack) ? attack.strikes.length : Math.floor(attack.attacksInTwoRounds / 2);
}

export function readyingSegments(rules: Rules, attack: Attack): number {
  const rate = rateOfFire(attack);
  return rate < 1 ? SEGMENTS : Math.max(1, numberIn(rules, TIMING, 'readying') - rate);
}

/** A delay puts every shot back. The first may then carry over, and any other that would is lost. */
export function shotSegments(attack: Attack, delay: number): number[] {
  const fixed = MISSILE_SEGMENTS[Math.min(rateOfFire(attack), MISSILE_SEGMENTS.length) - 1] ?? [1];
  return fixed.map((segment) => segment + delay).filter((segment, index) => index === 0 || segment <= SEGMENTS);
}

/** Which strike each of the round's turns is for; null where a turn is for all of them. */
export function strikesInRound(attack: Attack, round: number): (number | null)[] {
  if (attack.rangeYards) return shotSegments(attack, 0).map((_, index) => (isVolleySpread(attack) ? index : null));
  if (attack.strikes.length > 1 && !attack.traits.includes('two-weapons')) return [...attack.strikes.keys()];
  const extras = attacksInRound(attack, round) - 1;
  return attack.strikes.length > 1 ? [0, 1, ...Array(extras).fill(0)] : Array(extras + 1).fill(null);
}

/** A turn on each segment, in order and no two together. The first is the round's action, unless `kind` says not. */
export function placeAttacks(
  fight: Fight,
  row: Combatant,
  attack: Attack,
  segments: readonly number[],
  kind: Turn['kind'] = 'action',
): void {
  // One turn for the round, as for a breath weapon, is good for a whole routine.
  const isWhole = segments.length === 1 && kind === 'action' && !attack.rangeYards;
  const strikes = isWhole ? [] : strikesInRound(attack, fight.round);
  const isTaken = (segment: number): boolean =>
    fight.steps.some(
      (step) =>
        hasTurns(step) && step.count === segment && step.turns.some(({ combatantId }) => combatantId === row.id),
    );
  const inOrder = segments.length > 1 ? segments.toSorted((a, b) => a - b) : segments;
  let earliest = 1;
  for (const [index, wanted] of inOrder.entries()) {
    let segment = Math.max(wanted, earliest);
    while (isTaken(segment)) segment += 1;
    const turn: Turn = { combatantId: row.id, kind: index === 0 ? kind : 'extra-attack', attackId: attack.id };
    const strikeIndex = strikes[index] ?? null;
    placeOnSegment(fight, strikeIndex === null ? turn : { ...turn, strikeIndex }, segment);
    earliest = segment + 1;
  }
}
