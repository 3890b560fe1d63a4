import './journal.css';
import { describeEntry } from '@shared/journal/describe-entry';
import type { JournalEntry } from '@shared/journal/entry';
import { type Calendar, dateText, timeText, travelDayAt } from '@shared/travel/calendar';
import { useVirtualizer } from '@tanstack/react-virtual';
import {
  BookOpen,
  Coins,
  Compass,
  Eye,
  Feather,
  Gavel,
  type LucideIcon,
  MapPin,
  Swords,
  Tent,
  Trash2,
} from 'lucide-react';
import { type ReactElement, useMemo, useRef, useState } from 'react';
import { ActionButton } from '../../components/action-button';
import { EmptyState } from '../../components/empty-state';
import { run, useCampaign } from '../../store/campaign-store';
import { show } from '../../store/view-store';

const ICONS: Record<JournalEntry['type'], LucideIcon> = {
  day: Tent,
  arrival: MapPin,
  encounter: Eye,
  fight: Swords,
  spoils: Coins,
  event: Compass,
  note: Feather,
  ruling: Gavel,
};

interface Day {
  day: number;
  entries: [index: number, entry: JournalEntry][];
}

/** The newest day first, and each day in the order that it happened. */
function daysOf(journal: readonly JournalEntry[]): Day[] {
  const days = new Map<number, Day>();
  for (const [index, entry] of journal.entries()) {
    if (entry.isDeleted) continue;
    const day = travelDayAt(entry.minute);
    const page = days.get(day) ?? { day, entries: [] };
    page.entries.push([index, entry]);
    days.set(day, page);
  }
  return [...days.values()].sort((a, b) => b.day - a.day);
}

function DayPage({ day, entries, calendar }: Day & { calendar: Calendar }): ReactElement {
  return (
    <section className="journal-day">
      <header>
        <h2>Day {day}</h2>
        <small>{dateText(calendar, day)}</small>
      </header>
      <ol>
        {entries.map(([index, entry]) => {
          const Icon = ICONS[entry.type];
          return (
            <li key={index} data-type={entry.type}>
              <small>{entry.type === 'day' ? 'Camp' : timeText(entry.minute)}</small>
              <Icon size={15} aria-hidden />
              <p className="prose">
                {describeEntry(entry)}{' '}
                {entry.type === 'fight' && (
                  <button
                    type="button"
                    className="explained"
                    onClick={() => show({ screen: 'fight', fightId: entry.fightId })}
                  >
                    See the fight
                  </button>
                )}
              </p>
              <ActionButton
                look="icon"
                action={{
                  id: 'delete-entry',
                  label: 'Delete entry',
                  icon: Trash2,
                  does: { type: 'delete-entry', index },
                }}
              />
            </li>
          );
        })}
      </ol>
    </section>
  );
}

/** A note is kept when the field is left, so that turning to another screen or quitting never loses it. */
function NoteComposer(): ReactElement {
  const [text, setText] = useState('');
  function keep(): void {
    if (text.trim() !== '' && run({ type: 'write-note', text })) setText('');
  }
  return (
    <textarea
      aria-label="New note"
      placeholder="Write a note for today. Enter keeps it; Shift+Enter starts a new line."
      data-is-edited={text !== ''}
      value={text}
      onChange={(event) => setText(event.target.value)}
      onBlur={keep}
      onKeyDown={(event) => {
        if (event.key !== 'Enter' || event.shiftKey) return;
        event.preventDefault();
        keep();
      }}
    />
  );
}

export function JournalScreen(): ReactElement {
  const { journal, calendar } = useCampaign();
  const days = useMemo(() => daysOf(journal), [journal]);
  const scroller = useRef<HTMLDivElement>(null);
  const list = useVirtualizer({
    count: days.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => 110,
  });
  return (
    <div className="journal-screen">
      <header className="journal-column journal-head">
        <h1>Journal</h1>
        <NoteComposer />
      </header>
      <div className="journal-scroller" ref={scroller}>
        {days.length === 0 && (
          <EmptyState icon={BookOpen} title="Nothing is written yet">
            <p>
              Each day of travel, encounter and fight is recorded here. Write a note above, or set out on the Travel
              screen.
            </p>
          </EmptyState>
        )}
        <div className="journal-column" style={{ height: list.getTotalSize() }}>
          {list.getVirtualItems().map(({ index, start }) => {
            const day = days[index];
            return (
              <div
                key={day?.day}
                className="journal-item"
                data-index={index}
                ref={list.measureElement}
                style={{ top: start }}
              >
                {day && <DayPage {...day} calendar={calendar} />}
              </div>
            );
          })}
        </div>
      </div>
    </div>
  );
}
