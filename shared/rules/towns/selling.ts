import { folded } from '../../base/text/wording';
import { COINS, type Item } from '../../model/party/inventory';
import type { World } from '../../model/world/world';
import { travellers } from '../party/roster';
import { presentWagons } from '../travel/conveyance';
import type { Ware } from './book-prices';
import type { Prices } from './market';

/** So that "Torches" is the list's "Torch". */
function keyOf(name: string): string {
  return folded(name)
    .replace(/(?<=ch)es\b|s\b/g, '')
    .replace(/[^\p{L}\p{N}+]/gu, '');
}

function listGold({ name, kitId }: Item, { wares }: Prices): number {
  const goods = wares.filter(({ animalId, wagonKind }) => !animalId && !wagonKind);
  // A hooded lantern is a lantern.
  const unqualified = keyOf(name.replace(/^\S+ /, ''));
  const ware =
    goods.find((each) => keyOf(each.name) === keyOf(name)) ??
    goods.find((each) => kitId && each.kitId === kitId) ??
    goods.find((each) => keyOf(each.name) === unqualified);
  return ware ? ware.gold / ware.lot : 0;
}

function usedGold(gold: number, { salePercent }: Prices): number {
  const coppers = (gold * COINS.gold.coppers * salePercent) / 100;
  return (coppers && Math.max(1, Math.floor(coppers + 1e-6))) / COINS.gold.coppers;
}

/** What one fetches: treasure its worth, and gear a part of its price, rounded down to no less than a copper. 0 when it has no known price. */
export function saleGold(item: Item, prices: Prices): number {
  if (item.kind === 'valuable' || item.kind === 'magic') return item.goldEach ?? 0;
  return usedGold(item.goldEach ?? listGold(item, prices), prices);
}

/** The animals and wagons that are with the party, and what each would fetch. */
export function transportForSale(world: World, prices: Prices): { id: string; name: string; gold: number }[] {
  const fetches = (isIt: (ware: Ware) => boolean): number => usedGold(prices.wares.find(isIt)?.gold ?? 0, prices);
  const animals = travellers(world).filter(({ role }) => role === 'animal');
  return [
    ...animals.map(({ id, name, race }) => ({ id, name, gold: fetches(({ animalId }) => animalId === race) })),
    ...presentWagons(world).map(({ id, name, kind }) => ({
      id,
      name,
      gold: fetches(({ wagonKind }) => wagonKind === kind),
    })),
  ];
}
