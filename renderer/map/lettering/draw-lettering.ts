import type { Context } from '../art/canvas';
import { drawDrawing, drawHalo } from '../art/drawing';
import { faded, type Palette, tintInkOf } from '../art/palette';
import { ICON_UNITS, PLACE_ICONS } from '../art/place-icons';
import { grow, type Rectangle } from '../geometry/rectangle';
import type { Icon, Lettering, Name } from './lettering';

/** Halos, flags and the tails of letters reach this far beyond their boxes. */
export const OVERHANG_PIXELS = 24;
const FAINT_OPACITY = { icon: 0.42, name: 0.62 };

function drawIcon(context: Context, icon: Icon, palette: Palette, pixelsPerHex: number): void {
  const zoom = icon.widthPixels / ICON_UNITS;
  const pen = 1.05 / Math.sqrt(zoom);
  context.save();
  context.translate(icon.x * pixelsPerHex, icon.y * pixelsPerHex);
  context.scale(zoom, zoom);
  if (icon.isFaint) context.globalAlpha = FAINT_OPACITY.icon;
  drawHalo(context, PLACE_ICONS[icon.kind], palette.iconHalo, pen * 2.8);
  drawDrawing(context, PLACE_ICONS[icon.kind], palette.icon, pen);
  context.restore();
}

function drawName(context: Context, name: Name, palette: Palette, pixelsPerHex: number): void {
  const inks = { place: palette.ink, land: palette.landName, water: palette.waterName };
  context.font = name.font;
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  context.lineJoin = 'round';
  context.lineWidth = 4;
  context.strokeStyle = faded(palette.paper, name.tone === 'place' ? 0.85 : 0.45);
  context.fillStyle = name.tint ? tintInkOf(name.tint, palette.theme) : inks[name.tone];
  // Every halo comes before any letter, or each would eat into the letter before it.
  for (const pass of ['strokeText', 'fillText'] as const) {
    for (const { text, x, y, radians } of name.runs) {
      context.save();
      context.translate(x * pixelsPerHex, y * pixelsPerHex);
      context.rotate(radians);
      if (name.isFaint) context.globalAlpha = FAINT_OPACITY.name;
      context[pass](text, 0, 0);
      context.restore();
    }
  }
}

/** The context counts in CSS pixels. */
export function drawLettering(
  context: Context,
  lettering: Lettering,
  palette: Palette,
  pixelsPerHex: number,
  area: Rectangle,
): void {
  const near = grow(area, OVERHANG_PIXELS / pixelsPerHex);
  for (const icon of lettering.index.icons.within(near)) drawIcon(context, icon, palette, pixelsPerHex);
  for (const name of lettering.index.names.within(near)) drawName(context, name, palette, pixelsPerHex);
}
