import type { Hex } from '@shared/base/hex/axial';
import type { Ref } from 'react';
import type { Size } from './geometry/rectangle';
import type { PartyPosition, RouteAhead } from './overlay/overlay';
import type { Scene } from './sheet/scene';

export interface MapViewHandle {
  centreOn(localHex: Hex): void;
  fitMap(): void;
  zoomBy(factor: number): void;
  focus(): void;
}

export interface Brush {
  /** As `#rrggbb`. */
  colour: string;
  /** It lays terrain, which replaces what is there. A tint or the fog only lies over it. */
  isTerrain?: boolean;
  /** A `line` gives its hexes in the order dragged, each next to the last; going back a hex takes that hex off. */
  shape?: 'hexes' | 'line';
  /** How many hexes, from 0 to 3, a brush of `hexes` reaches on every side. */
  radius?: number;
}

/** Hexes handed to the callbacks are in the coordinates of `scale`, and are never void. */
export interface MapViewProps extends Scene {
  ref?: Ref<MapViewHandle>;
  party: PartyPosition | null;
  /** Where a lost party thinks it is. When set, the routes start from here. */
  believed?: PartyPosition | null;
  /** The rest of a split party, on this map. */
  otherGroups?: { name: string; position: PartyPosition }[];
  /** Local hexes where goods have been left. */
  piles?: readonly Hex[];
  route?: RouteAhead | null;
  /** Other ways to go, in local hexes still to be entered. */
  otherRoutes?: Hex[][];
  /** Local hexes walked, oldest first. */
  trail?: readonly Hex[];
  /** In the coordinates of `scale`. */
  selected?: Hex | null;
  /** Pixels that a panel covers at the bottom right. The map slides the party out from under it. */
  cornerPanel?: Size | null;
  /** When set, dragging paints instead of panning. A right or middle drag still pans. */
  brush?: Brush;
  /** A click, or Enter on the keyboard cursor, when there is no brush. */
  onPick?(hex: Hex): void;
  /** One whole stroke, once, on release; or Enter with a brush. */
  onPaint?(hexes: Hex[]): void;
  /** The hex under the pointer or keyboard cursor, or null. */
  onPoint(hex: Hex | null): void;
}
