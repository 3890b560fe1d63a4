import { sameHex } from '../../base/hex/axial';
import { localToScale, type Scale } from '../../base/hex/region';
import { folded } from '../../base/text/wording';
import { travelDayAt } from '../../model/calendar/clock';
import type { Campaign } from '../../model/campaign/campaign';
import type { JournalEntry } from '../../model/journal/entry';
import { hexAtLabel } from '../../model/map/hex-map';
import { markedHex, toldHex } from '../../model/world/world';
import { describeEntry } from './describe-entry';

export const ENTRY_KINDS: Record<JournalEntry['type'], string> = {
  day: 'Days of travel',
  arrival: 'Arrivals',
  encounter: 'Encounters',
  fight: 'Fights',
  spoils: 'Spoils',
  event: 'Events',
  note: 'Notes',
  ruling: 'Rulings',
};

export type JournalSource = Pick<Campaign, 'journal' | 'maps' | 'settings'>;

type Stamped = Pick<JournalEntry, 'at'>;

export interface JournalQuery {
  /** Every word has to be in the entry, or be the number of its hex. */
  text: string;
  kind: JournalEntry['type'] | 'all';
}

export const EVERYTHING: JournalQuery = { text: '', kind: 'all' };

export interface JournalDay {
  day: number;
  /** In the order that they were written. */
  entries: JournalEntry[];
}

// An entry is replaced when it changes, so each is put into words once and not at every key press.
const foldedTexts = new WeakMap<JournalEntry, string>();

function foldedTextOf(entry: JournalEntry): string {
  const known = foldedTexts.get(entry);
  if (known !== undefined) return known;
  const text = folded(describeEntry(entry));
  foldedTexts.set(entry, text);
  return text;
}

function toldAt({ at }: Stamped): Scale {
  return at?.scale ?? 'local';
}

function matcherFor(word: string, { maps, settings }: JournalSource): (entry: JournalEntry) => boolean {
  const hexesAt = (scale: Scale) => new Map(Object.values(maps).map((map) => [map.id, hexAtLabel(map, word, scale)]));
  const hexes = { local: hexesAt('local'), region: hexesAt('region') };
  return (entry) => {
    if (foldedTextOf(entry).includes(word)) return true;
    const { at } = entry;
    if (!at) return false;
    return [settings.scale, toldAt(entry)].some((scale) => {
      const hex = hexes[scale].get(at.mapId);
      return hex && sameHex(hex, localToScale(at.hex, scale));
    });
  };
}

/** The days that have a matching entry, oldest first. */
export function searchJournal(source: JournalSource, { text, kind }: JournalQuery): JournalDay[] {
  const words = folded(text).split(/\s+/).filter(Boolean);
  const matchers = words.map((word) => matcherFor(word, source));
  const days = new Map<number, JournalDay>();
  for (const entry of source.journal) {
    if (kind !== 'all' && entry.type !== kind) continue;
    if (!matchers.every((matches) => matches(entry))) continue;
    const day = travelDayAt(entry.minute);
    const page = days.get(day) ?? { day, entries: [] };
    page.entries.push(entry);
    days.set(day, page);
  }
  return [...days.values()].sort((a, b) => a.day - b.day);
}

const scalesUsed = new WeakMap<Campaign['journal'], Set<Scale>>();

/** Some of the journal is told at another scale than the map is shown at. */
export function mixesNumberings({ journal, settings }: JournalSource): boolean {
  const scales = scalesUsed.get(journal) ?? new Set(journal.filter(({ at }) => at).map(toldAt));
  scalesUsed.set(journal, scales);
  return scales.has(settings.scale === 'local' ? 'region' : 'local');
}

/**
 * An entry's hex, in the numbering of its own words, and marked with it where the two can mix.
 * Null when it has none, or its map is gone.
 */
export function entryHexLabel(source: JournalSource, entry: Stamped, beforeBareNumber = ''): string | null {
  const { at } = entry;
  const map = at && source.maps[at.mapId];
  if (!at || !map) return null;
  const scale = toldAt(entry);
  return mixesNumberings(source) ? markedHex(map, at.hex, scale) : toldHex(map, at.hex, scale, beforeBareNumber);
}
