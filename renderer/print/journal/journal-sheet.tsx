import './journal-sheet.css';
import { capitalised } from '@shared/base/text/wording';
import { dateText } from '@shared/model/calendar/calendar';
import type { Campaign } from '@shared/model/campaign/campaign';
import type { JournalEntry } from '@shared/model/journal/entry';
import { entryOnDay } from '@shared/views/journal/describe-entry';
import { EVERYTHING, entryHexLabel, type JournalDay, searchJournal } from '@shared/views/journal/search';
import { type ReactElement, useMemo } from 'react';
import { keyed } from '../../components/keyed';
import { type Block, ManyPages } from '../layout/many-pages';
import { SheetHead, SheetProblem, type SheetProps } from '../layout/page';
import { type Passage, passagesOf } from '../layout/passages';

const LEADS: Partial<Record<JournalEntry['type'], string>> = { note: 'Note.', ruling: 'Ruling.', fight: 'Fight.' };

/** A number that says its numbering needs a wider margin. */
const LONGEST_BARE_NUMBER = 9;

interface PassageProps {
  campaign: Campaign;
  entry: JournalEntry;
  time: string;
  passage: Passage;
  isFirst: boolean;
  /** Given where the chronicle passes from one map to another. */
  mapName: string | undefined;
}

function EntryPassage({ campaign, entry, time, passage, isFirst, mapName }: PassageProps): ReactElement {
  const lead = LEADS[entry.type];
  const isDetail = entry.delveId !== undefined;
  if (!isFirst)
    return (
      <p data-opens={passage.opensParagraph} data-is-detail={isDetail}>
        {passage.text}
      </p>
    );
  return (
    <>
      {mapName && <h3>{mapName}</h3>}
      <p data-opens data-is-detail={isDetail}>
        <span className="stamp">
          <b>{time}</b> <span>{!isDetail && entryHexLabel(campaign, entry)}</span>
        </span>{' '}
        {lead && <i>{lead} </i>}
        {passage.text}
      </p>
    </>
  );
}

function daysToBlocks(campaign: Campaign, days: readonly JournalDay[]): Block[] {
  const hasManyMaps = Object.keys(campaign.maps).length > 1;
  let lastMapId: string | undefined;
  function rowsOf(entry: JournalEntry, day: number): ReactElement[] {
    const map = entry.at && campaign.maps[entry.at.mapId];
    const mapName = hasManyMaps && map?.id !== lastMapId ? map?.name : undefined;
    lastMapId = map?.id ?? lastMapId;
    const { time, text } = entryOnDay(entry, day);
    return keyed(passagesOf(text)).map(([index, passage]) => (
      <EntryPassage key={index} {...{ campaign, entry, time, passage, mapName }} isFirst={index === 0} />
    ));
  }
  return days.map(({ day, entries }) => ({
    title: `Day ${day}`,
    mayBreak: true,
    rows: [
      <h2 key="heading">
        <span>Day {day}</span> <em>{dateText(campaign.calendar, day)}</em>
      </h2>,
      ...entries.flatMap((entry) => rowsOf(entry, day)),
    ],
  }));
}

function daysText(from: number, to: number): string {
  return from === to ? `day ${from}` : `days ${from} to ${to}`;
}

export function JournalSheet({ campaign, request: { fromDay, toDay } }: SheetProps<'journal'>): ReactElement {
  const days = useMemo(
    () => searchJournal(campaign, EVERYTHING).filter(({ day }) => day >= fromDay && day <= toDay),
    [campaign, fromDay, toDay],
  );
  const blocks = useMemo(() => daysToBlocks(campaign, days), [campaign, days]);
  const [first, last] = [days[0]?.day, days.at(-1)?.day];
  if (fromDay > toDay) return <SheetProblem text={`The first day, ${fromDay}, comes after the last, ${toDay}.`} />;
  if (first === undefined || last === undefined) {
    return <SheetProblem text={`The journal has nothing for ${daysText(fromDay, toDay)}.`} />;
  }
  const dates = [...new Set([first, last])].map((day) => dateText(campaign.calendar, day));
  const head = (
    <SheetHead title={campaign.name} kind="journal">
      {capitalised(daysText(first, last))} · {dates.join(' to ')} · For the referee alone
    </SheetHead>
  );
  const isLong = (entry: JournalEntry): boolean => (entryHexLabel(campaign, entry) ?? '').length > LONGEST_BARE_NUMBER;
  const hasLongStamps = days.some(({ entries }) => entries.some((entry) => isLong(entry)));
  const className = hasLongStamps ? 'journal-sheet has-long-stamps' : 'journal-sheet';
  return <ManyPages className={className} head={head} blocks={blocks} columns={2} />;
}
