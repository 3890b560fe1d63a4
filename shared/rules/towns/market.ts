/** The price list as the referee has left it, and what one place makes of it. */
import { isSafePlace, type Place } from '../../model/map/hex-map';
import { tidyGold } from '../../model/party/inventory';
import type { PriceList, WareFields } from '../../model/towns/market';
import type { World } from '../../model/world/world';
import { safePlaceOf } from '../goods/safety';
import type { Ware } from './book-prices';

const USUAL_SALE_PERCENT = 50;

export interface Prices {
  wares: Ware[];
  salePercent: number;
}

function shelved(wares: Record<string, WareFields> = {}, shelf?: Ware['shelf']): Ware[] {
  return Object.entries(wares).map(([id, ware]) => ({ ...ware, id, shelf: shelf ?? (ware.supply ? 'Food' : 'Gear') }));
}

export function editedPrices(book: readonly Ware[], list: PriceList = {}): Prices {
  const kept = book.filter(({ id }) => !list.removedIds?.includes(id));
  return {
    wares: [...kept.map((ware) => Object.assign({ ...ware }, list.edits?.[ware.id])), ...shelved(list.wares)],
    salePercent: list.salePercent ?? USUAL_SALE_PERCENT,
  };
}

export function hasMarket(place: Place): boolean {
  return isSafePlace(place) && !place.market?.isClosed;
}

/** The one that the party is at. */
export function marketOf(world: Pick<World, 'maps' | 'party'>): Place | undefined {
  const place = safePlaceOf(world);
  return place && hasMarket(place) ? place : undefined;
}

export function specialitiesOf({ market }: Place): Ware[] {
  return shelved(market?.wares, 'Here alone');
}

/** At this place's prices. A mark-down makes nothing free. */
export function waresAt({ wares }: Prices, place: Place): Ware[] {
  const { lackedIds = [], markUpPercent = 0 } = place.market ?? {};
  const asked = (gold: number): number => gold && Math.max(0.01, tidyGold((gold * (100 + markUpPercent)) / 100));
  const stocked = wares.filter(({ id }) => !lackedIds.includes(id));
  return [...specialitiesOf(place), ...stocked.map((ware) => ({ ...ware, gold: asked(ware.gold) }))];
}
