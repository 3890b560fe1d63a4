import { type Hex, neighbours, packedHex } from '@shared/base/hex/axial';
import { regionToLocals } from '@shared/base/hex/region';
import type { Terrain } from '@shared/model/map/terrain';
import { terrainAtScale } from '@shared/model/map/terrain-grid';
import { gridExtent, type Lattice, latticeAt } from '../geometry/hexes';
import { grow, type Rectangle } from '../geometry/rectangle';
import type { Scene } from './scene';

const PARCHMENT_HEXES = 60;

/** What the drawing needs to know of a scene's terrain. */
export class Ground {
  readonly extent: Rectangle;
  /** Where the camera may go. The players' map has no edge, since they do not know where that is. */
  readonly range: Rectangle;
  readonly localLattice: Lattice;
  /** The lattice of the scale on show. */
  readonly lattice: Lattice;
  private readonly regions = new Map<number, Terrain | null>();

  constructor(private readonly scene: Scene) {
    const { grid, orientation } = scene.map;
    this.extent = gridExtent(grid, orientation);
    this.range = scene.isPlayersMap ? grow(this.extent, PARCHMENT_HEXES) : this.extent;
    this.localLattice = latticeAt(orientation, 'local');
    this.lattice = latticeAt(orientation, scene.scale);
  }

  local(hex: Hex): Terrain | null {
    return terrainAtScale(this.scene.map.grid, hex, 'local', this.scene.terrains);
  }

  /** As `local`, but one hex further into the void, so that coasts run off the edge and do not turn along it. */
  localWithBleed(hex: Hex): Terrain | null {
    const own = this.local(hex);
    if (own) return own;
    const beside = neighbours(hex).flatMap((neighbour) => this.local(neighbour) ?? []);
    return beside.find(({ isWater }) => !isWater) ?? beside[0] ?? null;
  }

  /** The terrain of a hex of the scale on show. */
  shown(hex: Hex): Terrain | null {
    const { map, scale, terrains } = this.scene;
    if (scale === 'local') return this.local(hex);
    const key = packedHex(hex);
    if (!this.regions.has(key)) this.regions.set(key, terrainAtScale(map.grid, hex, scale, terrains));
    return this.regions.get(key) ?? null;
  }

  /** The colour of a region hex's land. Coasts are true at both scales, so a hex of sea may have some. */
  landOfRegion(region: Hex): Terrain | null {
    const commonest = this.shown(region);
    if (!commonest?.isWater) return commonest;
    const lands = regionToLocals(region).flatMap((hex) => this.local(hex) ?? []);
    const count = (terrain: Terrain) => lands.filter((other) => other === terrain).length;
    return lands.filter(({ isWater }) => !isWater).sort((a, b) => count(b) - count(a))[0] ?? null;
  }
}
