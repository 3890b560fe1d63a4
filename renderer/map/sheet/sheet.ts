import type { MarkSprites } from '../art/mark-sprites';
import type { Palette } from '../art/palette';
import type { Lettering } from '../lettering/lettering';
import type { Overview } from './overview';
import type { Scan } from './scan';
import type { Courses, Ground, Scene } from './scene';

/** A scene made ready to be drawn at one zoom. Any part of it can be drawn alone, and the parts will join. */
export interface Sheet {
  scene: Scene;
  palette: Palette;
  ground: Ground;
  overview: Overview;
  courses: Courses;
  scan: Scan | null;
  lettering: Lettering;
  sprites: MarkSprites;
  pixelsPerHex: number;
  pixelRatio: number;
}

export type Zoom = Pick<Sheet, 'pixelsPerHex'>;

/** Map units for a length in CSS pixels. */
export function pixels(sheet: Zoom, count: number): number {
  return count / sheet.pixelsPerHex;
}

/** How much to thicken lines at this zoom: 1 at the opening view, and less than in proportion elsewhere. */
export function penScale(sheet: Zoom): number {
  return Math.max(0.45, Math.sqrt(sheet.pixelsPerHex / 44));
}
