import type { Campaign } from '../../model/campaign/campaign';
import { type Fight, PARTY_SIDE } from '../../model/combat/fight';
import type { FightRecord } from '../../model/combat/fight-record';
import { governingHex } from '../../model/world/world';
import { countFates, type Fate, type FateCounts, fatesOf, isFallen, kinsOf } from '../../rules/combat/combatants/fates';
import { outcomeText } from '../../rules/combat/turns/rounds';
import { delveOfFight, tallyDelve } from '../journal/delve-tally';
import { entriesIn, record, removeEntries, stampOf } from '../journal/record';

export interface Toll {
  /** Of the party. */
  fallen: string[];
  dead: string[];
  petrified?: string[];
  charmed?: string[];
  foes: { name: string; fates: FateCounts }[];
}

export function tollOf(fight: Fight): Toll {
  const kins = kinsOf(fight).map(({ name, first, rows }) => ({
    name,
    sideId: first.sideId,
    sheet: first.sheet,
    fates: fatesOf(rows),
  }));
  const fallen = kins.filter(({ sideId, fates }) => sideId === PARTY_SIDE && fates.every(isFallen));
  const whoWere = (fate: Fate): string[] =>
    kins.flatMap(({ name, sideId, sheet, fates }) =>
      sideId === PARTY_SIDE && fates.includes(fate) && !('wasCarried' in sheet) ? name : [],
    );
  const [petrified, charmed] = [whoWere('petrified'), whoWere('charmed')];
  return {
    ...(petrified.length > 0 && { petrified }),
    ...(charmed.length > 0 && { charmed }),
    fallen: fallen.map(({ name }) => name),
    dead: fallen.filter(({ fates }) => fates.every((fate) => fate === 'dead')).map(({ name }) => name),
    foes: kins
      .filter(({ sideId, fates }) => sideId !== PARTY_SIDE && fates.some((fate) => fate !== 'standing'))
      .map(({ name, fates }) => ({ name, fates: countFates(fates) })),
  };
}

/** Less those whose death the journal has already. */
export function ownTollOf(fight: Fight): Toll {
  const combatants = fight.combatants.filter(({ sheet }) => sheet.kind === 'creature' || !sheet.diedElsewhere);
  return tollOf({ ...fight, combatants });
}

/** A fight has one entry. If it was taken up again, or ran on as a chase, this ending replaces any earlier. */
export function journalFight(campaign: Campaign, ended: FightRecord, fight: Fight): void {
  const { id: fightId, name, hex = governingHex(campaign.party.position), bands = [] } = ended;
  ended.at = stampOf(campaign, hex);
  // One that is finished after the party has left still belongs to its delve.
  const delveId = fight.inside
    ? (delveOfFight(campaign, fightId) ??
      campaign.party.delve?.entryId ??
      entriesIn(campaign).findLast(({ type }) => type === 'delve')?.id)
    : undefined;
  removeEntries(campaign, (entry) => entry.type === 'fight' && entry.fightId === fightId);
  const met = bands.flatMap(({ bandId }) => campaign.bands[bandId]?.name ?? []);
  record(
    campaign,
    {
      type: 'fight',
      fightId,
      name,
      outcome: outcomeText(fight),
      rounds: fight.round,
      ...ownTollOf(fight),
      ...(met.length > 0 && { bands: met }),
      ...(delveId !== undefined && { delveId }),
    },
    hex,
  );
  tallyDelve(campaign, delveId);
}
