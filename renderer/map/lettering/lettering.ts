import type { Point } from '@shared/base/hex/layout';
import type { PlaceKind } from '@shared/model/map/hex-map';
import { blankCanvas } from '../art/canvas';
import type { Rectangle } from '../geometry/rectangle';
import type { Occupancy, SpatialIndex } from '../geometry/spatial-index';

/** It remembers its answers, since curved names ask about the same few letters over and over. */
export function measureOnCanvas(): Measure {
  const context = blankCanvas(1, 1);
  const widths = new Map<string, number>();
  return (text, font) => {
    const key = `${font}|${text}`;
    let width = widths.get(key);
    if (width === undefined) {
      context.font = font;
      width = context.measureText(text).width;
      widths.set(key, width);
    }
    return width;
  };
}

/** The width of some text in CSS pixels. */
export type Measure = (text: string, font: string) => number;

/** A word, or one letter of a name that curves, centred on its point. */
export interface Run extends Point {
  text: string;
  radians: number;
  box: Rectangle;
}

export interface Name {
  font: string;
  tone: 'place' | 'land' | 'water';
  /** An area's colour, in place of the tone's. */
  tint?: string;
  /** Ghosted, as a hidden place is. */
  isFaint?: boolean;
  runs: Run[];
}

export interface Icon extends Point {
  kind: PlaceKind;
  widthPixels: number;
  isFaint: boolean;
  box: Rectangle;
}

/** The icons and names that there is room for at one zoom. Positions are in map units. */
export interface Lettering {
  icons: Icon[];
  names: Name[];
  index: { icons: SpatialIndex<Icon>; names: SpatialIndex<Name> };
  /** Everything that they cover, which terrain glyphs keep clear of. */
  taken: Occupancy;
}
