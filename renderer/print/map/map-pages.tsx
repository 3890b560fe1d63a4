import './map.css';
import type { Hex } from '@shared/base/hex/axial';
import { milesAtScale } from '@shared/model/map/hex-map';
import { type CSSProperties, type ReactElement, useContext, useMemo } from 'react';
import { keyed } from '../../components/keyed';
import type { Scene } from '../../map/sheet/scene';
import { ManyPages } from '../layout/many-pages';
import { shortened } from '../layout/one-page';
import { Page, SheetContext, SheetHead, SheetProblem } from '../layout/page';
import { type Plate, planAtlas } from './atlas';
import { Bearings } from './bearings';
import { keyBlocks } from './key-blocks';
import { LegendItem, legendOf } from './legend';
import { PlatePicture } from './plate-picture';
import { useMeasure } from './use-measure';

/** As in `map.css`. A legend with more rows than the most goes with the key instead. */
const LEGEND = { columns: 5, rowPixels: 29, leastRows: 6, mostRows: 9 };
const SIDES = { north: [0, -1], west: [-1, 0], east: [1, 0], south: [0, 1] } as const;

export interface MapProps {
  scene: Scene;
  party: Hex | null;
  /** Under the title. */
  caption: string;
}

/** For a column of the key, which is wider than one entry. */
function inRows(entries: ReactElement[], across: number): ReactElement[] {
  const firsts = Array.from({ length: Math.ceil(entries.length / across) }, (_, row) => row * across);
  return firsts.map((first) => (
    <div key={first} className="map-legend-row" style={{ '--across': across } as CSSProperties}>
      {entries.slice(first, first + across)}
    </div>
  ));
}

function Pointers({ plates, plate }: { plates: Plate[]; plate: Plate }): ReactElement[] {
  return Object.entries(SIDES).flatMap(([side, [across, down]]) => {
    const next = plates.find(({ column, row }) => column === plate.column + across && row === plate.row + down);
    if (!next) return [];
    return (
      <p key={side} className="map-pointer" data-side={side}>
        Joins page {next.number}
      </p>
    );
  });
}

/** The map over as many pages as it needs, and then its key. */
export function MapPages({ scene, party, caption }: MapProps): ReactElement {
  const { paper, mostPages } = useContext(SheetContext);
  const measure = useMeasure(scene);
  const { atlas, legend, blocks } = useMemo(() => {
    const entries = keyed(legendOf(scene, party !== null)).map(([key, entry]) => <LegendItem key={key} {...entry} />);
    const rows = Math.ceil(entries.length / LEGEND.columns);
    const fits = rows <= LEGEND.mostRows;
    const legendPixels = Math.max(LEGEND.leastRows, fits ? rows : 0) * LEGEND.rowPixels;
    const apart = {
      title: 'Legend',
      rows: [<h2 key="heading">Legend</h2>, ...inRows(entries, scene.isPlayersMap ? 2 : 3)],
      mayBreak: true,
    };
    return {
      atlas: planAtlas(scene, party, paper, legendPixels),
      legend: fits ? entries : <p>The legend is with the key.</p>,
      blocks: [...(fits ? [] : [apart]), ...keyBlocks(scene)],
    };
  }, [scene, party, paper]);
  if (typeof atlas === 'string') return <SheetProblem text={atlas} />;
  if (!measure) return <div data-is-laying-out="true" />;

  const { map, scale } = scene;
  const { plates } = atlas;
  return (
    <>
      {plates.slice(0, mostPages).map((plate) => (
        <Page
          key={plate.number}
          className="map-sheet"
          folio={plates.length > 1 ? `Map page ${plate.number} of ${plates.length}` : ''}
        >
          <div className="sheet-body">
            <SheetHead title={shortened(map.name, 70)}>
              {milesAtScale(map, scale)}-mile hexes. {caption}
            </SheetHead>
            <div className="map-frame">
              <PlatePicture atlas={atlas} area={plate.area} measure={measure} />
              <Pointers plates={plates} plate={plate} />
            </div>
            <div className="map-apparatus">
              <div className="map-legend">{legend}</div>
              <Bearings atlas={atlas} plate={plate} />
            </div>
          </div>
        </Page>
      ))}
      {plates.length + Math.sign(blocks.length) > mostPages ? (
        <p className="sheet-more">The preview ends here. The map takes {plates.length} pages, before any key.</p>
      ) : (
        blocks.length > 0 && (
          <ManyPages
            className="map-sheet map-key"
            head={<SheetHead title={map.name} kind="key" />}
            blocks={blocks}
            columns={scene.isPlayersMap ? 3 : 2}
            pagesBefore={plates.length}
          />
        )
      )}
    </>
  );
}
