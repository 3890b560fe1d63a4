import type { Hex } from '@shared/base/hex/axial';
import { regionToLocals } from '@shared/base/hex/region';
import type { Campaign } from '@shared/model/campaign/campaign';
import { regionTerrainId, terrainIdAt } from '@shared/model/map/terrain';
import { partyMap } from '@shared/model/world/world';
import { describe, expect, it } from 'vitest';
import { refusalOf, run, START, south, tinyCampaign } from '../../support/tiny-campaign';

const REGION = { q: 1, r: 1 };
const OUTER = regionToLocals(REGION).filter(({ q, r }) => q !== START.q || r !== START.r);

function drawnAs(painted: Record<string, Hex[]>, region = REGION): string | null {
  const campaign = tinyCampaign({ painted });
  return regionTerrainId(partyMap(campaign).grid, region, campaign.terrains);
}

function countOf(campaign: Campaign, terrainId: string): number {
  const { legend, rows } = partyMap(campaign).grid;
  return [...rows.join('')].filter((symbol) => legend[symbol] === terrainId).length;
}

describe('a region hex’s terrain', () => {
  it('is the commonest of its 16', () => {
    expect(drawnAs({ swamp: OUTER.slice(0, 9) })).toBe('swamp');
    expect(drawnAs({ swamp: [START, ...OUTER.slice(0, 6)] })).toBe('plains');
  });

  it('in a tie is its centre’s', () => {
    expect(drawnAs({ swamp: [START, ...OUTER.slice(0, 7)] })).toBe('swamp');
    expect(drawnAs({ swamp: OUTER.slice(0, 8) })).toBe('plains');
  });

  it('in a tie without its centre is the first in the terrains’ order, wherever they lie', () => {
    const [inner, outer] = [OUTER.slice(0, 7), OUTER.slice(7, 14)];
    expect(drawnAs({ swamp: inner, forest: outer })).toBe('forest');
    expect(drawnAs({ forest: inner, swamp: outer })).toBe('forest');
  });

  it('ignores void hexes, and is void only when all 16 are', () => {
    expect(drawnAs({}, { q: -1, r: 1 })).toBeNull();
    expect(drawnAs({}, { q: 4, r: 0 })).toBe('plains');
  });
});

describe('painting', () => {
  const paint = { type: 'paint-terrain', scale: 'local', terrainId: 'swamp' } as const;

  it('a region hex paints its 16 and no others', () => {
    const painted = run(tinyCampaign(), { ...paint, hexes: [REGION], scale: 'region' });
    expect(countOf(painted, 'swamp')).toBe(16);
    expect([START, ...OUTER].map((hex) => terrainIdAt(partyMap(painted).grid, hex))).toEqual(Array(16).fill('swamp'));
  });

  it('keeps terrains with the same initial apart', () => {
    const ids = ['swamp', 'scrub', 'sea', 'sand-desert'];
    const painted = run(
      tinyCampaign(),
      ...ids.map((terrainId, step) => ({ ...paint, terrainId, hexes: [south(step)] })),
    );
    expect(ids.map((_, step) => terrainIdAt(partyMap(painted).grid, south(step)))).toEqual(ids);
  });

  it('leaves void hexes void', () => {
    const campaign = tinyCampaign();
    expect(run(campaign, { ...paint, hexes: [{ q: -1, r: 3 }, south(50)] })).toEqual(campaign);
  });

  it('refuses a terrain that the campaign does not have', () => {
    expect(refusalOf(tinyCampaign(), { ...paint, hexes: [START], terrainId: 'lava' })).toContain('terrain');
  });
});
