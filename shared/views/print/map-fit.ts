/** Lengths on the map are in hexes, from flat to flat, and those on the page in pixels. */
interface Size {
  width: number;
  height: number;
}

interface Bounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

interface PageFit {
  hexPixels: number;
  /** The part of the plane that fills the frame. */
  view: Bounds;
  /** How much of the land's bounds is in view, from 0 to 1. */
  share: number;
}

/** The largest hexes that get all of the land into the frame. Where even the least do not, `focus` is in the middle. */
export function fitOnPage(
  land: Bounds,
  focus: { x: number; y: number },
  frame: Size,
  limits: { least: number; most: number },
): PageFit {
  const [width, height] = [land.right - land.left, land.bottom - land.top];
  const wholePixels = Math.min(limits.most, frame.width / width, frame.height / height);
  const hexPixels = Math.max(limits.least, wholePixels);
  function along(from: number, length: number, pixels: number, middle: number): [number, number, number] {
    const room = pixels / hexPixels;
    const fits = pixels / length >= hexPixels;
    const start = (fits ? from + length / 2 : middle) - room / 2;
    return [start, start + room, fits ? 1 : room / length];
  }
  const [left, right, shareAcross] = along(land.left, width, frame.width, focus.x);
  const [top, bottom, shareDown] = along(land.top, height, frame.height, focus.y);
  return { hexPixels, view: { left, top, right, bottom }, share: shareAcross * shareDown };
}

export interface Tiling {
  columns: number;
  rows: number;
  hexPixels: number;
  /** How much of the map a page shows. */
  tile: Size;
}

/** More than a hex from corner to corner, so that every hex is whole on some page. */
export const OVERLAP_HEXES = 1.2;

function pagesAlong(length: number, room: number): number {
  return Math.max(1, Math.ceil((length - OVERLAP_HEXES) / (room - OVERLAP_HEXES)));
}

function shareOf(length: number, pages: number): number {
  return (length + (pages - 1) * OVERLAP_HEXES) / pages;
}

/** The fewest pages that hold the map, and then the largest hexes that those pages allow. */
export function tilingOf(map: Size, frame: Size, hexPixels: { least: number; most: number }): Tiling {
  const columns = pagesAlong(map.width, frame.width / hexPixels.least);
  const rows = pagesAlong(map.height, frame.height / hexPixels.least);
  const tile = { width: shareOf(map.width, columns), height: shareOf(map.height, rows) };
  return {
    columns,
    rows,
    tile,
    hexPixels: Math.min(hexPixels.most, frame.width / tile.width, frame.height / tile.height),
  };
}
