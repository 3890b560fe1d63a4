/** The players' recap. Like their window, it is built field by field: no entry's own sentences are passed on. */

import { refuse } from '../../base/refusal';
import { counted, withFullStop } from '../../base/text/wording';
import { dateText } from '../../model/calendar/calendar';
import { dawnOf, travelDayAt } from '../../model/calendar/clock';
import type { Campaign } from '../../model/campaign/campaign';
import type { JournalEntry } from '../../model/journal/entry';
import { type GameNight, gameNights, nightEnds, realDateText } from '../../model/journal/nights';
import { type NightFacts, type RecapPart, recapPartSchema } from '../../model/journal/recap';
import { factsTonight } from '../../play/journal/night-facts';
import { linkWords, withLinksRewritten } from '../../rules/notes/link-text';
import { targetOf } from '../../rules/notes/targets';
import { nightName } from '../journal/by-night';
import { experienceLines, spentLines, wonLines } from './recap-gains';
import { knownHexName, type RecapMap, recapMap, storyLines } from './recap-journey';
import { casualtyLines, metLines } from './recap-meetings';

const HEADINGS: Record<RecapPart, string> = {
  story: 'Where we went',
  met: 'What we met',
  won: 'What we won',
  lost: 'What it cost',
  experience: 'Experience',
  leads: 'Leads',
  rumours: 'Rumours',
  people: 'People',
};

export interface RecapSection {
  part: RecapPart;
  heading: string;
  lines: string[];
}

export interface Recap {
  campaignName: string;
  title: string;
  /** "Game night 3", where the title does not say so; the real date; and the days of the game. */
  facts: string[];
  map: RecapMap | null;
  /** "The night ended at Dunby." */
  whereabouts: string;
  /** All of them, with the empty. */
  sections: RecapSection[];
}

/** An old campaign's first night can be years long. */
const MOST_LINES = 100;
/** Earlier rumours are still leads, and make the list up to this many. */
const USUAL_RUMOURS = 5;

function isPlay(entry: JournalEntry): boolean {
  if (entry.type === 'encounter') return entry.outcome === 'talked' || entry.outcome === 'avoided';
  if (entry.type === 'event') return entry.dead !== undefined || entry.reached !== undefined;
  return entry.type !== 'note' && entry.type !== 'ruling';
}

/** Notes and rulings made between sessions do not begin a night. */
function hasBegun(campaign: Campaign, { from }: GameNight): boolean {
  const { rumourIds, personIds } = factsTonight(campaign);
  const { journal, minute } = campaign;
  return (
    minute > (journal[from - 1]?.minute ?? -1) ||
    rumourIds.length + personIds.length > 0 ||
    journal.slice(from).some(isPlay)
  );
}

/** Those that have ended, and the one in play. Oldest first, and never none. */
export function playedNights(campaign: Campaign): readonly GameNight[] {
  return gameNights(campaign.journal).filter((night) => night.end || hasBegun(campaign, night));
}

/** By default, the latest. */
export function nightNumbered(campaign: Campaign, number?: number): GameNight {
  const nights = playedNights(campaign);
  const night = nights[(number ?? nights.length) - 1];
  return night ?? refuse(`There is no game night ${number}. This campaign has had ${counted(nights.length, 'night')}.`);
}

function rumourLines({ journal, rumours }: Campaign, night: GameNight, { rumourIds }: NightFacts): string[] {
  const told = (ids: string[]) =>
    ids.flatMap((id) => (rumours[id] && rumours[id].toldAt !== null ? rumours[id].text : []));
  const earlier = nightEnds(journal).slice(0, night.number - 1);
  const fresh = told(rumourIds);
  const older = told(earlier.flatMap((end) => end.rumourIds)).reverse();
  return [...fresh, ...older.slice(0, Math.max(0, USUAL_RUMOURS - fresh.length))];
}

/** A link to a thread quotes it, and so is left unsaid until the players know of that thread. */
function asTold(campaign: Campaign, text: string): string {
  const discreet = withLinksRewritten(text, (link) => {
    const target = targetOf(campaign, link);
    // Nothing says whether they knew of one that has been deleted.
    const isSecret =
      target?.kind === 'thread' ? !campaign.threads[target.id]?.isKnown : link.key?.startsWith('thread ');
    return isSecret ? '…' : link.typed;
  });
  return linkWords(discreet).trim();
}

function leadsOf(campaign: Campaign, night: GameNight, facts: NightFacts) {
  const { threads, people } = campaign;
  const said = (text: string): string => asTold(campaign, text);
  const leads = facts.threadIds.flatMap((id) => (threads[id]?.isKnown ? said(threads[id].text) : []));
  return {
    leads,
    // One that has been made a thread is told once.
    rumours: rumourLines(campaign, night, facts)
      .map(said)
      .filter((text) => !leads.includes(text)),
    people: facts.personIds.flatMap((id) => {
      const person = people[id];
      return person?.metAt === undefined ? [] : [person.name, said(person.publicNotes)].filter(Boolean).join(': ');
    }),
  };
}

function tidied(lines: readonly string[]): string[] {
  return lines.map((line) => line.trim().replace(/\s+/g, ' ')).filter(Boolean);
}

/** A line that comes again at once is counted. */
function gathered(lines: readonly string[]): string[] {
  const runs: { line: string; count: number }[] = [];
  for (const line of tidied(lines)) {
    const last = runs.at(-1);
    if (last?.line === line) last.count++;
    else runs.push({ line, count: 1 });
  }
  const told = runs.map(({ line, count }) => (count > 1 ? `${line} (${count} times)` : line));
  return told.length > MOST_LINES
    ? [`… and ${told.length - MOST_LINES} before these.`, ...told.slice(-MOST_LINES)]
    : told;
}

function daysText({ calendar, journal, minute }: Campaign, { from, end }: GameNight): string {
  const days = [journal[from - 1]?.minute ?? dawnOf(1), end?.minute ?? minute].map(travelDayAt);
  return [...new Set(days)].map((day) => dateText(calendar, day)).join(' to ');
}

/** Each stands in for what the referee has ticked for that night. */
interface Disclosures {
  showsTrueNames?: boolean | undefined;
  showsLootAsWritten?: boolean;
}

export function recapOf(campaign: Campaign, night = nightNumbered(campaign), asked: Disclosures = {}): Recap {
  const { journal } = campaign;
  const { end } = night;
  const entries = journal.slice(night.from, night.to);
  const facts = end ?? factsTonight(campaign);
  const showsTrueNames = asked.showsTrueNames ?? (end ?? nightEnds(journal).at(-1))?.edits.showsTrueNames ?? false;
  const map = recapMap(campaign, facts);
  const lines: Record<RecapPart, string[]> = {
    story: storyLines(campaign, entries, map, facts),
    met: metLines(campaign, entries, showsTrueNames),
    won: wonLines(entries, asked.showsLootAsWritten ?? end?.edits.showsLootAsWritten ?? false),
    lost: [...casualtyLines(campaign, entries), ...spentLines(entries)],
    experience: experienceLines(entries),
    ...leadsOf(campaign, night, facts),
  };
  const here = map?.ways[0]?.at(-1);
  const title = end?.edits.title;
  return {
    campaignName: campaign.name,
    title: title || nightName(night),
    facts: [title ? nightName(night) : '', end ? realDateText(end.date) : '', daysText(campaign, night)].filter(
      Boolean,
    ),
    map,
    whereabouts: map && here ? withFullStop(`We left off at ${knownHexName(map, here)}`) : '',
    sections: recapPartSchema.options.map((part) => {
      const edited = end?.edits.parts?.[part];
      return {
        part,
        heading: HEADINGS[part],
        lines: edited === undefined ? gathered(lines[part]) : tidied(edited.split('\n')),
      };
    }),
  };
}
