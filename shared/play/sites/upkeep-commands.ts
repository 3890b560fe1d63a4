import { z } from 'zod';
import { REFEREE } from '../../base/dice/dice';
import { shownToRoll } from '../../base/dice/typed-dice';
import { idSchema, minuteSchema, nameSchema } from '../../base/fields';
import { refuse } from '../../base/refusal';
import { counted } from '../../base/text/wording';
import { amountDiceSchema } from '../../model/powers/scaled';
import { delveOf, TURN_MINUTES } from '../../model/sites/delve';
import { MOST_TIMERS } from '../../model/sites/upkeep';
import { advanceClock } from '../clock/advance-clock';
import { joinStops } from '../clock/stops';
import { defineCommand, takeId } from '../command';
import { withdrawCard } from '../encounters/begin-encounter';
import { record } from '../journal/record';

export const upkeepCommands = {
  'start-timer': defineCommand({
    label: 'start a timer',
    input: z.object({ name: z.string().trim().pipe(nameSchema), turns: z.string().trim().pipe(amountDiceSchema) }),
    run({ campaign, dice }, { name, turns }) {
      const delve = delveOf(campaign.party);
      const { timers = [] } = delve;
      if (timers.length >= MOST_TIMERS) refuse(`At most ${MOST_TIMERS} timers can run at once.`);
      const { total } = dice.roll({ kind: 'timer', purpose: `${name}: turns`, roller: REFEREE, dice: turns });
      const count = Math.max(1, total);
      const endsAt = campaign.minute + count * TURN_MINUTES;
      delve.timers = [...timers, { id: takeId(campaign, 'timer'), name, endsAt }];
      const rolled = turns === String(total) ? '' : ` (${turns})`;
      record(campaign, { type: 'event', text: `Timer: ${name}, in ${counted(count, 'turn')}${rolled}.` });
    },
  }),

  'stop-timer': defineCommand({
    label: 'stop a timer',
    input: z.object({ timerId: idSchema }),
    run({ campaign }, { timerId }) {
      const delve = delveOf(campaign.party);
      const { timers = [] } = delve;
      if (!timers.some(({ id }) => id === timerId)) refuse('That timer is not running.');
      delve.timers = timers.filter(({ id }) => id !== timerId);
    },
  }),

  /** A hit brings its wanderers now. A miss withdraws their card, unless it has been played. */
  'override-wandering': defineCommand({
    label: 'change a wandering check',
    input: z.object({ minute: minuteSchema, shown: z.union([z.number(), z.nan()]) }),
    run(context, { minute, shown }) {
      const { campaign, before } = context;
      const { today } = campaign.party;
      const check =
        delveOf(campaign.party).checks?.find((each) => each.minute === minute) ?? refuse('No check was rolled then.');
      const wasMet = check.roll.total <= check.chance;
      check.roll = shownToRoll(check.roll.dice, shown);
      const isMet = check.roll.total <= check.chance;
      const card = before.encounters[check.encounterId ?? ''];
      if (isMet === wasMet || (check.encounterId && !card)) return;

      if (isMet) check.isOwed = true;
      else delete check.isOwed;
      delete check.encounterId;
      if (card) withdrawCard(context, card);
      if (card && today.stop?.reason === 'encounter') today.stop = null;
      today.stop = joinStops(advanceClock(context, before.minute, null)) ?? today.stop;
    },
  }),
};
