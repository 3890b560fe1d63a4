/** Keeps a room's dwellers in step with their fight, blow by blow, so that it need never be finished. */

import type { Campaign } from '../../model/campaign/campaign';
import type { Fight } from '../../model/combat/fight';
import type { FightRecord } from '../../model/combat/fight-record';
import type { Spot } from '../../model/sites/delve';
import type { Room } from '../../model/sites/site';
import type { Meeting } from '../../rules/combat/opening/muster';
import { afterFight, kindAmong } from '../../rules/sites/dwellers';

/** A card or a fight may outlast its room. */
export function roomAt({ sites }: Campaign, { siteId, roomId }: Pick<Spot, 'siteId' | 'roomId'>): Room | undefined {
  return roomId === null ? undefined : sites[siteId]?.rooms[roomId];
}

function fightsIn({ fights }: Campaign, siteId: string, roomId: string): FightRecord[] {
  return Object.values(fights).filter(({ home }) => home?.siteId === siteId && home.roomId === roomId);
}

export function unfinishedFightIn(campaign: Campaign, siteId: string, roomId: string): FightRecord | undefined {
  return fightsIn(campaign, siteId, roomId).find(({ state }) => !state.outcome);
}

/** The room has moved on, so an old fight that is taken up again must not bring back its dead. */
export function unlinkFights(campaign: Campaign, before: Campaign, siteId: string, roomId: string): void {
  for (const { id } of fightsIn(before, siteId, roomId)) delete campaign.fights[id]?.home;
}

/** What a new fight keeps of the room that its foes live in. */
export function homeOf(campaign: Campaign, { home, creature, count, companions = [] }: Meeting): FightRecord['home'] {
  const room = home && roomAt(campaign, home);
  if (!home || !room) return undefined;
  const others = [{ creature, count }, ...companions].flatMap((met) => {
    const listed = room.dwellers.find(({ creatureId }) => creatureId === met.creature.id);
    if (!listed) return [];
    const kind = kindAmong(room.dwellers, listed.creatureId);
    return { ...listed, ...kind, count: Math.max(0, kind.count - met.count), members: kind.members.slice(met.count) };
  });
  return { siteId: home.siteId, roomId: room.id, others };
}

/** With the fight as it `was`, only a kind that has changed since is written. */
export function markRoom(campaign: Campaign, { home }: FightRecord, fight: Fight, was?: Fight): void {
  if (!home) return;
  for (const others of home.others) {
    const now = afterFight(others, fight);
    if (was && JSON.stringify(afterFight(others, was)) === JSON.stringify(now)) continue;
    const { creatureId, number: _asKeyed, ...left } = now;
    const [first, ...rest] = roomAt(campaign, home)?.dwellers.filter((each) => each.creatureId === creatureId) ?? [];
    if (first) Object.assign(first, left);
    for (const each of rest) Object.assign(each, { count: 0, members: [], slain: 0, fled: [] });
  }
}
