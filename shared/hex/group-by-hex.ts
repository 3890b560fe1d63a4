import { type Hex, hexKey } from './axial';

/** The items in each hex, in their order, filed by `hexKey`. */
export function groupByHex<Item extends { hex: Hex }>(items: readonly Item[]): Map<number, [Item, ...Item[]]> {
  const groups = new Map<number, [Item, ...Item[]]>();
  for (const item of items) {
    const group = groups.get(hexKey(item.hex));
    if (group) group.push(item);
    else groups.set(hexKey(item.hex), [item]);
  }
  return groups;
}
