import { MM_PER_INCH, overlayHexMm, overlayProblem, threeFigures } from '@shared/print/overlay-size';
import type { Paper } from '@shared/print/sheet-request';
import { counted } from '@shared/text/wording';
import type { ReactElement } from 'react';
import { hexCorners, hexesIn, latticeAt } from '../../map/geometry/hexes';
import { encloses, rectangleAround, rectangleOver, type Size } from '../../map/geometry/rectangle';
import { Page, SheetHead, SheetProblem, type SheetProps } from '../layout/page';
import { gridData } from '../map/path-data';
import { PIXELS_PER_MM, Ruler } from './ruler';

const GRID_MM: Record<Paper, Size> = { a4: { width: 185, height: 234 }, letter: { width: 191, height: 216 } };

export function OverlaySheet({ request }: SheetProps<'overlay'>): ReactElement {
  const problem = overlayProblem(request);
  if (problem) return <SheetProblem text={problem} />;

  const hexMm = overlayHexMm(request);
  const { width, height } = GRID_MM[request.paper];
  const lattice = latticeAt(request.orientation, 'local');
  const room = rectangleAround({ x: 0, y: 0 }, width / hexMm, height / hexMm);
  const hexes = hexesIn(room, lattice).filter((hex) => encloses(room, rectangleOver(hexCorners(hex, lattice))));
  const [across, down] = [(width + 1) * PIXELS_PER_MM, (height + 1) * PIXELS_PER_MM];
  const inches = hexMm / MM_PER_INCH;
  return (
    <Page>
      <div className="sheet-body" style={{ justifyContent: 'space-between' }}>
        <SheetHead title={`${request.milesPerHex}-mile hexes`} kind="overlay">
          For a map at {request.milesPerInch} {request.milesPerInch === 1 ? 'mile' : 'miles'} to the inch. A hex is{' '}
          {threeFigures(inches)} in ({threeFigures(hexMm)} mm) from flat to flat. Print at 100%, and check the ruler
          against a real one.
        </SheetHead>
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
        <Ruler />
      </div>
    </Page>
  );
}
