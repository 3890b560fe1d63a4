import { dawnOf } from '../../model/calendar/clock';
import type { Campaign } from '../../model/campaign/campaign';
import { fogAt } from '../../model/map/fog';
import { partyMap } from '../../model/world/ground';

/** On a map that is new to it, the party waits unseen in the middle until the referee places it or it walks on. */
export function isPlaced(campaign: Pick<Campaign, 'maps' | 'party'>): boolean {
  const { trail, lost, position } = campaign.party;
  return trail.length > 0 || lost !== null || fogAt(partyMap(campaign), position.hex) === 'visited';
}

/** Preparing is not play: maps, tables, characters, notes and prepared fights do not count. */
export function hasBegunPlay({ minute, party, encounters, fights, journal }: Campaign): boolean {
  const hasMet =
    Object.keys(encounters).length > 0 ||
    journal.some(({ type }) => type === 'encounter') ||
    Object.values(fights).some(({ isPrepared }) => !isPrepared);
  return minute > dawnOf(1) || party.journey !== null || hasMet;
}
