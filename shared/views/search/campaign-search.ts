import MiniSearch, { type SearchResult } from 'minisearch';
import { folded } from '../../base/text/wording';
import type { Campaign } from '../../model/campaign/campaign';
import { type Spot, spotKey } from '../../model/world/spot';
import { linkWords } from '../../rules/notes/link-text';
import { hexesNamed, looseName } from '../../rules/notes/targets';
import { headingOf, kindOf, snippetAt } from '../notes/spots';
import { type Findable, findables } from './findables';

export interface Found {
  key: string;
  spot: Spot;
  heading: string;
  kind: string;
  snippet: string;
}

interface Indexed extends Pick<Findable, 'spot' | 'sources'> {
  id: string;
  name: string;
  text: string;
}

const MOST_FOUND = 30;
const MOST_WEIGHED = 200;
const WORD = /[\p{L}\p{M}\p{N}]+(?:['’‘ʼ][\p{L}\p{M}\p{N}]+)*/gu;

/** "wolf’s" is found by "wolfs", and "O’Dare" by "dare" too. */
function termsOf(word: string): string[] {
  const pieces = folded(word).split(/['’‘ʼ]/);
  return pieces.length > 1 ? [pieces.join(''), ...pieces.filter(({ length }) => length > 2)] : pieces;
}

/** What the referee wrote comes before the books' content, and that before the record of each day. */
const WEIGHTS: Partial<Record<Spot['kind'], number>> = {
  person: 2,
  place: 2,
  creature: 0.8,
  table: 0.5,
  spell: 0.7,
  entry: 0.3,
  // Makes up for the length of a price list.
  market: 3,
};

/** From the first paragraph, or row of a table, that has one of the words. */
function snippetOf(text: string, terms: ReadonlySet<string>): string {
  const lines = text.split('\n');
  for (const line of lines) {
    for (const { 0: word, index } of line.matchAll(WORD)) {
      if (termsOf(word).some((term) => terms.has(term))) return snippetAt(line, index);
    }
  }
  return snippetAt(lines[0] ?? '', 0);
}

/** Finds anything by its words. It reads nothing until it is asked, and after that only the records that have changed. */
export class CampaignSearch {
  private readonly indexed = new Map<string, Indexed>();
  private readonly index = new MiniSearch<Indexed>({
    fields: ['name', 'text'],
    tokenize: (text) => text.match(WORD) ?? [],
    processTerm: termsOf,
  });
  private reading: { campaign: Campaign; left: Findable[] } | null = null;

  /** Reads up to `most` changed records, so that a screen can draw between them. Returns whether all have been read. */
  catchUp(campaign: Campaign, most = Infinity): boolean {
    if (this.reading?.campaign !== campaign) {
      const all = findables(campaign);
      const kept = new Set<string>();
      const left = all.filter(({ spot, sources }) => {
        const id = spotKey(spot);
        kept.add(id);
        return !this.indexed.get(id)?.sources.every((source, index) => source === sources[index]);
      });
      for (const [id, old] of this.indexed) if (!kept.has(id)) this.forget(old);
      this.reading = { campaign, left };
    }
    for (const findable of this.reading.left.splice(0, most)) this.read(findable);
    return this.reading.left.length === 0;
  }

  private forget(old: Indexed): void {
    this.index.remove(old);
    this.indexed.delete(old.id);
  }

  private read({ spot, sources, words }: Findable): void {
    const [name, ...rest] = words();
    const fresh = { id: spotKey(spot), spot, sources, name, text: linkWords(rest.filter(Boolean).join('\n')) };
    const old = this.indexed.get(fresh.id);
    if (old?.name !== fresh.name || old.text !== fresh.text) {
      if (old) this.forget(old);
      this.index.add(fresh);
    }
    this.indexed.set(fresh.id, fresh);
  }

  /** Among what has been read. Every word has to be there, or begin a word that is. */
  find(query: string): Found[] {
    const campaign = this.reading?.campaign;
    if (!campaign) return [];
    const results = this.index.search(query, {
      prefix: true,
      combineWith: 'AND',
      processTerm: (word) => termsOf(word)[0],
      boost: { name: 4 },
      boostDocument: (id: string) => WEIGHTS[this.indexed.get(id)?.spot.kind ?? 'entry'] ?? 1,
    });
    const shown = (spot: Spot, snippet: string): Found => ({
      key: spotKey(spot),
      spot,
      heading: headingOf(campaign, spot),
      kind: kindOf(campaign, spot),
      snippet: snippet === headingOf(campaign, spot) ? '' : snippet,
    });
    // A name that begins with just what was typed is surely what is wanted.
    const typed = looseName(query);
    const isCalledSo = ({ id }: SearchResult): number =>
      Number(looseName(this.indexed.get(id)?.name ?? '').startsWith(typed));
    const best = results.slice(0, MOST_WEIGHED).sort((a, b) => isCalledSo(b) - isCalledSo(a));
    const byWords = best.slice(0, MOST_FOUND).flatMap(({ id, terms }) => {
      const each = this.indexed.get(id);
      return each ? shown(each.spot, snippetOf(each.text, new Set(terms))) : [];
    });
    const hexes = hexesNamed(campaign, query).map((hex) => shown(hex, ''));
    return [...hexes.filter((hex) => !byWords.some(({ key }) => key === hex.key)), ...byWords];
  }
}
