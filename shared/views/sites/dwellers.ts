/** Who is in a room, and what has become of the rest. */

import { creatureCount } from '../../model/bestiary/creature';
import type { Campaign } from '../../model/campaign/campaign';
import type { Room, Site } from '../../model/sites/site';
import { unfinishedFightIn } from '../../play/combat/room-link';
import { livingDwellers } from '../../rules/sites/dwellers';
import { statLine } from '../party/figures';

export function shownDwellers(campaign: Campaign, site: Site, room: Room) {
  const kinds = room.dwellers.flatMap(({ creatureId, number, count, members = [], slain = 0, fled = [] }, index) => {
    const creature = campaign.creatures[creatureId];
    if (
      !creature ||
      (count === 0 &&
        slain + fled.length === 0 &&
        room.dwellers.findIndex((each) => each.creatureId === creatureId) < index)
    )
      return [];
    const wounded = members.slice(0, count).filter(({ hitPoints, maxHitPoints }) => hitPoints < maxHitPoints).length;
    const known = count ?? Number(number);
    const fates = Object.entries({ wounded, slain, fled: fled.length }).filter(([, many]) => many > 0);
    return {
      text:
        count === 0
          ? `No ${creature.plural} are left`
          : known > 0
            ? creatureCount(creature, known)
            : `${number} ${creature.plural}`,
      fates: fates.map(([fate, many]) => `${many} ${fate}`).join(', '),
      stats: count === 0 ? null : statLine(campaign, creature),
    };
  });
  return {
    kinds,
    isAnyLeft: livingDwellers(campaign, room).length > 0,
    haveAnyFled: room.dwellers.some(({ fled }) => fled?.length),
    fightId: unfinishedFightIn(campaign, site.id, room.id)?.id,
  };
}

/** Alike for rooms whose fights would be. Null for one with nobody to fight. */
export function dangerKey(campaign: Campaign, room: Room): string | null {
  const living = livingDwellers(campaign, room);
  if (living.length === 0) return null;
  return JSON.stringify([
    room.widthFeet,
    living.map(({ creatureId, number, count, members }) => [creatureId, count ?? number, members]),
  ]);
}
