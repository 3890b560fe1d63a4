import type { MapDraft } from '@shared/exchange/importers/reading';
import type { Terrain } from '@shared/model/map/terrain';
import { type ReactElement, useEffect, useRef } from 'react';
import { blankCanvas, contextOf } from '../../map/art/canvas';
import { gridExtent } from '../../map/geometry/hexes';
import { centreOf, encloses, grow, type Rectangle, sizeOf } from '../../map/geometry/rectangle';
import type { Fitting } from '../../map/lettering/lay-out-lettering';
import { drawStill } from '../../map/picture/map-png';
import { useTheme } from '../../store/preferences';

const SIZE = { width: 520, height: 300 };
const MARGIN_PIXELS = 20;
const OVERHANG_PIXELS = 4;
const CLOSEST_PIXELS_PER_HEX = 64;

interface MapPreviewProps {
  map: MapDraft['map'];
  terrains: Record<string, Terrain>;
}

/** Lettering does not shrink with the land, so a name that would run off it is left out. */
function within(land: Rectangle): Fitting {
  return { icon: (icon) => icon, name: (name) => (name.runs.every(({ box }) => encloses(land, box)) ? name : null) };
}

/** The whole of a map that is about to be imported. */
export function MapPreview({ map, terrains }: MapPreviewProps): ReactElement {
  const canvasRef = useRef<HTMLCanvasElement>(null);
  const theme = useTheme();

  useEffect(() => {
    const extent = gridExtent(map.grid, map.orientation);
    const { width, height } = sizeOf(extent);
    const pixelsPerHex = Math.min(
      (SIZE.width - 2 * MARGIN_PIXELS) / width,
      (SIZE.height - 2 * MARGIN_PIXELS) / height,
      CLOSEST_PIXELS_PER_HEX,
    );
    const scene = { map: { ...map, id: 'preview' }, terrains, scale: map.madeAt, theme };
    // The last picture stays on show until this one is whole.
    const next = blankCanvas(SIZE.width * devicePixelRatio, SIZE.height * devicePixelRatio);
    let isWanted = true;
    void drawStill(
      next,
      scene,
      { ...centreOf(extent), pixelsPerHex },
      devicePixelRatio,
      within(grow(extent, OVERHANG_PIXELS / pixelsPerHex)),
    ).then(() => {
      const canvas = canvasRef.current;
      if (!isWanted || !canvas) return;
      canvas.width = next.canvas.width;
      canvas.height = next.canvas.height;
      contextOf(canvas).drawImage(next.canvas, 0, 0);
      canvas.dataset.drawn = 'true';
    });
    return () => {
      isWanted = false;
    };
  }, [map, terrains, theme]);

  return (
    <canvas
      ref={canvasRef}
      className="map-preview"
      role="img"
      aria-label={`The map ${map.name}`}
      style={{ width: SIZE.width, maxWidth: '100%', aspectRatio: SIZE.width / SIZE.height }}
    />
  );
}
