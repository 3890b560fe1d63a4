/** What the site's editor shows. */
import type { Campaign } from '../../model/campaign/campaign';
import type { Dwellers, Room } from '../../model/sites/site';
import type { Library } from '../../model/tables/table';
import { campaignRules } from '../../rule-sets/registry';
import { undergroundOf } from '../../rules/combat/house-rules/underground-tables';
import { readRoom } from '../../rules/sites/read-room';
import { namesInRoom } from '../../rules/sites/room-names';
import { creatureWords } from '../../rules/tables/write-row';

/** The wandering check of a level that has none of its own. */
export function usualWandering(campaign: Campaign) {
  return undergroundOf(campaignRules(campaign)).wandering;
}

export function roomTitle({ number, name }: Room): string {
  return name ? `${number}. ${name}` : number;
}

/** Creatures that its words name and it does not hold, such as one that has come to the bestiary since. */
export function unlistedDwellers(library: Library, room: Room): { words: string; dwellers: Dwellers }[] {
  return readRoom(room, namesInRoom(library, room.dwellers)).dwellers.flatMap((dwellers) => {
    const { creatureId, number } = dwellers;
    if (room.dwellers.some((each) => each.creatureId === creatureId)) return [];
    return { words: creatureWords(library, { kind: 'creature', creatureId, number }), dwellers };
  });
}

export { numberFlags } from '../../rules/sites/numbering';
