import { DIRECTIONS, type Hex, neighbours } from '@shared/base/hex/axial';
import type { Terrain } from '@shared/model/map/terrain';
import type { Context } from '../art/canvas';
import { marksOfGlyph, type PlacedMark } from '../art/glyphs';
import { hexCentre, hexesIn, hexUnder } from '../geometry/hexes';
import { hash } from '../geometry/noise';
import { grow, type Rectangle, rectangleAround } from '../geometry/rectangle';
import type { Ground } from './scene';
import type { Sheet } from './sheet';

const LEAST_PIXELS_FOR_GLYPHS = 15;
/** From this size a region hex holds seven glyphs, since one would be drawn absurdly large. */
const LEAST_PIXELS_FOR_ROSETTE = 100;
const ROSETTE = [{ q: 0, r: 0 }, ...DIRECTIONS];
/** The sea would be a blizzard if every hex of it had waves. */
const SHARE_OF_SEA_WITH_WAVES = 0.3;
/** Smaller hexes than this are stamped whole where they can be, in one of a few patterns. */
const LEAST_PIXELS_FOR_LOOSE_MARKS = 30;
const PATTERNS = 6;

type Setting = Pick<Sheet, 'ground' | 'courses' | 'lettering' | 'pixelsPerHex'>;

function marksOfHex(sheet: Setting, hex: Hex, terrain: Terrain): PlacedMark[] {
  const { lattice } = sheet.ground;
  const centre = hexCentre(hex, lattice);
  if (lattice.span === 1) {
    const isCalm = terrain.glyph === 'waves' && terrain.isWater && hash(hex.q, hex.r, 5) > SHARE_OF_SEA_WITH_WAVES;
    return isCalm ? [] : marksOfGlyph(terrain.glyph, centre, 1, hex);
  }
  if (lattice.span * sheet.pixelsPerHex < LEAST_PIXELS_FOR_ROSETTE) {
    return marksOfGlyph(terrain.glyph, centre, lattice.span * 0.75, hex);
  }
  const petals = { ...lattice, span: lattice.span * 0.295 };
  return ROSETTE.slice(0, terrain.isWater ? 1 : undefined).flatMap((petal) => {
    const offset = hexCentre(petal, petals);
    const seed = { q: hex.q * 3 + petal.q, r: hex.r * 3 + petal.r };
    return marksOfGlyph(terrain.glyph, { x: centre.x + offset.x, y: centre.y + offset.y }, petals.span * 1.12, seed);
  });
}

/** The middle of a mark. Its fringes may brush a road or a name without harm. */
function coreOf({ mark, size, x, y }: PlacedMark): Rectangle {
  const width = (mark.width * size) / 100;
  const height = (mark.height * size) / 100;
  return rectangleAround({ x, y: y - height * 0.4 }, width * 0.6, height * 0.7);
}

function standsOnItsElement(ground: Ground, { x, y }: PlacedMark, core: Rectangle, terrain: Terrain): boolean {
  // Waves keep well out from the shore, to leave its lining clear.
  const { left, top, right, bottom } = grow(core, terrain.glyph === 'waves' ? 0.35 : 0.05);
  const probes = [
    { x: left, y },
    { x: right, y },
    { x, y: top },
    { x, y: bottom },
  ];
  return probes.every((probe) => {
    const under = ground.local(hexUnder(probe, ground.localLattice));
    return under ? under.isWater === terrain.isWater : true;
  });
}

/** The marks of a hex that need not give way to a path, a name or the shore. */
export function standingMarks(sheet: Setting, hex: Hex, terrain: Terrain): PlacedMark[] {
  return marksOfHex(sheet, hex, terrain).filter((placed) => {
    const core = coreOf(placed);
    if (sheet.courses.verges.isTaken(core) || sheet.lettering.taken.isTaken(core)) return false;
    return standsOnItsElement(sheet.ground, placed, core, terrain);
  });
}

/** Inland, with no path or name near, none of a glyph's marks has to give way. */
function canStampWhole({ ground, courses, lettering, pixelsPerHex }: Sheet, hex: Hex, terrain: Terrain): boolean {
  if (ground.lattice.span > 1 || pixelsPerHex >= LEAST_PIXELS_FOR_LOOSE_MARKS || terrain.isWater) return false;
  const room = rectangleAround(hexCentre(hex, ground.lattice), 1);
  if (courses.verges.isTaken(room) || lettering.taken.isTaken(room)) return false;
  return !neighbours(hex).some((neighbour) => ground.local(neighbour)?.isWater);
}

/** The context counts in device pixels. */
export function drawGlyphs(context: Context, sheet: Sheet, area: Rectangle): void {
  const { ground, sprites } = sheet;
  if (ground.lattice.span * sheet.pixelsPerHex < LEAST_PIXELS_FOR_GLYPHS) return;
  const standing: { y: number; stamp(): void }[] = [];
  for (const hex of hexesIn(grow(area, ground.lattice.span * 0.2), ground.lattice)) {
    const terrain = ground.shown(hex);
    if (!terrain) continue;
    if (canStampWhole(sheet, hex, terrain)) {
      const centre = hexCentre(hex, ground.lattice);
      const pattern = Math.floor(hash(hex.q, hex.r, 6) * PATTERNS);
      standing.push({ y: centre.y + 0.2, stamp: () => sprites.stampGlyph(context, centre, terrain, pattern) });
      continue;
    }
    for (const placed of standingMarks(sheet, hex, terrain)) {
      standing.push({ y: placed.y, stamp: () => sprites.stamp(context, placed, terrain) });
    }
  }
  // From the back forward, so that nearer peaks and trees hide the feet of those behind.
  standing.sort((a, b) => a.y - b.y);
  for (const { stamp } of standing) stamp();
}
