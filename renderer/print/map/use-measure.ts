import { useEffect, useState } from 'react';
import { loadFontsFor } from '../../map/art/fonts';
import type { Measure } from '../../map/lettering/lettering';
import { measureOnCanvas } from '../../map/lettering/measure-on-canvas';
import type { Scene } from '../../map/sheet/scene';

/** Null until the fonts of the map's names have loaded. */
export function useMeasure({ map }: Scene): Measure | null {
  const [loaded, setLoaded] = useState<{ measure: Measure } | null>(null);
  useEffect(() => {
    const named = [map.places, map.paths, map.areas].flatMap((items) => Object.values<{ name: string }>(items));
    const text = [...named.map(({ name }) => name), ...Object.values(map.labels).map((label) => label.text)].join('');
    void loadFontsFor(`a${text}${text.toUpperCase()}`).then(() => setLoaded({ measure: measureOnCanvas() }));
  }, [map]);
  return loaded?.measure ?? null;
}
