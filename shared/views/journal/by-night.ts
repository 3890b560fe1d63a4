/** The journal's days, dealt into game nights, with runs of quiet days gathered. */

import { counted } from '../../base/text/wording';
import { travelDayAt } from '../../model/calendar/clock';
import type { JournalEntry } from '../../model/journal/entry';
import { type GameNight, gameNights, realDateText } from '../../model/journal/nights';
import { ofGroup } from './describe-entry';
import type { JournalDay } from './search';

export interface NightOfDays {
  night: GameNight;
  /** Oldest first. A day on which a night ended is in both nights. */
  days: JournalDay[];
}

/** "Game night 3" */
export function nightName({ number }: GameNight): string {
  return `Game night ${number}`;
}

export function nightDateText({ end }: GameNight): string {
  return end ? realDateText(end.date) : 'not ended yet';
}

/** The nights that have any of these days' entries, oldest first. */
export function daysByNight(journal: readonly JournalEntry[], days: readonly JournalDay[]): NightOfDays[] {
  const nights = gameNights(journal).map((night): NightOfDays => ({ night, days: [] }));
  // Entries come nearly in order, so the search goes on from the last one's night.
  let at = 0;
  function nightOf({ id }: JournalEntry): JournalDay[] {
    while (id > (nights[at]?.night.end?.id ?? Infinity)) at++;
    while (id <= (nights[at - 1]?.night.end?.id ?? -1)) at--;
    return nights[at]?.days ?? [];
  }
  for (const { day, entries } of days) {
    let delve: JournalEntry | undefined;
    for (const entry of entries) {
      if (entry.type === 'delve') delve = entry;
      // A delve heads its detail on every day and night that it runs into.
      if (entry.type === 'delve' && travelDayAt(entry.minute) !== day) continue;
      const own = nightOf(entry);
      if (own.at(-1)?.day !== day) own.push({ day, entries: [] });
      const listed = own.at(-1)?.entries ?? [];
      const previous = listed.at(-1);
      if (delve && entry.delveId === delve.id && previous !== delve && previous?.delveId !== delve.id)
        listed.push(delve);
      listed.push(entry);
    }
  }
  return nights.filter((each) => each.days.length > 0);
}

function isQuiet({ entries }: JournalDay): boolean {
  return entries.every((entry) => entry.type === 'day' && entry.hungry === 0);
}

/** Each run is one day, or two or more in a row on which the party only marched, worked or rested. */
export function quietRuns(days: readonly JournalDay[]): JournalDay[][] {
  const runs: JournalDay[][] = [];
  for (const day of days) {
    const last = runs.at(-1)?.at(-1);
    if (last?.day === day.day - 1 && isQuiet(last) && isQuiet(day)) runs.at(-1)?.push(day);
    else runs.push([day]);
  }
  return runs;
}

/** "4 quiet days. Marched 96 miles from Dunby (0507) to 0523." */
export function quietText(run: readonly JournalDay[]): string {
  const entries = run.flatMap((day) => day.entries.filter((entry) => entry.type === 'day'));
  const [first, last] = [entries[0], entries.at(-1)];
  const count = counted(run.length, 'quiet day');
  // Several parties have no one way to tell of.
  if (!first || !last || entries.some(({ groupName }) => groupName !== first.groupName)) return `${count}.`;
  const miles = entries.reduce((sum, entry) => sum + entry.miles, 0);
  const marched = `. Marched ${counted(miles, 'mile')} from ${first.from} to`;
  return ofGroup(first, `${count}${miles > 0 ? marched : ' at'} ${last.to}.`);
}
