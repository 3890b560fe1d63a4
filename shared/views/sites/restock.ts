import { counted } from '../../base/text/wording';
import { type Delve, spotIn } from '../../model/sites/delve';
import type { World } from '../../model/world/world';
import { restockingOf } from '../../rules/sites/stock/restock';

/** Null unless the site is due to be restocked. */
export function restockOffer(world: World, delve: Delve): string | null {
  const due = restockingOf(spotIn(world, delve).site, delve);
  if (!due) return null;
  const rooms = due.rooms.length === 1 ? 'the one empty room' : `each of ${counted(due.rooms.length, 'empty room')}`;
  return `Left alone for ${due.daysAway} days: ${due.chance} in 6 that something has moved into ${rooms}.`;
}
