import type { Point } from '@shared/hex/layout';
import { circlePath, fill, stroke } from '../art/canvas';
import { mapToScreen } from '../view/camera';
import type { Overlay } from './overlay';

const SHIELD = 'M0 -3C-9 -9 -12 -16 -12 -30Q-5 -30 0 -33Q5 -30 12 -30C12 -16 9 -9 0 -3Z';
const SWORDS = 'M-6 -25L5.5 -13.5M6 -25L-5.5 -13.5M1 -14L5 -18M-1 -14L-5 -18';

/** A shield standing on its point, which leaves most of a town beneath it in sight. */
export function drawPartyToken({ context, palette, camera, view }: Overlay, point: Point): void {
  const { x, y } = mapToScreen(point, camera, view);
  const size = Math.min(1.35, Math.max(0.75, (camera.pixelsPerHex / 44) ** 0.35));
  const shield = new Path2D(SHIELD);
  const foot = circlePath({ x: 0, y: 0 }, 3.2);
  context.save();
  context.translate(x, y);
  context.scale(size, size);
  stroke(context, foot, palette.paper, 3);
  fill(context, foot, palette.accent);
  context.shadowColor = '#00000070';
  context.shadowBlur = 5;
  context.shadowOffsetY = 2;
  stroke(context, shield, palette.paper, 4);
  context.shadowColor = 'transparent';
  fill(context, shield, palette.accent);
  stroke(context, new Path2D(SWORDS), palette.paper, 1.7);
  context.restore();
}
