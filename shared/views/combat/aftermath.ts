/** A fight that is over: how it ended, what could follow, and the spoils to be shared. */

import { oldestFirst } from '../../base/oldest-first';
import { orRefusal } from '../../base/refusal';
import { counted, tenths } from '../../base/text/wording';
import type { Campaign } from '../../model/campaign/campaign';
import type { FightRecord } from '../../model/combat/fight-record';
import type { Character } from '../../model/party/character';
import { coinTexts, itemPounds, packPounds, valuedText } from '../../model/party/inventory';
import { likelyTreasure, searchesAfter, TREASURE_ROLES } from '../../play/aftermath/treasure';
import { hasJustFled } from '../../play/chase/begin-chase';
import { droppedText, holdsTheGround } from '../../play/chase/dropped-packs';
import { tollOf } from '../../play/combat/journal-fight';
import { campaignRules, choiceToRules } from '../../rule-sets/registry';
import { readLoot } from '../../rules/combat/aftermath/loot';
import { experienceEarned, whoEarns } from '../../rules/combat/aftermath/spoils';
import { undergroundOf } from '../../rules/combat/house-rules/underground-tables';
import { outcomeText } from '../../rules/combat/turns/rounds';
import { wholeRoster } from '../../rules/party/roster';
import { shareExperience } from '../../rules/party/share-experience';
import { foeRowsOf, survivorsOf } from '../../rules/story/bands';
import { roleTable } from '../../rules/tables/role-table';
import type { Search } from '../../rules/tables/treasure/foes-treasure';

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
  // Some may have gone off as another group since the fight.
  const { fought, earners } = whoEarns(wholeRoster(campaign), state);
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

const SEARCH_NAMES: Record<Search, string> = {
  carried: 'What they carry',
  lair: 'Their lair',
  both: 'Carried and lair',
};

/** What the loot can be rolled on, the likeliest first: the foes' own types, the treasure tables, and any type. */
export function treasureSources(campaign: Campaign, record: FightRecord) {
  const usual = [likelyTreasure(campaign, record), ...TREASURE_ROLES].flatMap(
    (role) => roleTable(campaign, role) ?? [],
  );
  const others = oldestFirst(campaign.tables).filter(({ group, treasure }) => group === 'Treasure' || treasure);
  const searches = searchesAfter(campaign, record);
  const sources = [
    // No table's id begins with a bracket.
    ...searches.map((search) => ({ id: `(${search})`, label: SEARCH_NAMES[search], input: { search } })),
    ...[...new Set([...usual, ...others])].map(({ id, name }) => ({ id, label: name, input: { tableId: id } })),
  ];
  const hasLikely = searches.length > 0 || roleTable(campaign, likelyTreasure(campaign, record)) !== null;
  return { sources, likelyId: (hasLikely && sources[0]?.id) || null };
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
