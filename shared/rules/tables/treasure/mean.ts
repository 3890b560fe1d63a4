/** What treasure is worth on average, in gold pieces, worked out from its dice. Magic has no price. */
import { diceMean } from '../../../base/dice/odds';
import { parseDice } from '../../../base/dice/parse-dice';
import { COINS } from '../../../model/party/inventory';
import type { RowPart, Table } from '../../../model/tables/table';
import { reachOf } from '../coverage';
import { namesIn } from '../names';
import { DEEPEST_NESTING } from '../roll-table';
import { textToParts } from '../row-text';
import { type Line, linesOf, type Term } from './line';
import { type Treasury, tableOfThing } from './things';

export interface Mean {
  coins: number;
  /** Gems, jewellery and whatever else has a price. */
  valuables: number;
}

const NONE: Mean = { coins: 0, valuables: 0 };
const SUM = /(\d[\d,]*(?:\.\d+)?) ?([csegp]p)\b( each)?/gi;

export function sumOfMeans(means: readonly Mean[], times = 1): Mean {
  const total = (key: keyof Mean): number => times * means.reduce((sum, mean) => sum + mean[key], 0);
  return { coins: total('coins'), valuables: total('valuables') };
}

function goldOf(short: string): number {
  return (Object.values(COINS).find((coin) => coin.short === short.toLowerCase())?.coppers ?? 0) / COINS.gold.coppers;
}

/** Every sum that the words name. "3 pearls worth 10 gp each" is 30. */
function goldIn(words: string): number {
  let gold = 0;
  for (const { 1: amount = '', 2: coin = '', 3: each, index } of words.matchAll(SUM)) {
    const count = each && /(\d+(?:\.\d+)?)[^\d;]*$/.exec(words.slice(0, index))?.[1];
    gold += Number(amount.replaceAll(',', '')) * goldOf(coin) * Number(count ?? 1);
  }
  return gold;
}

/** Refuses dice whose odds are too much work. */
export class Means {
  private readonly known = new Map<string, Mean>();

  constructor(private readonly library: Treasury) {}

  ofTable(table: Table, depth = 0): Mean {
    if (depth > DEEPEST_NESTING) return NONE;
    const key = `${depth}/${table.id}`;
    const mean =
      this.known.get(key) ??
      sumOfMeans(
        table.treasure
          ? linesOf(this.library, table).map((line) => (typeof line === 'string' ? NONE : this.ofLine(line, depth)))
          : table.rows.map((row) =>
              sumOfMeans([this.ofParts(row.parts, depth)], reachOf(table.dice, row)?.chance ?? 0),
            ),
      );
    this.known.set(key, mean);
    return mean;
  }

  ofLine({ chance, terms }: Line, depth = 0): Mean {
    const means = terms.map((term) =>
      sumOfMeans([this.ofOne(term, depth)], diceMean(parseDice(term.dice)) * term.times),
    );
    return sumOfMeans(means, chance / 100);
  }

  private ofOne(term: Term, depth: number): Mean {
    if (term.kind === 'words') return this.ofParts(textToParts(term.text, namesIn(this.library), 'none'), depth);
    if (term.kind === 'thing')
      return term.thing.isMagic ? NONE : this.ofTable(tableOfThing(this.library, term.thing), depth + 1);
    return { ...NONE, [term.kind === 'coins' ? 'coins' : 'valuables']: goldOf(COINS[term.coin].short) };
  }

  /** Dice, and choices among numbers, are replaced by their means, and the words are then read for sums. */
  private ofParts(parts: readonly RowPart[], depth: number): Mean {
    const inner: Mean[] = [];
    const words = parts.map((part) => {
      if (part.kind === 'text') return part.text;
      if (part.kind === 'dice') return String(diceMean(parseDice(part.dice)));
      if (part.kind === 'choice') {
        const numbers = part.options.map(([first, more]) =>
          first?.kind === 'text' && !more ? Number(first.text.replaceAll(',', '')) : Number.NaN,
        );
        const sum = numbers.reduce((a, b) => a + b);
        if (!Number.isNaN(sum)) return String(sum / numbers.length);
        const options = part.options.map((option) => this.ofParts(option, depth));
        inner.push(sumOfMeans(options, 1 / options.length));
      }
      const table = part.kind === 'table' && this.library.tables[part.tableId];
      if (table) inner.push(this.ofTable(table, depth + 1));
      return '…';
    });
    return sumOfMeans([{ coins: 0, valuables: goldIn(words.join('')) }, ...inner]);
  }
}
