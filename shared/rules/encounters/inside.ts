/** What being in a site means for a meeting. */

import type { Encounter } from '../../model/encounters/encounter';
import { type Delve, spotIn } from '../../model/sites/delve';
import type { World } from '../../model/world/world';
import { lightAround } from '../sites/light';

const CORRIDOR_FEET = 10;
/** Ruling: as far as infravision reaches, and so how far off things are seen by anything but the party's own light. */
export const USUAL_SIGHT_FEET = 60;

/** "The Crypt, room 3". It has no room's name, since the players may be given a fight's report. */
export function spotText(world: World, delve: Delve): string {
  const { site, level, room } = spotIn(world, delve);
  return `${site.name}, ${room ? `room ${room.number}` : level.name}`;
}

export function insideNow(world: World, delve: Delve, isAtHome: boolean): NonNullable<Encounter['inside']> {
  const { siteId, levelId, roomId, enteredAt } = delve;
  const { room } = spotIn(world, delve);
  const { carriedFeet } = lightAround(world);
  const wasHeard = isAtHome && room?.alertedAt !== undefined && room.alertedAt >= enteredAt;
  return {
    siteId,
    levelId,
    roomId,
    ...(isAtHome && { isAtHome }),
    ...((wasHeard || carriedFeet > 0) && { givenAwayBy: wasHeard ? 'door' : 'light' }),
    sightFeet: carriedFeet || USUAL_SIGHT_FEET,
  };
}

/** Dwellers are fought in their room, and anyone else in the corridors. */
export function widthAt(world: World, delve: Delve, isAtHome: boolean): number | undefined {
  const { level, room } = spotIn(world, delve);
  return isAtHome ? room?.widthFeet : (level.widthFeet ?? CORRIDOR_FEET);
}
