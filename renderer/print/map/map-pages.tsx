import './map.css';
import type { Hex } from '@shared/base/hex/axial';
import { milesAtScale } from '@shared/model/map/hex-map';
import { terrainAtScale } from '@shared/model/map/terrain';
import { markedHex } from '@shared/model/world/world';
import { type KeyedHex, mapKey, notePieces } from '@shared/views/print/map-key';
import { type CSSProperties, type ReactElement, useContext, useMemo } from 'react';
import { keyed } from '../../components/keyed';
import type { Scene } from '../../map/sheet/scene';
import { type Block, ManyPages } from '../layout/many-pages';
import { shortened } from '../layout/one-page';
import { Page, SheetContext, SheetHead, SheetProblem } from '../layout/page';
import { type Plate, planAtlas } from './atlas';
import { Bearings, LegendItem, legendOf } from './legend';
import { useMeasure } from './plate-lettering';
import { PlatePicture } from './plate-picture';

const SECRECIES = { known: '', unknown: 'not yet found', hidden: 'hidden' };

function noteRows(note: string, lead = ''): ReactElement[] {
  return keyed(notePieces(note)).map(([index, piece]) => (
    <p key={index}>
      {index === 0 && lead && <b>{lead} </b>}
      {piece}
    </p>
  ));
}

function blockOf({ map, terrains, scale, isPlayersMap }: Scene, { hex, label, places, keys }: KeyedHex): Block {
  // A region hex holds sixteen local ones, so each entry says which it is in.
  const within = (local: Hex): string => (scale === 'region' ? markedHex(map, local, 'local') : '');
  const phrase = (...parts: string[]): string => parts.filter((part) => part !== '').join(', ');
  const lead = (kind: string, local: Hex): string => {
    const words = phrase(isPlayersMap ? '' : kind, within(local));
    return words && `${words}:`;
  };
  const rows = [
    <h2 key={label}>
      {label} <em>{terrainAtScale(map.grid, hex, scale, terrains)?.name}</em>
    </h2>,
    ...places.flatMap((place) => [
      <p key={place.id} className="map-key-place">
        <strong>{place.name}</strong> <em>{phrase(place.kind, SECRECIES[place.secrecy], within(place.hex))}</em>
      </p>,
      ...noteRows(place.notes),
    ]),
    ...keys.flatMap((key) => [
      ...noteRows(key.publicNotes, lead('Public', key.hex)),
      ...noteRows(key.secretNotes, lead('Secret', key.hex)),
    ]),
  ];
  return { title: label, rows, mayBreak: rows.length > 5 };
}

export function keyBlocks(scene: Scene): Block[] {
  return mapKey(scene.map, scene.scale).map((entry) => blockOf(scene, entry));
}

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
