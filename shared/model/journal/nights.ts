import { remembered } from '../../base/remembered';
import type { JournalEntry, NightEntry } from './entry';

/** A stretch of the journal. The last has no end: it is being played, or is still to come. */
export interface GameNight {
  /** From 1. */
  number: number;
  /** Its entries are `journal.slice(from, to)`. */
  from: number;
  to: number;
  end: NightEntry | null;
}

export const gameNights = remembered((journal: readonly JournalEntry[]): readonly GameNight[] => {
  const nights: GameNight[] = [];
  const add = (to: number, end: NightEntry | null) =>
    nights.push({ number: nights.length + 1, from: nights.at(-1)?.to ?? 0, to, end });
  journal.forEach((entry, index) => {
    if (entry.type === 'night') add(index + 1, entry);
  });
  add(journal.length, null);
  return nights;
});

export function nightEnds(journal: readonly JournalEntry[]): NightEntry[] {
  return gameNights(journal).flatMap(({ end }) => end ?? []);
}

const MONTHS = 'January February March April May June July August September October November December'.split(' ');

/** "7 March 2026", for "2026-03-07". */
export function realDateText(date: string): string {
  const [year, month = 1, day] = date.split('-').map(Number);
  return `${day} ${MONTHS[month - 1]} ${year}`;
}
