/** How much of a heap of goods the party can carry, at what pace, and who takes what. */
import { idsOf } from '../../base/fields';
import type { Character } from '../../model/party/character';
import type { Wagon } from '../../model/party/company';
import {
  COINS,
  COINS_A_POUND,
  emptyPack,
  type Item,
  isEmptyPack,
  joinPacks,
  type Pack,
  packPounds,
  SUPPLIES,
  tidyGold,
} from '../../model/party/inventory';
import type { World } from '../../model/world/world';
import { divideGoods, type Share } from '../goods/divide';
import { isMagic } from '../goods/treasure';
import { walkers } from '../party/roster';
import { carried, presentWagons, travelMovement, wagonMovement } from './conveyance';
import { partyPace } from './day/pace';
import { encumbranceOnTheRoad } from './travel-rules';

export type Carrier = Character | Wagon;

/** In coins. Whoever has the common purse is left this much if it can be spared, or breaking a coin would slow them. */
const ROOM_FOR_CHANGE = 25;

export interface Haul {
  /** The party's MV with it. */
  movement: number;
  share: Share;
  loads: { carrier: Carrier; goods: Pack }[];
  left: Pack;
}

export function isWagon(carrier: Carrier): carrier is Wagon {
  return 'kind' in carrier;
}

export function hasThePack({ party }: World, carrier: Carrier): boolean {
  return isWagon(carrier) ? party.company.stowed?.wagonId === carrier.id : carrier.pack !== null;
}

/** In the order that they are loaded, the pack's carrier first. Wagons wait outside a site. */
export function carriersAtHand(world: World): Carrier[] {
  const withRole = (wanted: Character['role']): Character[] => walkers(world).filter(({ role }) => role === wanted);
  const wagons = world.party.delve ? [] : presentWagons(world);
  return [...wagons, ...withRole('animal'), ...withRole('character'), ...withRole('retainer')].sort(
    (a, b) => Number(hasThePack(world, b)) - Number(hasThePack(world, a)),
  );
}

function isPerson(carrier: Carrier): carrier is Character {
  return !isWagon(carrier) && carrier.role !== 'animal';
}

/** Of a carrier as this world has it. */
function roadMovement(world: World, carrier: Carrier): number {
  const { movementOf } = encumbranceOnTheRoad(world);
  if (!isWagon(carrier)) return travelMovement(world, world.characters[carrier.id] ?? carrier, movementOf).value;
  const wagon = world.party.company.wagons.find(({ id }) => id === carrier.id) ?? carrier;
  return wagonMovement(world, wagon, movementOf).value;
}

/** In a site a rider has to walk with the load too. */
function siteMovement(world: World, carrier: Carrier): number {
  if (!world.party.delve || !isPerson(carrier)) return Infinity;
  return encumbranceOnTheRoad(world).movementOf(world.characters[carrier.id] ?? carrier).value;
}

export function carrierMovement(world: World, carrier: Carrier): number {
  return Math.min(roadMovement(world, carrier), siteMovement(world, carrier));
}

/** The MV of the slowest person on their own feet, which is the party's in a site. */
export function paceOnFoot(world: World): number {
  const { movementOf } = encumbranceOnTheRoad(world);
  const rates = walkers(world).flatMap((each) => (isPerson(each) ? movementOf(each).value : []));
  return rates.length > 0 ? Math.min(...rates) : 0;
}

/** Weights are reckoned in coins here, which every way of counting a load feels in full. */
function withCoins(world: World, carrier: Carrier, coins: number): World {
  const { party, characters } = world;
  if (isWagon(carrier)) {
    const wagons = party.company.wagons.map((each) =>
      each.id === carrier.id ? { ...each, cargoPounds: each.cargoPounds + coins / COINS_A_POUND } : each,
    );
    return { ...world, party: { ...party, company: { ...party.company, wagons } } };
  }
  const member = characters[carrier.id] ?? carrier;
  const { purse = emptyPack().purse } = member;
  const heavier = { ...member, purse: { ...purse, copper: purse.copper + coins } };
  return { ...world, party, characters: { ...characters, [carrier.id]: heavier } };
}

function coinsOf(goods: Pack): number {
  return Math.ceil(packPounds(goods) * COINS_A_POUND - 1e-6);
}

/**
 * The coins' weight, up to `most`, that each can add and still make its least MV. Each is tried with those before it
 * laden, since a rider shares a mount's room. `slower` is the best MV at which any of them could take more.
 */
function roomsOf(start: World, most: number, leastOf: (carrier: Carrier) => number) {
  // Whoever takes more bears less of the fallen, and so slows the others.
  const pace = carried(start).length > 0 ? Math.min(...carriersAtHand(start).map(leastOf)) : 0;
  let [world, slower] = [start, 0];
  const rooms = carriersAtHand(start).map((carrier) => {
    const leastOnFoot = Math.min(leastOf(carrier), siteMovement(start, carrier));
    function movementWith(coins: number): number {
      const laden = withCoins(world, carrier, coins);
      const all = pace > 0 ? partyPace(laden).movement : Infinity;
      const onFoot = siteMovement(laden, carrier);
      const isHampered = onFoot < leastOnFoot || onFoot <= 0;
      return Math.min(roadMovement(laden, carrier), all < pace ? all : Infinity, isHampered ? onFoot : Infinity);
    }
    const least = Math.max(leastOf(carrier), Number.MIN_VALUE);
    let [fits, tooMany] = [movementWith(most) >= least ? most : 0, most];
    while (tooMany - fits > 1) {
      const middle = Math.floor((fits + tooMany) / 2);
      if (movementWith(middle) >= least) fits = middle;
      else tooMany = middle;
    }
    if (fits < most) slower = Math.max(slower, movementWith(tooMany));
    world = withCoins(world, carrier, fits);
    return { carrier, coins: fits };
  });
  return { rooms, slower };
}

/** Magic first, and then the most worth to the pound. */
function linesOf({ purse, items }: Pack) {
  const coins = idsOf(COINS).map((coin) => ({
    item: undefined,
    there: purse[coin],
    weight: 1,
    worth: COINS[coin].coppers / COINS.gold.coppers,
    add: (share: Share, count: number) => Object.assign(share.purse, { [coin]: share.purse[coin] + count }),
  }));
  const things = items.map((item, index) => ({
    item,
    there: item.count,
    weight: item.poundsEach * COINS_A_POUND,
    worth: isMagic(item) ? Number.MAX_VALUE : (item.goldEach ?? 0) / (item.poundsEach * COINS_A_POUND || 1),
    add: (share: Share, count: number) => share.counts.splice(index, 1, (share.counts[index] ?? 0) + count),
  }));
  return [...things, ...coins].sort((a, b) => b.worth - a.worth);
}

export function noneOf({ items }: Pack): Share {
  return { purse: emptyPack().purse, counts: items.map(() => 0) };
}

/** What is not marked as treasure would become a person's own, and leave with a retainer. */
function mayTake(carrier: Carrier, item: Item): boolean {
  const isSupply = SUPPLIES.some((each) => each === item.kind);
  return item.isFound === true || isSupply || !isPerson(carrier) || carrier.role !== 'retainer';
}

function fill(world: World, goods: Pack, rooms: readonly { carrier: Carrier; coins: number }[]): Haul {
  const share = noneOf(goods);
  const isCommon = (carrier: Carrier): boolean => !isPerson(carrier) || hasThePack(world, carrier);
  const packed = rooms.map(({ carrier, coins }) => ({ carrier, free: coins, own: noneOf(goods) }));
  // Coins that are not treasure stay out of people's purses, unless there is nowhere else for them.
  let forPurses = rooms.some(({ carrier }) => isCommon(carrier)) ? (goods.foundGold ?? 0) : Infinity;
  for (const { item, there, weight, worth, add } of linesOf(goods)) {
    let waiting = there;
    for (const each of packed) {
      const isOwnPurse = !item && !isCommon(each.carrier);
      if (item && !isCommon(each.carrier) && !mayTake(each.carrier, item)) continue;
      const room = weight > 0 ? Math.floor(each.free / weight + 1e-6) : Infinity;
      const count = Math.min(waiting, room, isOwnPurse ? Math.floor(forPurses / worth + 1e-6) : Infinity);
      if (count <= 0) continue;
      add(each.own, count);
      add(share, count);
      each.free -= count * weight;
      waiting -= count;
      if (isOwnPurse) forPurses = tidyGold(forPurses - count * worth);
    }
  }
  let { foundGold = 0 } = goods;
  const peopleFirst = packed.toSorted((a, b) => Number(isCommon(a.carrier)) - Number(isCommon(b.carrier)));
  const loads = peopleFirst.flatMap(({ carrier, own }) => {
    const { taken } = divideGoods({ ...goods, foundGold }, own, 'found');
    foundGold -= taken.foundGold ?? 0;
    return isEmptyPack(taken) ? [] : { carrier, goods: taken };
  });
  const placeOf = ({ carrier }: Haul['loads'][number]): number => rooms.findIndex((each) => each.carrier === carrier);
  loads.sort((a, b) => placeOf(a) - placeOf(b));
  const laden = loads.reduce((now, load) => withCoins(now, load.carrier, coinsOf(load.goods)), world);
  return { movement: partyPace(laden).movement, share, loads, left: divideGoods(goods, share, 'found').left };
}

/** The best haul at the party's present pace, and then at each slower one that takes more, until nothing is left. */
export function haulsOf(world: World, goods: Pack): [Haul, ...Haul[]] {
  const most = coinsOf(goods);
  const { rooms: own } = roomsOf(world, most + ROOM_FOR_CHANGE, (carrier) => roadMovement(world, carrier));
  const roomy = own.map(({ carrier, coins }) => ({
    carrier,
    coins: hasThePack(world, carrier) ? Math.max(0, coins - ROOM_FOR_CHANGE) : coins,
  }));
  const easy = fill(world, goods, roomy);
  if (isEmptyPack(easy.left)) return [easy];

  function haulsFrom(pace: number): [Haul, ...Haul[]] {
    const { rooms, slower } = roomsOf(world, most, () => pace);
    const haul = fill(world, goods, rooms);
    if (isEmptyPack(haul.left) || slower <= 0 || slower >= pace) return [haul];
    return [haul, ...haulsFrom(slower).filter(({ left }) => packPounds(left) < packPounds(haul.left))];
  }
  return haulsFrom(partyPace(world).movement);
}

/** All of it, at the best pace that there is. What nobody has room for is heaped on the first, if there is anyone. */
export function loadsOf(world: World, goods: Pack): Haul['loads'] {
  const [first, ...slower] = haulsOf(world, goods);
  const { loads, left } = slower.at(-1) ?? first;
  const [carrier] = carriersAtHand(world);
  if (isEmptyPack(left) || !carrier) return loads;
  const own = loads.find((load) => load.carrier === carrier)?.goods ?? emptyPack();
  return [{ carrier, goods: joinPacks(own, left) }, ...loads.filter((load) => load.carrier !== carrier)];
}
