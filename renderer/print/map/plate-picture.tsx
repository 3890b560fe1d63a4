import type { Point } from '@shared/base/hex/layout';
import { localToScale } from '@shared/base/hex/region';
import { type ReactElement, useId } from 'react';
import { keyed } from '../../components/keyed';
import { hexCentre, hexCorners, hexesIn, hexUnder } from '../../map/geometry/hexes';
import { contains, grow, type Rectangle, sizeOf } from '../../map/geometry/rectangle';
import type { Measure, Name, Run } from '../../map/lettering/lettering';
import { standingMarks } from '../../map/sheet/draw-glyphs';
import type { Atlas } from './atlas';
import { Marks, NoteMark, PlaceIcon } from './engraving';
import { FIGURE_PIXELS, type HexNumber, numberHexes } from './hex-numbers';
import { boxData, gridData, pointData, polygonsData } from './path-data';
import { KnownEdge, Waters, Ways } from './plate-ground';
import { letterPlate } from './plate-lettering';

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
}: {
  atlas: Atlas;
  area: Rectangle;
  measure: Measure;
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
