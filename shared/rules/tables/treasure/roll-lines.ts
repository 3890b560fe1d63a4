/** Rolls treasure into the words for loot, which the referee can change before they are counted into goods. */
import { type Dice, REFEREE, type RollRequest } from '../../../base/dice/dice';
import { COINS, coinTexts, emptyPack, tidyGold } from '../../../model/party/inventory';
import type { RowPart, Table } from '../../../model/tables/table';
import { namesIn } from '../names';
import { textToParts } from '../row-text';
import type { Line, Term } from './line';
import { type Thing, type Treasury, tableOfThing } from './things';

/** A line, and the name of the type or creature that has it. */
export type Sourced = Line & { source: string };

/** Words a row, with the dice inside it left to the app. */
export interface Wording {
  ofTotal(table: Table, total: number): string;
  ofParts(parts: readonly RowPart[]): string;
}

/** Nobody wants to throw a die for each of sixty gems. */
const MOST_ROLLS_ASKED = 20;

const NOTHING = 'Nothing';
const PRICE = /,? worth ([\d,]+ ?[csegp]p)$/i;
const WEIGHT = / \(([\d.]+) ?lbs?\)$/i;

/** "3 × ruby (500 gp each, 0.1 lb)" */
function thingTexts(words: string, count: number, { isMagic, pounds }: Thing): string[] {
  // Words that count themselves, or list several things, are left as their table has them.
  if (/^\d|;/.test(words)) return Array(count).fill(words);
  const weight = WEIGHT.exec(words)?.[1] ?? pounds;
  const price = PRICE.exec(words.replace(WEIGHT, ''))?.[1];
  const name = words.replace(WEIGHT, '').replace(PRICE, '').replace(/^an? /i, '');
  const facts = [price && `${price}${count > 1 ? ' each' : ''}`, isMagic && 'magic', `${weight} lb`].filter(Boolean);
  return [`${count > 1 ? `${count} × ` : ''}${name} (${facts.join(', ')})`];
}

function termName(term: Term): string {
  if (term.kind === 'words') return term.text;
  if (term.kind === 'thing') return term.thing.name.replace(/^(gem|potion|scroll|piece|magic item)/, '$1s');
  return term.kind === 'goods' ? term.name : COINS[term.coin].name.toLowerCase();
}

/** People are asked three times at most: for the chances, for the amounts, and for what each thing is. */
export function rollLines(library: Treasury, dice: Dice, lines: readonly Sourced[], wording: Wording): string {
  function together<Item>(items: Item[], request: (item: Item) => Omit<RollRequest, 'roller'>) {
    const isLeftToApp = items.length > MOST_ROLLS_ASKED;
    return dice.rollEach(items, (item) => ({ ...request(item), roller: REFEREE, isLeftToApp }));
  }

  const risked = together(
    lines.filter(({ chance }) => chance < 100),
    ({ source, chance, terms }) => ({
      kind: 'treasure-chance',
      purpose: `${source}: any ${terms.map(termName).join(' and ')}?`,
      dice: 'd100',
      note: `${chance} or less`,
    }),
  );
  const present = [
    ...lines.filter(({ chance }) => chance === 100),
    ...risked.flatMap(([line, { total }]) => (total <= line.chance ? line : [])),
  ];
  const amounts = together(
    present.flatMap(({ source, terms }) => terms.map((term) => ({ source, term }))),
    ({ source, term }) => ({
      kind: 'treasure-amount',
      purpose: `${source}: ${termName(term)}`,
      dice: term.dice,
      ...(term.times > 1 && { note: `× ${term.times.toLocaleString('en')}` }),
    }),
  );

  const { purse } = emptyPack();
  const others: string[] = [];
  const unknown: { thing: Thing; table: Table }[] = [];
  for (const [{ term }, { total }] of amounts) {
    const count = total * term.times;
    if (count === 0) continue;
    if (term.kind === 'coins') purse[term.coin] += count;
    else if (term.kind === 'goods')
      others.push(`${term.name} (${tidyGold((count * COINS[term.coin].coppers) / COINS.gold.coppers)} gp)`);
    else if (term.kind === 'thing')
      unknown.push(...Array(count).fill({ thing: term.thing, table: tableOfThing(library, term.thing) }));
    else {
      const parts = textToParts(term.text, namesIn(library), 'none');
      const isCounted = parts[0]?.kind === 'text' && count > 1;
      if (isCounted) others.push(`${count} ${wording.ofParts(parts).replace(PRICE, '$& each')}`);
      else others.push(...Array.from({ length: count }, () => wording.ofParts(parts)));
    }
  }

  const alike = new Map<string, { thing: Thing; count: number }>();
  const request = ({ table }: { table: Table }) => ({
    kind: `table-${table.id}`,
    purpose: table.name,
    dice: table.dice,
  });
  for (const [{ thing, table }, { total }] of together(unknown, request)) {
    const words = wording.ofTotal(table, total);
    alike.set(words, { thing, count: (alike.get(words)?.count ?? 0) + 1 });
  }
  const things = [...alike].flatMap(([words, { thing, count }]) => thingTexts(words, count, thing));
  return [...coinTexts(purse), ...things, ...others.filter((words) => words !== NOTHING)].join('; ') || NOTHING;
}
