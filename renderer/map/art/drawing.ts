import { type Context, fill, stroke } from './canvas';

/**
 * One tree, hill or tuft. It is drawn in hundredths of a hex, standing on the origin and lit from the left, and stays
 * within its `width` and `height`.
 */
export interface Mark {
  width: number;
  height: number;
  variants: readonly Drawing[];
}

/** The four inks that any small drawing is made with. */
export interface Inks {
  line: string;
  body: string;
  shade: string;
  highlight: string;
}

/** One SVG path, filled or stroked or both. */
export interface Part {
  path: string;
  fill: keyof Inks | null;
  /** A share of the pen's full width; 0 for no outline. */
  weight: number;
}

/** Its parts, from back to front. */
export type Drawing = readonly Part[];

export const body = (path: string): Part => ({ path, fill: 'body', weight: 1 });
export const roof = (path: string): Part => ({ path, fill: 'highlight', weight: 1 });
export const snow = (path: string): Part => ({ path, fill: 'highlight', weight: 0.5 });
export const shade = (path: string): Part => ({ path, fill: 'shade', weight: 0 });
export const solid = (path: string): Part => ({ path, fill: 'line', weight: 0 });
export const line = (path: string): Part => ({ path, fill: null, weight: 1 });
export const fine = (path: string): Part => ({ path, fill: null, weight: 0.65 });

export function drawDrawing(context: Context, drawing: Drawing, inks: Inks, penWidth: number): void {
  for (const part of drawing) {
    const path = new Path2D(part.path);
    if (part.fill) fill(context, path, inks[part.fill]);
    if (part.weight > 0) stroke(context, path, inks.line, penWidth * part.weight);
  }
}

/** A margin of one colour all round a drawing, to lift it from whatever lies behind. */
export function drawHalo(context: Context, drawing: Drawing, colour: string, width: number): void {
  const silhouette = new Path2D();
  for (const part of drawing) silhouette.addPath(new Path2D(part.path));
  stroke(context, silhouette, colour, width);
}
