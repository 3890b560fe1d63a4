/** Where what has been bought goes. */
import { refuse } from '../../base/refusal';
import { emptyPack, type Pack } from '../../model/party/inventory';
import type { AnimalId } from '../../model/party/lineage';
import { linkItem } from '../../model/party/link-names';
import { campaignRules } from '../../rule-sets/registry';
import { usualHitPoints } from '../../rules/party/joining';
import { memberOf } from '../../rules/party/roster';
import { itemOf, newAnimal, type Order, withKitTakenUp, withQuiverFilled } from '../../rules/towns/purchase';
import { type CommandContext, takeId, upToDate } from '../command';
import { type Holder, receiveGoods, THE_PACK } from '../goods/move-goods';
import { spreadGoods } from '../goods/spread-goods';
import { addVehicle, freeName } from '../party/company-commands';
import { enlist } from '../party/enlist';
import { storeCharacters, weightsShown } from '../party/store-characters';

const MOST_ANIMALS_AT_ONCE = 50;

function packOf({ before }: CommandContext, orders: readonly Order[]): Pack {
  return { ...emptyPack(), items: orders.map((order) => linkItem(itemOf(order), before.spells)) };
}

function addAnimal(context: CommandContext, kind: string, race: AnimalId): void {
  const now = upToDate(context);
  const animal = newAnimal(
    takeId(now.campaign, 'character'),
    freeName(kind, Object.values(now.before.characters)),
    race,
  );
  const hitPoints = usualHitPoints(animal, campaignRules(now.before));
  enlist(now, [{ ...animal, hitPoints, maxHitPoints: hitPoints }]);
}

function handOver(context: CommandContext, to: Holder, order: Order): void {
  if (to.kind === 'member') {
    const now = upToDate(context);
    const buyer = memberOf(now.before, to.characterId);
    const archer = withQuiverFilled(buyer, order);
    if (archer) return void storeCharacters(now, [archer]);
    const { kitId } = order.ware;
    if (kitId) {
      const armed = withKitTakenUp(buyer, kitId, order.count, weightsShown(now.before));
      const weapons = armed.weapons.map((weapon, at) =>
        at < buyer.weapons.length ? weapon : { ...weapon, id: takeId(now.campaign, 'carried') },
      );
      storeCharacters(now, [{ ...armed, weapons }]);
    }
  }
  receiveGoods(context, to, packOf(context, [order]));
}

/** The animals and wagons among the orders. */
export function addTransport(context: CommandContext, orders: readonly Order[]): void {
  for (const { ware, count } of orders) {
    const { name, animalId, wagonKind } = ware;
    if (animalId && count > MOST_ANIMALS_AT_ONCE) refuse(`Buy at most ${MOST_ANIMALS_AT_ONCE} animals at a time.`);
    for (let made = 0; made < count; made++) {
      if (animalId) addAnimal(context, name.slice(0, 190), animalId);
      if (wagonKind) addVehicle(context.campaign, wagonKind);
    }
  }
}

/** The rest. Without a holder it is spread over those with room, bar arms and armour, which go in the pack. */
export function deliver(context: CommandContext, orders: readonly Order[], to: Holder | undefined): void {
  const goods = orders.filter(({ ware }) => !ware.animalId && !ware.wagonKind);
  const loose = to ? [] : goods.filter(({ ware }) => !ware.kitId);
  for (const order of goods.filter((each) => !loose.includes(each))) handOver(context, to ?? THE_PACK, order);
  if (loose.length > 0) spreadGoods(context, packOf(context, loose));
}
