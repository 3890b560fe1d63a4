import { z } from 'zod';
import type { RollRequest } from '../../base/dice/dice';
import { shownToRoll } from '../../base/dice/typed-dice';
import { idSchema, notesSchema, wholeNumber } from '../../base/fields';
import { recordOf, refuse } from '../../base/refusal';
import {
  type Encounter,
  type EncounterLine,
  type LineName,
  lineNameSchema,
  openEncounter,
  PROMPT_LINES,
} from '../../model/encounters/encounter';
import { bandMet, creatureMet, encounterToMeeting, isMeeting, MEETING } from '../../rules/encounters/card';
import { pickedLine, rolledLine } from '../../rules/encounters/fill-card';
import { LINE_KINDS } from '../../rules/encounters/lines';
import type { LineSetting } from '../../rules/encounters/lines/line-kind';
import { bandReading } from '../../rules/encounters/lines/table-lines';
import { isGeneral } from '../../rules/encounters/local-tables';
import { lairOf, livingBands } from '../../rules/story/bands';
import { openFight } from '../combat/opening/open-fight';
import { type CommandContext, defineCommand } from '../command';
import { beginEncounter, blankCard, layCard } from './begin-encounter';
import { lineSetting } from './line-setting';
import { insideCommands } from './meet-inside';
import { meetPeopleCommands } from './meet-people';
import { settleEncounter, unsettled } from './settle';

const lineInput = z.object({ encounterId: idSchema, line: lineNameSchema });

/** The lines that only made sense under the old result. All others stay as they are. */
function outdatedBy(name: LineName, { lines }: Encounter, made: EncounterLine): LineName[] {
  const old = lines[name];
  const isCountOfNobody = !old?.tag && lines.number?.source === 'app';
  if (name === 'creature') return made.bandId || isCountOfNobody ? ['number'] : [];
  if (name !== 'event') return [];
  const isSameSource = old?.whoTableId === made.whoTableId && !old?.companions && !made.companions;
  return [...PROMPT_LINES, ...(isSameSource ? [] : (['creature', 'number'] as const))];
}

function replaceLine(
  context: CommandContext,
  { encounterId, line }: z.infer<typeof lineInput>,
  makeLine: (setting: LineSetting) => EncounterLine,
): void {
  const encounter = unsettled(context, encounterId);
  const made = makeLine(lineSetting(context.before, encounter));
  const lines = { ...encounter.lines, [line]: made };
  for (const name of outdatedBy(line, encounter, made)) delete lines[name];
  layCard(context, { ...encounter, lines });
}

function requestFor(setting: LineSetting, line: LineName): RollRequest {
  return LINE_KINDS[line].request(setting) ?? refuse('That line’s table has been deleted.');
}

const lineCommands = {
  'reroll-line': defineCommand({
    label: 'reroll a line',
    input: lineInput,
    run(context, input) {
      const { dice } = context;
      replaceLine(context, input, (setting) =>
        rolledLine(setting, input.line, dice.roll(requestFor(setting, input.line)), dice),
      );
    },
  }),

  'type-line': defineCommand({
    label: 'type a roll',
    input: lineInput.extend({ shown: z.number() }),
    run(context, input) {
      replaceLine(context, input, (setting) => {
        const roll = shownToRoll(requestFor(setting, input.line).dice, input.shown);
        return rolledLine(setting, input.line, roll, context.dice);
      });
    },
  }),

  'pick-line': defineCommand({
    label: 'pick a result',
    input: lineInput.extend({ optionId: z.string() }),
    run(context, input) {
      replaceLine(context, input, (setting) =>
        pickedLine(setting, input.line, LINE_KINDS[input.line].pick(setting, input.optionId, context.dice)),
      );
    },
  }),

  'reword-line': defineCommand({
    label: 'reword a line',
    input: lineInput.extend({ line: z.enum(PROMPT_LINES), text: notesSchema.trim().min(1, 'Write something.') }),
    run(context, { text, ...input }) {
      replaceLine(context, input, (setting) =>
        pickedLine(setting, input.line, { text, tag: setting.encounter.lines[input.line]?.tag ?? null }),
      );
    },
  }),

  'change-card-table': defineCommand({
    label: 'roll on another table',
    input: z.object({ encounterId: idSchema, tableId: idSchema }),
    run(context, { encounterId, tableId }) {
      const { before, dice } = context;
      const encounter = unsettled(context, encounterId);
      const table = recordOf(before.tables, tableId, 'table');
      const lines = { ...encounter.lines };
      for (const name of ['event', 'creature', 'number', ...PROMPT_LINES] as const) delete lines[name];
      if (isGeneral(table)) return layCard(context, { ...encounter, generalTableId: tableId, lines });
      const card = { ...encounter, generalTableId: null, tableId, lines };
      // Rolled here, so that no lair's dwellers stand in for the table that was asked for.
      const setting = lineSetting(before, card);
      const creature = rolledLine(setting, 'creature', dice.roll(requestFor(setting, 'creature')), dice);
      layCard(context, { ...card, lines: { ...lines, creature } });
    },
  }),

  'make-meeting': defineCommand({
    label: 'put creatures on the card',
    input: z.object({ encounterId: idSchema }),
    run(context, { encounterId }) {
      const encounter = unsettled(context, encounterId);
      const lines = { ...encounter.lines };
      if (lines.event) lines.event = { ...lines.event, tag: MEETING };
      if (lines.creature) {
        const { isEvent: _wasEvent, ...who } = lines.creature;
        lines.creature = who;
      }
      layCard(context, { ...encounter, lines });
    },
  }),
};

const onCard = z.object({ encounterId: idSchema });

function checkTableIsClear({ before }: CommandContext): void {
  if (openEncounter(before)) refuse('Settle the encounter first.');
}

function meetingCard(context: CommandContext): Encounter {
  checkTableIsClear(context);
  return { ...blankCard(context), generalTableId: null };
}

export const encounterCommands = {
  ...lineCommands,
  ...insideCommands,
  ...meetPeopleCommands,

  'roll-encounter': defineCommand({
    label: 'roll an encounter',
    input: z.object({}),
    run(context) {
      checkTableIsClear(context);
      if (!beginEncounter(context))
        refuse('This terrain has no encounter table. Give it one from a table’s page, or under Edit map.');
    },
  }),

  'meet-from-table': defineCommand({
    label: 'roll an encounter',
    input: z.object({ tableId: idSchema }),
    run(context, { tableId }) {
      layCard(context, { ...meetingCard(context), tableId: recordOf(context.before.tables, tableId, 'table').id });
    },
  }),

  'meet-band': defineCommand({
    label: 'meet a band again',
    input: z.object({ bandId: idSchema }),
    run(context, { bandId }) {
      const band = livingBands(context.before).find(({ id }) => id === bandId) ?? refuse('None of them is left.');
      const encounter = meetingCard(context);
      const creature = pickedLine(lineSetting(context.before, encounter), 'creature', bandReading(band));
      layCard(context, { ...encounter, lines: { creature } });
    },
  }),

  'keep-encounter': defineCommand({
    label: 'keep these creatures',
    input: onCard.extend({ asLair: z.boolean() }),
    run(context, { encounterId, asLair }) {
      const { before } = context;
      const encounter = unsettled(context, encounterId);
      if (!creatureMet(before, encounter)) refuse('Pick a creature first.');
      if (encounter.inside && (asLair || encounter.inside.isAtHome)) refuse('The site is their home already.');
      const band = bandMet(before, encounter);
      if (band && asLair && lairOf(before, band)) refuse('They have a lair already.');
      if (band && !asLair) return;
      const bandId = band && band.id === encounter.kept?.bandId ? band.id : null;
      const scale = (bandId && encounter.kept?.scale) || before.settings.scale;
      layCard(context, { ...encounter, kept: { asLair, scale, bandId, placeId: null } });
    },
  }),

  'begin-talking': defineCommand({
    label: 'talk',
    input: onCard.extend({ minutes: wholeNumber(0, 1440) }),
    run(context, { encounterId, minutes }) {
      if (!isMeeting(unsettled(context, encounterId))) refuse('Nobody is here.');
      recordOf(context.campaign.encounters, encounterId, 'encounter').isTalking = true;
      context.spendMinutes(minutes);
    },
  }),

  'settle-encounter': defineCommand({
    label: 'settle the encounter',
    input: onCard.extend({
      outcome: z.enum(['talked', 'avoided', 'noted', 'dismissed']),
      /** The time that it took, which comes off the march. */
      minutes: wholeNumber(0, 1440),
    }),
    run(context, { encounterId, outcome, minutes }) {
      settleEncounter(context, unsettled(context, encounterId), outcome);
      context.spendMinutes(minutes);
    },
  }),

  'fight-encounter': defineCommand({
    label: 'begin the fight',
    input: onCard,
    run(context, { encounterId }) {
      const encounter = unsettled(context, encounterId);
      settleEncounter(context, encounter, 'fought');
      openFight(context, encounterToMeeting(context.before, encounter));
    },
  }),
};
