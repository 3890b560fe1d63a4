import { rangeText } from '@shared/base/text/wording';
import { dateText } from '@shared/model/calendar/calendar';
import type { Campaign } from '@shared/model/campaign/campaign';
import type { JournalEntry } from '@shared/model/journal/entry';
import type { GameNight } from '@shared/model/journal/nights';
import { spotKey } from '@shared/model/world/spot';
import { daysByNight, type NightOfDays, quietRuns, quietText } from '@shared/views/journal/by-night';
import { entryOnDay } from '@shared/views/journal/describe-entry';
import { entryHexLabel, type JournalDay } from '@shared/views/journal/search';
import { defaultRangeExtractor, useVirtualizer } from '@tanstack/react-virtual';
import {
  BedDouble,
  Castle,
  ChevronDown,
  ChevronRight,
  Coins,
  Compass,
  DoorOpen,
  Eye,
  Feather,
  Gavel,
  Hexagon,
  House,
  type LucideIcon,
  MapPin,
  MoonStar,
  Pencil,
  Store,
  Swords,
  Tent,
  Trash2,
} from 'lucide-react';
import { type ReactElement, useCallback, useMemo, useRef, useState } from 'react';
import { IconButton } from '../../components/action-button';
import { LiveText } from '../../components/live-text';
import { show } from '../../store/view-store';
import { NightHeading } from './night-heading';
import { NoteEditor } from './note-fields';

const ICONS: Record<JournalEntry['type'], LucideIcon> = {
  day: Tent,
  stay: BedDouble,
  trade: Store,
  arrival: MapPin,
  encounter: Eye,
  fight: Swords,
  spoils: Coins,
  homecoming: House,
  delve: Castle,
  room: DoorOpen,
  event: Compass,
  note: Feather,
  ruling: Gavel,
  night: MoonStar,
};

interface Props {
  campaign: Campaign;
  entry: JournalEntry;
}

function HexLink({ campaign, entry }: Props): ReactElement {
  const label = entryHexLabel(campaign, entry);
  const { at } = entry;
  if (!at || !label || entry.delveId !== undefined) return <span />;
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

/** Which delves and runs of quiet days show their detail, by the id of the delve or of the run's first entry. */
interface Folds {
  isOpen(entryId: number): boolean;
  toggle(entryId: number): void;
}

function DetailToggle({ entryId, folds }: { entryId: number; folds: Folds }): ReactElement {
  const isOpen = folds.isOpen(entryId);
  const Chevron = isOpen ? ChevronDown : ChevronRight;
  return (
    <button
      type="button"
      className="explained journal-fold"
      aria-expanded={isOpen}
      onClick={() => folds.toggle(entryId)}
    >
      <Chevron size={14} aria-hidden />
      Detail
    </button>
  );
}

function EntryRow({ campaign, entry, day, folds }: Props & { day: number; folds: Folds | null }): ReactElement {
  const { time, text } = entryOnDay(entry, day);
  const [isEditing, setIsEditing] = useState(false);
  const tools = useRef<HTMLDivElement>(null);
  const Icon = ICONS[entry.type];
  const edit = (): void => setIsEditing(entry.type === 'note');

  function finishEditing(isByKey: boolean): void {
    setIsEditing(false);
    if (isByKey) tools.current?.querySelector('button')?.focus();
  }

  return (
    <li
      data-spot={spotKey({ kind: 'entry', id: entry.id })}
      data-type={entry.type}
      data-is-detail={entry.delveId !== undefined}
    >
      <small>{time}</small>
      <Icon size={15} aria-hidden />
      {isEditing && entry.type === 'note' ? (
        <NoteEditor entryId={entry.id} text={entry.text} onDone={finishEditing} />
      ) : (
        <p className="prose" onDoubleClick={edit}>
          {entry.type === 'note' ? <LiveText text={text} /> : text} <FightLink campaign={campaign} entry={entry} />
          {folds && <DetailToggle entryId={entry.id} folds={folds} />}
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
  kind: 'day';
  key: string;
  opensDay: boolean;
  closesDay: boolean;
  /** The ids of the day's delves that have any detail. */
  detailed: ReadonlySet<number | undefined>;
}

/** The newest day first, and each day in the order that it happened. */
function daysToPages(days: readonly JournalDay[], night: GameNight, folds: Folds): Page[] {
  const pages: Page[] = [];
  for (const { day, entries: all } of days.toReversed()) {
    const detailed = new Set(all.map(({ delveId }) => delveId));
    const closed = new Set<number | undefined>(
      all.flatMap(({ type, id }) => (type === 'delve' && !folds.isOpen(id) ? id : [])),
    );
    const entries = all.filter(({ delveId }) => !closed.has(delveId));
    for (let first = 0; first < entries.length; first += MOST_ENTRIES_A_PAGE) {
      const end = first + MOST_ENTRIES_A_PAGE;
      const bounds = { opensDay: first === 0, closesDay: end >= entries.length };
      const key = `${night.number}-${day}-${first}`;
      pages.push({ kind: 'day', key, day, entries: entries.slice(first, end), detailed, ...bounds });
    }
  }
  return pages;
}

interface QuietRun {
  kind: 'quiet';
  key: string;
  entryId: number;
  days: JournalDay[];
}

type Row = Page | QuietRun | { kind: 'night'; key: string; night: GameNight };

function nightsToRows(nights: readonly NightOfDays[], folds: Folds, foldsQuietDays: boolean): Row[] {
  return nights.toReversed().flatMap(({ night, days }): Row[] => [
    { kind: 'night', key: `night-${night.number}`, night },
    ...(foldsQuietDays ? quietRuns(days) : days.map((day) => [day])).toReversed().flatMap((run): Row[] => {
      if (run.length === 1) return daysToPages(run, night, folds);
      const entryId = run[0]?.entries[0]?.id ?? -1;
      const line: QuietRun = { kind: 'quiet', key: `quiet-${entryId}`, entryId, days: run };
      return folds.isOpen(entryId) ? [line, ...daysToPages(run, night, folds)] : [line];
    }),
  ]);
}

function QuietDays({ campaign, run, folds }: { campaign: Campaign; run: QuietRun; folds: Folds }): ReactElement {
  const first = run.days[0]?.day ?? 1;
  return (
    <section className="journal-day journal-quiet" data-opens-day>
      <h2 title={`From ${dateText(campaign.calendar, first)}`}>Days {rangeText(first, first + run.days.length - 1)}</h2>
      <ol>
        <li>
          <span />
          <Tent size={15} aria-hidden />
          <p className="prose">
            {quietText(run.days)} <DetailToggle entryId={run.entryId} folds={folds} />
          </p>
        </li>
      </ol>
    </section>
  );
}

function DayPage({ campaign, page, folds }: { campaign: Campaign; page: Page; folds: Folds }): ReactElement {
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
          <EntryRow
            key={entry.id}
            campaign={campaign}
            entry={entry}
            day={page.day}
            folds={page.detailed.has(entry.id) ? folds : null}
          />
        ))}
      </ol>
    </section>
  );
}

/** A delve that is still going on starts open. */
function useFolds({ parties }: Campaign, startsOpen: boolean): Folds {
  const [chosen, setChosen] = useState<Record<number, boolean>>({});
  return useMemo(() => {
    const isOpen = (id: number): boolean =>
      chosen[id] ?? (startsOpen || Object.values(parties).some(({ delve }) => delve?.entryId === id));
    return { isOpen, toggle: (id) => setChosen({ ...chosen, [id]: !isOpen(id) }) };
  }, [chosen, startsOpen, parties]);
}

interface ListProps {
  campaign: Campaign;
  days: readonly JournalDay[];
  foldsQuietDays: boolean;
  /** What a search has found may be in a delve's detail. */
  opensDelves: boolean;
}

export function DayList({ campaign, days, foldsQuietDays, opensDelves }: ListProps): ReactElement {
  const folds = useFolds(campaign, opensDelves);
  const nights = useMemo(() => daysByNight(campaign.journal, days), [campaign.journal, days]);
  const pages = useMemo(() => nightsToRows(nights, folds, foldsQuietDays), [nights, folds, foldsQuietDays]);
  const scroller = useRef<HTMLDivElement>(null);
  // The page with the focus stays drawn, or scrolling away would drop a half-edited note.
  const [focusedPage, setFocusedPage] = useState(0);
  const list = useVirtualizer({
    count: pages.length,
    getScrollElement: () => scroller.current,
    estimateSize: (index) => 48 + 30 * (pages[index]?.kind === 'day' ? pages[index].entries.length : 0),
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
              {page?.kind === 'night' && <NightHeading night={page.night} />}
              {page?.kind === 'quiet' && <QuietDays campaign={campaign} run={page} folds={folds} />}
              {page?.kind === 'day' && <DayPage campaign={campaign} page={page} folds={folds} />}
            </div>
          );
        })}
      </div>
    </div>
  );
}
