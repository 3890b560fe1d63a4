import { z } from 'zod';
import { type CommandContext, defineCommand } from '../campaign/command';
import { idSchema, wholeNumber } from '../campaign/fields';
import { recordOf, refuse } from '../campaign/refusal';
import { openFight } from '../combat/open-fight';
import { shownToRoll } from '../dice/typed-dice';
import { record } from '../journal/record';
import { beginEncounter } from './begin-encounter';
import { encounterToMeeting, openEncounter, whoIsMet } from './card';
import { type Encounter, type EncounterLine, type EncounterOutcome, type LineName, lineNameSchema } from './encounter';
import { LINE_KINDS, type LineSetting, pickedLine, rolledLine } from './lines';

export function unsettled({ before }: CommandContext, encounterId: string): Encounter {
  const encounter = recordOf(before.encounters, encounterId, 'encounter');
  return encounter.outcome === null ? encounter : refuse('That encounter is already settled.');
}

function replaceLine(
  context: CommandContext,
  { encounterId, line }: { encounterId: string; line: LineName },
  makeLine: (setting: LineSetting) => EncounterLine,
): void {
  const { tableId, lines } = unsettled(context, encounterId);
  const made = makeLine({ campaign: context.before, tableId, lines });
  recordOf(context.campaign.encounters, encounterId, 'encounter').lines[line] = made;
}

export function settleEncounter(
  { campaign, before }: CommandContext,
  encounter: Encounter,
  outcome: EncounterOutcome,
): void {
  const { id, where, lines } = encounter;
  recordOf(campaign.encounters, id, 'encounter').outcome = outcome;
  if (campaign.today.stop?.reason === 'encounter') campaign.today.stop = null;
  record(campaign, {
    type: 'encounter',
    minute: encounter.minute,
    encounterId: id,
    where,
    who: whoIsMet(before, encounter),
    reaction: lines.reaction.text,
    outcome,
  });
}

const lineInput = z.object({ encounterId: idSchema, line: lineNameSchema });

export const encounterCommands = {
  'roll-encounter': defineCommand({
    label: 'roll an encounter',
    input: z.object({}),
    run(context) {
      if (openEncounter(context.before)) refuse('Settle the encounter first.');
      if (!beginEncounter(context)) refuse('This terrain has no encounter table.');
    },
  }),

  'reroll-line': defineCommand({
    label: 'reroll a line',
    input: lineInput,
    run(context, input) {
      replaceLine(context, input, (setting) => {
        const roll = context.dice.roll(LINE_KINDS[input.line].request(setting));
        return rolledLine(setting, input.line, roll, context.dice);
      });
    },
  }),

  'type-line': defineCommand({
    label: 'type a roll',
    input: lineInput.extend({ shown: z.number() }),
    run(context, input) {
      replaceLine(context, input, (setting) => {
        const roll = shownToRoll(LINE_KINDS[input.line].request(setting).dice, input.shown);
        return rolledLine(setting, input.line, roll, context.dice);
      });
    },
  }),

  'pick-line': defineCommand({
    label: 'pick a result',
    input: lineInput.extend({ optionId: z.string() }),
    run(context, input) {
      replaceLine(context, input, (setting) => pickedLine(setting, input.line, input.optionId));
    },
  }),

  'settle-encounter': defineCommand({
    label: 'settle the encounter',
    input: z.object({
      encounterId: idSchema,
      outcome: z.enum(['talked', 'avoided', 'dismissed']),
      /** The time that it took, which comes off the march. */
      minutes: wholeNumber(0, 1440),
    }),
    run(context, { encounterId, outcome, minutes }) {
      settleEncounter(context, unsettled(context, encounterId), outcome);
      context.campaign.minute += minutes;
    },
  }),

  'fight-encounter': defineCommand({
    label: 'begin the fight',
    input: z.object({ encounterId: idSchema }),
    run(context, { encounterId }) {
      const encounter = unsettled(context, encounterId);
      settleEncounter(context, encounter, 'fought');
      openFight(context, encounterToMeeting(context.before, encounter));
    },
  }),
};
