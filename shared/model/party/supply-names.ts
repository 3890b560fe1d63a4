/** Which lines of an inventory are food, going by their names as they are entered. */
import { capitalised } from '../../base/text/wording';
import { type Item, itemSchema, tidyPounds } from './inventory';

const FOOD = /^(?:(?:iron|standard|trail|dry|dried|fresh|preserved) )?rations?(?:, \p{L}+| \(\p{L}+\))?$|^food$/iu;
const FODDER = /^(?:fodder|(?:horse|mule|animal) feed)$/i;
const SPAN = /[(,]? ?(?:(\d+|one|a)[ -]?)?\b(day|week)(?:['’]s|s['’]?)?(?: of)?\)?|\((\d+)\)$/i;

/** "Iron rations (1 week)" becomes seven of "Iron rations", at the same weight in all. */
export function linkSupply(item: Item): Item {
  if (item.kind || item.holds) return item;
  const span = SPAN.exec(item.name);
  const name = item.name.replace(SPAN, '').trim();
  const kind = FOOD.test(name) ? 'rations' : FODDER.test(name) && 'fodder';
  if (!kind) return item;
  if (!span) return { ...item, kind };
  const days = (Number(span[1] ?? span[3]) || 1) * (span[2]?.toLowerCase() === 'week' ? 7 : 1);
  const [count, poundsEach] = [item.count * days, tidyPounds(item.poundsEach / days)];
  const worth = item.goldEach === undefined ? {} : { goldEach: item.goldEach / days };
  const line: Item = { ...item, ...worth, name: capitalised(name), kind, count, poundsEach };
  return itemSchema.safeParse(line).success ? line : item;
}
