import { z } from 'zod';
import { idSchema } from '../../base/fields';
import { recordOf, refuse } from '../../base/refusal';
import type { Campaign } from '../../model/campaign/campaign';
import { packPounds, SUPPLIES, tidyGold } from '../../model/party/inventory';
import { MOST_LIGHTS, MOST_TIMERS } from '../../model/sites/upkeep';
import { groupName, isSplit, MAIN_GROUP_NAME } from '../../model/travel/groups';
import { MOST_SUPPLY, type Party } from '../../model/travel/travel-state';
import { partyMap } from '../../model/world/world';
import { safePlaceOf } from '../../rules/goods/safety';
import { hasPeople, isActive } from '../../rules/party/roster';
import { haveMet } from '../../rules/travel/meeting';
import { busyWith } from '../clock/other-groups';
import { actingAs, type CommandContext, defineCommand, upToDate } from '../command';
import { giveUpGoods, receiveGoods, THE_PACK } from '../goods/move-goods';
import { hasTreasureToShare } from '../goods/unshared-treasure';
import { waysTonight } from '../journal/night-facts';
import { noteRuling, record } from '../journal/record';
import { handOverPack } from '../party/company-commands';
import { packCarrier, sharedPack } from '../party/store-characters';
import { closeDelveEntry } from '../sites/journal-delve';
import { leaveSite } from '../sites/turn-commands';
import { metText } from '../travel/day/keep-up';
import { findWay } from '../travel/navigation/navigation';

function joined<Each>(own: Each[] | undefined, added: Each[], most: number, what: string): Each[] {
  const all = [...(own ?? []), ...added];
  return all.length <= most ? all : refuse(`Together they would have more than ${most} ${what}.`);
}

/** Everything but the pack. */
function addStores(host: Party, guest: Party): void {
  host.memberIds.push(...guest.memberIds);
  host.company.wagons.push(...guest.company.wagons);
  host.company.boats.push(...guest.company.boats);
  host.starvation.push(...guest.starvation);
  for (const supply of SUPPLIES) {
    host[supply] += guest[supply];
    if (host[supply] > MOST_SUPPLY)
      refuse(`Together they would have more than ${MOST_SUPPLY.toLocaleString('en')} ${supply}.`);
  }
  if (guest.lights?.length) host.lights = joined(host.lights, guest.lights, MOST_LIGHTS, 'lights');
  if (guest.goldBroughtHome) host.goldBroughtHome = tidyGold((host.goldBroughtHome ?? 0) + guest.goldBroughtHome);
}

/** The harder of their two days counts, so that joining the rested is no rest. */
function addToil(host: Party, guest: Party): void {
  const { today, streaks, delve } = host;
  for (const fact of ['hasLaboured', 'hasFought', 'wasForced'] as const) today[fact] ||= guest.today[fact];
  if (guest.mapId === host.mapId && guest.today.miles > today.miles)
    Object.assign(today, { miles: guest.today.miles, startHex: guest.today.startHex });
  streaks.forced = Math.max(streaks.forced, guest.streaks.forced);
  streaks.travelled = Math.max(streaks.travelled, guest.streaks.travelled);
  streaks.inBed = Math.min(streaks.inBed, guest.streaks.inBed);
  host.isSpent ||= guest.isSpent;
  if (host.isSpent && host.order === 'forced-march') host.order = 'march';
  if (!delve || !guest.delve) return;
  const { restedAt, enteredAt, foughtAt, isWeary, timers } = guest.delve;
  delve.restedAt = Math.min(delve.restedAt ?? delve.enteredAt, restedAt ?? enteredAt);
  if (foughtAt !== undefined) delve.foughtAt ??= foughtAt;
  if (isWeary) delve.isWeary = true;
  if (timers?.length) delve.timers = joined(delve.timers, timers, MOST_TIMERS, 'timers');
}

/** Those who waited in a town, with no treasure of their own to share, had no part in what the others bring. */
function whoStayedHome(groups: readonly Campaign[]): string[] {
  const isLaden = groups.some(hasTreasureToShare);
  return groups.flatMap((own) =>
    isLaden && safePlaceOf(own) && !hasTreasureToShare(own) && !own.party.today.hasLaboured
      ? own.party.memberIds
      : (own.party.stayedHomeIds?.filter((id) => own.party.memberIds.includes(id)) ?? []),
  );
}

/** A wagon or an animal before a person, and then whoever had the heavier pack: never a scout, for being on screen. */
function carrierOfBoth(groups: readonly Campaign[]): ReturnType<typeof packCarrier> {
  const able = groups
    .toSorted((a, b) => packPounds(sharedPack(b)) - packPounds(sharedPack(a)))
    .flatMap((own) => packCarrier(own) ?? [])
    .filter((each) => 'kind' in each || isActive(each));
  return able.find((each) => 'kind' in each || each.role === 'animal') ?? able[0];
}

/** One group that knows where it is tells the other. */
function shareBearings(host: CommandContext, guest: CommandContext): void {
  for (const [own, other] of [
    [host, guest],
    [guest, host],
  ] as const)
    if (own.before.party.lost && !other.before.party.lost && hasPeople(other.before)) findWay(own);
}

export const joinParties = defineCommand({
  label: 'rejoin',
  /** The other group comes to this one, whose place and orders stand. */
  input: z.object({ otherId: idSchema, isOverruled: z.boolean().optional() }),
  run(context, { otherId, isOverruled }) {
    const { campaign, before } = context;
    const [host, other] = [campaign.party, recordOf(before.parties, otherId, 'group')];
    if (otherId === host.id) refuse('A group cannot join itself.');
    const guest = actingAs(context, otherId);
    const [hostName, guestName] = [groupName(host), groupName(other)];
    const business = busyWith(guest.before);
    if (business) refuse(`${guestName}: there is ${business} to settle. Go to that group, and bring this one to it.`);
    const hasMet = haveMet(before.party, other, partyMap(before).milesPerHex);
    if (!hasMet && !isOverruled) refuse(`${hostName} and ${guestName} have not met.`);

    if (hasMet) shareBearings(context, guest);
    else if (other.lost && !host.lost) findWay(guest);
    if (other.delve && other.delve.siteId === host.delve?.siteId) closeDelveEntry(guest.campaign);
    else if (other.delve) leaveSite(upToDate(guest));
    if (hasMet) record(campaign, { type: 'event', text: `${guestName} rejoined ${hostName}.` });
    else noteRuling(campaign, `${guestName} rejoined ${hostName} without making the journey.`);

    const carrier = carrierOfBoth([before, guest.before]);
    const goods = giveUpGoods(guest, THE_PACK);
    handOverPack(upToDate(guest), null);
    const leaving = upToDate(guest).before.party;
    addStores(host, leaving);
    const stayedHomeIds = whoStayedHome([before, guest.before]);
    if (stayedHomeIds.length > 0) host.stayedHomeIds = [...stayedHomeIds];
    else delete host.stayedHomeIds;
    const ways = waysTonight(leaving).filter(({ hexes }) => hexes.length > 1);
    if (ways.length > 0) host.joinedWays = [...(host.joinedWays ?? []), ...ways];
    if (hasPeople(guest.before)) addToil(host, leaving);
    for (const [id, fight] of Object.entries(before.fights))
      if (fight.partyId === otherId) recordOf(campaign.fights, id, 'fight').partyId = host.id;
    delete campaign.parties[otherId];
    campaign.shownPartyId = host.id;
    if (host.today.stop?.text === metText(other)) host.today.stop = null;
    if (!isSplit(campaign)) delete host.name;
    else if (guestName === MAIN_GROUP_NAME) host.name = guestName;

    receiveGoods(context, THE_PACK, goods);
    if (carrier) handOverPack(upToDate(context), carrier.id);
  },
});
