/** Buying what the planned route needs. */
import { counted, tenths } from '../../base/text/wording';
import type { Campaign } from '../../model/campaign/campaign';
import { goldText, itemText, SUPPLIES, type Supplies, type Supply } from '../../model/party/inventory';
import type { Allowance } from '../../play/forecast/outlook';
import { larderOf } from '../../play/goods/larder';
import { goldAtHand } from '../../play/goods/move-goods';
import { pricesOf } from '../../play/towns/prices';
import { marketOf, waresAt } from '../../rules/towns/market';
import { type Order, orderGold, orderOf } from '../../rules/towns/purchase';
import { partyPace } from '../../rules/travel/day/pace';
import { type Purchase, paceText, tryPurchase, type Ware } from './market';

/** A load that slows the party calls for more food, which may slow it again. */
const MOST_RECKONINGS = 4;

function cheapest(campaign: Campaign, supply: Supply): Ware | undefined {
  const place = marketOf(campaign);
  const wares = place ? waresAt(pricesOf(campaign), place) : [];
  return wares.filter((ware) => ware.supply === supply).sort((a, b) => a.gold / a.lot - b.gold / b.lot)[0];
}

function purchaseOf(orders: readonly Order[]): Purchase {
  return { type: 'buy', orders: orders.map(({ ware, count }) => ({ wareId: ware.id, count })) };
}

function reckoning(campaign: Campaign, slow: Allowance, times: number, typed: Partial<Supplies>) {
  const larder = larderOf(campaign);
  const lines = SUPPLIES.filter((supply) => supply === 'rations' || slow[supply] > 0).map((supply) => {
    const [needed, ware] = [Math.ceil(slow[supply] * times - 1e-9), cheapest(campaign, supply)];
    const order = ware && orderOf(ware, typed[supply] ?? Math.max(0, needed - larder[supply]));
    return { supply, needed, carried: larder[supply], order };
  });
  const orders = lines.flatMap(({ order }) => (order && order.count > 0 ? order : []));
  const purchase = purchaseOf(orders);
  const tried = orders.length > 0 ? tryPurchase(campaign, purchase) : { after: campaign, problem: null };
  return { lines, orders, purchase, ...tried, days: Math.ceil(slow.days * times - 1e-9) };
}

/** `slow` is the outlook's allowance for the party as it is now laden. `typed` are amounts that the referee has set. */
export function shownStockUp(campaign: Campaign, slow: Allowance, isReturn: boolean, typed: Partial<Supplies> = {}) {
  const [ways, pace] = [isReturn ? 2 : 1, partyPace(campaign)];
  let [plan, drag] = [reckoning(campaign, slow, ways, typed), 1];
  for (let tries = 1; tries < MOST_RECKONINGS && plan.after; tries++) {
    const slowing = pace.pointsADay / partyPace(plan.after).pointsADay;
    if (!(slowing > drag && Number.isFinite(slowing))) break;
    [plan, drag] = [reckoning(campaign, slow, ways * slowing, typed), slowing];
  }
  const { lines, orders, purchase, after, problem, days } = plan;
  const isSlowed = after !== null && partyPace(after).movement < pace.movement;
  const cost = `${goldText(orderGold(orders))}, from ${goldText(goldAtHand(campaign))}.`;
  const going = isSlowed ? `The pace falls to ${paceText(after)}.` : `The pace stays ${paceText(campaign)}.`;
  return {
    allowance: `Allowing ${counted(days, 'day')}${drag > 1 ? ' at the slower pace' : ''}, as for a slow journey.`,
    lines: lines.map(({ order, ...line }) => ({
      ...line,
      count: order?.count ?? null,
      label: order ? itemText({ name: order.ware.name, count: order.count }) : '',
      name: order?.ware.name,
      weight: order?.count ? `${tenths(order.count * order.ware.poundsEach)} lb` : '',
      price: order?.count ? goldText(orderGold([order])) : '',
    })),
    summary: orders.length > 0 ? `${cost} ${after ? going : ''}` : 'There is nothing to buy.',
    isSlowed,
    problem,
    after,
    purchase: orders.length > 0 ? { ...purchase, isOverruled: problem !== null } : null,
  };
}
