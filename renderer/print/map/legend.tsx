import { capitalised } from '@shared/base/text/wording';
import { PLACE_KINDS } from '@shared/model/map/hex-map';
import { type Terrain, terrainsInOrder } from '@shared/model/map/terrain';
import { usesTerrain } from '@shared/model/map/terrain-grid';
import type { ReactElement, ReactNode } from 'react';
import { marksOfGlyph } from '../../map/art/glyphs';
import { hexCorners, latticeAt } from '../../map/geometry/hexes';
import type { Scene } from '../../map/sheet/scene';
import { shownAreas } from '../../map/sheet/scene-changes';
import { shortened } from '../layout/one-page';
import { Marks, NoteMark, PlaceIcon } from './engraving';
import { polygonsData } from './path-data';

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
