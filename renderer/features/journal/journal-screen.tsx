import { travelDayAt } from '@shared/model/calendar/clock';
import { DraftInput } from '../../components/inline-field';
import { useSought } from '../../store/open-spot';
import './journal.css';
import { counted } from '@shared/base/text/wording';
import type { Campaign } from '@shared/model/campaign/campaign';
import { journalToMarkdown } from '@shared/views/journal/markdown';
import { ENTRY_KINDS, EVERYTHING, type JournalQuery, searchJournal } from '@shared/views/journal/search';
import { BookOpen, Download, Feather, Search } from 'lucide-react';
import { type ReactElement, useEffect, useMemo, useRef, useState } from 'react';
import { type UiAction, useActions } from '../../actions/registry';
import { ActionButton } from '../../components/action-button';
import { namesToOptions, Select } from '../../components/choice-controls';
import { EmptyState } from '../../components/empty-state';
import { exportFile } from '../../export-file';
import { useCampaign } from '../../store/campaign-store';
import { DayList } from './day-list';
import { NoteComposer } from './note-fields';

const KINDS = namesToOptions({ all: 'Every kind', ...ENTRY_KINDS });

function exportMarkdown(campaign: Campaign, query: JournalQuery): Promise<void> {
  const content = journalToMarkdown(campaign, query);
  return exportFile({ suggestedName: `${campaign.name} referee’s journal`, kind: 'markdown', content });
}

export function JournalScreen(): ReactElement {
  const campaign = useCampaign();
  const { journal, maps, settings } = campaign;
  const [query, setQuery] = useState(EVERYTHING);
  const entryId = useSought((sought) => sought.entryId);
  useEffect(() => {
    const entry = entryId !== undefined && journal.find(({ id }) => id === entryId);
    if (!entry) return;
    setQuery({ ...EVERYTHING, day: travelDayAt(entry.minute) });
    useSought.setState({}, true);
  }, [entryId, journal]);
  const days = useMemo(() => searchJournal({ journal, maps, settings }, query), [journal, maps, settings, query]);
  const count = useMemo(() => new Set(days.flatMap(({ entries }) => entries)).size, [days]);
  const isSearching = query.text.trim() !== '' || query.kind !== 'all' || query.day !== undefined;
  const searchField = useRef<HTMLInputElement>(null);
  const composer = useRef<HTMLTextAreaElement>(null);

  const showAll: UiAction = { id: 'show-whole-journal', label: 'Show every entry', does: () => setQuery(EVERYTHING) };
  const exportShown: UiAction = {
    id: 'export-journal',
    label: isSearching ? 'Export these for yourself' : 'Export the referee’s copy',
    icon: Download,
    keys: ['e'],
    blockedBy: count === 0 ? 'There are no entries to export.' : null,
    does: () => void exportMarkdown(campaign, query),
  };
  useActions('Journal', [
    { id: 'write-note', label: 'Write a note', icon: Feather, keys: ['n'], does: () => composer.current?.focus() },
    {
      id: 'search-journal',
      label: 'Search the journal',
      icon: Search,
      keys: ['/', 'Mod+f'],
      does: () => searchField.current?.select(),
    },
    exportShown,
    ...(isSearching ? [showAll] : []),
  ]);

  return (
    <div className="journal-screen">
      <header className="journal-column journal-head">
        <h1>Journal</h1>
        <div className="row">
          <DraftInput
            ref={searchField}
            type="search"
            className="grows"
            label="Search the journal"
            placeholder="Search for words or a hex number"
            value={query.text}
            onChange={(typed) => setQuery({ kind: query.kind, text: typed })}
            onKeyDown={({ key, currentTarget }) => {
              if (key === 'Enter' || (key === 'Escape' && query.text === '')) currentTarget.blur();
            }}
          />
          <Select
            label="Kind of entry"
            value={query.kind}
            options={KINDS}
            onChange={(kind) => setQuery({ text: query.text, kind })}
          />
          <ActionButton action={exportShown} />
        </div>
        <small aria-live="polite">
          {counted(count, 'entry', 'entries')}
          {isSearching && query.day === undefined && ' found'}
          {query.day !== undefined && (
            <>
              {' '}
              on day {query.day}.{' '}
              <button type="button" className="explained" onClick={() => setQuery(EVERYTHING)}>
                {showAll.label}
              </button>
            </>
          )}
        </small>
        <NoteComposer ref={composer} onWritten={() => setQuery(EVERYTHING)} />
      </header>
      {/* Each search has a list of its own, which starts at the top. */}
      {count > 0 && (
        <DayList
          key={`${query.kind} ${query.day} ${query.text}`}
          campaign={campaign}
          days={days}
          foldsQuietDays={!isSearching}
          opensDelves={isSearching && query.kind !== 'delve'}
        />
      )}
      {count === 0 && isSearching && (
        <EmptyState icon={Search} title="Nothing matches">
          <p>Try fewer words, or another kind of entry.</p>
          <ActionButton action={showAll} />
        </EmptyState>
      )}
      {count === 0 && !isSearching && (
        <EmptyState icon={BookOpen} title="Nothing is written yet">
          <p>
            Each day of travel, encounter and fight is recorded here. Write a note above, or set out on the Travel
            screen.
          </p>
        </EmptyState>
      )}
    </div>
  );
}
