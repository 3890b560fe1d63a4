/** A fight that is over: how it ended, what could follow, and the spoils to be shared. */

import { oldestFirst } from '../../base/oldest-first';
import { orRefusal } from '../../base/refusal';
import { counted, tenths } from '../../base/text/wording';
import type { Campaign } from '../../model/campaign/campaign';
import type { FightRecord } from '../../model/combat/fight-record';
import type { Character } from '../../model/party/character';
import { coinTexts, itemPounds, packPounds, valuedText } from '../../model/party/inventory';
import { likelyTreasure, TREASURE_ROLES } from '../../play/aftermath/treasure';
import { hasJustFled } from '../../play/chase/begin-chase';
import { droppedText, holdsTheGround } from '../../play/chase/dropped-packs';
import { tollOf } from '../../play/combat/journal-fight';
import { campaignRules, choiceToRules } from '../../rule-sets/registry';
import { readLoot } from '../../rules/combat/aftermath/loot';
import { experienceEarned, whoEarns } from '../../rules/combat/aftermath/spoils';
import { undergroundOf } from '../../rules/combat/house-rules/underground-tables';
import { outcomeText } from '../../rules/combat/turns/rounds';
import { roster } from '../../rules/party/roster';
import { shareExperience } from '../../rules/party/share-experience';
import { foeRowsOf, survivorsOf } from '../../rules/story/bands';
import { roleTable } from '../../rules/tables/role-table';

export function shownAftermath(record: FightRecord) {
  const { state, spoils, bands } = record;
  const runner = state.combatants.find((each) => hasJustFled(each) && each.sideId !== state.outcome?.winnerSideId);
  return {
    heading: `${outcomeText(state)}${state.round > 0 ? ` after ${counted(state.round, 'round')}` : ''}`,
    toll: tollOf(state),
    sideToChaseId: !spoils && state.outcome?.reason === 'won' ? runner?.sideId : undefined,
    canBeRemembered: !bands && !record.home && survivorsOf(foeRowsOf(state)).length > 0,
    packs: record.dropped && { text: droppedText(record), arePickedUp: holdsTheGround(record) },
  };
}

export function shownSpoils(campaign: Campaign, { state }: FightRecord) {
  const { fought, earners } = whoEarns(roster(campaign), state);
  return {
    earned: experienceEarned(state, choiceToRules(state.rules)),
    fought,
    // A fight that takes a whole turn has the binding of wounds in it already.
    minutes: state.inside && undergroundOf(choiceToRules(state.rules)).fightTurns > 0 ? 0 : 10,
    characterIds: earners.map(({ id }) => id),
  };
}

/** Everyone who fought, with the share of each who is chosen. */
export function shownShares(
  campaign: Campaign,
  total: number,
  fought: readonly Character[],
  chosenIds: readonly string[],
) {
  const shares = shareExperience(
    total,
    fought.filter(({ id }) => chosenIds.includes(id)),
    campaignRules(campaign),
  );
  return fought.map(({ id, name }) => ({
    id,
    label: `${name} ${shares.find(({ character }) => character.id === id)?.experience ?? ''}`,
  }));
}

/** The four built-in kinds, and any other table that the referee has put in their group. */
export function treasureTables(campaign: Campaign): { id: string; label: string }[] {
  const kinds = TREASURE_ROLES.flatMap((role) => roleTable(campaign, role) ?? []);
  const others = oldestFirst(campaign.tables).filter(({ group }) => group === 'Treasure');
  return [...new Set([...kinds, ...others])].map(({ id, name }) => ({ id, label: name }));
}

export function likelyTreasureTableId(campaign: Campaign, record: FightRecord): string | null {
  return roleTable(campaign, likelyTreasure(campaign, record))?.id ?? null;
}

/** Exactly what sharing out would take, or why it cannot be read. Null for nothing at all. */
export function shownLoot(loot: string) {
  const found = orRefusal(() => readLoot(loot));
  if (typeof found === 'string') return found;
  const coins = coinTexts(found.purse);
  const items = found.items.map((item) => ({
    text: valuedText(item),
    weight: item.poundsEach > 0 ? `${tenths(itemPounds([item]))} lb` : null,
  }));
  const pounds = packPounds(found);
  return coins.length + items.length > 0
    ? { coins, items, total: pounds > 0 ? `${tenths(pounds)} lb in all` : null }
    : null;
}
