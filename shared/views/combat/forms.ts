import { idsOf } from '../../base/fields';
import type { Campaign } from '../../model/campaign/campaign';
import type { Combatant, Fight } from '../../model/combat/fight';
import { CONDITIONS, kindOf } from '../../model/powers/condition-kinds';
import { isStanding, standingMembers } from '../../rules/combat/combatants/combatants';
import { labelOf } from '../../rules/combat/combatants/labels';
import { canMerge, proposedSplit, type SplitWeapons } from '../../rules/combat/combatants/mobs';
import { numbersOf } from '../../rules/combat/combatants/numbers';
import { creatureOf } from '../../rules/combat/combatants/sheets';
import { likelyCondition, likelyDice } from '../../rules/combat/effects/likely-effect';
import { hasRising } from '../../rules/combat/powers/traits';
import type { FightView } from '../../rules/combat/rule-set';
import { isMidRound, nextTurn } from '../../rules/combat/turns/turn-order';
import { isDown, roster } from '../../rules/party/roster';
import { shownFigures } from '../party/figures';
import { conditionSentence, creatureSentences } from '../powers/sentences';
import { voiceOf } from '../speech';
import { spentPowers } from './powers-in-play';

export function shownRowDetails({ fight, rules }: FightView, combatant: Combatant) {
  const creature = creatureOf(combatant);
  return {
    powers: creature ? creatureSentences(creature, fight.library?.creatures, voiceOf(rules)) : [],
    spent: spentPowers(combatant),
    isMending: hasRising(combatant),
    figures: shownFigures(rules, numbersOf(combatant.sheet, rules)),
    label: labelOf(combatant),
    /** Null between rounds. */
    actsOn: isMidRound(fight) ? String(nextTurn(fight, combatant)?.step.count ?? '') : null,
    standing: standingMembers(combatant).length,
    isPresent: isStanding(combatant),
    mergesWith: fight.combatants.filter((other) => canMerge(combatant, other)),
  };
}

export function shownSplit(view: FightView, mob: Combatant, chosen: Partial<SplitWeapons>) {
  const options = numbersOf(mob.sheet, view.rules).attacks.map(({ id, name }) => ({ id, label: name }));
  return { ...proposedSplit(view, mob, chosen), standing: standingMembers(mob).length, options };
}

/** Creatures come in level with the farthest row. Anyone on the roster who is on their feet can step in. */
export function shownJoining(campaign: Campaign, fightId: string, { combatants }: Fight) {
  const able = campaign.fights[fightId]?.isPrepared ? [] : roster(campaign).filter((each) => !isDown(each));
  return {
    positionYards: Math.max(10, ...combatants.map(({ positionYards }) => positionYards)),
    bystanders: able.filter((each) => !combatants.some(({ id }) => id === each.id)),
  };
}

/** What an effect can be given, and what its name suggests. */
export function shownEffect({ fight, rules }: FightView, name: string, isSpell: boolean) {
  const [anyone] = fight.combatants;
  return {
    saves: anyone ? numbersOf(anyone.sheet, rules).saves : [],
    conditions: idsOf(CONDITIONS)
      .filter((kind) => !kindOf({ kind }).isMark && !kindOf({ kind }).isStance)
      .map((kind) => ({ id: kind, label: kindOf({ kind }).name, effect: conditionSentence({ kind }) }))
      .sort((a, b) => Number(a.id === 'other') - Number(b.id === 'other') || a.label.localeCompare(b.label)),
    likelyCondition: likelyCondition(name),
    likelyDice: likelyDice(name, isSpell),
  };
}
