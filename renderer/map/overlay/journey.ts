import type { MapViewProps } from '../map-view-props';
import type { Sheet } from '../sheet/sheet';
import { drawOtherRoute, drawRoute, type PlottedRoute, plotRoute } from './draw-route';
import type { Overlay } from './overlay';
import { drawTrail, type Footprint, plotTrail } from './trail';

/** Where the party has been and where it may go, as they are drawn. */
export interface Journey {
  trail: Footprint[];
  route: PlottedRoute | null;
  otherRoutes: PlottedRoute[];
}

/** Keeps whatever it can of the journey that was plotted for the props before. */
export function plotJourney(props: MapViewProps, before?: { props: MapViewProps; journey: Journey }): Journey {
  const { map, party, believed, route = null, otherRoutes = [], trail } = props;
  const keepsWays = (['paths', 'places', 'orientation'] as const).every((key) => before?.props.map[key] === map[key]);
  const kept = (...keys: (keyof MapViewProps)[]) => {
    return keepsWays && keys.every((key) => before?.props[key] === props[key]) ? before?.journey : undefined;
  };
  const start = believed ?? party;
  return {
    trail: kept('trail')?.trail ?? (trail ? plotTrail(map, trail) : []),
    route: kept('party', 'believed', 'route')?.route ?? (start && route && plotRoute(map, start, route)),
    otherRoutes:
      kept('party', 'believed', 'otherRoutes')?.otherRoutes ??
      otherRoutes.flatMap((hexes) => (start && plotRoute(map, start, { hexes, camps: [] })) ?? []),
  };
}

/** Must come before anything else on the overlay. */
export function drawJourney(overlay: Overlay, { trail, route, otherRoutes }: Journey, sheet: Sheet | null): void {
  drawTrail(overlay, trail, sheet);
  for (const other of otherRoutes) drawOtherRoute(overlay, other, sheet);
  if (route) drawRoute(overlay, route, sheet);
}
