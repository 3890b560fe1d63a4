import { mapPacked } from '../../base/dice/map-packed';
import { sumOf } from '../../base/dice/roll';
import { refuse } from '../../base/refusal';
import { type Combatant, type Fight, PARTY_SIDE, type Side, type Step, type Turn } from '../../model/combat/fight';
import { actorsThisRound, currentStep, turnOf } from '../../rules/combat/combatants/combatants';
import { fixedPlace, initiativeOfPowers } from '../../rules/combat/powers/initiative';
import type { FightContext, InitiativeFactor, Schedule } from '../../rules/combat/rule-set';
import { hasFactor } from '../../rules/combat/turns/schedules';
import { nextTurn, placeTurn } from '../../rules/combat/turns/turn-order';
import { beginMovement, dropIdleAttacks, finishMovement } from './movement';
import { PHASE, PHASES, phaseOf, phaseSteps } from './phases';

const HASTED: InitiativeFactor = { id: 'hasted', label: 'Hasted', effect: 'wins', condition: 'hasted' };
const SLOWED: InitiativeFactor = { id: 'slowed', label: 'Slowed', effect: 'loses', condition: 'slowed' };

/** More than a d6 can make up. */
const UNBEATABLE = 10;

/** A row with an edge of its own goes apart from its side, on the side's roll. */
function edgeOf(context: FightContext, row: Combatant): number {
  const goes = fixedPlace(row)?.goes;
  if (goes) return (goes === 'first' ? 10 : -10) * UNBEATABLE;
  return sumOf(initiativeOfPowers(context, row, 'highest'));
}

/** The actors in groups, the winners first. Sides that tie share a group. */
function rankSides(context: FightContext, actors: readonly Combatant[]): Combatant[][] {
  const { fight, dice, log } = context;
  const rowsOn = ({ id }: Side): Combatant[] => actors.filter(({ sideId }) => sideId === id);
  const sides = fight.sides
    .filter(({ id }) => actors.some(({ sideId }) => sideId === id))
    .map((side) => {
      const rows = rowsOn(side);
      const has = (factor: InitiativeFactor): number => Number(rows.every((row) => hasFactor(fight, row, factor)));
      return { side, rows, score: UNBEATABLE * (has(HASTED) - has(SLOWED)) };
    });
  const rivals = sides.filter((each) => sides.some((other) => other !== each && other.score === each.score));
  for (const { side, score } of sides.filter((each) => each.score !== 0 && !rivals.includes(each))) {
    const result = score > 0 ? 'hasted, and won' : 'slowed, and lost';
    log?.push({ type: 'happened', text: `${side.name}: ${result} the initiative without a roll` });
  }

  const rolled = dice.rollEach(rivals, ({ side: { id, name } }) => ({
    kind: 'initiative',
    purpose: 'Initiative',
    roller: { id, name, isPlayer: id === PARTY_SIDE },
    dice: 'd6',
  }));
  for (const [rival, roll] of rolled) rival.score += roll.total;
  if (rolled.length > 0) {
    log?.push({
      type: 'initiative-rolled',
      rolls: rolled.map(([{ side }, roll]) => ({ name: side.name, roll, modifiers: [] })),
    });
  }

  const ranks: Combatant[][] = [];
  let last: number | undefined;
  const scored = sides.flatMap(({ rows, score }) => rows.map((row) => ({ row, score: score + edgeOf(context, row) })));
  for (const { row, score } of scored.sort((a, b) => b.score - a.score)) {
    if (score === last) ranks.at(-1)?.push(row);
    else ranks.push([row]);
    last = score;
  }
  return ranks;
}

/** The referee declares for the foes before hearing the players. */
function openRound({ fight }: FightContext): Step[] {
  const isParty = ({ sideId }: Combatant): number => Number(sideId === PARTY_SIDE);
  const foesFirst = actorsThisRound(fight).sort((a, b) => isParty(a) - isParty(b));
  const turns = mapPacked(foesFirst, turnOf);
  return [{ kind: 'declare', label: 'Declarations', count: null, turns }, { kind: 'order' }];
}

/** A declared spell is being cast from now on, and so can be spoilt. */
function beginSpell(actor: Combatant): void {
  const { declared } = actor;
  if (declared) actor.spell = declared.actionId === 'cast' ? (declared.spell ?? actor.spell) : null;
}

interface Place {
  phase: number;
  /** Within the phase, the lowest goes first. */
  order: number;
  turn: Turn;
}

function placeOf(context: FightContext, actor: Combatant, rank: number): Place {
  const phase = phaseOf(context, actor, rank === 0);
  const isTogether = phase === PHASE.movement || phase === PHASE.arrival;
  const castingTime = phase === PHASE.remaining ? (actor.spell?.castingTime ?? 0) : 0;
  return { phase, order: isTogether ? 0 : castingTime * context.fight.combatants.length + rank, turn: turnOf(actor) };
}

const AUTOMATIC_BEFORE: Record<number, string> = {
  [PHASE.movement]: 'begin-movement',
  [PHASE.arrival]: 'finish-movement',
  [PHASE.remaining]: 'drop-idle-attacks',
};

function orderRound(context: FightContext): Step[] {
  const { fight } = context;
  // The referee may have put someone in a phase already.
  const actors = actorsThisRound(fight).filter((actor) => !nextTurn(fight, actor));
  for (const actor of actors) beginSpell(actor);
  const places: Place[] = [];
  for (const [rank, rows] of rankSides(context, actors).entries())
    for (const row of rows) places.push(placeOf(context, row, rank));
  const steps: Step[] = [];
  for (const { count } of PHASES) {
    const id = AUTOMATIC_BEFORE[count];
    if (id) steps.push({ kind: 'automatic', id });
    const here = places.filter(({ phase }) => phase === count);
    if (here.length === 0) continue;
    for (const order of [...new Set(here.map((place) => place.order))].sort((a, b) => a - b)) {
      const turns = mapPacked(
        here.filter((place) => place.order === order),
        ({ turn }) => turn,
      );
      steps.push(...phaseSteps(count, turns));
    }
  }
  return steps;
}

function moveTurn(fight: Fight, turn: Turn, count: number): void {
  const phase = PHASES.find((each) => each.count === count) ?? refuse(`Choose a phase from 1 to ${PHASES.length}.`);
  placeTurn(fight, turn, count);
  for (const step of fight.steps) {
    if (step.kind === 'act' && step.turns.length === 1 && step.turns[0] === turn) step.label = phase.label;
  }
}

/** Once the declarations are over, a latecomer makes none, and acts with the losers' melee. */
function placeLatecomer({ fight }: FightContext, combatant: Combatant): void {
  const step = currentStep(fight);
  combatant.declared = null;
  if (step?.kind === 'declare') step.turns.push(turnOf(combatant));
  else moveTurn(fight, turnOf(combatant), PHASE.losersMelee);
}

export const schedule: Schedule = {
  factors: [HASTED, SLOWED],
  isBySide: () => true,
  slots: PHASES,
  extraAttackCount: PHASE.remaining,
  automatic: {
    'begin-movement': beginMovement,
    'finish-movement': finishMovement,
    'drop-idle-attacks': dropIdleAttacks,
  },
  openRound,
  orderRound,
  moveTurn,
  placeLatecomer,
};
