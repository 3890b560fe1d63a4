/** Which lines of an inventory can be lit, going by their names. */

import { type Item, tidyGold, tidyPounds } from '../../model/party/inventory';
import type { Flame } from '../../model/sites/underground';

const TORCH = /^(?:(?:pitch|spare|unlit|wooden) )?torch(?:es)?$/;
const CANDLE = /^(?:(?:wax|beeswax|tallow|spare) )?candles?$/;
const OIL = /^(?:(?:flask|pint|vial)s? (?:of )?)?(?:(?:lamp|lantern|flaming|burning) )?oil(?: flasks?)?$/;
const FUELS: Record<Flame, RegExp> = { torch: TORCH, candle: CANDLE, lantern: OIL, bullseye: OIL };

/** "torches" of "Torches (6)", and "lantern" of "Lantern, hooded". */
function headOf({ name }: Item): string {
  return (name.toLowerCase().split(/[,(]/)[0] ?? '').trim();
}

const BUNDLE = /\s*\(([1-9]\d?)(?: flasks?)?\)$/;

const MOST_BUNDLES = 1000;

/** "Torches (6)" is six of them, and two of it are twelve. A count of six only says the same again. */
function unbundled(item: Item): Item {
  const bundle = item.count <= MOST_BUNDLES ? BUNDLE.exec(item.name) : null;
  if (!bundle) return item;
  const { count, poundsEach, goldEach } = item;
  const [name, size] = [item.name.slice(0, bundle.index), Number(bundle[1])];
  if (count === size) return { ...item, name };
  const worth = goldEach && { goldEach: tidyGold(goldEach / size) };
  return { ...item, name, count: count * size, poundsEach: tidyPounds(poundsEach / size), ...worth };
}

/** A magic candle is not burnt for its light. */
function isFuel(item: Item, flame: Flame): boolean {
  return item.count > 0 && item.kind !== 'magic' && FUELS[flame].test(headOf(item));
}

/** Torches, candles or flasks of oil. */
export function fuelIn(items: readonly Item[], flame: Flame): number {
  return items.reduce((sum, item) => sum + (isFuel(item, flame) ? unbundled(item).count : 0), 0);
}

export function lessOneFuel(items: readonly Item[], flame: Flame): Item[] {
  const at = items.findIndex((item) => isFuel(item, flame));
  return items.flatMap((item, index) => {
    if (index !== at) return item;
    const line = unbundled(item);
    return line.count > 1 ? { ...line, count: line.count - 1 } : [];
  });
}

/** Infinity for a flame that needs none. */
export function lanternsIn(items: readonly Item[], flame: Flame): number {
  if (FUELS[flame] !== OIL) return Infinity;
  return items
    .filter((item) => /\b(?:lantern|lamp)s?$/.test(headOf(item)))
    .filter(({ name }) => /bull['’]?s[- ]?eye/i.test(name) === (flame === 'bullseye'))
    .reduce((sum, { count }) => sum + count, 0);
}
