import { capitalised, tenths } from '@shared/base/text/wording';
import { milesAtScale, PLACE_KINDS } from '@shared/model/map/hex-map';
import { type Terrain, terrainsInOrder, usesTerrain } from '@shared/model/map/terrain';
import type { ReactElement, ReactNode } from 'react';
import { marksOfGlyph } from '../../map/art/glyphs';
import { hexCorners, latticeAt } from '../../map/geometry/hexes';
import { centreOf, sizeOf, union } from '../../map/geometry/rectangle';
import type { Scene } from '../../map/sheet/scene';
import { shownAreas } from '../../map/sheet/scene-changes';
import { shortened } from '../layout/one-page';
import type { Atlas, Plate } from './atlas';
import { Marks, NoteMark, PlaceIcon } from './engraving';
import { boxData, polygonsData } from './path-data';

const WIDTH = 124;
const INDEX_HEIGHT = 96;

function NorthArrow(): ReactElement {
  return (
    <svg width={24} height={46} viewBox="-12 -12 24 46" role="img" aria-label="North is up">
      <text y={-2} className="map-north">
        N
      </text>
      <path d="M0 1L7 32L0 25L-7 32Z" fill="#fff" stroke="#000" strokeWidth={0.7} />
      <path d="M0 1L7 32L0 25Z" />
    </svg>
  );
}

/** Whole hexes, or halves of one where only one fits. */
function ScaleBar({ atlas: { scene, ground, pixelsPerHex } }: { atlas: Atlas }): ReactElement {
  const hexPixels = pixelsPerHex * ground.lattice.span;
  const room = WIDTH - 16;
  const hexes = Math.floor(room / hexPixels) || 0.5;
  const parts = Array.from({ length: Math.max(2, hexes) }, (_, part) => part);
  const step = (hexes * hexPixels) / parts.length;
  const milesAt = (part: number): string =>
    tenths((part * hexes * milesAtScale(scene.map, scene.scale)) / parts.length);
  return (
    <svg width={WIDTH} height={32} role="img" aria-label="Scale">
      <g transform={`translate(${(WIDTH - hexes * hexPixels) / 2} 13)`}>
        {parts.map((part) => (
          <rect
            key={part}
            x={part * step}
            width={step}
            height={4}
            fill={part % 2 ? '#fff' : '#000'}
            stroke="#000"
            strokeWidth={0.7}
          />
        ))}
        {[...parts, parts.length].map((part) => (
          <text key={part} x={part * step} y={-3}>
            {milesAt(part)}
          </text>
        ))}
        <text x={(hexes * hexPixels) / 2} y={15}>
          miles
        </text>
      </g>
    </svg>
  );
}

/** How the pages lie together, with this one shaded. */
function PageIndex({ plates, plate }: { plates: Plate[]; plate: Plate }): ReactElement {
  const cells = plates.map(({ number, column, row }) => ({
    number,
    box: { left: column, top: row, right: column + 1, bottom: row + 1 },
  }));
  const whole = cells.map(({ box }) => box).reduce(union);
  const { width, height } = sizeOf(whole);
  const zoom = Math.min(30, (WIDTH - 2) / width, (INDEX_HEIGHT - 2) / height);
  return (
    <svg width={width * zoom + 2} height={height * zoom + 2} role="img" aria-label="How the pages join">
      <g transform={`translate(${1 - whole.left * zoom} ${1 - whole.top * zoom})`}>
        {cells.map(({ number, box }) => (
          <g key={number}>
            <path
              d={boxData(box, zoom)}
              fill={number === plate.number ? '#ccc' : '#fff'}
              stroke="#000"
              strokeWidth={0.6}
            />
            {zoom >= 12 && (
              <text x={centreOf(box).x * zoom} y={centreOf(box).y * zoom + 3.5}>
                {number}
              </text>
            )}
          </g>
        ))}
      </g>
    </svg>
  );
}

export function Bearings({ atlas, plate }: { atlas: Atlas; plate: Plate }): ReactElement {
  return (
    <div className="map-bearings">
      <NorthArrow />
      <ScaleBar atlas={atlas} />
      {atlas.plates.length > 1 && <PageIndex plates={atlas.plates} plate={plate} />}
    </div>
  );
}

export interface LegendEntry {
  name: string;
  symbol: ReactNode;
}

const ORIGIN = { q: 0, r: 0 };
const MIDDLE = { x: 0, y: 0 };
const SWATCH_PIXELS = 25;
const WIGGLE = 'M-14 3C-6 -8 4 9 14 -3';

const COURSES = {
  road: <path className="map-road" d={WIGGLE} />,
  trail: <path className="map-trail" d={WIGGLE} />,
  river: (
    <g fill="none" strokeLinecap="butt">
      <path d={WIGGLE} stroke="#000" strokeWidth={4} />
      <path d={WIGGLE} stroke="var(--river)" strokeWidth={2.9} />
    </g>
  ),
  stream: <path d={WIGGLE} fill="none" stroke="#333" strokeWidth={1.2} />,
};

/** Only what this map uses. */
export function legendOf(scene: Scene, showsParty: boolean): LegendEntry[] {
  const { map } = scene;
  const outline = (size: number): string =>
    polygonsData([hexCorners(ORIGIN, latticeAt(map.orientation, 'local'))], size);
  const swatch = ({ glyph, isWater }: Terrain): ReactElement => (
    <>
      <path d={outline(SWATCH_PIXELS)} fill={isWater ? 'var(--water)' : 'none'} stroke="#999" strokeWidth={0.5} />
      <Marks marks={marksOfGlyph(glyph, { x: 0, y: -0.08 }, 1, ORIGIN)} zoom={SWATCH_PIXELS} />
    </>
  );
  const [places, paths] = [Object.values(map.places), Object.values(map.paths)];
  const hasNotes = Object.values(map.keys).some((key) => `${key.publicNotes}${key.secretNotes}`.trim() !== '');
  const entries = [
    ...terrainsInOrder(scene)
      .filter(({ id }) => usesTerrain(map.grid, id))
      .map((terrain) => ({ name: terrain.name, symbol: swatch(terrain) })),
    ...Object.entries(COURSES)
      .filter(([kind]) => paths.some((path) => path.kind === kind))
      .map(([kind, symbol]) => ({ name: capitalised(kind), symbol })),
    shownAreas(scene).length > 0 && { name: 'Border', symbol: <path className="map-border" d={WIGGLE} /> },
    ...PLACE_KINDS.filter((kind) => places.some((place) => place.kind === kind)).map((kind) => ({
      name: capitalised(kind),
      symbol: <PlaceIcon kind={kind} at={MIDDLE} width={22} />,
    })),
    places.some(({ secrecy }) => secrecy === 'hidden') && {
      name: 'Hidden place',
      symbol: <PlaceIcon kind={null} at={MIDDLE} width={21} isHidden />,
    },
    hasNotes && { name: 'Note in the key', symbol: <NoteMark at={MIDDLE} /> },
    showsParty && { name: 'The party', symbol: <path className="map-party" d={outline(21)} /> },
  ];
  return entries.filter((entry) => entry !== false);
}

export function LegendItem({ name, symbol }: LegendEntry): ReactElement {
  return (
    <div className="map-legend-item">
      <svg width={32} height={32} viewBox="-16 -16 32 32" aria-hidden="true">
        {symbol}
      </svg>
      <span>{shortened(name, 26)}</span>
    </div>
  );
}
