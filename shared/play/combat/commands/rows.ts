/** Commands that change who is in a fight. */

import { idSchema, nameSchema, wholeNumber } from '../../../base/fields';
import { recordOf, refuse } from '../../../base/refusal';
import { type Combatant, type Fight, presenceSchema } from '../../../model/combat/fight';
import { combatantById, sideById, standingMembers } from '../../../rules/combat/combatants/combatants';
import { labelNewcomers } from '../../../rules/combat/combatants/labels';
import { placeOnField } from '../../../rules/combat/combatants/lengths';
import { freeName, mergeMobs, splitMob, takeRowId } from '../../../rules/combat/combatants/mobs';
import { attackOf } from '../../../rules/combat/combatants/numbers';
import { creatureOf } from '../../../rules/combat/combatants/sheets';
import { isHelpless } from '../../../rules/combat/effects/conditions';
import { keepMoraleDue } from '../../../rules/combat/morale/morale';
import {
  characterToCombatant,
  kinIdOf,
  MOST_IN_A_MOB,
  mobToCombatant,
  sideOn,
} from '../../../rules/combat/opening/muster';
import type { FightContext } from '../../../rules/combat/rule-set';
import { isMidRound, nextTurn } from '../../../rules/combat/turns/turn-order';
import { isDown, memberOf } from '../../../rules/party/roster';
import { defineCommand } from '../../command';
import { playFight } from '../roster-link';
import { inFight, ofCombatant, onRow, yardsSchema } from './inputs';

function giveTurn(context: FightContext, combatant: Combatant): void {
  const { fight, rules } = context;
  if (isMidRound(fight) && !combatant.hasActed && !nextTurn(fight, combatant))
    rules.set.schedule.placeLatecomer?.(context, combatant);
}

function join(context: FightContext, combatant: Combatant): void {
  const { fight, log } = context;
  keepMoraleDue(context);
  fight.combatants.push(combatant);
  if (fight.round > 0) log?.push({ type: 'happened', text: `${combatant.name} joined the fight` });
  giveTurn(context, combatant);
}

/** A null id makes a new side, at odds with all the others. */
function sideIdFor(fight: Fight, sideId: string | null, name: string): string {
  if (sideId) return sideById(fight, sideId).id;
  const side = sideOn(`side-${fight.sides.length + 1}`, name.slice(0, 200));
  fight.sides.push(side);
  return side.id;
}

export const rowCommands = {
  'add-creatures': defineCommand({
    label: 'add creatures',
    input: inFight.extend({
      creatureId: idSchema,
      count: wholeNumber(1, MOST_IN_A_MOB),
      sideId: idSchema.nullable(),
      positionYards: yardsSchema,
    }),
    run(command, { fightId, creatureId, count, positionYards, ...input }) {
      const creature = recordOf(command.before.creatures, creatureId, 'creature');
      playFight(command, fightId, (context) => {
        const { fight, rules, dice } = context;
        const sideId = sideIdFor(fight, input.sideId, `The ${count === 1 ? creature.name : creature.plural}`);
        const kin = fight.combatants.filter((row) => creatureOf(row)?.id === creature.id);
        const firstNumber = 1 + Math.max(0, ...kin.flatMap(({ members }) => members.map(({ number }) => number)));
        const mob = mobToCombatant(rules, dice, {
          id: takeRowId(fight),
          creature,
          count,
          positionYards: placeOnField(fight, positionYards),
          sideId,
          firstNumber,
        });
        labelNewcomers(fight, mob);
        join(context, { ...mob, name: freeName(fight, mob.name) });
      });
    },
  }),

  'add-character-to-fight': defineCommand({
    label: 'add to the fight',
    input: inFight.extend({ characterId: idSchema }),
    run(command, { fightId, characterId }) {
      const character = memberOf(command.before, characterId);
      if (recordOf(command.before.fights, fightId, 'fight').isPrepared) refuse('Bring in the party first.');
      if (character.isRetired) refuse(`${character.name} has retired.`);
      if (isDown(character) || character.isDead) refuse(`${character.name} is in no state to fight.`);
      playFight(command, fightId, (context) => {
        if (context.fight.combatants.some(({ id }) => id === characterId))
          refuse(`${character.name} is already in it.`);
        join(context, characterToCombatant(context.rules, character));
      });
    },
  }),

  'set-presence': defineCommand({
    label: 'leave or rejoin the fight',
    input: ofCombatant.extend({ presence: presenceSchema.extract(['fighting', 'left']) }),
    run: onRow((context, combatant, input) => {
      const { fight, log } = context;
      if (combatant.presence === input.presence) return;
      const isBack = input.presence === 'fighting';
      // Before the first round there is nothing to record of the unharmed, so such a row is simply gone.
      const isUnharmed =
        !isHelpless(combatant) &&
        combatant.members.every(({ hitPoints, startHitPoints }) => hitPoints === startHitPoints);
      if (!isBack && isUnharmed && fight.round === 0 && fight.combatants.length > 1) {
        fight.combatants = fight.combatants.filter((each) => each !== combatant);
        return;
      }
      if (isBack) keepMoraleDue(context);
      combatant.presence = input.presence;
      log?.push({ type: 'happened', text: `${combatant.name} ${isBack ? 'came back to' : 'left'} the fight` });
      if (isBack) giveTurn(context, combatant);
    }),
  }),

  'change-side': defineCommand({
    label: 'change sides',
    input: ofCombatant.extend({ sideId: idSchema.nullable() }),
    run: onRow((context, combatant, input) => {
      const { fight, log } = context;
      keepMoraleDue(context);
      combatant.sideId = sideIdFor(fight, input.sideId, combatant.name);
      if (combatant.sheet.kind === 'creature') combatant.kinId = kinIdOf(combatant.sheet.creature, combatant.sideId);
      log?.push({ type: 'happened', text: `${combatant.name} changed sides` });
    }),
  }),

  'split-mob': defineCommand({
    label: 'split a mob',
    input: ofCombatant.extend({
      count: wholeNumber(1, MOST_IN_A_MOB),
      name: nameSchema.optional(),
      attackId: idSchema.optional(),
      restAttackId: idSchema.optional(),
    }),
    run: onRow(({ fight, rules, log }, mob, input) => {
      const part = splitMob(fight, mob, input.count);
      if (input.name && input.name !== part.name) part.name = freeName(fight, input.name);
      part.attackId = attackOf(part, rules, input.attackId).id;
      mob.attackId = attackOf(mob, rules, input.restAttackId).id;
      if (input.attackId) part.chosenAttackId = part.attackId;
      if (input.restAttackId) mob.chosenAttackId = mob.attackId;
      log?.push({
        type: 'ruled',
        text: `${mob.name} split into ${standingMembers(mob).length} and ${input.count} (${part.name})`,
      });
    }),
  }),

  'merge-mobs': defineCommand({
    label: 'merge mobs',
    input: ofCombatant.extend({ otherId: idSchema }),
    run: onRow(({ fight, log }, mob, input) => {
      const other = combatantById(fight, input.otherId);
      mergeMobs(fight, mob, other);
      log?.push({ type: 'ruled', text: `${other.name} merged into ${mob.name}` });
    }),
  }),
};
