import { timeText, WATCH_MINUTES, WATCHES_A_DAY } from '../../calendar/clock';
import type { CommandContext } from '../../campaign/command';
import { REFEREE } from '../../dice/dice';
import { beginEncounter } from '../../encounters/begin-encounter';
import { governingHex, terrainAt } from '../../map/ground';
import { endDay } from '../camp/end-day';
import { takeBearings } from '../navigation/navigation';
import type { Stop } from '../travel-state';
import { checkAt, checkMinute } from './encounter-check';
import { marchUntil } from './march';

export function meetSomething(context: CommandContext, terrainName: string): Stop {
  const text = beginEncounter(context)
    ? `An encounter at ${timeText(context.campaign.minute)}.`
    : `An encounter, but ${terrainName} has no table: it is yours to invent.`;
  return { reason: 'encounter', text };
}

function checkForEncounter(context: CommandContext, isSkipped = false): Stop | null {
  const { campaign, before, dice } = context;
  const { today, party } = campaign;
  const hex = governingHex(party.position);
  const terrainName = terrainAt(before, hex).name;
  const check = party.checksEncounters && !isSkipped && checkAt(before, hex, today.watch);
  if (!check) {
    today.checks.push({ terrainName, chance: 0, roll: null });
    return null;
  }
  const roll = dice.roll({
    purpose: `Encounter check at ${timeText(checkMinute(today.day, today.watch))}`,
    roller: REFEREE,
    dice: check.dice,
    note: `${terrainName}: an encounter on ${check.chance} or less`,
  });
  today.checks.push({ terrainName, chance: check.chance, roll });
  return roll.total > check.chance ? null : meetSomething(context, terrainName);
}

function closeWatch(context: CommandContext): Stop | null {
  const { today } = context.campaign;
  if (today.watch === WATCHES_A_DAY - 1) return endDay(context);
  today.watch += 1;
  return null;
}

/** Plays on from the present minute to the end of this watch, or to whatever stops the party first. */
export function playWatch(context: CommandContext): Stop | null {
  const { today } = context.campaign;
  const middle = checkMinute(today.day, today.watch);
  const isChecked = today.checks.length > today.watch;
  return (
    (today.watch === 0 && !isChecked ? takeBearings(context) : null) ??
    (isChecked ? null : (marchUntil(context, middle) ?? checkForEncounter(context))) ??
    marchUntil(context, middle + WATCH_MINUTES / 2) ??
    closeWatch(context)
  );
}

/** Lets this watch go by, or as much of it as comes before `untilMinute`, with no march and no check. */
export function idleWatch(context: CommandContext, untilMinute: number): Stop | null {
  const { campaign } = context;
  const { today } = campaign;
  const middle = checkMinute(today.day, today.watch);
  const end = middle + WATCH_MINUTES / 2;
  if (today.checks.length <= today.watch && untilMinute > middle) checkForEncounter(context, true);
  campaign.minute = Math.max(campaign.minute, Math.min(untilMinute, end));
  return untilMinute >= end ? closeWatch(context) : null;
}
