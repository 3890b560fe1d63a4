import { z } from 'zod';
import { amount, idSchema, idsOf, nameSchema, wholeNumber } from '../../base/fields';
import { recordOf, refuse } from '../../base/refusal';
import {
  CHASE_BOOK_ID,
  chaseOptionsSchema,
  ownModifierSchema,
  type Pursuit,
  ROLES,
  roleSchema,
  stageSchema,
} from '../../model/chase/chase';
import { STAGE_NAMES } from '../../model/chase/track';
import { FOE_SIDE, PARTY_SIDE } from '../../model/combat/fight';
import { setOption } from '../../model/house-rules';
import { campaignRules } from '../../rule-sets/registry';
import { overbear, shoot, shotSchema } from '../../rules/chase/attacks';
import { baitFor, throwBait, throwCoins } from '../../rules/chase/bait';
import { endChase, turnToFight } from '../../rules/chase/endings';
import { usualChaseOptions } from '../../rules/chase/evasion';
import { factorsOf } from '../../rules/chase/factors';
import { checkPursuers, pursuersToCheck } from '../../rules/chase/morale';
import { drawObstacle, meetObstacle } from '../../rules/chase/obstacles';
import { breakAway, openPursuits, runRound } from '../../rules/chase/round';
import { type ChaseContext, dropLoad, pursuitByNumber, pursuitOf, runnersOf } from '../../rules/chase/runners';
import { leaveBehind, rejoin, splitPursuit } from '../../rules/chase/stragglers';
import { combatantById, sideById } from '../../rules/combat/combatants/combatants';
import { MOST_IN_A_MOB } from '../../rules/combat/opening/muster';
import { masterOfTheField, stopFight } from '../../rules/combat/turns/rounds';
import { encounterToMeeting } from '../../rules/encounters/card';
import { inFight, ofCombatant } from '../combat/commands/inputs';
import { meetingInput } from '../combat/commands/opening';
import { openFight } from '../combat/opening/open-fight';
import { playFight, reopenFight } from '../combat/roster-link';
import { type CommandContext, defineCommand } from '../command';
import { settleEncounter, unsettled } from '../encounters/settle';
import { drawOnLarder, larderOf } from '../goods/larder';
import { beginChase, hasJustFled, playChase } from './begin-chase';
import { leavePacks, pickUpPacks } from './dropped-packs';

const ofPursuit = inFight.extend({ pursuit: wholeNumber(1, 9999) });
const ofTeam = ofPursuit.extend({ role: roleSchema });

/** The `run` of a command that does nothing but change a chase. */
function onChase<Input extends { fightId: string }>(change: (context: ChaseContext, input: Input) => void) {
  return (command: CommandContext, input: Input): void =>
    playChase(command, input.fightId, (context) => change(context, input));
}

function onPursuit<Input extends { fightId: string; pursuit: number }>(
  change: (context: ChaseContext, pursuit: Pursuit, input: Input) => void,
) {
  return onChase<Input>((context, input) => change(context, pursuitByNumber(context, input.pursuit), input));
}

const quarrySchema = z.enum([PARTY_SIDE, FOE_SIDE]);

export const chaseCommands = {
  'chase-encounter': defineCommand({
    label: 'begin the chase',
    input: z.object({ encounterId: idSchema, quarry: quarrySchema }),
    run(context, { encounterId, quarry }) {
      const encounter = unsettled(context, encounterId);
      settleEncounter(context, encounter, 'chased');
      const meeting = encounterToMeeting(context.before, encounter);
      beginChase(context, openFight(context, meeting).id, quarry, meeting.distanceYards);
    },
  }),

  'open-chase': defineCommand({
    label: 'begin a chase',
    input: meetingInput.extend({ quarry: quarrySchema }),
    run(context, { creatureId, quarry, ...meeting }) {
      const creature = recordOf(context.before.creatures, creatureId, 'creature');
      beginChase(context, openFight(context, { ...meeting, creature }).id, quarry, meeting.distanceYards);
    },
  }),

  'chase-from-fight': defineCommand({
    label: 'begin the chase',
    input: inFight.extend({ quarrySideId: idSchema }),
    run(context, { fightId, quarrySideId }) {
      const { isPrepared, chase, state, spoils } = recordOf(context.before.fights, fightId, 'fight');
      if (isPrepared) refuse('Bring in the party first.');
      if (chase) refuse('A chase is under way.');
      if (state.outcome) {
        const hasFled = state.combatants.some((each) => each.sideId === quarrySideId && hasJustFled(each));
        if (!hasFled || state.outcome.reason === 'escaped') refuse('Nobody on that side is left to chase.');
        if (spoils) refuse('The spoils have been shared out, and the trail is cold.');
        reopenFight(context, fightId);
      }
      // With every foe helpless there is nobody to run from.
      const hasWon = !state.outcome && quarrySideId === PARTY_SIDE && masterOfTheField(state)?.id === PARTY_SIDE;
      if (hasWon) playFight(context, fightId, stopFight);
      else beginChase(context, fightId, quarrySideId);
    },
  }),

  // Moving a chase on, or ending it.
  'run-chase-round': defineCommand({
    label: 'run a round',
    input: inFight,
    run: onChase((context) => {
      if (openPursuits(context).length === 0) refuse('The quarry is caught: fight, overbear or run on.');
      runRound(context, openPursuits(context));
    }),
  }),

  'run-on': defineCommand({
    label: 'run on',
    input: ofPursuit.extend({ isOverruled: z.boolean().default(false) }),
    run: onPursuit((context, pursuit, input) => {
      breakAway(context, pursuit, input.isOverruled);
      runRound(context, [...new Set([pursuit, ...openPursuits(context)])]);
    }),
  }),

  'meet-obstacle': defineCommand({
    label: 'meet an obstacle',
    /** Without a name it comes from the terrain's table. Without runners it is in everyone's way. */
    input: ofPursuit.extend({
      name: nameSchema.optional(),
      runnerIds: z.array(idSchema).optional(),
      penalty: chaseOptionsSchema.shape.obstaclePenalty.optional(),
    }),
    run: onPursuit((context, pursuit, { name, runnerIds, penalty }) => {
      if (penalty !== undefined) context.chase.options = { ...context.chase.options, obstaclePenalty: penalty };
      const everyone = ROLES.flatMap((role) => runnersOf(context, pursuit[role]));
      const runners = everyone.filter(({ id }) => runnerIds?.includes(id) ?? true);
      if (runners.length === 0) refuse('Choose who meets the obstacle.');
      if (name) context.log?.push({ type: 'ruled', text: `Obstacle: ${name}` });
      meetObstacle(context, pursuit, runners, name ?? drawObstacle(context));
    }),
  }),

  'check-chase-morale': defineCommand({
    label: 'check the pursuers’ morale',
    input: inFight.extend({ isWaived: z.boolean().optional() }),
    run: onChase((context, { isWaived }) => {
      const sides = pursuersToCheck(context);
      if (sides.length === 0) refuse('No morale check is due.');
      if (!isWaived) for (const side of sides) checkPursuers(context, side);
      context.chase.moraleSeenAt = context.chase.roundsRun;
    }),
  }),

  'fight-from-chase': defineCommand({
    label: 'turn to fight',
    input: inFight,
    run: onChase(turnToFight),
  }),

  'end-chase': defineCommand({
    label: 'break off the chase',
    input: inFight,
    run: onChase((context) => {
      const quarry = sideById(context.fight, context.chase.quarrySideId);
      // Foes who were driven off are no less beaten for being let go.
      if (quarry.id !== PARTY_SIDE && quarry.wasDrivenOff)
        for (const pursuit of context.chase.pursuits) pursuit.stage = 'outrun';
      else endChase(context, { reason: 'called', winnerSideId: null });
    }),
  }),

  // What runners do between rolls.
  'shoot-in-chase': defineCommand({
    label: 'shoot',
    input: inFight.extend({ shots: z.array(shotSchema).min(1, 'Choose who shoots.') }),
    run: onChase((context, { shots }) => shoot(context, shots)),
  }),

  'overbear-in-chase': defineCommand({
    label: 'overbear',
    input: ofCombatant.extend({ targetId: idSchema, isOverruled: z.boolean().default(false) }),
    run: onChase((context, { combatantId, targetId, isOverruled }) => {
      const { fight } = context;
      overbear(context, combatantById(fight, combatantId), combatantById(fight, targetId), isOverruled);
    }),
  }),

  'drop-load': defineCommand({
    label: 'drop load',
    input: inFight.extend({ poundsById: z.record(idSchema, amount(0, 9999)) }),
    run(command, { fightId, poundsById }) {
      const drops = Object.entries(poundsById).filter(([, pounds]) => pounds > 0);
      if (drops.length === 0) refuse('Say how much is dropped.');
      playChase(command, fightId, (context) => {
        const record = recordOf(command.campaign.fights, fightId, 'fight');
        for (const [characterId, pounds] of drops) {
          const runner = combatantById(context.fight, characterId);
          const goods = dropLoad(context, runner, pounds);
          record.dropped = [...(record.dropped ?? []), { characterId, name: runner.name, goods }];
        }
      });
    },
  }),

  'throw-bait': defineCommand({
    label: 'throw something to the pursuers',
    input: inFight.extend({ bait: z.enum(['food', 'treasure']) }),
    run(command, { fightId, bait }) {
      playChase(command, fightId, (context) => {
        if (!baitFor(context).includes(bait)) refuse(`None of them would stop for ${bait} now.`);
        if (bait === 'treasure') throwCoins(context);
        else if (larderOf(command.before).rations < 1) refuse('The party has no food.');
        throwBait(context, bait);
      });
      // Only now, since the chase writes its own copy of each sheet back to the roster.
      if (bait === 'food') drawOnLarder(command, 'rations', 1);
    },
  }),

  'pick-up-packs': defineCommand({
    label: 'pick up the packs',
    input: inFight,
    run: (command, { fightId }) => pickUpPacks(command, fightId),
  }),

  'leave-packs': defineCommand({
    label: 'leave the packs behind',
    input: inFight,
    run: (command, { fightId }) => leavePacks(command, fightId),
  }),

  'split-chase': defineCommand({
    label: 'split the chase',
    /** How many of each row, from either side, go the new way. */
    input: ofPursuit.extend({ countsById: z.record(idSchema, wholeNumber(0, MOST_IN_A_MOB)) }),
    run: onPursuit((context, pursuit, input) => {
      const parts = Object.entries(input.countsById)
        .filter(([, count]) => count > 0)
        .map(([id, count]) => ({ runner: combatantById(context.fight, id), count }));
      if (parts.length === 0) refuse('Choose who goes the other way.');
      const stranger = parts.find(({ runner }) => pursuitOf(context, runner) !== pursuit);
      if (stranger) refuse(`${stranger.runner.name} is in another pursuit.`);
      splitPursuit(context, pursuit, parts);
    }),
  }),

  'leave-behind': defineCommand({
    label: 'leave a straggler',
    input: ofCombatant,
    run: onChase((context, { combatantId }) => {
      const runner = combatantById(context.fight, combatantId);
      const { quarry } = pursuitOf(context, runner);
      leaveBehind(context, [runner]);
      if (runnersOf(context, quarry).length === 0) refuse('The last of the quarry can only stop and fight.');
    }),
  }),

  'rejoin-chase': defineCommand({
    label: 'rejoin the chase',
    input: ofCombatant,
    run: onChase((context, { combatantId }) => rejoin(context, combatantById(context.fight, combatantId))),
  }),

  // The referee's direct edits.
  'set-stage': defineCommand({
    label: 'move along the track',
    input: ofPursuit.extend({ stage: stageSchema }),
    run: onPursuit((context, pursuit, { stage }) => {
      if (pursuit.stage === stage) return;
      const text = `Moved from ${STAGE_NAMES[pursuit.stage]} to ${STAGE_NAMES[stage]}`;
      context.log?.push({ type: 'ruled', text });
      Object.assign(pursuit, { stage, isCornered: false, news: text });
    }),
  }),

  'switch-chase-factor': defineCommand({
    label: 'switch a modifier',
    input: ofTeam.extend({ factorId: idSchema, isOn: z.boolean() }),
    run: onPursuit((context, pursuit, { role, factorId, isOn }) => {
      if (!factorsOf(context, pursuit, role).some(({ id }) => id === factorId)) refuse('No such modifier.');
      pursuit[role].switches[factorId] = isOn;
    }),
  }),

  'set-chase-modifiers': defineCommand({
    label: 'change a modifier',
    input: ofTeam.extend({ modifiers: z.array(ownModifierSchema).max(12, 'Add at most 12 modifiers.') }),
    run: onChase((context, { role, modifiers, pursuit }) => {
      if (context.chase.options.method === 'faster-wins') refuse('This method takes no modifiers.');
      pursuitByNumber(context, pursuit)[role].modifiers = modifiers;
    }),
  }),

  'set-chase-options': defineCommand({
    label: 'change how chases are run',
    input: inFight.extend({ changes: chaseOptionsSchema.partial() }),
    run(command, { fightId, changes }) {
      playChase(command, fightId, ({ chase }) => {
        // Points on a d10 and percentage points are not the same thing.
        if (changes.method && changes.method !== chase.options.method) {
          for (const pursuit of chase.pursuits) for (const role of ROLES) pursuit[role].modifiers = [];
        }
        Object.assign(chase.options, changes);
        for (const id of idsOf(chase.options).filter((each) => each in changes)) {
          setOption(
            command.campaign.settings.houseRules,
            CHASE_BOOK_ID,
            id,
            chase.options[id],
            usualChaseOptions(campaignRules(command.before).set)[id],
          );
        }
      });
    },
  }),
};
