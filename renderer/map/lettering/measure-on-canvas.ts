import { blankCanvas } from '../art/canvas';
import type { Measure } from './lettering';

export function measureOnCanvas(): Measure {
  const context = blankCanvas(1, 1);
  let fontInUse = '';
  return (text, font) => {
    // Setting a font costs more than measuring with it.
    if (font !== fontInUse) context.font = font;
    fontInUse = font;
    return context.measureText(text).width;
  };
}
