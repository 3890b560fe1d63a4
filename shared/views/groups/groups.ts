/** The groups of a split party, for the referee's eyes. */
import { oldestFirst } from '../../base/oldest-first';
import { type Campaign, seenBy } from '../../model/campaign/campaign';
import { groupName, isSplit, otherGroups } from '../../model/travel/groups';
import type { Position } from '../../model/travel/travel-state';
import { partyMap, shownHex } from '../../model/world/world';
import { takesRooms } from '../../play/clock/lodging';
import { busyWith } from '../../play/clock/other-groups';
import { stopText } from '../../play/clock/stops';
import { spotText } from '../../rules/encounters/inside';
import { safePlaceOf } from '../../rules/goods/safety';
import { hasPeople } from '../../rules/party/roster';
import { hasWorkLeft } from '../../rules/travel/day/orders';
import { areSideBySide, haveMet } from '../../rules/travel/meeting';

function whereText(own: Campaign, shownMapId: string): string {
  const { delve, position, mapId } = own.party;
  if (delve) return spotText(own, delve);
  const map = partyMap(own);
  return shownHex(map, position.hex, own.settings.scale) + (mapId === shownMapId ? '' : ` on ${map.name}`);
}

function doingText(own: Campaign): string {
  const { party, minute, settings } = own;
  const { journey, order } = party;
  if (!hasPeople(own)) return 'nobody to give orders to';
  if (party.delve) return 'waiting';
  if (hasWorkLeft(party) && (party.today.stayEndsAt ?? 0) <= minute) {
    if (!journey || order === 'explore') return 'exploring';
    const map = partyMap(own);
    const goal = shownHex(map, journey.hexes.at(-1) ?? party.position.hex, settings.scale);
    return `${party.lost ? 'lost on the way to' : 'bound for'} ${goal}`;
  }
  const town = party.campsOut ? undefined : safePlaceOf(own);
  if (town) return takesRooms(own, town) ? 'lodging' : 'too poor for the inn';
  return party.lost ? 'lost, in camp' : 'in camp';
}

function newsOf(own: Campaign): string {
  const business = busyWith(own);
  const told = stopText(own, own.party.today.stop);
  return (
    told || (business && `There is ${business} to settle.`) || (own.party.starvation.length > 0 ? 'Going short.' : '')
  );
}

/** Oldest first, and none while the party is whole. */
export function shownGroups(campaign: Campaign) {
  return (isSplit(campaign) ? oldestFirst(campaign.parties) : []).map((party) => {
    const own = seenBy(campaign, party.id);
    return {
      id: party.id,
      name: groupName(party),
      isShown: party.id === campaign.party.id,
      situation: `${whereText(own, campaign.party.mapId)}, ${doingText(own)}`,
      news: newsOf(own),
      holdsClock: busyWith(own) !== null,
      hasMet: haveMet(campaign.party, party, partyMap(campaign).milesPerHex),
    };
  });
}

export type ShownGroup = ReturnType<typeof shownGroups>[number];

/** The others on this map. Those that stand together share a shield, lest one name be written over another. */
export function groupsOnMap(campaign: Campaign): { name: string; position: Position }[] {
  const { id, milesPerHex } = partyMap(campaign);
  const outside = otherGroups(campaign).flatMap((each) => (each.mapId === id ? { ...each, delve: undefined } : []));
  return outside.flatMap((group) => {
    const together = outside.filter((other) => areSideBySide(group, other, milesPerHex));
    return together[0] === group ? { name: together.map(groupName).join(', '), position: group.position } : [];
  });
}

/** One that has something to settle, or else each in turn. */
export function nextGroup(groups: readonly ShownGroup[]): ShownGroup | undefined {
  const at = groups.findIndex(({ isShown }) => isShown);
  const others = [...groups.slice(at + 1), ...groups.slice(0, at)];
  return others.find(({ holdsClock }) => holdsClock) ?? others[0];
}
