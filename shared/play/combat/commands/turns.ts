import { z } from 'zod';
import { modifierSchema } from '../../../base/dice/roll';
import { idSchema } from '../../../base/fields';
import { recordOf, refuse } from '../../../base/refusal';
import { choiceSchema, type Fight, spellSchema } from '../../../model/combat/fight';
import { takeFreeMove } from '../../../rules/combat/actions/move';
import { combatantById, currentStep, isStanding, sideById } from '../../../rules/combat/combatants/combatants';
import { attackOf } from '../../../rules/combat/combatants/numbers';
import { creatureOf } from '../../../rules/combat/combatants/sheets';
import { isHelpless, removeCondition } from '../../../rules/combat/effects/conditions';
import { applyEffect, effectSchema } from '../../../rules/combat/effects/effects';
import { flee, rally, surrender } from '../../../rules/combat/morale/flight';
import { checkMorale, waiveMorale } from '../../../rules/combat/morale/morale';
import type { FightContext } from '../../../rules/combat/rule-set';
import { advance, beginRound, endIfDecided, takeTurn } from '../../../rules/combat/turns/rounds';
import { switchFactor } from '../../../rules/combat/turns/schedules';
import { beginSpells, casterUp, playNext } from '../../../rules/combat/turns/tactics';
import { type CommandContext, defineCommand } from '../../command';
import { playFight } from '../roster-link';
import { inFight, ofCombatant, onFight, onRow } from './inputs';

/** Rounds are fought only while the party is there and nobody is running. */
function playRounds(command: CommandContext, fightId: string, change: (context: FightContext) => void): Fight {
  const { isPrepared, chase } = recordOf(command.before.fights, fightId, 'fight');
  if (isPrepared) refuse('Bring in the party first.');
  if (chase) refuse('A chase is under way.');
  return playFight(command, fightId, change);
}

const ofSide = inFight.extend({ sideId: idSchema });

export const turnCommands = {
  'begin-round': defineCommand({
    label: 'roll initiative',
    input: inFight,
    run: (command, { fightId }) =>
      playRounds(command, fightId, (context) => {
        // A player's slot is not staked unasked.
        beginSpells(context, context.fight.combatants.filter(creatureOf));
        beginRound(context);
      }),
  }),

  'take-turn': defineCommand({
    label: 'take a turn',
    input: ofCombatant.extend({ choice: choiceSchema, effect: effectSchema.optional() }),
    run(context, { fightId, combatantId, choice, effect }) {
      playRounds(context, fightId, (fight) => takeTurn(fight, combatantId, choice, effect));
    },
  }),

  'play-round': defineCommand({
    label: 'play the round',
    /** A spell's effect is the referee's to apply, so the tracker does not play past one. */
    input: inFight.extend({ stopsAtSpells: z.boolean().optional() }),
    run(command, { fightId, stopsAtSpells }) {
      playRounds(command, fightId, (context) => {
        const caster = stopsAtSpells && casterUp(context);
        if (caster) refuse(`${caster.name} is casting ${caster.spell?.name}. Take that turn first.`);
        playNext(context);
        if (currentStep(context.fight) && !(stopsAtSpells && casterUp(context))) command.repeat();
      });
    },
  }),

  'take-free-move': defineCommand({
    label: 'take the free move',
    input: ofCombatant.extend({ direction: z.enum(['toward', 'away']) }),
    run: onRow((context, actor, { direction }) => takeFreeMove(context, actor, direction)),
  }),

  'ready-attack': defineCommand({
    label: 'change weapons',
    input: ofCombatant.extend({ attackId: idSchema }),
    run: onRow(({ rules }, combatant, input) => {
      const { id } = attackOf(combatant, rules, input.attackId);
      // These stances belong to the weapon that is put away.
      if (id !== combatant.attackId) removeCondition(combatant, 'set', 'parrying', 'blocking');
      combatant.attackId = id;
      combatant.chosenAttackId = id;
      combatant.spell = null;
    }),
  }),

  'switch-factor': defineCommand({
    label: 'change an initiative modifier',
    input: inFight.extend({ combatantIds: z.array(idSchema), factorId: idSchema, isOn: z.boolean() }),
    run: onFight(({ fight, rules }, { combatantIds, factorId, isOn }) => {
      const factor = rules.set.schedule.factors?.find(({ id }) => id === factorId);
      if (!factor) refuse(`${rules.set.name} has no such modifier.`);
      for (const id of combatantIds) switchFactor(combatantById(fight, id), factor, isOn);
    }),
  }),

  'begin-spell': defineCommand({
    label: 'begin a spell',
    input: ofCombatant.extend({ spell: spellSchema }),
    run: onRow((_context, caster, input) => {
      caster.spell = input.spell;
    }),
  }),

  'apply-effect': defineCommand({
    label: 'apply an effect',
    input: inFight.extend({ effect: effectSchema }),
    run: onFight((context, { effect }) => {
      applyEffect(context, effect);
      advance(context);
    }),
  }),

  'check-morale': defineCommand({
    label: 'check morale',
    input: ofSide.extend({ modifiers: z.array(modifierSchema) }),
    run: onFight((context, { sideId, modifiers }) => checkMorale(context, sideById(context.fight, sideId), modifiers)),
  }),

  'waive-morale': defineCommand({
    label: 'skip a morale check',
    input: ofSide,
    run: onFight((context, { sideId }) => waiveMorale(context, sideById(context.fight, sideId))),
  }),

  'give-way': defineCommand({
    label: 'rout, surrender or rally',
    input: inFight.extend({ combatantIds: z.array(idSchema).min(1), by: z.enum(['rout', 'surrender', 'rally']) }),
    run(command, { fightId, combatantIds, by }) {
      playRounds(command, fightId, (context) => {
        const rows = combatantIds.map((id) => combatantById(context.fight, id)).filter(isStanding);
        if (rows.length === 0) refuse('They are out of the fight already.');
        const able = by === 'rout' ? rows.filter((row) => !isHelpless(row)) : rows;
        if (able.length === 0) refuse('Those who are asleep or held cannot run. Remove that first.');
        ({ rout: flee, surrender, rally })[by](context, able);
        advance(context);
        if (context.fight.round === 0) endIfDecided(context);
      });
    },
  }),
};
