import { z } from 'zod';
import { dawnOf, MARCH_MINUTES, MINUTES_A_DAY } from '../../calendar/clock';
import type { RawCampaign } from '../raw-campaign';

const clockSchema = z.object({
  minute: z.number(),
  today: z.looseObject({ day: z.number(), inHand: z.looseObject({ minute: z.number() }).optional() }),
  encounters: z.record(z.string(), z.object({ minute: z.number() })),
  journal: z.array(z.object({ type: z.string(), minute: z.number() })),
});

/** The last card can be followed by a talk and a parting, and any fight by a search, of up to a day each. */
function latestExplained({ encounters, journal }: z.infer<typeof clockSchema>): number {
  const ofType = (type: string) => journal.filter((entry) => entry.type === type);
  const delays = [...Object.values(encounters), ...['encounter', 'fight', 'spoils'].flatMap(ofType)];
  const last = delays.reduce((latest, { minute }) => Math.max(latest, minute), -Infinity);
  const untoldSearches = ofType('fight').length - ofType('spoils').length;
  return last + (2 + untoldSearches) * MINUTES_A_DAY;
}

/**
 * In format 1 a talk, a fight or a search could run past dawn and leave the day open. The clock goes back to that day's
 * last minute, and the rest is still to pass. A clock that no play could explain is left to be refused.
 */
function holdClockAtDawn(campaign: RawCampaign): void {
  if (!z.validate(clockSchema, campaign)) return;
  const { minute, today } = campaign;
  const dawn = dawnOf(today.day + 1);
  if (minute < dawn || minute > latestExplained(campaign)) return;
  if (today.inHand?.minute === minute) today.inHand.minute = dawn - 1;
  campaign.minute = dawn - 1;
  today.stayEndsAt = minute;
}

const savedSchema = z.object({
  minute: z.number(),
  party: z.object({ order: z.string() }),
  today: z.looseObject({
    day: z.number(),
    checks: z.array(z.looseObject({ chance: z.number(), roll: z.looseObject({ total: z.number() }).nullable() })),
  }),
  encounters: z.record(z.string(), z.object({ id: z.string(), outcome: z.string().nullable() })),
});

/** Format 1 took the standing order to have held since dawn, and the open card to be that of the last check. */
export function accountForDaySoFar(campaign: RawCampaign): void {
  // The campaign's own schema will say what is wrong.
  if (!z.validate(savedSchema, campaign)) return;
  const { minute, party, today, encounters } = campaign;
  const minutes = Math.min(MARCH_MINUTES, minute - dawnOf(today.day));
  const card = Object.values(encounters).findLast(({ outcome }) => outcome === null);
  const check = today.checks.at(-1);
  if (card && check?.roll && check.roll.total <= check.chance) check.encounterId = card.id;
  today.minutesSpent = minutes > 0 ? { [party.order]: minutes } : {};
  holdClockAtDawn(campaign);
}
