import type { Hex } from '@shared/hex/axial';
import { hexToPoint } from '@shared/hex/layout';
import { localToRegion } from '@shared/hex/region';
import type { Terrain } from '@shared/map/terrain';
import { cellToHex } from '@shared/map/terrain-grid';
import { blankCanvas, type Context } from '../art/canvas';
import { channelsOf } from '../art/colour';
import { washOf } from '../art/palette';
import type { Ground } from './ground';
import type { Scene } from './scene';

/** The whole map as one small bitmap, for far views and for ground whose tiles are not drawn yet. */
export class Overview {
  private bitmap: HTMLCanvasElement | null = null;

  constructor(
    private readonly scene: Scene,
    private readonly ground: Ground,
  ) {}

  /** The context counts in map units. */
  draw(context: Context): void {
    this.bitmap ??= this.paint();
    const { grid, orientation } = this.scene.map;
    // A pixel is one column wide and half a hex tall, so that columns can be staggered.
    const across = hexToPoint({ q: 1, r: -0.5 }, orientation);
    const down = hexToPoint({ q: 0, r: 0.5 }, orientation);
    context.save();
    context.transform(across.x, across.y, down.x, down.y, 0, 0);
    context.drawImage(this.bitmap, grid.left - 0.5, grid.top * 2 - 1);
    context.restore();
  }

  private terrainOf(hex: Hex): Terrain | null {
    const local = this.ground.local(hex);
    if (!local || local.isWater || this.scene.scale === 'local') return local;
    const region = this.ground.shown(localToRegion(hex));
    return region?.isWater ? local : region;
  }

  private paint(): HTMLCanvasElement {
    const { map, terrains, theme } = this.scene;
    const { left, top, rows } = map.grid;
    const context = blankCanvas(Math.max(0, ...rows.map((row) => row.length)), rows.length * 2 + 1);
    const { width, height } = context.canvas;
    const image = context.createImageData(width, height);
    const texels = new Uint32Array(image.data.buffer);
    const packed = new Map<Terrain | null, number>();
    for (const terrain of Object.values(terrains)) {
      const bytes = Uint8Array.of(...channelsOf(washOf(terrain, theme)), 255);
      packed.set(terrain, new Uint32Array(bytes.buffer)[0] ?? 0);
    }
    for (let row = 0; row < rows.length; row++) {
      for (let column = 0; column < width; column++) {
        const texel = packed.get(this.terrainOf(cellToHex(left + column, top + row))) ?? 0;
        const upper = (row * 2 + ((left + column) & 1)) * width + column;
        texels[upper] = texel;
        texels[upper + width] = texel;
      }
    }
    context.putImageData(image, 0, 0);
    return context.canvas;
  }
}
