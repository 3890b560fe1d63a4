/** The form that splits a party. */
import { idsOf } from '../../base/fields';
import { capitalised } from '../../base/text/wording';
import type { Campaign } from '../../model/campaign/campaign';
import { COINS, SUPPLIES } from '../../model/party/inventory';
import { larderOf } from '../../play/goods/larder';
import { otherNames } from '../../play/groups/names';
import { sharedPack } from '../../play/party/store-characters';
import { isSupply, type Parting, proposeNames, proposeParting } from '../../rules/groups/propose-split';
import { roster } from '../../rules/party/roster';

/** Something that is divided by number. */
export interface Store {
  id: string;
  label: string;
  total: number;
  /** As proposed, of those who go. */
  taken: number;
}

/** The ticks, once one member's has changed: a mount follows its rider. */
export function withMemberTicked(campaign: Campaign, goingIds: readonly string[], id: string, goes: boolean): string[] {
  const mount = campaign.characters[campaign.characters[id]?.conveyanceId ?? ''];
  const moved = mount ? [id, mount.id] : [id];
  return [...goingIds.filter((each) => !moved.includes(each)), ...(goes ? moved : [])];
}

export function shownParting(campaign: Campaign, goingIds: readonly string[]) {
  const { party } = campaign;
  const pack = sharedPack(campaign);
  const larder = larderOf(campaign);
  const { supplies, share, vehicleIds, lightIds } = proposeParting(campaign, pack, larder, goingIds);
  const stores: Store[] = [
    ...SUPPLIES.map((id) => ({ id, label: capitalised(id), total: larder[id], taken: supplies[id] })),
    ...idsOf(COINS)
      .toReversed()
      .map((id) => ({ id, label: COINS[id].name, total: pack.purse[id], taken: share.purse[id] })),
    ...pack.items.flatMap((item, index) => {
      if (isSupply(item)) return [];
      return { id: `item-${index}`, label: item.name, total: item.count, taken: share.counts[index] ?? 0 };
    }),
  ];
  const [vehicles, lights] = [[...party.company.wagons, ...party.company.boats], party.lights ?? []];
  return {
    members: roster(campaign).map(({ id, name, isDead, isPresent }) => {
      return { id, label: isDead ? `${name} (dead)` : isPresent ? name : `${name} (absent)` };
    }),
    names: proposeNames(campaign, goingIds, otherNames(campaign)),
    stores: stores.filter(({ total }) => total > 0),
    /** Those that go whole or not at all. */
    things: [
      ...vehicles.map(({ id, name }) => ({ id, label: name, goes: vehicleIds.includes(id) })),
      ...lights.map(({ id, name, minutesLeft }) => {
        return {
          id,
          label: `${name} (${minutesLeft === undefined ? 'lit' : 'part used'})`,
          goes: lightIds.includes(id),
        };
      }),
    ],
  };
}

/** From the form's figures, by store, and its ticked things. */
export function partingOf(campaign: Campaign, taken: Record<string, number>, thingIds: readonly string[]): Parting {
  const of = (id: string): number => taken[id] ?? 0;
  const pack = sharedPack(campaign);
  const purse = { ...pack.purse };
  for (const coin of idsOf(COINS)) purse[coin] = of(coin);
  const isLight = (id: string): boolean => campaign.party.lights?.some((light) => light.id === id) ?? false;
  return {
    supplies: { rations: of('rations'), water: of('water'), fodder: of('fodder') },
    share: { purse, counts: pack.items.map((_, index) => of(`item-${index}`)) },
    vehicleIds: thingIds.filter((id) => !isLight(id)),
    lightIds: thingIds.filter(isLight),
  };
}
