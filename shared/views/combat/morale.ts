import { chanceBetween, diceOdds } from '../../base/dice/odds';
import { parseDice } from '../../base/dice/parse-dice';
import { type Modifier, sumOf } from '../../base/dice/roll';
import { listed, midSentence, minus, percent } from '../../base/text/wording';
import type { Combatant, Side } from '../../model/combat/fight';
import { pursuersToCheck } from '../../rules/chase/morale';
import type { ChaseState } from '../../rules/chase/runners';
import { isStanding } from '../../rules/combat/combatants/combatants';
import { creatureOf } from '../../rules/combat/combatants/sheets';
import { hasCondition, isHelpless } from '../../rules/combat/effects/conditions';
import { moraleCauseText, moraleDue, moraleRating, proposedMorale, waverers } from '../../rules/combat/morale/morale';
import type { FightView } from '../../rules/combat/rule-set';
import { masterOfTheField } from '../../rules/combat/turns/rounds';

/** "Holds on 7 or less on 2d10 (21%)", with a figure for each different rating on the side. */
function holdsText(view: FightView, side: Side, modifiers: readonly Modifier[]): string {
  const { dice } = view.rules.set.morale;
  const rows = waverers(view, side).map((row) => ({
    name: creatureOf(row)?.plural ?? row.name,
    rating: sumOf(moraleRating(view, row, modifiers)),
  }));
  const ratings = [...new Set(rows.map(({ rating }) => rating))];
  const odds = diceOdds(parseDice(dice));
  const each = ratings.map((rating) => {
    const names = new Set(rows.filter((row) => row.rating === rating).map(({ name }) => name));
    const who = ratings.length > 1 ? ` for ${[...names].join(', ')}` : '';
    return `${minus(rating)} or less (${percent(chanceBetween(odds, 0, rating))})${who}`;
  });
  return `Holds on ${listed(each)}${each.length > 1 ? ',' : ''} on ${dice}.`;
}

/** The modifiers on offer, each as proposed unless the referee has switched it. */
export function shownMoraleCheck(view: FightView, side: Side, switched: Record<string, boolean>) {
  const offered = view.rules.set.morale
    .modifiers(view.fight, side)
    .map((each) => ({ ...each, isOn: switched[each.label] ?? each.isProposed }));
  const modifiers = offered.filter(({ isOn }) => isOn).map(({ label, value }) => ({ label, value }));
  return { offered, modifiers, holds: holdsText(view, side, modifiers) };
}

export function chaseReminder(state: ChaseState): { question: string; holds: string } | null {
  const [side] = pursuersToCheck(state);
  if (!side) return null;
  return {
    question: `${side.name}: ${state.chase.roundsRun === 0 ? 'give chase?' : 'keep up the chase?'}`,
    holds: holdsText(state, side, proposedMorale(state, side)),
  };
}

type Reminder = { text: string } & (
  | { kind: 'victory'; winner: string }
  | { kind: 'broken'; combatantIds: string[] }
  | { kind: 'check'; sideId: string; modifiers: Modifier[]; holds: string }
);

const namesOf = (rows: readonly Combatant[]): string => listed(rows.map(({ name }) => name));

/** One at a time, the most pressing first. */
export function moraleReminder(view: FightView): Reminder | null {
  const { fight } = view;
  const standing = fight.outcome ? [] : fight.combatants.filter(isStanding);
  const master = fight.outcome ? null : masterOfTheField(fight);
  if (master) {
    const helpless = standing.filter(({ sideId }) => sideId !== master.id);
    const winner = midSentence(master.name);
    // Those who are cut down in their own turn do not end the fight by falling, since they may yet strike.
    const text =
      helpless.length > 0 ? `${namesOf(helpless)} cannot fight back.` : `Nobody is left standing against ${winner}.`;
    return { kind: 'victory', text, winner };
  }
  const broken = standing.filter((each) => hasCondition(each, 'broken') && !isHelpless(each));
  if (broken.length > 0) {
    return { kind: 'broken', text: `${namesOf(broken)}: morale has broken.`, combatantIds: broken.map(({ id }) => id) };
  }
  const side = fight.sides.find((each) => moraleDue(view, each).length > 0);
  if (!side) return null;
  const modifiers = proposedMorale(view, side);
  const text = `${side.name}: ${moraleDue(view, side).map(moraleCauseText).join(', ').toLowerCase()}.`;
  return { kind: 'check', text, sideId: side.id, modifiers, holds: holdsText(view, side, modifiers) };
}
