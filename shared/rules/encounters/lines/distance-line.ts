import { REFEREE } from '../../../base/dice/dice';
import { isNight } from '../../../model/calendar/clock';
import type { Terrain } from '../../../model/map/terrain';
import { terrainIdAt } from '../../../model/map/terrain-grid';
import { partyMap } from '../../../model/world/ground';
import { roleTable } from '../../tables/role-table';
import { sidesSurprised } from '../card';
import { amountReading, type LineKind, type LineSetting, typedWholeNumber } from './line-kind';
import { tableLine } from './table-line';

/** The 2e Dungeon Master's Guide, in feet. Ruling: hills and swamp hide as much as scrub, and the rest is open. */
function feetByTerrain(terrain: Terrain | undefined): string {
  if (terrain?.glyph === 'light-forest') return '2d6x10';
  if (terrain?.checksAs === 'forest' || terrain?.checksAs === 'jungle') return 'd10x10';
  return ['scrub', 'hills', 'swamp'].includes(terrain?.checksAs ?? '') ? '2d12x10' : '5d10x10';
}

/** Null when the distance comes from its table. */
function bookDistance({ world, encounter }: LineSetting): { dice: string; unit: 'feet' | 'yards' } | null {
  const method = world.settings.distanceMethod ?? 'table';
  if (method === 'table') return null;
  const surprised = sidesSurprised(encounter);
  const [isDark, isDim] = [isNight(encounter.minute), encounter.lines.visibility?.tag === 'obscured'];
  if (method === 'light')
    return { dice: isDark || surprised > 0 ? 'd4x10' : isDim ? '2d6x10' : '4d6x10', unit: 'yards' };
  if (surprised > 0) return { dice: surprised === 2 ? '3d6' : '4d6', unit: 'feet' };
  const terrain = world.terrains[terrainIdAt(partyMap(world).grid, encounter.hex) ?? ''];
  return { dice: isDark || isDim ? '6d6' : feetByTerrain(terrain), unit: 'feet' };
}

const byTable = tableLine({
  label: () => 'Distance',
  tableIn: ({ world }) => roleTable(world, 'encounter-distance'),
});

/** Its tag is the unit, when that does not follow from the other lines. */
export const distanceLine: LineKind = {
  label: byTable.label,
  request(setting) {
    const book = bookDistance(setting);
    return (
      (book ? null : byTable.request(setting)) ?? {
        kind: 'distance',
        purpose: 'Distance',
        roller: REFEREE,
        dice: book?.dice ?? '2d6x10',
      }
    );
  },
  read(setting, total, dice) {
    const book = bookDistance(setting);
    if (book || !byTable.request(setting)) return amountReading(total, book?.unit);
    const { text } = byTable.read(setting, total, dice);
    const number = Number(/^[^(\d]*(\d{1,15})/.exec(text.replace(/,(?=\d{3})/g, ''))?.[1] ?? total * 10);
    const unit = /\b(feet|ft)\b/i.test(text) ? 'feet' : /\b(yards|yds?)\b/i.test(text) ? 'yards' : null;
    return amountReading(Math.max(0, number), unit);
  },
  options: () => null,
  pick: ({ encounter }, typed) => amountReading(typedWholeNumber(typed, 0), encounter.lines.distance?.tag),
};
