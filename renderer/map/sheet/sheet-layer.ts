import { hexToPoint } from '@shared/base/hex/layout';
import type { Context } from '../art/canvas';
import { MarkSprites } from '../art/mark-sprites';
import { PALETTES } from '../art/palette';
import { EVERYWHERE, grow, type Rectangle, rectangleAround, sizeOf, uncoveredParts } from '../geometry/rectangle';
import { OVERHANG_PIXELS } from '../lettering/draw-lettering';
import { layOutLettering } from '../lettering/lay-out-lettering';
import { measureOnCanvas } from '../lettering/lettering';
import { TRACING_MARGIN } from './draw-sheet';
import { Overview } from './overview';
import { drawScan, type Scan } from './scan';
import { type Courses, Ground, plotCourses, type Scene } from './scene';
import {
  changedCourses,
  changedGround,
  changedLettering,
  changedMarkings,
  isAnotherSheet,
  isSame,
  keepsCourses,
  keepsNames,
} from './scene-changes';
import type { Sheet } from './sheet';
import { type Placement, Tiles } from './tiles';

export interface Frame {
  area: Rectangle;
  pixelsPerHex: number;
  pixelRatio: number;
  /** While the zoom is changing, the tiles in hand are stretched and none are drawn. */
  isZooming: boolean;
}

/** Milliseconds of a frame to spend on tiles: few while the map is dragged, and most to show an edit. */
const ALLOWANCES = { dragged: 3, still: 10, edited: 24, blank: Infinity };
/** In CSS pixels: how far round the view tiles are drawn ahead, and how far they are kept. */
const MARGINS = { ahead: 160, kept: 720 };

function copyTiles(context: Context, placements: readonly Placement[]): void {
  for (const { image, box } of placements) {
    context.drawImage(image, box.left, box.top, box.right - box.left, box.bottom - box.top);
  }
}

/** The static layer: decides which tiles to keep, stretch and draw. */
export class SheetLayer {
  ground: Ground;
  private overview: Overview;
  private courses: Courses;
  private scan: Scan | null = null;
  private tiles: Tiles | null = null;
  /** Tiles of an earlier zoom, shown until the present ones cover the view. */
  private understudy: Tiles | null = null;
  private urgency: 'blank' | 'edited' | null = 'blank';
  private lastArea: Rectangle | null = null;

  constructor(private scene: Scene) {
    this.ground = new Ground(scene);
    this.overview = new Overview(scene, this.ground);
    this.courses = plotCourses(scene.map);
  }

  get sheet(): Sheet | null {
    return this.tiles?.sheet ?? null;
  }

  /** Returns whether anything has to be drawn again. */
  setScene(scene: Scene): boolean {
    const { scene: before, ground: groundBefore } = this;
    const isAnother = isAnotherSheet(before, scene);
    const changed = isAnother ? null : changedGround(before, scene);
    this.scene = scene;
    if (changed?.length !== 0) this.ground = new Ground(scene);
    if (changed) this.overview.follow(scene, this.ground, changed);
    else this.overview = new Overview(scene, this.ground);
    if (!keepsCourses(before.map, scene.map)) this.courses = plotCourses(scene.map);
    if (isAnother) {
      this.startAfresh();
      return true;
    }

    const keepsBorder = scene.isPlayersMap || isSame(groundBefore.extent, this.ground.extent);
    const keepsPrint =
      isSame(before.map.numbering, scene.map.numbering) && isSame(before.map.underlay, scene.map.underlay);
    if (!changed || !keepsBorder || !keepsPrint) return this.revise([EVERYWHERE]);
    // A local hex can decide the terrain of its whole region.
    const reach = TRACING_MARGIN + (scene.scale === 'region' ? this.ground.lattice.span + 1 : 0);
    const hexes = changed.concat(changedMarkings(before, scene));
    return this.revise(hexes.map((hex) => rectangleAround(hexToPoint(hex, scene.map.orientation), 2 * reach)));
  }

  setScan(scan: Scan | null): void {
    for (const copy of this.scan ?? []) copy.close();
    this.scan = scan;
    this.revise([EVERYWHERE]);
  }

  startAfresh(): void {
    this.tiles = null;
    this.understudy = null;
    this.urgency = 'blank';
  }

  /** Returns whether the view is complete and sharp. */
  draw(context: Context, frame: Frame): boolean {
    const { area, pixelsPerHex, pixelRatio } = frame;
    const tiles = this.tilesFor(frame);
    const isSharp = tiles.sheet.pixelsPerHex === pixelsPerHex;
    const pace = isSame(area, this.lastArea) ? 'still' : 'dragged';
    this.lastArea = area;
    if (isSharp) {
      tiles.forgetOutside(grow(area, MARGINS.kept / pixelsPerHex));
      // A frame with nothing to draw in view draws ahead, so that a steady pan never runs out of map.
      if (tiles.isFinished(area)) this.drawAhead(area);
      else tiles.fillIn(area, ALLOWANCES[this.urgency ?? pace]);
    }
    const isFinished = isSharp && tiles.isFinished(area);
    if (isFinished) {
      this.understudy = null;
      this.urgency = null;
    }
    const zoom = pixelsPerHex * pixelRatio;
    const placements = tiles.placements(area, zoom);
    const standIns = this.understudy?.placements(area, zoom) ?? [];
    const screen = { left: 0, top: 0, right: context.canvas.width, bottom: context.canvas.height };
    const covered = [...placements, ...standIns].map(({ box }) => box);
    // Smoothing a stretched picture costs several times as much as copying it, and cannot be seen in motion.
    context.imageSmoothingEnabled = !frame.isZooming;
    for (const gap of uncoveredParts(screen, covered)) this.drawBackdrop(context, gap, area, zoom);
    copyTiles(context, standIns);
    copyTiles(context, placements);
    return isFinished;
  }

  /** Draws one tile just beyond the view, ready for a pan. Returns whether there was one to draw. */
  drawAhead(area: Rectangle): boolean {
    if (!this.tiles) return false;
    const surroundings = grow(area, MARGINS.ahead / this.tiles.sheet.pixelsPerHex);
    if (this.tiles.isFinished(surroundings)) return false;
    this.tiles.fillIn(surroundings, 0);
    return true;
  }

  /** Hands the present scene to the tiles, which redraw these parts and wherever paths or names have moved. */
  private revise(parts: Rectangle[]): boolean {
    const { tiles, scene, ground, overview, courses, scan } = this;
    if (!tiles) return true;
    const before = tiles.sheet;
    const { pixelsPerHex, pixelRatio } = before;
    const isWhole = parts[0] === EVERYWHERE;
    const keepsLettering = !isWhole && before.courses === courses && keepsNames(before.scene, scene);
    const lettering = keepsLettering
      ? before.lettering
      : layOutLettering(scene, courses, pixelsPerHex, measureOnCanvas());
    const sprites = isWhole ? new MarkSprites(scene.theme, pixelsPerHex, pixelRatio) : before.sprites;
    tiles.sheet = { ...before, scene, ground, overview, courses, scan, lettering, sprites };

    // Glyphs give way to names and paths, so those round about may come or go.
    const margin = ground.lattice.span + OVERHANG_PIXELS / pixelsPerHex;
    const moved = [...changedCourses(before.courses, courses), ...changedLettering(before.lettering, lettering)];
    const stale = parts.concat(moved.map((part) => grow(part, margin)));
    if (stale.length === 0) return false;
    tiles.outdate(stale);
    this.urgency ??= 'edited';
    return true;
  }

  private tilesFor({ pixelsPerHex, pixelRatio, isZooming }: Frame): Tiles {
    const { tiles, scene, ground, overview, courses, scan } = this;
    if (tiles?.sheet.pixelRatio === pixelRatio && (isZooming || tiles.sheet.pixelsPerHex === pixelsPerHex)) {
      return tiles;
    }
    this.understudy ??= tiles;
    this.tiles = new Tiles({
      scene,
      ground,
      overview,
      courses,
      scan,
      pixelsPerHex,
      pixelRatio,
      palette: PALETTES[scene.theme],
      sprites: new MarkSprites(scene.theme, pixelsPerHex, pixelRatio),
      lettering: layOutLettering(scene, courses, pixelsPerHex, measureOnCanvas()),
    });
    return this.tiles;
  }

  /** Fills a gap between the tiles, which is in device pixels, with a rough likeness of the map. */
  private drawBackdrop(context: Context, gap: Rectangle, area: Rectangle, zoom: number): void {
    const { theme, isPlayersMap, map } = this.scene;
    const palette = PALETTES[theme];
    const { extent } = this.ground;
    context.save();
    context.beginPath();
    context.rect(gap.left, gap.top, sizeOf(gap).width, sizeOf(gap).height);
    context.clip();
    context.fillStyle = isPlayersMap ? palette.paper : palette.desk;
    context.fill();
    context.setTransform(zoom, 0, 0, zoom, -area.left * zoom, -area.top * zoom);
    context.fillStyle = palette.paper;
    context.fillRect(extent.left, extent.top, sizeOf(extent).width, sizeOf(extent).height);
    this.overview.draw(context);
    if (this.scan && map.underlay) drawScan(context, this.scan, map.underlay, palette, zoom);
    context.restore();
  }
}
