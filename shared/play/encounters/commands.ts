import { z } from 'zod';
import { idSchema, wholeNumber } from '../../base/fields';
import { recordOf, refuse } from '../../base/refusal';
import type { Encounter } from '../../model/encounters/encounter';
import { openEncounter } from '../../model/encounters/encounter';
import { bandMet, creatureMet, encounterToMeeting, isMeeting } from '../../rules/encounters/card';
import { pickedLine } from '../../rules/encounters/fill-card';
import { bandReading } from '../../rules/encounters/lines/who-lines';
import { lairOf, livingBands } from '../../rules/story/bands';
import { openFight } from '../combat/opening/open-fight';
import { type CommandContext, defineCommand } from '../command';
import { beginEncounter, blankCard, layCard } from './begin-encounter';
import { lineCommands } from './line-commands';
import { lineSetting } from './line-setting';
import { settleEncounter, unsettled } from './settle';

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

  'roll-encounter': defineCommand({
    label: 'roll an encounter',
    input: z.object({}),
    run(context) {
      checkTableIsClear(context);
      if (!beginEncounter(context)) refuse('This terrain has no encounter table.');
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
