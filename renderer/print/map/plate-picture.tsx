import type { Hex } from '@shared/base/hex/axial';
import type { Point } from '@shared/base/hex/layout';
import { localToScale } from '@shared/base/hex/region';
import { type ReactElement, type ReactNode, useId } from 'react';
import { keyed } from '../../components/keyed';
import { hexCentre, hexCorners, hexesIn, hexUnder, type Lattice, outlinesOf } from '../../map/geometry/hexes';
import { contains, grow, type Rectangle, sizeOf } from '../../map/geometry/rectangle';
import type { Measure, Name, Run } from '../../map/lettering/lettering';
import { banksOf } from '../../map/sheet/draw-courses';
import { standingMarks } from '../../map/sheet/draw-glyphs';
import { TRACING_MARGIN } from '../../map/sheet/draw-sheet';
import { coastLoops } from '../../map/sheet/patches';
import { type Course, isWaterway } from '../../map/sheet/scene';
import { shownAreas } from '../../map/sheet/scene-changes';
import type { Atlas } from './atlas';
import { Marks, NoteMark, PlaceIcon } from './engraving';
import { FIGURE_PIXELS, type HexNumber, numberHexes } from './hex-numbers';
import { boxData, gridData, lineData, pointData, polygonsData, smoothLoopsData } from './path-data';
import { letterPlate } from './plate-lettering';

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
function Waters({ atlas, area }: Props): ReactElement {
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
function KnownEdge({ atlas: { ground, pixelsPerHex }, area }: Props): ReactElement {
  const known = hexesIn(grow(area, TRACING_MARGIN), ground.localLattice).filter((hex) => ground.local(hex));
  return <path className="map-known-edge" d={polygonsData(outlinesOf(known, ground.localLattice), pixelsPerHex)} />;
}

/** Borders, trails and roads. */
function Ways({ atlas: { scene, ground, courses, pixelsPerHex }, area }: Props): ReactElement {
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

function placing(run: Run | HexNumber, zoom: number): string {
  return `translate(${pointData(run, zoom)}) rotate(${'radians' in run ? (run.radians * 180) / Math.PI : 0})`;
}

/** Breaks the lines behind some text. An outline round its letters would put the text in the PDF twice. */
function Gaps({ atlas, runs }: { atlas: Atlas; runs: (Run | HexNumber)[] }): ReactElement[] {
  const { ground, pixelsPerHex: zoom } = atlas;
  return keyed(runs).map(([key, run]) => {
    const size = sizeOf(run.box);
    const [width, height] = [size.width * zoom + 2, Math.max(FIGURE_PIXELS.height + 2, size.height * zoom * 0.85)];
    const isAfloat = ground.local(hexUnder(run, ground.localLattice))?.isWater;
    const shape = { x: -width / 2, y: -height / 2, width, height, rx: 3 };
    return <rect key={key} {...shape} transform={placing(run, zoom)} fill={isAfloat ? 'var(--water)' : '#fff'} />;
  });
}

function Numbers({ numbers, zoom }: { numbers: HexNumber[]; zoom: number }): ReactElement[] {
  return numbers.map(({ label, x, y }) => (
    <text key={label} x={x * zoom} y={y * zoom + FIGURE_PIXELS.height / 2}>
      {label}
    </text>
  ));
}

function Names({ names, zoom }: { names: Name[]; zoom: number }): ReactElement[] {
  return keyed(names).map(([key, { font, runs }]) => (
    <g key={key} style={{ font }}>
      {keyed(runs).map(([index, run]) => (
        <text key={index} dy="0.25em" transform={placing(run, zoom)}>
          {run.text}
        </text>
      ))}
    </g>
  ));
}

/** From a hex's centre, clear of its number and its icon. */
const NOTE_MARK_OFFSET = -0.4;

/** Paper holds finer lines than a screen, so a region hex can take its seven glyphs at a smaller size. */
const FINENESS = 1.65;

/** One page's part of the map. */
export function PlatePicture({
  atlas,
  area,
  measure,
  children,
}: {
  atlas: Atlas;
  area: Rectangle;
  measure: Measure;
  /** Drawn over the land, and under the names. */
  children?: ReactNode;
}): ReactElement {
  const { scene, ground, courses, party, pixelsPerHex: zoom } = atlas;
  const { lattice } = ground;
  const clearingsId = useId();
  const lettering = letterPlate(atlas, area, measure);
  const near = hexesIn(grow(area, lattice.span * 0.2), lattice);
  const hexes = scene.isPlayersMap ? near : near.filter((hex) => ground.shown(hex));
  const terrainUnder = (point: Point) => ground.local(hexUnder(point, ground.localLattice));
  const marks = hexes.flatMap((hex) => {
    const terrain = ground.shown(hex);
    return terrain
      ? standingMarks({ ...atlas, lettering, pixelsPerHex: zoom * FINENESS }, hex, terrain).filter(terrainUnder)
      : [];
  });
  const numbers = atlas.numbersEveryHex ? numberHexes(atlas, hexes, area, lettering.taken) : [];
  const isOnShore = ({ left, top, right, bottom }: Rectangle): boolean => {
    const corners = [left, right].flatMap((x) => [top, bottom].map((y) => terrainUnder({ x, y })?.isWater));
    return corners.includes(true) && corners.includes(false);
  };
  const overLines = numbers.filter(({ box }) => courses.verges.isTaken(box) || isOnShore(grow(box, 0.1)));
  const noted = Object.values(scene.map.keys)
    .filter(({ publicNotes, secretNotes }) => `${publicNotes}${secretNotes}`.trim() !== '')
    .map(({ hex }) => hexCentre(hex, ground.localLattice))
    .filter((centre) => contains(area, centre));
  // In a small hex the mark would straddle the corner.
  const noteOffset = Math.max(NOTE_MARK_OFFSET, 6 / zoom - 0.55);
  const { width, height } = sizeOf(area);
  return (
    <svg
      className="map-picture"
      width={width * zoom}
      height={height * zoom}
      viewBox={[area.left, area.top, width, height].map((length) => length * zoom).join(' ')}
      role="img"
      aria-label={`Map of ${scene.map.name}`}
    >
      <Waters atlas={atlas} area={area} />
      <path className="map-grid" d={gridData(hexes, lattice, zoom)} />
      {scene.isPlayersMap && <KnownEdge atlas={atlas} area={area} />}
      <clipPath id={clearingsId}>
        <path
          d={[area, ...numbers.map(({ box }) => grow(box, 1 / zoom))].map((box) => boxData(box, zoom)).join('')}
          clipRule="evenodd"
        />
      </clipPath>
      <g clipPath={`url(#${clearingsId})`}>
        <Marks marks={marks} zoom={zoom} />
      </g>
      {children}
      <Ways atlas={atlas} area={area} />
      {party && (
        <path className="map-party" d={polygonsData([hexCorners(localToScale(party, scene.scale), lattice)], zoom)} />
      )}
      <Gaps atlas={atlas} runs={[...overLines, ...lettering.names.flatMap(({ runs }) => runs)]} />
      <g className="map-numbers">
        <Numbers numbers={numbers} zoom={zoom} />
      </g>
      {keyed(lettering.icons).map(([key, { kind, x, y, widthPixels, isFaint }]) => (
        <PlaceIcon key={key} kind={kind} at={{ x: x * zoom, y: y * zoom }} width={widthPixels} isHidden={isFaint} />
      ))}
      {keyed(noted).map(([key, { x, y }]) => (
        <NoteMark key={key} at={{ x: (x + noteOffset) * zoom, y: y * zoom }} />
      ))}
      <Names names={lettering.names} zoom={zoom} />
    </svg>
  );
}
