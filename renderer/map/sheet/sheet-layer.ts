import type { Context } from '../art/canvas';
import { MarkSprites } from '../art/mark-sprites';
import { PALETTES } from '../art/palette';
import { changedCentres } from '../geometry/grid-extent';
import { grow, type Rectangle, sizeOf } from '../geometry/rectangle';
import { layOutLettering } from '../lettering/lay-out-lettering';
import { measureOnCanvas } from '../lettering/measure-on-canvas';
import { type Courses, plotCourses } from './courses';
import { TRACING_MARGIN } from './draw-sheet';
import { Ground } from './ground';
import { Overview } from './overview';
import { type Scene, sameButForGrid } from './scene';
import type { Sheet } from './sheet';
import { Tiles } from './tiles';

export interface Frame {
  area: Rectangle;
  pixelsPerHex: number;
  pixelRatio: number;
  /** While the zoom is changing, the tiles in hand are stretched and none are drawn. */
  isZooming: boolean;
}

/** Few enough that a frame stays short while the map is being dragged. */
const TILES_A_FRAME = 1;

/** The static layer: decides which tiles to keep, stretch and draw. */
export class SheetLayer {
  ground: Ground;
  private overview: Overview;
  private courses: Courses;
  private tiles: Tiles | null = null;
  /** Tiles of an earlier zoom, shown until the present ones cover the view. */
  private understudy: Tiles | null = null;
  /** After an edit the view is finished in one frame, since a patchwork of old and new would flicker. */
  private mustFinish = true;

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
    const before = this.scene;
    const { grid, paths, places, orientation } = scene.map;
    const isRepaint = sameButForGrid(before, scene);
    if (isRepaint && before.map.grid === grid) return false;

    const extentBefore = JSON.stringify(this.ground.extent);
    this.scene = scene;
    this.ground = new Ground(scene);
    this.overview = new Overview(scene, this.ground);
    if (before.map.paths !== paths || before.map.places !== places || before.map.orientation !== orientation) {
      this.courses = plotCourses(scene.map);
    }
    const keepsBorder = JSON.stringify(this.ground.extent) === extentBefore;
    const changes = isRepaint && keepsBorder ? changedCentres(before.map.grid, grid, orientation) : null;
    if (changes && this.tiles) {
      this.tiles.sheet = { ...this.tiles.sheet, scene, ground: this.ground, overview: this.overview };
      this.tiles.forgetNear(changes, TRACING_MARGIN + this.ground.lattice.span);
      this.understudy = null;
      this.mustFinish = true;
    } else {
      this.startAfresh();
    }
    return true;
  }

  startAfresh(): void {
    this.tiles = null;
    this.understudy = null;
    this.mustFinish = true;
  }

  /** Returns whether the view is complete and sharp. */
  draw(context: Context, frame: Frame): boolean {
    const { area, pixelsPerHex, pixelRatio } = frame;
    const tiles = this.tilesFor(frame);
    const isSharp = tiles.sheet.pixelsPerHex === pixelsPerHex;
    if (isSharp) {
      tiles.forgetOutside(grow(area, tiles.side * 2));
      tiles.fillIn(area, this.mustFinish ? Infinity : TILES_A_FRAME);
      this.mustFinish = false;
    }
    const zoom = pixelsPerHex * pixelRatio;
    const isCovered = isSharp && tiles.covers(area);
    if (isCovered) {
      this.understudy = null;
    } else {
      this.drawBackdrop(context, area, zoom);
      this.understudy?.copyTo(context, area, zoom);
    }
    tiles.copyTo(context, area, zoom);
    return isCovered;
  }

  /** Draws one tile just beyond the view, ready for a pan. Returns whether there was one to draw. */
  drawAhead(area: Rectangle): boolean {
    if (!this.tiles) return false;
    const surroundings = grow(area, this.tiles.side / 2);
    if (this.tiles.covers(surroundings)) return false;
    this.tiles.fillIn(surroundings, 1);
    return true;
  }

  private tilesFor({ pixelsPerHex, pixelRatio, isZooming }: Frame): Tiles {
    const { tiles, scene, ground, overview, courses } = this;
    const canStretch = isZooming && !this.mustFinish;
    if (tiles?.sheet.pixelRatio === pixelRatio && (canStretch || tiles.sheet.pixelsPerHex === pixelsPerHex)) {
      return tiles;
    }
    this.understudy ??= tiles;
    this.tiles = new Tiles({
      scene,
      ground,
      overview,
      courses,
      pixelsPerHex,
      pixelRatio,
      palette: PALETTES[scene.theme],
      sprites: new MarkSprites(scene.theme, pixelsPerHex, pixelRatio),
      lettering: layOutLettering(scene, courses, pixelsPerHex, measureOnCanvas()),
    });
    return this.tiles;
  }

  private drawBackdrop(context: Context, area: Rectangle, zoom: number): void {
    const palette = PALETTES[this.scene.theme];
    const { extent } = this.ground;
    context.fillStyle = palette.desk;
    context.fillRect(0, 0, context.canvas.width, context.canvas.height);
    context.setTransform(zoom, 0, 0, zoom, -area.left * zoom, -area.top * zoom);
    context.fillStyle = palette.paper;
    context.fillRect(extent.left, extent.top, sizeOf(extent).width, sizeOf(extent).height);
    this.overview.draw(context);
    context.resetTransform();
  }
}
