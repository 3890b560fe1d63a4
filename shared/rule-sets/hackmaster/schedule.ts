import { joined, type Modifier, nonZero, type Roll, sumOf } from '../../base/dice/roll';
import type { Combatant, Fight, Step, Turn, TurnStep } from '../../model/combat/fight';
import { attacksInRound } from '../../rules/combat/actions/attack';
import {
  actorsThisRound,
  currentStep,
  hasTurns,
  isInFight,
  rollerOf,
  turnOf,
} from '../../rules/combat/combatants/combatants';
import type { Attack } from '../../rules/combat/combatants/derived-numbers';
import { attackOf } from '../../rules/combat/combatants/numbers';
import { losesTurns } from '../../rules/combat/effects/conditions';
import { numberIn } from '../../rules/combat/house-rules/rule-table';
import { fixedPlace, initiativeOfPowers } from '../../rules/combat/powers/initiative';
import type { FightContext, FightView, Rules, Schedule } from '../../rules/combat/rule-set';
import { hasFactor } from '../../rules/combat/turns/schedules';
import { MISSILE_SEGMENTS, SEGMENTS, TIMING } from './numbers';
import { FACTORS, initiativeModifiers, READYING, SEARCHING, UNREADIED_SPELL, usesWeapon } from './situations';

// Putting turns on the timeline, and what it takes to attack with each weapon.

export function segmentNow(fight: Fight): number {
  return currentStep(fight)?.count ?? 1;
}

function segmentStep(count: number, turn: Turn): TurnStep {
  const label = count > SEGMENTS ? `A later round, segment ${((count - 1) % SEGMENTS) + 1}` : `Segment ${count}`;
  return { kind: 'act', label, count, turns: [turn] };
}

/** A turn that is carried over is counted from the start of the next round. */
function placeOnSegment(fight: Fight, turn: Turn, segment: number): void {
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

/** Ties that outlast this many rerolls, as those of a routine of more than ten strikes must, take the next free segment. */
const MOST_REROLLS = 10;

const SEGMENT_ZERO: Roll = { dice: '0', total: 0, isTyped: false };

interface Die {
  row: Combatant;
  roll: Roll;
}

function isShooting(view: FightView, row: Combatant): boolean {
  return usesWeapon(view, row) && attackOf(row, view.rules).rangeYards !== null;
}

function hasReadiedSpell({ fight }: FightView, row: Combatant): boolean {
  return row.spell !== null && !hasFactor(fight, row, UNREADIED_SPELL);
}

function diceCount(view: FightView, row: Combatant): number {
  if (isShooting(view, row) || hasReadiedSpell(view, row)) return 0;
  return usesWeapon(view, row) ? strikesInRound(attackOf(row, view.rules), view.fight.round).length : 1;
}

/** A d10 for each attack, with ties between one row's attacks rolled again. */
function rollInitiative(context: FightContext, rows: readonly Combatant[]): Die[] {
  const kept: Die[] = [];
  let due: Combatant[] = [];
  for (const row of rows) for (let left = diceCount(context, row); left > 0; left--) due.push(row);
  for (let pass = 0; due.length > 0; pass++) {
    const purpose = pass === 0 ? 'Initiative' : 'Initiative again, for a tie';
    const rolled = context.dice.rollEach(due, (row) => ({
      kind: 'initiative',
      purpose,
      roller: rollerOf(row),
      dice: 'd10',
    }));
    due = [];
    for (const [row, roll] of rolled) {
      const isTied = kept.some((die) => die.row === row && die.roll.total === roll.total);
      if (isTied && pass < MOST_REROLLS) due.push(row);
      else kept.push({ row, roll });
    }
  }
  return kept;
}

/** Shots that would come before one carried over, or before the shooter joined, are lost. */
function placeShots({ fight, rules }: FightContext, row: Combatant, searching: number, earliest: number): void {
  const attack = attackOf(row, rules);
  const delay = searching + (hasFactor(fight, row, READYING) ? readyingSegments(rules, attack) : 0);
  const carriedTo = fight.steps.findLast(
    (step) => 'turns' in step && step.turns.some(({ combatantId }) => combatantId === row.id),
  );
  const from = carriedTo && 'count' in carriedTo ? (carriedTo.count ?? 0) + 1 : earliest;
  const segments = shotSegments(attack, delay).filter((segment) => segment >= from);
  placeAttacks(fight, row, attack, segments);
}

function placeRows(context: FightContext, rows: readonly Combatant[], earliest: number): void {
  const { fight, rules, dice, log } = context;
  const rolled = rollInitiative(context, rows);
  const searches = new Map(
    dice.rollEach(
      rows.filter((row) => hasFactor(fight, row, SEARCHING)),
      (row) => ({ kind: 'searching', purpose: 'Searching', roller: rollerOf(row), dice: 'd4', note: 'segments' }),
    ),
  );
  const logged: { name: string; roll: Roll; modifiers: Modifier[] }[] = [];
  for (const row of rows) {
    const searching = nonZero('Searching', searches.get(row)?.total ?? 0);
    if (isShooting(context, row)) {
      placeShots(context, row, sumOf(searching), earliest);
      continue;
    }
    const isReadied = hasReadiedSpell(context, row);
    const rolls = isReadied ? [SEGMENT_ZERO] : rolled.filter((die) => die.row === row).map(({ roll }) => roll);
    const own = isReadied ? nonZero('Casting time', row.spell?.castingTime ?? 0) : initiativeModifiers(context, row);
    const modifiers = joined(joined(own, searching), initiativeOfPowers(context, row, 'lowest'));
    const goes = row.spell ? undefined : fixedPlace(row)?.goes;
    const fixed = (index: number): number => (goes === 'first' ? 1 + index : SEGMENTS - index);
    const segments = rolls.map(({ total }, index) =>
      Math.max(earliest, goes ? fixed(index) : total + sumOf(modifiers)),
    );
    if (row.spell) placeOnSegment(fight, turnOf(row), segments[0] ?? earliest);
    else placeAttacks(fight, row, attackOf(row, rules), segments);
    if (log) logged.push(...rolls.map((roll) => ({ name: row.name, roll, modifiers })));
  }
  if (logged.length > 0) log?.push({ type: 'initiative-rolled', rolls: logged });
}

/** A blow is given up with its weapon, or for a spell. A spell's turn, which names no weapon, goes with the spell. */
function isStillMeant({ fight }: FightView, { combatantId, attackId }: Turn): boolean {
  const row = fight.combatants.find(({ id }) => id === combatantId);
  if (!row || !isInFight(row)) return false;
  return attackId === undefined ? row.spell !== null : row.spell === null && attackId === row.attackId;
}

function openRound(context: FightContext): Step[] {
  const { fight } = context;
  const carried = fight.carriedOver;
  const stillCasting = new Set<string>();
  fight.steps = [];
  fight.carriedOver = [];
  for (const { count, turns } of carried) {
    for (const turn of turns.filter((each) => isStillMeant(context, each))) {
      placeOnSegment(fight, { ...turn, isCarried: true }, count ?? 1);
      if (turn.attackId === undefined) stillCasting.add(turn.combatantId);
    }
  }
  // Someone who cannot act rolls nothing, and so has nothing to carry over on waking.
  const rows = actorsThisRound(fight).filter((row) => !stillCasting.has(row.id) && !losesTurns(row));
  placeRows(context, rows, 1);
  return fight.steps;
}

/** With no turn left this round, it is the first of those carried over that the referee means. */
function moveTurn(fight: Fight, turn: Turn, count: number): void {
  const isOwn = ({ combatantId }: Turn): boolean => combatantId === turn.combatantId;
  const step = turn.attackId === undefined ? fight.carriedOver.find(({ turns }) => turns.some(isOwn)) : undefined;
  const carried = step?.turns.splice(step.turns.findIndex(isOwn), 1)[0];
  const row = fight.combatants.find(({ id }) => id === turn.combatantId);
  const fresh = row && !row.spell ? { attackId: row.attackId, ...turn } : turn;
  placeOnSegment(fight, carried ?? fresh, Math.max(count, segmentNow(fight)));
}

export const schedule: Schedule = {
  factors: FACTORS,
  slots: Array.from({ length: SEGMENTS }, (_, index) => ({ count: index + 1, label: String(index + 1) })),
  placesEveryAttack: true,
  openRound,
  moveTurn,
  placeLatecomer(context, row) {
    const { fight } = context;
    const isWaiting = fight.carriedOver.some(({ turns }) => turns.some(({ combatantId }) => combatantId === row.id));
    if (!isWaiting) placeRows(context, [row], segmentNow(fight));
  },
};
