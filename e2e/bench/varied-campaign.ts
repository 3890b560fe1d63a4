import { type Hex, hexLine } from '@shared/base/hex/axial';
import type { Campaign } from '@shared/model/campaign/campaign';
import { liftFog } from '@shared/model/map/fog';
import type { HexMap, PlaceKind } from '@shared/model/map/hex-map';
import { cellToHex, type TerrainGrid } from '@shared/model/map/terrain';
import { partyMap } from '@shared/model/world/world';
import { campaignOnDisk, newCampaignFile } from '../support/campaign-files';

/** From the lowest ground to the highest. */
const BANDS = ['lake', 'swamp', 'farmland', 'plains', 'light-forest', 'forest', 'heavy-forest', 'hills', 'mountains'];
const KINDS: PlaceKind[] = ['village', 'ruin', 'town', 'tower', 'inn', 'cave', 'castle'];
const HEXES_BETWEEN_PLACES = 12;

/** From 0 to 1. Crossed waves make patches a few hexes wide, and are the same on a map of any size. */
function heightAt(column: number, row: number): number {
  const broad = Math.sin(column / 7.3 + 2 * Math.sin(row / 11)) + Math.sin(row / 5.9 + 1.7 * Math.sin(column / 13));
  const fine = Math.sin(column / 1.9 + row / 2.7) * Math.sin(row / 1.7 - column / 3.1);
  return 0.52 + broad * 0.19 + fine * 0.14;
}

function variedGrid(size: number): TerrainGrid {
  const bandAt = (column: number, row: number) => {
    const isCorner = Math.min(column, size - column) < 8 && Math.min(row, size - row) < 8;
    const band = Math.min(BANDS.length - 1, Math.floor(heightAt(column, row) * BANDS.length));
    return Math.max(isCorner ? 1 : 0, band);
  };
  const rows = Array.from({ length: size }, (_, row) => {
    return Array.from({ length: size }, (_, column) => bandAt(column, row)).join('');
  });
  return { left: 0, top: 0, legend: Object.fromEntries(BANDS.entries()), rows };
}

/** Places at even intervals. A road leaves every second one, and a river passes every fifth. */
function settle(map: HexMap, size: number): void {
  const step = HEXES_BETWEEN_PLACES;
  let count = 0;
  for (let row = 2; row < size - step; row += step) {
    for (let column = 2; column < size - step; column += step) {
      const id = `site-${++count}`;
      const hex = cellToHex(column, row + (count % 5));
      const kind = KINDS[count % KINDS.length] ?? 'village';
      map.places[id] = { id, name: `Place ${count}`, kind, hex, notes: '', secrecy: 'known' };
      if (count % 2 === 0) {
        const hexes = hexLine(hex, cellToHex(column + step, row + ((count + 1) % 5)));
        map.paths[`road-${count}`] = { id: `road-${count}`, name: '', kind: 'road', hexes };
      }
      if (count % 5 === 0) {
        const hexes = hexLine(cellToHex(column + 4, row), cellToHex(column + 8, row + step));
        map.paths[`river-${count}`] = { id: `river-${count}`, name: `River ${count}`, kind: 'river', hexes };
      }
    }
  }
}

/** The sample's party on a square map of mixed country, with the fog lifted along its way there. */
export async function variedCampaign(folder: string, size: number, partyHex: Hex): Promise<Campaign> {
  const campaign = await campaignOnDisk(await newCampaignFile(folder, `Sample ${size}`, '--sample'));
  const map = partyMap(campaign);
  Object.assign(map, { grid: variedGrid(size), paths: {}, places: {}, labels: {}, areas: {}, keys: {}, fog: [] });
  settle(map, size);
  for (const hex of hexLine({ q: 0, r: 0 }, partyHex)) liftFog(map, hex);
  campaign.party.position = { hex: partyHex, step: null };
  campaign.party.journey = null;
  campaign.party.today.startHex = partyHex;
  return campaign;
}
