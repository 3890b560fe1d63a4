import { counted, listed } from '../../base/text/wording';
import type { Campaign } from '../../model/campaign/campaign';
import type { Choice, Fight } from '../../model/combat/fight';
import type { FightRecord } from '../../model/combat/fight-record';
import { choiceToRules } from '../../rule-sets/registry';
import { currentStep, isStanding, isSurpriseRound, standingMembers } from '../../rules/combat/combatants/combatants';
import { abreastIn } from '../../rules/combat/combatants/frontage';
import { losesTurns } from '../../rules/combat/effects/conditions';
import { fightAt } from '../../rules/combat/effects/lasting-conditions';
import { freeBlowsAt } from '../../rules/combat/morale/flight';
import { waverers } from '../../rules/combat/morale/morale';
import { stockLibrary } from '../../rules/combat/powers/usables';
import type { FightView } from '../../rules/combat/rule-set';
import { canBeTakenUp } from '../../rules/combat/turns/rounds';
import { nextTurn } from '../../rules/combat/turns/turn-order';
import { sharesTargets } from './casting';
import { refereesChoice } from './turn';

export interface TrackedFight extends FightView {
  fightId: string;
}

/** Time may have passed, or a spell changed, since its last command. */
export function trackedFight(record: FightRecord, campaign: Campaign): TrackedFight {
  const rules = choiceToRules(record.state.rules);
  const fight = fightAt(record, campaign.minute, rules.set.roundSeconds);
  stockLibrary(fight, campaign);
  return { fightId: record.id, fight, rules };
}

/** The turn on screen: that of whoever the referee has picked, if they have one to take, or else the next. */
export function turnInHand(view: FightView, pickedId: string | null, changes: Partial<Choice>) {
  const { fight } = view;
  const picked = fight.combatants.find((each) => each.id === pickedId && nextTurn(fight, each));
  const actor = picked ?? fight.combatants.find(({ id }) => id === currentStep(fight)?.turns[0]?.combatantId);
  return actor ? { actor, choice: refereesChoice(view, actor, changes) } : null;
}

/** Targets and rulings belong to the spell or power that they were chosen for: a foe is not to be cured by mistake. */
export function changedTurn(
  { rules }: FightView,
  choice: Choice,
  earlier: Partial<Choice>,
  changes: Partial<Choice>,
): Partial<Choice> {
  const { actionId = choice.actionId, spell, useId } = changes;
  const isNew = spell || useId || !sharesTargets(rules, actionId, choice.actionId);
  const { targetIds: _ids, targetCounts: _counts, memberNumber: _number, ignoresDefences: _ignores, ...kept } = earlier;
  return { ...(isNew ? kept : earlier), ...changes };
}

/** Changes with every turn that is taken. A declaration writes nothing in the log, but leaves one fewer to come. */
export function momentOf({ log, state }: FightRecord): string {
  const step = currentStep(state);
  return `${log.events.length}/${step?.kind}/${step?.turns.length}`;
}

function stageOf({ state, isPrepared }: FightRecord): string {
  if (state.outcome) return 'Over';
  if (isPrepared) return 'Prepared';
  return state.round === 0 ? 'Not begun' : `Round ${state.round}${isSurpriseRound(state) ? ', surprise' : ''}`;
}

export function shownHead(view: FightView, record: FightRecord, actorId: string | undefined) {
  const { fight } = view;
  const mobs = fight.combatants.filter((each) => standingMembers(each).length > 1);
  return {
    stage: stageOf(record),
    mobToSplit: mobs.find(({ id }) => id === actorId) ?? mobs[0],
    waveringSides:
      fight.outcome || record.isPrepared ? [] : fight.sides.filter((side) => waverers(view, side).length > 0),
    canBeTakenUp: canBeTakenUp(fight),
  };
}

/** Empty once the fight has begun. */
export function surpriseWarning(fight: Fight): string {
  const sides = fight.round === 0 && isSurpriseRound(fight) ? fight.sides.filter(({ isSurprised }) => isSurprised) : [];
  return sides.length > 0 ? `${listed(sides.map(({ name }) => name))} will be surprised.` : '';
}

/** It says what running will cost, since all the free attacks are rolled at once. */
export function runningLabel(view: FightView, sideId: string, label: string): string {
  const runners = view.fight.combatants.filter(
    (each) => each.sideId === sideId && isStanding(each) && !losesTurns(each),
  );
  const blows = freeBlowsAt(view, runners).length;
  return blows > 0 ? `${label} (${counted(blows, 'free attack')})` : label;
}

/** What the width of a fight in a site comes to. */
export function abreastText({ fight, rules }: FightView): string {
  const widthFeet = fight.inside?.widthFeet;
  return widthFeet ? `${abreastIn(rules, widthFeet)} abreast` : 'all can strike';
}
