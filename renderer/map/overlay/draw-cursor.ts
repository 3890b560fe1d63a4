import type { Hex } from '@shared/base/hex/axial';
import { circlePath, fill, linePath, polygonsPath, stroke } from '../art/canvas';
import { faded, washOf } from '../art/palette';
import { curveThrough } from '../geometry/curves';
import { hexCentre, type Lattice, outlinesOf } from '../geometry/hexes';
import type { BrushStroke } from '../view/brush-stroke';
import { mapToScreen } from '../view/camera';
import type { Overlay } from './overlay';

function outlineOnScreen({ camera, view }: Overlay, hexes: readonly Hex[], lattice: Lattice): Path2D {
  return polygonsPath(
    outlinesOf(hexes, lattice).map((loop) => loop.map((corner) => mapToScreen(corner, camera, view))),
  );
}

/** The keyboard's cursor is the bolder, since there is no pointer to show where it is. */
export function drawCursor(overlay: Overlay, hexes: readonly Hex[], lattice: Lattice, isBold: boolean): void {
  const { context, palette } = overlay;
  const outline = outlineOnScreen(overlay, hexes, lattice);
  stroke(context, outline, faded(palette.paper, 0.75), isBold ? 6 : 4);
  stroke(context, outline, isBold ? palette.accent : faded(palette.ink, 0.75), isBold ? 3 : 1.5);
}

export function drawSelection(overlay: Overlay, hex: Hex, lattice: Lattice): void {
  const { context, palette } = overlay;
  const outline = outlineOnScreen(overlay, [hex], lattice);
  fill(context, outline, faded(palette.accent, 0.14));
  stroke(context, outline, faded(palette.paper, 0.9), 5.5);
  stroke(context, outline, palette.ink, 2.4);
}

function drawWetLine(overlay: Overlay, { hexes, brush }: BrushStroke, lattice: Lattice): void {
  const { context, palette, camera, view } = overlay;
  const centres = hexes.map((hex) => mapToScreen(hexCentre(hex, lattice), camera, view));
  const line = linePath(curveThrough(centres.map((centre) => ({ ...centre, isFixed: false }))));
  stroke(context, line, faded(palette.paper, 0.9), 7.5);
  stroke(context, line, brush.colour, 4);
  for (const end of [centres[0], centres.at(-1)].flatMap((centre) => centre ?? [])) {
    stroke(context, circlePath(end, 4.5), palette.paper, 3);
    fill(context, circlePath(end, 4.5), brush.colour);
  }
}

/** Wet paint: a stroke that the sheet does not show yet. */
export function drawStroke(overlay: Overlay, wet: BrushStroke, lattice: Lattice): void {
  const { context, palette } = overlay;
  if (wet.brush.shape === 'line') {
    drawWetLine(overlay, wet, lattice);
    return;
  }
  const outline = outlineOnScreen(overlay, wet.hexes, lattice);
  const { isTerrain } = wet.brush;
  fill(context, outline, isTerrain ? faded(washOf(wet.brush, palette.theme), 0.92) : faded(wet.brush.colour, 0.55));
  stroke(context, outline, faded(palette.ink, 0.6), 1.2);
}
