import type { Campaign } from '../../model/campaign/campaign';
import type { Item } from '../../model/party/inventory';

/** Whoever carries them, and wherever they are stowed or lie. An item that is given back as it was is left alone. */
export function changeItems({ characters, parties, piles }: Campaign, change: (item: Item) => Item): void {
  const lists = [
    ...Object.values(characters).flatMap(({ items, pack }) => [items, pack?.items ?? []]),
    ...Object.values(parties).map(({ company }) => company.stowed?.pack.items ?? []),
    ...Object.values(parties).flatMap(({ company }) => company.wagons.map(({ goods }) => goods?.items ?? [])),
    ...Object.values(piles).map(({ goods }) => goods.items),
  ];
  for (const items of lists) for (const [index, item] of items.entries()) items[index] = change(item);
}
