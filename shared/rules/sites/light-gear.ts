/** Which lines of an inventory can be lit, going by their names. */

import { type Item, tidyPounds } from '../../model/party/inventory';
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

/** One line of "Torches (6)" is six of them. */
function unbundled(item: Item): Item {
  const bundle = item.count === 1 ? BUNDLE.exec(item.name) : null;
  if (!bundle) return item;
  const count = Number(bundle[1]);
  return { ...item, name: item.name.slice(0, bundle.index), count, poundsEach: tidyPounds(item.poundsEach / count) };
}

function isFuel(item: Item, flame: Flame): boolean {
  return item.count > 0 && FUELS[flame].test(headOf(item));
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
