import type { CommandContext } from '../campaign/command';
import { REFEREE } from '../dice/dice';
import { beginEncounter } from '../encounters/begin-encounter';
import { governingHex, terrainAt } from '../map/ground';
import { dawnOf, timeText, WATCH_MINUTES, WATCHES_A_DAY } from './calendar';
import { endDay } from './camp';
import { marchUntil } from './march';
import { TRAVEL_RULES } from './travel-rules';
import type { Stop } from './travel-state';

export function checkMinute(day: number, watch: number): number {
  return dawnOf(day) + (watch + 0.5) * WATCH_MINUTES;
}

function checkForEncounter(context: CommandContext): Stop | null {
  const { campaign, before, dice } = context;
  const { today, party } = campaign;
  const terrain = terrainAt(before, governingHex(party.position));
  const check = party.checksEncounters && TRAVEL_RULES[before.settings.travelRulesId].checkIn(terrain, today.watch);
  if (!check) {
    today.checks.push({ terrainName: terrain.name, chance: 0, roll: null });
    return null;
  }
  const roll = dice.roll({
    purpose: `Encounter check at ${timeText(checkMinute(today.day, today.watch))}`,
    roller: REFEREE,
    dice: check.dice,
    note: `${terrain.name}: an encounter on ${check.chance} or less`,
  });
  today.checks.push({ terrainName: terrain.name, chance: check.chance, roll });
  if (roll.total > check.chance) return null;
  if (beginEncounter(context)) return { reason: 'encounter', text: `An encounter at ${timeText(campaign.minute)}.` };
  return { reason: 'encounter', text: `An encounter, but ${terrain.name} has no table: it is yours to invent.` };
}

/** Plays on from the present minute to the end of this watch, or to whatever stops the party first. */
export function playWatch(context: CommandContext): Stop | null {
  const { today } = context.campaign;
  const middle = checkMinute(today.day, today.watch);
  const isChecked = today.checks.length > today.watch;
  const stop =
    (isChecked ? null : (marchUntil(context, middle) ?? checkForEncounter(context))) ??
    marchUntil(context, middle + WATCH_MINUTES / 2);
  if (stop) return stop;
  if (today.watch === WATCHES_A_DAY - 1) return endDay(context);
  today.watch += 1;
  return null;
}
