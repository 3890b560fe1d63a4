/** What the calendar holds in store: reminders, and the clocks of open threads. */

import { oldestFirst } from '../../base/oldest-first';
import { withFullStop } from '../../base/text/wording';
import { nextDayOf, type Reminder } from '../../model/calendar/calendar';
import { openThreads, type Thread } from '../../model/story/story';
import { linkWords } from '../notes/link-text';

export interface Due {
  kind: 'reminder' | 'clock';
  id: string;
  day: number;
  text: string;
}

interface Diary {
  reminders: Record<string, Reminder>;
  threads: Record<string, Thread>;
}

/** Each once, on the first of its days that is not before `day`. Soonest first. */
export function dueFrom(diary: Diary, day: number): Due[] {
  const reminders = oldestFirst(diary.reminders).map(
    (each): Due => ({ kind: 'reminder', id: each.id, day: nextDayOf(each, day), text: linkWords(each.text) }),
  );
  const clocks = openThreads(diary).flatMap(({ id, text, clock }): Due[] =>
    clock
      ? [{ kind: 'clock', id, day: clock.dueDay, text: linkWords(clock.outcome) || withFullStop(linkWords(text)) }]
      : [],
  );
  return [...reminders, ...clocks].filter((due) => due.day >= day).sort((a, b) => a.day - b.day);
}
