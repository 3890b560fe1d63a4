import { sameHex } from '../../base/hex/axial';
import { localToScale } from '../../base/hex/region';
import type { Campaign } from '../../model/campaign/campaign';
import type { FightRecord } from '../../model/combat/fight-record';
import type { TableRole } from '../../model/tables/roles';
import { creatureOf } from '../../rules/combat/combatants/sheets';
import { foeRowsOf, lairOf } from '../../rules/story/bands';

export const TREASURE_ROLES = ['treasure-remains', 'treasure-pockets', 'treasure-lair', 'treasure-hoard'] as const;

/** Ruling: a lair whose dwellers are worth this much experience holds a hoard. */
const HOARD_EXPERIENCE = 3000;

/** Whether it was fought in the hex of a band's lair, at the scale at which it was played. */
function isAtLair(campaign: Campaign, { at, bands = [] }: FightRecord): boolean {
  return bands.some(({ bandId }) => {
    const band = campaign.bands[bandId];
    const lair = band && lairOf(campaign, band);
    if (!at || !lair || band.lair?.mapId !== at.mapId) return false;
    const scale = at.scale ?? 'local';
    return sameHex(localToScale(lair.hex, scale), localToScale(at.hex, scale));
  });
}

export function likelyTreasure(campaign: Campaign, record: FightRecord): TableRole {
  const foes = foeRowsOf(record.state).flatMap((row) => row.members.flatMap(() => creatureOf(row) ?? []));
  if (foes.every(({ intelligence }) => intelligence === 'mindless' || intelligence === 'animal'))
    return 'treasure-remains';
  if (!isAtLair(campaign, record)) return 'treasure-pockets';
  return foes.reduce((sum, { experience }) => sum + experience, 0) >= HOARD_EXPERIENCE
    ? 'treasure-hoard'
    : 'treasure-lair';
}
