import type { Campaign } from '../../model/campaign/campaign';
import type { Item } from '../../model/party/inventory';

/** Whoever carries them, and in a pack that is stowed too. An item that is given back as it was is left alone. */
export function changeItems({ characters, parties }: Campaign, change: (item: Item) => Item): void {
  const lists = [
    ...Object.values(characters).flatMap(({ items, pack }) => [items, pack?.items ?? []]),
    ...Object.values(parties).map(({ company }) => company.stowed?.pack.items ?? []),
  ];
  for (const items of lists) for (const [index, item] of items.entries()) items[index] = change(item);
}
