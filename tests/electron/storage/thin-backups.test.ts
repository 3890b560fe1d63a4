import { surplusBackups } from '@node/storage/backups/backups';
import { expect, test } from 'vitest';

const MINUTE = 60_000;
/** A Thursday, as 1 January 1970 was, so that hours, days and weeks all begin here. */
const NOW = Date.parse('2031-04-10T00:00:00Z');
const madeAgo = (minutes: number, reason = 'timer') => ({ minutes, madeAt: NOW - minutes * MINUTE, reason });

function minutesKept(backups): number[] {
  const surplus = new Set(surplusBackups(backups, NOW));
  return backups.filter((each) => !surplus.has(each)).map(({ minutes }) => minutes);
}

test('ten weeks of backups thin to hourly, daily and weekly', () => {
  const everyTenMinutes = Array.from({ length: 70 * 144 }, (_, index) => madeAgo(5 + 10 * index));
  const steps = (from: number, to: number, minutes: number) =>
    Array.from({ length: to - from + 1 }, (_, index) => (from + index) * minutes + 5);
  expect(minutesKept(everyTenMinutes)).toEqual([
    ...steps(0, 9, 10),
    ...steps(2, 23, 60),
    ...steps(1, 30, 1440),
    ...steps(5, 9, 7 * 1440),
  ]);
});

test('the newest ten stay, however old', () => {
  const lastEvening = Array.from({ length: 12 }, (_, index) => madeAgo(600_000 + index));
  expect(minutesKept(lastEvening)).toEqual(lastEvening.slice(0, 10).map(({ minutes }) => minutes));
});

test.each(['outside', 'settled'])('a pile of "%s" versions thins to twenty, and play crowds none out', (reason) => {
  const pile = Array.from({ length: 50 }, (_, index) => madeAgo(1 + index, reason));
  const lastWeek = madeAgo(7 * 1440 + 9, reason);
  const play = Array.from({ length: 10 }, (_, index) => madeAgo(7 * 1440 + index / 2));
  expect(minutesKept([...pile, lastWeek, ...play])).toEqual(
    [...pile.slice(0, 20), lastWeek, ...play].map(({ minutes }) => minutes),
  );
});

test.each(['upgrade', 'restore', 'replaced', 'rival'])('a backup made for "%s" is never thinned', (reason) => {
  const many = Array.from({ length: 30 }, (_, index) => madeAgo(600_000 + index, reason));
  expect(surplusBackups(many, NOW)).toEqual([]);
});
