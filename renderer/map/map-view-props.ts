import type { Hex } from '@shared/hex/axial';
import type { Terrain } from '@shared/map/terrain';
import type { Ref } from 'react';
import type { PartyPosition, RouteAhead } from './overlay/overlay';
import type { Scene } from './sheet/scene';

export interface MapViewHandle {
  centreOn(localHex: Hex): void;
  fitMap(): void;
  zoomBy(factor: number): void;
  focus(): void;
}

/** Hexes handed to the callbacks are in the coordinates of `scale`, and are never void. */
export interface MapViewProps extends Scene {
  ref?: Ref<MapViewHandle>;
  party: PartyPosition;
  route: RouteAhead | null;
  /** When set, dragging paints with this terrain instead of panning. A right or middle drag still pans. */
  brush: Terrain | null;
  /** A click, or Enter on the keyboard cursor, when there is no brush. */
  onPick(hex: Hex): void;
  /** One whole stroke, once, on release; or Enter with a brush. */
  onPaint(hexes: Hex[]): void;
  /** The hex under the pointer or keyboard cursor, or null. */
  onPoint(hex: Hex | null): void;
}
