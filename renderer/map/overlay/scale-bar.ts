const LONGEST_BAR_PIXELS = 190;
const SEGMENTS = 4;

/** The longest bar that fits and that divides evenly: a whole number of hexes, doubled or halved. */
export function scaleBarFor(
  milesPerHex: number,
  pixelsPerHex: number,
): { miles: number; pixels: number; segments: number } {
  const hexes = 2 ** Math.floor(Math.log2(LONGEST_BAR_PIXELS / pixelsPerHex));
  return { miles: hexes * milesPerHex, pixels: hexes * pixelsPerHex, segments: SEGMENTS };
}
