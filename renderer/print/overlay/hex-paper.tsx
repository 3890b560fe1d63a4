import type { Orientation } from '@shared/base/hex/layout';
import { counted } from '@shared/base/text/wording';
import { MM_PER_INCH } from '@shared/views/print/overlay-size';
import type { Paper } from '@shared/views/print/sheet-request';
import type { ReactElement } from 'react';
import { hexCorners, hexesIn, latticeAt } from '../../map/geometry/hexes';
import { encloses, rectangleAround, rectangleOver, type Size } from '../../map/geometry/rectangle';
import { gridData } from '../map/path-data';

/** CSS fixes an inch at 96 pixels. */
export const PIXELS_PER_MM = 96 / MM_PER_INCH;

const GRID_MM: Record<Paper, Size> = { a4: { width: 185, height: 234 }, letter: { width: 191, height: 216 } };

interface Props {
  paper: Paper;
  orientation: Orientation;
  hexMm: number;
}

/** As many whole, empty hexes as fit under a sheet's heading. */
export function HexPaper({ paper, orientation, hexMm }: Props): ReactElement {
  const { width, height } = GRID_MM[paper];
  const lattice = latticeAt(orientation, 'local');
  const room = rectangleAround({ x: 0, y: 0 }, width / hexMm, height / hexMm);
  const hexes = hexesIn(room, lattice).filter((hex) => encloses(room, rectangleOver(hexCorners(hex, lattice))));
  const [across, down] = [(width + 1) * PIXELS_PER_MM, (height + 1) * PIXELS_PER_MM];
  return (
    <svg width={across} height={down} role="img" aria-label={`A grid of ${counted(hexes.length, 'hex', 'hexes')}`}>
      <path
        d={gridData(hexes, lattice, hexMm * PIXELS_PER_MM)}
        transform={`translate(${across / 2} ${down / 2})`}
        fill="none"
        stroke="#000"
        strokeWidth={hexMm < 8 ? 0.5 : 0.7}
        strokeLinecap="round"
      />
    </svg>
  );
}
