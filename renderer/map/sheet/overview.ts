import { type Hex, packedHex } from '@shared/base/hex/axial';
import { hexToPoint, type Orientation } from '@shared/base/hex/layout';
import { localToRegion, regionToLocals } from '@shared/base/hex/region';
import { type FogState, fogAt } from '@shared/model/map/fog';
import { cellToHex, rowIndex, type Terrain, type TerrainGrid } from '@shared/model/map/terrain';
import { blankCanvas, type Context } from '../art/canvas';
import { channelsOf, mix, PALETTES, washOf } from '../art/palette';
import type { Ground, Scene } from './scene';

/** A colour as the four bytes of a pixel. */
function packColour(colour: string, opacity = 1): number {
  return new Uint32Array(Uint8Array.of(...channelsOf(colour), opacity * 255).buffer)[0] ?? 0;
}

/** One flat colour for each hex of a grid. A pixel is a column wide and half a hex tall, so that columns can stagger. */
class HexBitmap {
  private readonly context: Context;
  private readonly image: ImageData;
  private readonly texels: Uint32Array;

  constructor(
    private readonly grid: TerrainGrid,
    private readonly colourOf: (hex: Hex) => number,
  ) {
    const { left, top, rows } = grid;
    this.context = blankCanvas(Math.max(0, ...rows.map((row) => row.length)), rows.length * 2 + 1);
    const { width, height } = this.context.canvas;
    this.image = this.context.createImageData(width, height);
    this.texels = new Uint32Array(this.image.data.buffer);
    for (let row = 0; row < rows.length; row++) {
      for (let column = 0; column < width; column++) this.paint(cellToHex(left + column, top + row));
    }
    this.context.putImageData(this.image, 0, 0);
  }

  /** Returns false, having done nothing, when the map has grown past the bitmap. */
  repaint(hexes: readonly Hex[], grid: TerrainGrid): boolean {
    if (grid.rows.some((row) => row.length > this.image.width)) return false;
    for (const hex of hexes) this.paint(hex);
    this.context.putImageData(this.image, 0, 0);
    return true;
  }

  /** The context counts in map units. */
  draw(context: Context, orientation: Orientation): void {
    // Rows of the grid run level when its tops are flat, and slant when they are pointy.
    const across = hexToPoint({ q: 1, r: -0.5 }, orientation);
    const down = hexToPoint({ q: 0, r: 0.5 }, orientation);
    context.save();
    context.transform(across.x, across.y, down.x, down.y, 0, 0);
    context.drawImage(this.context.canvas, this.grid.left - 0.5, this.grid.top * 2 - 1);
    context.restore();
  }

  private paint(hex: Hex): void {
    const { width } = this.image;
    const [column, row] = [hex.q - this.grid.left, rowIndex(this.grid, hex)];
    if (column < 0 || column >= width || row < 0 || row >= this.grid.rows.length) return;
    const upper = (row * 2 + (hex.q & 1)) * width + column;
    const texel = this.colourOf(hex);
    this.texels[upper] = texel;
    this.texels[upper + width] = texel;
  }
}

type Shades = Record<FogState, number>;

/** The whole map as one small bitmap, for far views and for ground whose tiles are not drawn yet. */
export class Overview {
  private veiledTerrain: HexBitmap | null = null;
  private veil: HexBitmap | null = null;
  private readonly shades = new Map<string | null, Shades>();

  constructor(
    private scene: Scene,
    private ground: Ground,
  ) {}

  /** Takes up a scene whose terrain and veil differ from the last one's only in these local hexes. */
  follow(scene: Scene, ground: Ground, changed: readonly Hex[]): void {
    this.scene = scene;
    this.ground = ground;
    if (changed.length === 0) return;
    const hexes = scene.scale === 'local' ? changed : wholeRegions(changed);
    if (!this.veiledTerrain?.repaint(hexes, scene.map.grid)) this.veiledTerrain = null;
    if (!this.veil?.repaint(hexes, scene.map.grid)) this.veil = null;
  }

  /** The context counts in map units. */
  draw(context: Context): void {
    this.veiledTerrain ??= new HexBitmap(this.scene.map.grid, (hex) => {
      const terrain = this.terrainOf(hex);
      return terrain ? this.shadesOf(terrain)[this.fogOf(hex)] : 0;
    });
    this.veiledTerrain.draw(context, this.scene.map.orientation);
  }

  /** The veil alone, to lie over a scan. */
  drawVeil(context: Context): void {
    this.veil ??= new HexBitmap(this.scene.map.grid, (hex) => this.shadesOf(null)[this.fogOf(hex)]);
    this.veil.draw(context, this.scene.map.orientation);
  }

  private fogOf(hex: Hex): FogState {
    return this.scene.fog === 'veiled' ? fogAt(this.scene.map, hex) : 'visited';
  }

  private terrainOf(hex: Hex): Terrain | null {
    const local = this.ground.local(hex);
    if (!local || local.isWater || this.scene.scale === 'local') return local;
    const region = this.ground.shown(localToRegion(hex));
    return region?.isWater ? local : region;
  }

  private shadesOf(terrain: Terrain | null): Shades {
    const known = this.shades.get(terrain?.id ?? null);
    if (known) return known;
    const { theme } = this.scene;
    const { colour, seen, unknown } = PALETTES[theme].veil;
    const under = (opacity: number) => {
      return terrain ? packColour(mix(washOf(terrain, theme), colour, opacity)) : packColour(colour, opacity);
    };
    const shades = { visited: under(0), seen: under(seen), unknown: under(unknown) };
    this.shades.set(terrain?.id ?? null, shades);
    return shades;
  }
}

function wholeRegions(hexes: readonly Hex[]): Hex[] {
  const regions = new Map(hexes.map(localToRegion).map((region) => [packedHex(region), region]));
  return [...regions.values()].flatMap(regionToLocals);
}
