import { type Hex, packedHex, sameHex } from '@shared/base/hex/axial';
import { hexToPoint, type Point } from '@shared/base/hex/layout';
import { type Context, contextOf } from '../art/canvas';
import { PALETTES } from '../art/palette';
import { hexUnder } from '../geometry/hexes';
import { centreOf, type Size } from '../geometry/rectangle';
import type { MapViewProps } from '../map-view-props';
import { drawCursor, drawSelection, drawStroke } from '../overlay/draw-cursor';
import { drawJourney, type Journey, plotJourney } from '../overlay/journey';
import {
  drawCompass,
  drawGhostToken,
  drawGroupToken,
  drawPartyToken,
  drawPile,
  drawScaleBar,
  type PartyPosition,
  partyPoint,
} from '../overlay/overlay';
import { loadScan } from '../sheet/scan';
import type { Ground } from '../sheet/scene';
import { SheetLayer } from '../sheet/sheet-layer';
import { BrushStroke, footprint } from './brush-stroke';
import {
  type Camera,
  limitCamera,
  openingCamera,
  revealPoint,
  screenToMap,
  uncoverPoint,
  visibleArea,
  zoomCamera,
} from './camera';
import { allowedCamera, lastCameras } from './viewpoint';

export interface SurfaceElements {
  root: HTMLElement;
  sheet: HTMLCanvasElement;
  overlay: HTMLCanvasElement;
}

/** A hex of the scale on show, and what is pointing at it. */
export interface Cursor {
  hex: Hex;
  by: 'pointer' | 'keyboard';
}

const OPENING_PIXELS_PER_HEX = { local: 40, region: 26 };
/** The map is drawn afresh once the zoom has been still for this long. */
const ZOOM_SETTLES_MILLISECONDS = 110;
const PARTY_MARGIN_PIXELS = 36;

function hasMoved(before: PartyPosition, after: PartyPosition): boolean {
  return !sameHex(before.hex, after.hex) || before.fraction !== after.fraction;
}

/** The two canvases, the camera and the cursor. They live outside React, so that a drag renders no components. */
export class MapSurface {
  camera: Camera = { x: 0, y: 0, pixelsPerHex: OPENING_PIXELS_PER_HEX.local };
  view: Size = { width: 0, height: 0 };
  cursor: Cursor | null = null;
  /** The stroke of a brush that is still down. */
  stroke: BrushStroke | null = null;

  private readonly layer: SheetLayer;
  private readonly sheetContext: Context;
  private readonly overlayContext: Context;
  private journey: Journey;
  /** A finished stroke, which stays on show until the sheet has caught up with it. */
  private drying: BrushStroke | null = null;
  private pixelRatio = 1;
  private zoomedAt = -Infinity;
  private frameRequest = 0;
  private stale = { sheet: true, overlay: true };

  constructor(
    private readonly elements: SurfaceElements,
    public props: MapViewProps,
  ) {
    this.layer = new SheetLayer(props);
    this.sheetContext = contextOf(elements.sheet, { alpha: false });
    this.overlayContext = contextOf(elements.overlay);
    this.journey = plotJourney(props);
    void this.showScan(props.underlayUrl);
  }

  get ground(): Ground {
    return this.layer.ground;
  }

  update(props: MapViewProps): void {
    const before = this.props;
    const { map, party } = props;
    this.props = props;
    if (this.layer.setScene(props)) this.redraw('sheet');
    if (before.underlayUrl !== props.underlayUrl) void this.showScan(props.underlayUrl);
    this.journey = plotJourney(props, { props: before, journey: this.journey });
    const isNewMap = before.map.id !== map.id || before.map.orientation !== map.orientation;
    if (isNewMap || before.scale !== props.scale) {
      this.stroke = null;
      this.point(null);
    }
    if (isNewMap) this.open();
    else if (party && before.party && hasMoved(before.party, party)) this.followParty(party);
    if (props.cornerPanel !== before.cornerPanel) this.uncoverParty();
    this.redraw('overlay');
  }

  resize(view: Size, pixelRatio: number): void {
    const isSame = view.width === this.view.width && view.height === this.view.height && pixelRatio === this.pixelRatio;
    if (isSame || view.width === 0 || view.height === 0) return;
    const isFirst = this.view.width === 0;
    this.view = view;
    this.pixelRatio = pixelRatio;
    for (const canvas of [this.elements.sheet, this.elements.overlay]) {
      canvas.width = Math.ceil(view.width * pixelRatio);
      canvas.height = Math.ceil(view.height * pixelRatio);
      canvas.style.width = `${canvas.width / pixelRatio}px`;
      canvas.style.height = `${canvas.height / pixelRatio}px`;
    }
    if (isFirst) this.open();
    // Resizing clears a canvas, and waiting for the next frame would show it blank.
    this.stale = { sheet: true, overlay: true };
    this.drawFrame();
  }

  /** For when the fonts have arrived. */
  drawAfresh(): void {
    this.layer.startAfresh();
    this.redraw('sheet', 'overlay');
  }

  moveCamera(camera: Camera): void {
    this.setCamera(allowedCamera(this.camera, camera, this.view, this.ground));
  }

  zoomBy(factor: number, anchor: Point = { x: this.view.width / 2, y: this.view.height / 2 }): void {
    this.zoomedAt = performance.now();
    this.moveCamera(zoomCamera(this.camera, factor, anchor, this.ground.range, this.view));
  }

  /** The hex of the scale on show at a point on the screen, void or not. */
  hexAt(point: Point): Hex {
    return hexUnder(screenToMap(point, this.camera, this.view), this.ground.lattice);
  }

  /** Puts the brush down, if there is one. */
  startStroke(hex: Hex): void {
    const { brush = null } = this.props;
    this.stroke = brush && new BrushStroke(brush, (each) => this.ground.shown(each) !== null);
    this.stroke?.moveTo(hex);
    this.redraw('overlay');
  }

  finishStroke(): void {
    const { stroke } = this;
    this.stroke = null;
    this.redraw('overlay');
    if (!stroke || !this.props.brush || stroke.hexes.length === 0) return;
    this.drying = stroke;
    this.props.onPaint?.(stroke.hexes);
  }

  point(cursor: Cursor | null): void {
    const before = this.cursor;
    this.cursor = cursor && this.ground.shown(cursor.hex) ? cursor : null;
    const hasMoved = (before && packedHex(before.hex)) !== (this.cursor && packedHex(this.cursor.hex));
    if (hasMoved) this.props.onPoint(this.cursor?.hex ?? null);
    if (hasMoved || before?.by !== this.cursor?.by) this.redraw('overlay');
  }

  redraw(...layers: ('sheet' | 'overlay')[]): void {
    for (const layer of layers) this.stale[layer] = true;
    if (layers.includes('sheet')) this.elements.root.dataset.drawn = 'false';
    this.frameRequest ||= requestAnimationFrame(() => this.drawFrame());
  }

  stop(): void {
    cancelAnimationFrame(this.frameRequest);
    this.frameRequest = 0;
  }

  /** A scan that cannot be read leaves the painted terrain on show. */
  private async showScan(url: string | null | undefined): Promise<void> {
    this.layer.setScan(null);
    this.redraw('sheet');
    const scan = url ? await loadScan(url).catch(() => null) : null;
    if (!scan || url !== this.props.underlayUrl || !this.elements.root.isConnected) return;
    this.layer.setScan(scan);
    this.redraw('sheet');
  }

  private setCamera(camera: Camera): void {
    this.camera = camera;
    if (this.view.width === 0) return;
    lastCameras.set(this.props.map.id, camera);
    this.elements.root.dataset.camera = [camera.x, camera.y, camera.pixelsPerHex].join();
    this.redraw('sheet', 'overlay');
  }

  private open(): void {
    const { map, party, scale } = this.props;
    const { range } = this.ground;
    const camera =
      lastCameras.get(map.id) ??
      openingCamera(
        party ? partyPoint(party, map.orientation) : centreOf(range),
        OPENING_PIXELS_PER_HEX[scale],
        range,
        this.view,
      );
    this.setCamera(limitCamera(camera, range, this.view));
    this.uncoverParty();
  }

  private followParty(party: PartyPosition): void {
    // The keyboard cursor starts again from wherever the party has got to.
    if (this.cursor?.by === 'keyboard') this.point(null);
    const point = partyPoint(party, this.props.map.orientation);
    const isInView = revealPoint(this.camera, point, PARTY_MARGIN_PIXELS, this.view) === this.camera;
    if (!isInView) this.moveCamera({ ...this.camera, ...point });
    this.uncoverParty();
  }

  private uncoverParty(): void {
    const { map, party, cornerPanel } = this.props;
    if (!party || !cornerPanel || this.view.width === 0) return;
    const point = partyPoint(party, map.orientation);
    this.moveCamera(uncoverPoint(this.camera, point, PARTY_MARGIN_PIXELS, this.view, cornerPanel));
  }

  private drawFrame(): void {
    this.stop();
    if (this.view.width === 0) return;
    const { camera, pixelRatio } = this;
    const area = visibleArea(camera, this.view);
    const sheetBefore = this.layer.sheet;
    if (this.stale.sheet) {
      const isZooming = performance.now() - this.zoomedAt < ZOOM_SETTLES_MILLISECONDS;
      const frame = { area, pixelsPerHex: camera.pixelsPerHex, pixelRatio, isZooming };
      this.stale.sheet = !this.layer.draw(this.sheetContext, frame);
      this.redraw();
    } else if (this.layer.drawAhead(area)) {
      this.redraw();
    }
    if (this.drying && !this.stale.sheet) {
      this.drying = null;
      this.stale.overlay = true;
    }
    // The route is cut round the sheet's names, which move when the sheet is replaced.
    if (this.stale.overlay || this.layer.sheet !== sheetBefore) this.drawOverlay();
    this.stale.overlay = false;
    this.elements.root.dataset.drawn = String(!this.stale.sheet);
  }

  private drawOverlay(): void {
    const { camera, view, cursor, pixelRatio, overlayContext: context } = this;
    const { map, party, believed, selected, theme, brush } = this.props;
    const { lattice } = this.ground;
    const { sheet } = this.layer;
    const overlay = { context, camera, view, palette: PALETTES[theme] };
    context.reset();
    context.scale(pixelRatio, pixelRatio);
    drawJourney(overlay, this.journey, sheet);
    for (const wet of [this.drying, this.stroke]) if (wet) drawStroke(overlay, wet, lattice);
    if (selected) drawSelection(overlay, selected, lattice);
    if (cursor)
      drawCursor(overlay, brush ? footprint(brush, cursor.hex) : [cursor.hex], lattice, cursor.by === 'keyboard');
    for (const hex of this.props.piles ?? []) drawPile(overlay, hexToPoint(hex, map.orientation));
    for (const { name, position } of this.props.otherGroups ?? [])
      drawGroupToken(overlay, partyPoint(position, map.orientation), sheet, name);
    if (believed) drawGhostToken(overlay, partyPoint(believed, map.orientation), sheet);
    if (party) drawPartyToken(overlay, partyPoint(party, map.orientation), sheet);
    drawScaleBar(overlay, map.milesPerHex);
    drawCompass(overlay);
  }
}
