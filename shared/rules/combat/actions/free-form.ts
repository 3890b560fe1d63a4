/** Actions that the referee names. The app keeps the turn, the list of spells and the dice; the result is theirs to apply. */

import { nonZero, sumOf } from '../../../base/dice/roll';
import { refuse } from '../../../base/refusal';
import { capitalised } from '../../../base/text/wording';
import type { Choice, Combatant } from '../../../model/combat/fight';
import { ABILITY_NAMES } from '../../../model/powers/vocabulary';
import { blowsOf } from '../attacks/aim';
import { findHits } from '../attacks/blows';
import { rollerOf, whoIs } from '../combatants/combatants';
import { abilityScoreOf, preparedFor, spendSpell } from '../combatants/sheets';
import { hasCondition } from '../effects/conditions';
import { rollSaves } from '../effects/saves';
import { spellAsUse } from '../powers/usables';
import type { Action, Blow, FightContext, FightView } from '../rule-set';
import { rangeObstacle } from './use';

export const castAction: Action = {
  id: 'cast',
  purpose: 'cast',
  label: 'Cast',
  key: 'z',
  explanation: 'Begin it before initiative. A caster who is hurt before it goes off loses it.',
  targets: null,
  castsSpell: true,
  obstacle(view, actor, choice) {
    if (actor.wasHurt) return 'was hurt this round';
    const spell = choice.spell ?? actor.spell;
    if (hasCondition(actor, 'silenced')) return 'is silenced';
    if (!spell) return null;
    if (spell.preparedId !== null && !preparedFor(actor, spell)) return `has no ${spell.name} left`;
    const use = spellAsUse(view, actor, spell);
    return use && rangeObstacle(view, actor, use, choice);
  },
  perform(context, actor, choice) {
    const spell = choice.spell ?? actor.spell;
    if (spell) spendSpell(actor, spell);
    context.log?.push({ type: 'happened', text: `${actor.name} cast ${spell?.name ?? 'a spell'}` });
  },
};

function stuntBlows(view: FightView, actor: Combatant, choice: Choice): Blow[] {
  return choice.stunt?.test === 'attack' ? blowsOf(view, actor, choice).slice(0, 1) : [];
}

function passesTest(context: FightContext, actor: Combatant, choice: Choice, test: string): boolean {
  if (test === 'attack') return findHits(context, stuntBlows(context, actor, choice), choice).length > 0;
  if (test.startsWith('save-')) {
    return (
      rollSaves(context, [{ combatant: actor, members: actor.members.slice(0, 1) }], test, {
        bonuses: nonZero('Referee', choice.bonus ?? 0),
      }).size > 0
    );
  }
  const ability = ABILITY_NAMES.find((name) => name === test) ?? refuse('There is no such test.');
  const parts = [abilityScoreOf(actor, ability), ...nonZero('Referee', choice.bonus ?? 0)];
  const purpose = `${capitalised(ability)} check`;
  const roll = context.dice.roll({
    kind: ability,
    purpose,
    roller: rollerOf(actor),
    dice: 'd20',
    note: `${sumOf(parts)} or less`,
  });
  const isPassed = roll.total <= sumOf(parts);
  const text = `${actor.name} ${isPassed ? 'passed' : 'failed'} a ${purpose}`;
  context.log?.push({ type: 'checked', text, rolls: [{ roll, isPassed }], workings: [{ label: 'At most', parts }] });
  return isPassed;
}

export const stuntAction: Action = {
  id: 'stunt',
  label: 'Stunt',
  key: 'y',
  explanation: 'An item, or anything else: name it, and settle it with a roll of your choice.',
  targets: 'foe',
  details: ['stunt', 'bonus'],
  blows: stuntBlows,
  obstacle: () => null,
  perform(context, actor, choice) {
    const { name, test } = choice.stunt ?? { name: '', test: 'none' };
    const what = name.trim() || 'a stunt';
    if (test === 'none') {
      context.log?.push({ type: 'acted', actor: whoIs(actor), text: `did: ${what}` });
      return;
    }
    const verb = passesTest(context, actor, choice, test) ? 'brought off' : 'failed at';
    context.log?.push({ type: 'happened', text: `${actor.name} ${verb}: ${what}` });
  },
};
