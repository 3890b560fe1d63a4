import type { Point } from '@shared/base/hex/layout';
import { circlePath, fill, stroke } from '../art/canvas';
import { fontOf } from '../art/fonts';
import { faded } from '../art/palette';
import { rectangleAround } from '../geometry/rectangle';
import type { Sheet } from '../sheet/sheet';
import { mapToScreen } from '../view/camera';
import type { Overlay } from './overlay';

const SHIELD = 'M0 -3C-9 -9 -12 -16 -12 -30Q-5 -30 0 -33Q5 -30 12 -30C12 -16 9 -9 0 -3Z';
const SWORDS = 'M-6 -25L5.5 -13.5M6 -25L-5.5 -13.5M1 -14L5 -18M-1 -14L-5 -18';

/** Moves the context to where a shield stands: on a dot, or on top of a place's icon so as to leave that in sight. */
function takeStand({ context, palette, camera, view }: Overlay, point: Point, sheet: Sheet | null): void {
  const icon = sheet?.lettering.index.icons.within(rectangleAround(point, 0.01))[0];
  const { x, y } = mapToScreen({ x: point.x, y: icon?.box.top ?? point.y }, camera, view);
  const size = Math.min(1.35, Math.max(0.75, (camera.pixelsPerHex / 44) ** 0.35));
  context.translate(x, y);
  context.scale(size, size);
  if (icon) {
    context.translate(0, 3);
    return;
  }
  const foot = circlePath({ x: 0, y: 0 }, 3.2);
  stroke(context, foot, palette.paper, 3);
  fill(context, foot, palette.accent);
}

export function drawPartyToken(overlay: Overlay, point: Point, sheet: Sheet | null): void {
  const { context, palette } = overlay;
  const shield = new Path2D(SHIELD);
  context.save();
  takeStand(overlay, point, sheet);
  context.shadowColor = '#00000070';
  context.shadowBlur = 5;
  context.shadowOffsetY = 2;
  stroke(context, shield, palette.paper, 4);
  context.shadowColor = 'transparent';
  fill(context, shield, palette.accent);
  stroke(context, new Path2D(SWORDS), palette.paper, 1.7);
  context.restore();
}

/** The same shield, hollow and questioning, where a lost party thinks it is. */
export function drawGhostToken(overlay: Overlay, point: Point, sheet: Sheet | null): void {
  const { context, palette } = overlay;
  const shield = new Path2D(SHIELD);
  context.save();
  takeStand(overlay, point, sheet);
  stroke(context, shield, faded(palette.paper, 0.8), 4);
  fill(context, shield, faded(palette.paper, 0.85));
  stroke(context, shield, palette.accent, 1.6, [3, 3.2]);
  context.font = fontOf('boldName', 20);
  context.textAlign = 'center';
  context.textBaseline = 'alphabetic';
  context.fillStyle = palette.accent;
  context.fillText('?', 0, -13);
  context.restore();
}
