import type { Hex } from '@shared/hex/axial';
import { fill, polygonsPath, stroke } from '../art/canvas';
import { faded } from '../art/colour';
import { washOf } from '../art/palette';
import { hexCorners, type Lattice } from '../geometry/hexes';
import { outlinesOf } from '../geometry/outlines';
import { mapToScreen } from '../view/camera';
import type { Overlay } from './overlay';

/** The keyboard's cursor is the bolder, since there is no pointer to show where it is. */
export function drawCursor(
  { context, palette, camera, view }: Overlay,
  hex: Hex,
  lattice: Lattice,
  isBold: boolean,
): void {
  const outline = polygonsPath([hexCorners(hex, lattice).map((corner) => mapToScreen(corner, camera, view))]);
  stroke(context, outline, faded(palette.paper, 0.75), isBold ? 6 : 4);
  stroke(context, outline, isBold ? palette.accent : faded(palette.ink, 0.75), isBold ? 3 : 1.5);
}

/** Wet paint: the hexes of a stroke that has not been let go. */
export function drawStroke(overlay: Overlay, hexes: readonly Hex[], lattice: Lattice, brush: { colour: string }): void {
  const { context, palette, camera, view } = overlay;
  const loops = outlinesOf(hexes, lattice).map((loop) => loop.map((corner) => mapToScreen(corner, camera, view)));
  const outline = polygonsPath(loops);
  fill(context, outline, faded(washOf(brush, palette.theme), 0.92));
  stroke(context, outline, faded(palette.ink, 0.6), 1.2);
}
