import { dateText } from '../../model/calendar/calendar';
import type { Campaign } from '../../model/campaign/campaign';
import type { JournalEntry } from '../../model/journal/entry';
import { plainNote } from '../notes/plain-notes';
import { daysByNight, nightDateText, nightName } from './by-night';
import { entryOnDay } from './describe-entry';
import { EVERYTHING, entryHexLabel, type JournalQuery, searchJournal } from './search';

const MARKUP = /[\\`*_[\]~|#$]/g;
/** Entities, because not every reader of Markdown honours a backslash before these. */
const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

/** One line that a Markdown reader shows just as it was typed. */
export function plainLine(text: string): string {
  return text
    .trim()
    .replace(/\s+/g, ' ')
    .replace(MARKUP, '\\$&')
    .replace(/[&<>]/g, (character) => ENTITIES[character] ?? character)
    .replace(/^[-+=:]/, '\\$&')
    .replace(/^(\d+)([.)])/, '$1\\$2');
}

/** Keeps the line breaks and paragraphs, indented so that they stay inside a list item. */
function plainParagraphs(text: string): string {
  const paragraphs = text
    .replace(/\r\n?/g, '\n')
    .trim()
    .split(/\n\s*\n/);
  return paragraphs.map((paragraph) => paragraph.split('\n').map(plainLine).join('  \n  ')).join('\n\n  ');
}

function whereText(campaign: Campaign, entry: JournalEntry): string {
  const hasManyMaps = Object.keys(campaign.maps).length > 1;
  const label = entryHexLabel(campaign, entry, hasManyMaps ? '' : 'hex ');
  const map = entry.at && campaign.maps[entry.at.mapId];
  if (!label || !map) return '';
  return hasManyMaps ? `, ${plainLine(map.name)} ${label}` : `, ${label}`;
}

const LEADS: Partial<Record<JournalEntry['type'], string>> = { note: '*Note:* ', ruling: '*Ruling:* ' };

function entryToItem(campaign: Campaign, entry: JournalEntry, day: number): string {
  const { time, text } = entryOnDay(entry, day);
  const words = `${LEADS[entry.type] ?? ''}${plainParagraphs(entry.type === 'note' ? plainNote(campaign, text) : text)}`;
  if (entry.delveId === undefined) return `- **${time}${whereText(campaign, entry)}** ${words}`;
  return `  - **${time}** ${words.replaceAll('\n  ', '\n    ')}`;
}

const WARNING = '*For the referee alone: it holds secrets and true positions. Give the players a recap.*';

/** The entries that match, oldest first, under a heading for each game night and each day. */
export function journalToMarkdown(campaign: Campaign, query: JournalQuery = EVERYTHING): string {
  const nights = daysByNight(campaign.journal, searchJournal(campaign, query)).flatMap(({ night, days }) => [
    `## ${nightName(night)}: ${nightDateText(night)}`,
    ...days.flatMap(({ day, entries }) => [
      `### Day ${day}: ${plainLine(dateText(campaign.calendar, day))}`,
      entries.map((entry) => entryToItem(campaign, entry, day)).join('\n'),
    ]),
  ]);
  return `${[`# ${plainLine(campaign.name)}: the referee’s journal`, WARNING, ...nights].join('\n\n')}\n`;
}
