import { sameHex } from '../../base/hex/axial';
import { localToScale } from '../../base/hex/region';
import type { Campaign } from '../../model/campaign/campaign';
import type { FightRecord } from '../../model/combat/fight-record';
import type { TableRole } from '../../model/tables/roles';
import { fateOf, isAtMercy, isFallen } from '../../rules/combat/combatants/fates';
import { creatureOf } from '../../rules/combat/combatants/sheets';
import { foeRowsOf, lairOf } from '../../rules/story/bands';
import type { Owners, Search } from '../../rules/tables/treasure/foes-treasure';
import { holdingsIn } from '../../rules/tables/treasure/holdings';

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

/** Each kind of foe, with the treasure that the bestiary gives it now. Those who got away took theirs with them. */
export function ownersIn({ creatures }: Campaign, { state }: FightRecord): Owners[] {
  const kinds = new Map<string, Owners>();
  for (const row of foeRowsOf(state)) {
    const copy = creatureOf(row);
    if (!copy) continue;
    const fates = row.members.map((member) => fateOf(row, member));
    const { length } = fates.filter((fate) => isFallen(fate) || isAtMercy(fate) || fate === 'surrendered');
    kinds.set(copy.id, { creature: creatures[copy.id] ?? copy, count: length + (kinds.get(copy.id)?.count ?? 0) });
  }
  return [...kinds.values()];
}

/** What there is to search, the likeliest first. Empty when no foe's treasure is known. */
export function searchesAfter(campaign: Campaign, record: FightRecord): Search[] {
  const said = ownersIn(campaign, record).flatMap(({ creature }) =>
    creature.treasure ? [holdingsIn(campaign, creature.treasure)] : [],
  );
  const known = said.flat().filter(({ lines }) => lines);
  if (known.length === 0) return said.some(({ length }) => length === 0) ? ['carried'] : [];
  if (known.every(({ kind }) => kind !== 'lair')) return ['carried'];
  const isAtHome = isAtLair(campaign, record);
  if (known.every(({ kind }) => kind === 'lair')) return isAtHome ? ['lair', 'carried'] : ['carried', 'lair'];
  return isAtHome ? ['both', 'carried', 'lair'] : ['carried', 'lair', 'both'];
}

/** For foes with no treasure type. */
export function likelyTreasure(campaign: Campaign, record: FightRecord): TableRole {
  const foes = foeRowsOf(record.state).flatMap((row) => row.members.flatMap(() => creatureOf(row) ?? []));
  if (foes.every(({ intelligence }) => intelligence === 'mindless' || intelligence === 'animal'))
    return 'treasure-remains';
  if (!isAtLair(campaign, record)) return 'treasure-pockets';
  return foes.reduce((sum, { experience }) => sum + experience, 0) >= HOARD_EXPERIENCE
    ? 'treasure-hoard'
    : 'treasure-lair';
}
