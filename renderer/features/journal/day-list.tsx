import { dateText } from '@shared/model/calendar/calendar';
import type { Campaign } from '@shared/model/campaign/campaign';
import type { JournalEntry } from '@shared/model/journal/entry';
import { describeEntry, entryTimeText } from '@shared/views/journal/describe-entry';
import { entryHexLabel, type JournalDay } from '@shared/views/journal/search';
import { defaultRangeExtractor, useVirtualizer } from '@tanstack/react-virtual';
import {
  Coins,
  Compass,
  Eye,
  Feather,
  Gavel,
  Hexagon,
  type LucideIcon,
  MapPin,
  Pencil,
  Swords,
  Tent,
  Trash2,
} from 'lucide-react';
import { type ReactElement, useCallback, useMemo, useRef, useState } from 'react';
import { IconButton } from '../../components/action-button';
import { show } from '../../store/view-store';
import { NoteEditor } from './note-fields';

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

interface Props {
  campaign: Campaign;
  entry: JournalEntry;
}

function HexLink({ campaign, entry }: Props): ReactElement {
  const label = entryHexLabel(campaign, entry);
  const { at } = entry;
  if (!at || !label) return <span />;
  return (
    <button
      type="button"
      className="row journal-hex"
      aria-label={`Show ${entryHexLabel(campaign, entry, 'hex ')}`}
      title={`Show this hex on ${campaign.maps[at.mapId]?.name}`}
      onClick={() => show({ screen: 'travel', isEditingMap: true, mapId: at.mapId, hex: at.hex })}
    >
      <Hexagon size={12} aria-hidden />
      {label}
    </button>
  );
}

function FightLink({ campaign, entry }: Props): ReactElement | null {
  if (entry.type !== 'fight' || !campaign.fights[entry.fightId]) return null;
  return (
    <button type="button" className="explained" onClick={() => show({ screen: 'fight', fightId: entry.fightId })}>
      See the fight
    </button>
  );
}

function EntryRow({ campaign, entry }: Props): ReactElement {
  const [isEditing, setIsEditing] = useState(false);
  const tools = useRef<HTMLDivElement>(null);
  const Icon = ICONS[entry.type];
  const edit = (): void => setIsEditing(entry.type === 'note');

  function finishEditing(isByKey: boolean): void {
    setIsEditing(false);
    if (isByKey) tools.current?.querySelector('button')?.focus();
  }

  return (
    <li data-type={entry.type}>
      <small>{entryTimeText(entry)}</small>
      <Icon size={15} aria-hidden />
      {isEditing && entry.type === 'note' ? (
        <NoteEditor entryId={entry.id} text={entry.text} onDone={finishEditing} />
      ) : (
        <p className="prose" onDoubleClick={edit}>
          {describeEntry(entry)} <FightLink campaign={campaign} entry={entry} />
        </p>
      )}
      <HexLink campaign={campaign} entry={entry} />
      <div className="journal-tools" ref={tools}>
        {entry.type === 'note' && <IconButton label="Edit note" icon={Pencil} does={edit} />}
        <IconButton label="Delete entry" icon={Trash2} does={{ type: 'delete-entry', entryId: entry.id }} />
      </div>
    </li>
  );
}

/** A long day is cut into pages, so that only what is on screen is drawn however much it holds. */
const MOST_ENTRIES_A_PAGE = 25;

interface Page extends JournalDay {
  key: string;
  opensDay: boolean;
  closesDay: boolean;
}

/** The newest day first, and each day in the order that it happened. */
function daysToPages(days: readonly JournalDay[]): Page[] {
  const pages: Page[] = [];
  for (const { day, entries } of days.toReversed()) {
    for (let first = 0; first < entries.length; first += MOST_ENTRIES_A_PAGE) {
      const end = first + MOST_ENTRIES_A_PAGE;
      const bounds = { opensDay: first === 0, closesDay: end >= entries.length };
      pages.push({ key: `${day}-${first}`, day, entries: entries.slice(first, end), ...bounds });
    }
  }
  return pages;
}

function DayPage({ campaign, page }: { campaign: Campaign; page: Page }): ReactElement {
  return (
    <section className="journal-day" data-opens-day={page.opensDay} data-closes-day={page.closesDay}>
      {page.opensDay && (
        <header>
          <h2>Day {page.day}</h2>
          <small>{dateText(campaign.calendar, page.day)}</small>
        </header>
      )}
      <ol>
        {page.entries.map((entry) => (
          <EntryRow key={entry.id} campaign={campaign} entry={entry} />
        ))}
      </ol>
    </section>
  );
}

export function DayList({ campaign, days }: { campaign: Campaign; days: readonly JournalDay[] }): ReactElement {
  const pages = useMemo(() => daysToPages(days), [days]);
  const scroller = useRef<HTMLDivElement>(null);
  // The page with the focus stays drawn, or scrolling away would drop a half-edited note.
  const [focusedPage, setFocusedPage] = useState(0);
  const list = useVirtualizer({
    count: pages.length,
    getScrollElement: () => scroller.current,
    estimateSize: (index) => 48 + 30 * (pages[index]?.entries.length ?? 0),
    getItemKey: useCallback((index: number) => pages[index]?.key ?? index, [pages]),
    rangeExtractor: (range) => {
      const indexes = new Set([...defaultRangeExtractor(range), Math.min(focusedPage, range.count - 1)]);
      return [...indexes].sort((a, b) => a - b);
    },
  });
  return (
    <div className="journal-scroller" ref={scroller}>
      <div className="journal-column" style={{ height: list.getTotalSize() }}>
        {list.getVirtualItems().map(({ index, key, start }) => {
          const page = pages[index];
          return (
            <div
              key={key}
              className="journal-item"
              data-index={index}
              ref={list.measureElement}
              style={{ top: start }}
              onFocusCapture={() => setFocusedPage(index)}
            >
              {page && <DayPage campaign={campaign} page={page} />}
            </div>
          );
        })}
      </div>
    </div>
  );
}
