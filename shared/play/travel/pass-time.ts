import { z } from 'zod';
import { idSchema, idsOf, minuteSchema, notesSchema, wholeNumber } from '../../base/fields';
import { refuse } from '../../base/refusal';
import { withFullStop } from '../../base/text/wording';
import { dawnOf, durationText, MINUTES_IN } from '../../model/calendar/clock';
import { openEncounter } from '../../model/encounters/encounter';
import { SUPPLIES } from '../../model/party/inventory';
import { TURN_MINUTES } from '../../model/sites/delve';
import type { Stop } from '../../model/travel/travel-state';
import { safePlaceOf } from '../../rules/goods/safety';
import { memberOf } from '../../rules/party/roster';
import { checkMinute } from '../../rules/travel/day/encounter-check';
import { advanceClock, forgoCheck, idling } from '../clock/advance-clock';
import { nextPauseInside, restUntil } from '../clock/inside';
import { bringOthersAlong, isNeededElsewhere } from '../clock/other-groups';
import { stopFor } from '../clock/stops';
import { type CommandContext, defineCommand, upToDate } from '../command';
import { larderOf } from '../goods/larder';
import { nextPauseForOthers, noteMeetings } from './day/keep-up';
import { hurt } from './hurt';

const MOST_MINUTES = 3660 * MINUTES_IN.days;
const HOW_LONG = 'Say how long, as a number.';

/** A referee who was stopped by an empty larder, and went on, need not be stopped by it at every dawn. */
function isNews(context: CommandContext, { reason }: Stop): boolean {
  const { before } = context;
  if (reason === 'dawn') return false;
  if (reason !== 'larder' || before.party.today.stop?.reason !== 'larder') return true;
  const [had, left] = [larderOf(before), larderOf(upToDate(context).before)];
  return SUPPLIES.some((supply) => had[supply] > 0 && left[supply] === 0);
}

/** As far as the next dawn, or inside a site the next thing due, with no march and no overland check. Says whether the referee is needed there. */
function stayUntil(context: CommandContext, untilMinute: number, isRest: boolean): boolean {
  const { campaign, before } = context;
  if (before.party.today.stop?.reason !== 'larder') campaign.party.today.stop = null;
  const { delve } = before.party;
  bringOthersAlong(context);
  const ownPause = Math.min(untilMinute, dawnOf(before.today.day + 1), delve ? nextPauseInside(context) : Infinity);
  const pause = Math.min(ownPause, nextPauseForOthers(context, false));
  if (delve && isRest) restUntil(context, pause);
  const stops = advanceClock(context, pause, idling(before.party));
  if (campaign.minute > checkMinute(campaign.today.day, campaign.today.watch)) forgoCheck(context);
  if (stops.length > 0) stopFor(context, stops);
  noteMeetings(context);
  return isNeededElsewhere(context) || stops.some((stop) => isNews(context, stop));
}

export const passTime = defineCommand({
  label: 'let time pass',
  input: z.object({
    fromMinute: minuteSchema,
    minutes: z.number({ error: HOW_LONG }).min(0, { error: HOW_LONG }),
    /** The one that was typed, for a refusal to speak in. */
    unit: z.enum(idsOf(MINUTES_IN)).default('minutes'),
    note: notesSchema.trim(),
    wounds: z.array(z.strictObject({ characterId: idSchema, damage: z.union([z.number(), z.nan()]) })),
    /** It ends where the clock has got to. */
    isCutShort: z.boolean().optional(),
  }),
  whenCancelled: { isCutShort: true },
  run(context, { fromMinute, minutes, unit, note, wounds, isCutShort }) {
    const { campaign, before } = context;
    if (openEncounter(before)) refuse('Settle the encounter first.');
    if (minutes > MOST_MINUTES)
      refuse(`At most ${(MOST_MINUTES / MINUTES_IN[unit]).toLocaleString('en')} ${unit} can pass at once.`);
    for (const { characterId, damage } of wounds) {
      const { name } = memberOf(before, characterId);
      if (!wholeNumber(0, 999).safeParse(damage).success) refuse(`Damage to ${name} is a whole number from 0 to 999.`);
    }

    if (isCutShort && before.minute === fromMinute) return;

    const untilMinute = fromMinute + minutes;
    const isStopped =
      isCutShort || (before.minute < untilMinute && stayUntil(context, untilMinute, minutes >= TURN_MINUTES));
    const isShort = campaign.minute < untilMinute;
    if (isShort && !isStopped) return context.repeat();

    if (isShort) campaign.party.today.stayEndsAt = untilMinute;
    else if (minutes > 0) delete campaign.party.today.stayEndsAt;
    const isHarmful = wounds.some(({ damage }) => damage > 0);
    if (isHarmful) campaign.party.today.hasFought = true;
    // Days in a town have written their own entry.
    const isWholeDays = campaign.minute === dawnOf(campaign.today.day) || (isShort && isNeededElsewhere(context));
    if (minutes > 0 && !note && !isHarmful && isWholeDays && safePlaceOf(before)) return;
    const passed = minutes > 0 && `${durationText(campaign.minute - fromMinute)} passed.`;
    const now = upToDate(context);
    hurt(
      now,
      [passed, note && withFullStop(note)].filter(Boolean).join(' '),
      wounds.map(({ characterId, damage }) => ({
        character: memberOf(now.before, characterId),
        damage,
      })),
    );
  },
});
