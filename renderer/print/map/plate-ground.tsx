import type { Hex } from '@shared/base/hex/axial';
import type { Point } from '@shared/base/hex/layout';
import { type ReactElement, useId } from 'react';
import { keyed } from '../../components/keyed';
import { hexCentre, hexesIn, type Lattice, outlinesOf } from '../../map/geometry/hexes';
import { contains, grow, type Rectangle } from '../../map/geometry/rectangle';
import { banksOf } from '../../map/sheet/draw-courses';
import { TRACING_MARGIN } from '../../map/sheet/draw-sheet';
import { coastLoops } from '../../map/sheet/patches';
import { type Course, isWaterway } from '../../map/sheet/scene';
import { shownAreas } from '../../map/sheet/scene-changes';
import type { Atlas } from './atlas';
import { lineData, polygonsData, smoothLoopsData } from './path-data';

/**
 * Borders follow the sides of hexes, which keeps them off the numbers. A side between two areas is in one line only,
 * since two sets of dashes would fill each other's gaps.
 */
export function borderLines(areas: readonly (readonly Hex[])[], lattice: Lattice): Point[][] {
  const drawn = new Set<string>();
  const lines: Point[][] = [];
  for (const loop of areas.flatMap((hexes) => outlinesOf(hexes, lattice))) {
    let line: Point[] = [];
    for (const [index, from] of loop.entries()) {
      const to = loop[(index + 1) % loop.length] ?? from;
      const side = [from.x + to.x, from.y + to.y].map((length) => Math.round(length * 16)).join();
      if (drawn.has(side)) {
        line = [];
        continue;
      }
      drawn.add(side);
      if (line.length === 0) {
        line.push(from);
        lines.push(line);
      }
      line.push(to);
    }
  }
  return lines;
}

interface Props {
  atlas: Atlas;
  area: Rectangle;
}

/** Engraved lines that follow the shore, from the outermost. Each is a broad stroke with its middle painted out. */
const WATER_LINES = [
  { pixels: 11, ink: '#ccc' },
  { pixels: 6.5, ink: '#aaa' },
  { pixels: 2.8, ink: '#777' },
];

function Waterways({ atlas, area }: Props): ReactElement {
  const waterways = atlas.courses.index.within(area).filter(isWaterway);
  const channels = keyed(waterways.map((course) => polygonsData([banksOf(atlas, course)], atlas.pixelsPerHex)));
  // All the banks go down before any water, so that a tributary opens into its river.
  return (
    <>
      {['map-bank', 'map-river'].flatMap((layer) =>
        channels.map(([key, channel]) => <path key={`${layer}${key}`} className={layer} d={channel} />),
      )}
    </>
  );
}

/** Land, sea and rivers, cut off at the edge of the map. */
export function Waters({ atlas, area }: Props): ReactElement {
  const { ground, pixelsPerHex } = atlas;
  const id = useId();
  const traced = hexesIn(grow(area, TRACING_MARGIN), ground.localLattice);
  const onMap = traced.filter((hex) => ground.local(hex));
  const edge = polygonsData(outlinesOf(onMap, ground.localLattice), pixelsPerHex);
  if (!onMap.some((hex) => ground.local(hex)?.isWater)) return <Waterways atlas={atlas} area={area} />;
  const land = traced.filter((hex) => ground.localWithBleed(hex)?.isWater === false);
  const coast = smoothLoopsData(coastLoops(land, ground.localLattice), pixelsPerHex);
  return (
    <g clipPath={`url(#${id}edge)`}>
      <clipPath id={`${id}edge`}>
        <path d={edge} />
      </clipPath>
      <clipPath id={`${id}land`}>
        <path d={coast} />
      </clipPath>
      <path className="map-water" d={edge} />
      {WATER_LINES.map(({ pixels, ink }) => (
        <g key={pixels} fill="none">
          <path d={coast} stroke={ink} strokeWidth={pixels * 2 + 1} />
          <path d={coast} stroke="var(--water)" strokeWidth={pixels * 2} />
        </g>
      ))}
      <path d={coast} fill="#fff" />
      {/* Only the landward half of the stroke shows, which lets a river break the line at its mouth. */}
      <g clipPath={`url(#${id}land)`}>
        <path d={coast} fill="none" stroke="#000" strokeWidth={2.2} />
        <Waterways atlas={atlas} area={area} />
      </g>
    </g>
  );
}

/** Where what the players know ends, and their blank hexes begin. */
export function KnownEdge({ atlas: { ground, pixelsPerHex }, area }: Props): ReactElement {
  const known = hexesIn(grow(area, TRACING_MARGIN), ground.localLattice).filter((hex) => ground.local(hex));
  return <path className="map-known-edge" d={polygonsData(outlinesOf(known, ground.localLattice), pixelsPerHex)} />;
}

/** Borders, trails and roads. */
export function Ways({ atlas: { scene, ground, courses, pixelsPerHex }, area }: Props): ReactElement {
  const linesOf = (kind: Course['kind']): string =>
    courses.index
      .within(area)
      .filter((course) => course.kind === kind)
      .map(({ points }) => lineData(points, pixelsPerHex))
      .join('');
  const near = grow(area, TRACING_MARGIN);
  const areas = shownAreas(scene).map(({ hexes }) =>
    hexes.filter((hex) => contains(near, hexCentre(hex, ground.localLattice))),
  );
  const borders = borderLines(areas, ground.localLattice).map((line) => lineData(line, pixelsPerHex));
  return (
    <>
      <path className="map-border" d={borders.join('')} />
      <path className="map-trail" d={linesOf('trail')} />
      <path className="map-road" d={linesOf('road')} />
    </>
  );
}
