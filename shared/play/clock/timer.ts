import type { Stop } from '../../model/travel/travel-state';
import type { CommandContext } from '../command';

/** Something that falls due on the campaign's clock. */
export interface Timer {
  /** The minute at which it is next due, or Infinity. Firing it has to put that later. */
  dueAt(context: CommandContext): number;
  /** Returns what the referee has to hear of. */
  fire(context: CommandContext): Stop[];
}
