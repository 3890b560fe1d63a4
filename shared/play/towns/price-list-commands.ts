import { z } from 'zod';
import { idSchema } from '../../base/fields';
import { recordOf, refuse } from '../../base/refusal';
import type { Campaign } from '../../model/campaign/campaign';
import { placeLinkSchema } from '../../model/map/hex-map';
import { SUPPLIES } from '../../model/party/inventory';
import { linkSupply } from '../../model/party/supply-names';
import {
  type Market,
  MOST_WARES,
  marketSchema,
  type PriceList,
  priceListSchema,
  wareSchema,
} from '../../model/towns/market';
import { assignDefined, defineCommand, takeId } from '../command';
import { bookOf } from './prices';

/** With a place, the line is one that it alone sells. */
const listed = z.object({ place: placeLinkSchema.optional() });
type Link = z.infer<typeof placeLinkSchema>;

function priceListOf({ settings }: Campaign): PriceList {
  settings.prices ??= {};
  return settings.prices;
}

function marketAt({ maps }: Campaign, { mapId, placeId }: Link): Market {
  const place = recordOf(recordOf(maps, mapId, 'map').places, placeId, 'place');
  place.market ??= {};
  return place.market;
}

function ownWares(campaign: Campaign, place: Link | undefined): NonNullable<Market['wares']> {
  const list = place ? marketAt(campaign, place) : priceListOf(campaign);
  list.wares ??= {};
  return list.wares;
}

const isInBook = (campaign: Campaign, wareId: string): boolean => bookOf(campaign).some(({ id }) => id === wareId);

export const priceListCommands = {
  'add-ware': defineCommand({
    label: 'add to the price list',
    input: listed.extend({ name: wareSchema.shape.name, gold: wareSchema.shape.gold.default(0) }),
    run({ campaign }, { place, name, gold }) {
      const wares = ownWares(campaign, place);
      if (Object.keys(wares).length >= MOST_WARES) refuse('A price list holds at most 1,000 lines of your own.');
      const { kind, count, name: plain } = linkSupply({ name, count: 1, poundsEach: 0 });
      const supply = SUPPLIES.find((each) => each === kind);
      const food = supply && wareSchema.safeParse({ name: plain, gold, lot: count, poundsEach: 1, supply }).data;
      wares[takeId(campaign, 'ware')] = food ?? { name, gold, lot: 1, poundsEach: 0 };
    },
  }),

  'edit-ware': defineCommand({
    label: 'change the price list',
    input: listed.extend({
      wareId: idSchema,
      changes: wareSchema.omit({ supply: true }).partial(),
      /** Of a line of the referee's own. Null makes it plain gear. */
      supply: wareSchema.shape.supply.nullable(),
    }),
    run({ campaign, before }, { place, wareId, changes, supply }) {
      if (!place && isInBook(before, wareId)) {
        const list = priceListOf(campaign);
        list.edits ??= {};
        list.edits[wareId] ??= {};
        return assignDefined(list.edits[wareId], changes);
      }
      const ware = recordOf(ownWares(campaign, place), wareId, 'line');
      assignDefined(ware, changes);
      if (supply) ware.supply = supply;
      else if (supply === null) delete ware.supply;
    },
  }),

  'remove-ware': defineCommand({
    label: 'take a line off the price list',
    input: listed.extend({ wareId: idSchema }),
    run({ campaign, before }, { place, wareId }) {
      if (!place && isInBook(before, wareId)) {
        priceListOf(campaign).removedIds = [...new Set([...(before.settings.prices?.removedIds ?? []), wareId])];
        return;
      }
      const wares = ownWares(campaign, place);
      recordOf(wares, wareId, 'line');
      delete wares[wareId];
    },
  }),

  'restore-prices': defineCommand({
    label: 'restore the book’s prices',
    input: z.object({}),
    run({ campaign }) {
      delete campaign.settings.prices?.edits;
      delete campaign.settings.prices?.removedIds;
    },
  }),

  'set-sale-percent': defineCommand({
    label: 'change what used gear fetches',
    input: z.object({ percent: priceListSchema.shape.salePercent.unwrap() }),
    run: ({ campaign }, { percent }) => assignDefined(priceListOf(campaign), { salePercent: percent }),
  }),

  'edit-market': defineCommand({
    label: 'change a market',
    input: z.object({ place: placeLinkSchema, changes: marketSchema.omit({ wares: true }) }),
    run: ({ campaign }, { place, changes }) => assignDefined(marketAt(campaign, place), changes),
  }),
};
