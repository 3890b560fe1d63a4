import { type Hex, hexDistance } from '@shared/base/hex/axial';
import { memo, type ReactElement } from 'react';
import { keyed } from '../../components/keyed';
import { curveThrough, type Waypoint } from '../../map/geometry/curves';
import { hexCentre } from '../../map/geometry/hexes';
import type { Measure } from '../../map/lettering/lettering';
import type { Scene } from '../../map/sheet/scene';
import { planWayPlate } from '../map/atlas';
import { Bearings } from '../map/legend';
import { lineData } from '../map/path-data';
import { PlatePicture } from '../map/plate-picture';

/** Inside the frame, on the narrower paper. */
const WIDTH_PIXELS = 694;

/** Where the referee moved the party, the line breaks. */
function stretchesOf(way: readonly Hex[]): Hex[][] {
  const stretches: Hex[][] = [];
  for (const [index, hex] of way.entries()) {
    const previous = way[index - 1];
    if (previous && hexDistance(previous, hex) === 1) stretches.at(-1)?.push(hex);
    else stretches.push([hex]);
  }
  return stretches.filter(({ length }) => length > 1);
}

interface Props {
  scene: Scene;
  ways: Hex[][];
  height: number;
  measure: Measure;
  caption: string;
}

/** The players' map round the way that they believe that they went. */
export const WayMap = memo(function WayMap({ scene, ways, height, measure, caption }: Props): ReactElement {
  const { atlas, plate } = planWayPlate(scene, ways, { width: WIDTH_PIXELS, height });
  const centreOf = (hex: Hex): Waypoint => ({ ...hexCentre(hex, atlas.ground.localLattice), isFixed: false });
  const lines = ways
    .flatMap(stretchesOf)
    .map((hexes) => lineData(curveThrough(hexes.map(centreOf)), atlas.pixelsPerHex));
  return (
    <figure className="recap-map">
      <div className="map-frame">
        <PlatePicture atlas={atlas} area={plate.area} measure={measure}>
          {keyed(lines).map(([key, line]) => (
            <g key={key}>
              <path className="recap-way-glow" d={line} />
              <path className="recap-way" d={line} />
            </g>
          ))}
        </PlatePicture>
      </div>
      <figcaption>
        {lines.length > 0 && (
          <span>
            <svg width="34" height="10" aria-hidden="true">
              <path className="recap-way-glow" d="M5 5H29" />
              <path className="recap-way" d="M5 5H30" />
            </svg>
            Our way, as we reckon it.
          </span>
        )}
        <span className="recap-whereabouts">{caption}</span>
        <Bearings atlas={atlas} plate={plate} />
      </figcaption>
    </figure>
  );
});
