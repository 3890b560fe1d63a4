import { blankCanvas } from '../art/canvas';
import type { Measure } from './lettering';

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
