import { z } from 'zod';
import { defineCommand } from '../campaign/command';
import { idSchema, nameSchema, wholeNumber } from '../campaign/fields';
import { recordOf, refuse } from '../campaign/refusal';
import { combatantById, currentStep, whoIs } from './combatants';
import { choiceSchema } from './fight';
import { settleMember } from './harm';
import { MOST_IN_A_MOB } from './muster';
import { attackOf } from './numbers';
import { openFight } from './open-fight';
import { playFight } from './roster-link';
import { advance, beginRound, endFight, takeTurn } from './rounds';
import { playNext } from './tactics';

const inFight = z.object({ fightId: idSchema });
const ofCombatant = inFight.extend({ combatantId: idSchema });

export const fightCommands = {
  'open-fight': defineCommand({
    label: 'begin a fight',
    input: z.object({
      name: nameSchema.optional(),
      creatureId: idSchema,
      count: wholeNumber(1, MOST_IN_A_MOB),
      distanceYards: wholeNumber(0, 9999),
    }),
    run(context, { creatureId, ...meeting }) {
      const creature = recordOf(context.before.creatures, creatureId, 'creature');
      openFight(context, { ...meeting, creature, isPartySurprised: false, areFoesSurprised: false });
    },
  }),

  'rename-fight': defineCommand({
    label: 'rename the fight',
    input: inFight.extend({ name: nameSchema }),
    run({ campaign }, { fightId, name }) {
      recordOf(campaign.fights, fightId, 'fight').name = name;
    },
  }),

  'begin-round': defineCommand({
    label: 'roll initiative',
    input: inFight,
    run: (context, { fightId }) => playFight(context, fightId, beginRound),
  }),

  'take-turn': defineCommand({
    label: 'take a turn',
    input: ofCombatant.extend({ choice: choiceSchema }),
    run(context, { fightId, combatantId, choice }) {
      playFight(context, fightId, (fight) => takeTurn(fight, combatantId, choice));
    },
  }),

  'play-round': defineCommand({
    label: 'play the round',
    input: inFight,
    run(context, { fightId }) {
      if (currentStep(playFight(context, fightId, playNext))) context.repeat();
    },
  }),

  'ready-attack': defineCommand({
    label: 'change weapons',
    input: ofCombatant.extend({ attackId: idSchema }),
    run(context, { fightId, combatantId, attackId }) {
      playFight(context, fightId, ({ fight, rules }) => {
        const combatant = combatantById(fight, combatantId);
        combatant.attackId = attackOf(combatant, rules, attackId).id;
      });
    },
  }),

  'set-position': defineCommand({
    label: 'move a combatant',
    input: ofCombatant.extend({ positionYards: wholeNumber(-9999, 9999) }),
    run(context, { fightId, combatantId, positionYards }) {
      playFight(context, fightId, ({ fight, log }) => {
        const combatant = combatantById(fight, combatantId);
        log?.push({
          type: 'ruled',
          text: `${combatant.name}: moved from ${combatant.positionYards} to ${positionYards} yards`,
        });
        combatant.positionYards = positionYards;
      });
    },
  }),

  'set-hit-points': defineCommand({
    label: 'change hit points',
    input: ofCombatant.extend({ memberNumber: z.number(), hitPoints: wholeNumber(-999, 9999) }),
    run(command, { fightId, combatantId, memberNumber, hitPoints }) {
      playFight(command, fightId, (context) => {
        const combatant = combatantById(context.fight, combatantId);
        const member = combatant.members.find(({ number }) => number === memberNumber) ?? refuse('No such member.');
        const text = `${whoIs(combatant, member).name}: hit points changed from ${member.hitPoints} to ${hitPoints}`;
        context.log?.push({ type: 'ruled', text });
        member.hitPoints = hitPoints;
        if (combatant.sheet.kind === 'creature') member.maxHitPoints = Math.max(member.maxHitPoints, hitPoints);
        settleMember(context, combatant, member);
        advance(context);
      });
    },
  }),

  'end-fight': defineCommand({
    label: 'end the fight',
    input: inFight,
    run(context, { fightId }) {
      playFight(context, fightId, (fight) => endFight(fight, { reason: 'called', winnerSideId: null }));
    },
  }),
};
