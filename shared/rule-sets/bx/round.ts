/** Retreats are declared before initiative, and slow weapons strike after everything else. */

import { type Modifier, nonZero } from '../../base/dice/roll';
import type { Combatant, Fight, Step } from '../../model/combat/fight';
import { inBand } from '../../model/party/abilities';
import { actorsThisRound, combatantById, turnOf } from '../../rules/combat/combatants/combatants';
import { attackOf } from '../../rules/combat/combatants/numbers';
import { characterOf } from '../../rules/combat/combatants/sheets';
import { setSpellAside } from '../../rules/combat/effects/harm';
import type { FightContext, FightView, InitiativeFactor, Rules, Schedule } from '../../rules/combat/rule-set';
import { hasFactor, individualInitiative, sideInitiative } from '../../rules/combat/turns/schedules';
import { inPhases, sidesInPhases } from '../basic/phases';
import { isHalfling, LESSER_MODIFIERS } from './numbers';
import { INDIVIDUAL_INITIATIVE } from './options';

const RETREAT: InitiativeFactor = {
  id: 'retreat',
  label: 'Retreating',
  effect: 'foes +2',
  isForOneRound: true,
  isPersonal: true,
};

export function isRetreating(fight: Fight, row: Combatant): boolean {
  return hasFactor(fight, row, RETREAT);
}

function declareRetreats(context: FightContext): void {
  const { fight, rules } = context;
  const flight = rules.set.actions.find(({ purpose }) => purpose === 'escape');
  for (const row of actorsThisRound(fight)) {
    if (!flight || !isRetreating(fight, row)) continue;
    row.declared = { actionId: flight.id, targetIds: [] };
    setSpellAside(context, row, 'retreating');
  }
}

function isSlow({ fight, rules }: FightView, row: Combatant): boolean {
  return !row.spell && !isRetreating(fight, row) && attackOf(row, rules).traits.includes('slow');
}

/** Among themselves, the slow keep the order of initiative. A side that alone can act waits for nobody. */
function partedByPace(view: FightView, steps: Step[]): { first: Step[]; last: Step[] } {
  const last: Step[] = [];
  if (new Set(actorsThisRound(view.fight).map(({ sideId }) => sideId)).size < 2) return { first: steps, last };
  const first = steps.flatMap((step): Step[] => {
    if (step.kind !== 'act') return [step];
    const slow = step.turns.filter(({ combatantId }) => isSlow(view, combatantById(view.fight, combatantId)));
    if (slow.length === 0) return [step];
    last.push({ kind: 'act', label: `${step.label}: slow weapons`, count: null, turns: slow }, { kind: 'settle' });
    const turns = step.turns.filter((turn) => !slow.includes(turn));
    return turns.length > 0 ? [{ ...step, turns }] : [];
  });
  return { first, last };
}

/** Whether the weapon in hand is slow, and a foe with a quicker one has still to act. */
export function mustWait(view: FightView, actor: Combatant): boolean {
  const { fight, rules } = view;
  if (!attackOf(actor, rules).traits.includes('slow')) return false;
  const isQuickerFoe = (row: Combatant): boolean => row.sideId !== actor.sideId && !isSlow(view, row);
  return fight.steps.some(
    (step) =>
      step.kind === 'act' &&
      step.count !== null &&
      step.turns.some(({ combatantId }) => isQuickerFoe(combatantById(fight, combatantId))),
  );
}

export function putLast({ steps }: Fight, actor: Combatant): void {
  steps.splice(-1, 0, { kind: 'act', label: 'Slow weapons', count: null, turns: [turnOf(actor)] }, { kind: 'settle' });
}

function quickness({ rules }: FightView, row: Combatant): Modifier[] {
  const character = characterOf(row);
  if (!character) return [];
  const { dexterity } = character.abilities;
  return [
    ...nonZero(`Dexterity ${dexterity}`, inBand(LESSER_MODIFIERS, dexterity)),
    ...nonZero('Halfling', isHalfling(character, rules) ? 1 : 0),
  ];
}

const bySide = sideInitiative('d6');
const byRow = individualInitiative('d6', quickness, 'highest');

const isBySide = ({ options }: Rules): boolean => !options[INDIVIDUAL_INITIATIVE.id];
const chosen = (rules: Rules): Schedule => (isBySide(rules) ? bySide : byRow);

export const schedule: Schedule = {
  ...sidesInPhases,
  factors: [RETREAT],
  isBySide,
  openRound(context) {
    declareRetreats(context);
    const { first, last } = partedByPace(context, chosen(context.rules).openRound(context));
    return [...(isBySide(context.rules) ? inPhases(first) : first), ...last];
  },
  placeLatecomer: (context, row) => chosen(context.rules).placeLatecomer?.(context, row),
};
