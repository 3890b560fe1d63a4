import { DEFAULT_RULE_SET_ID, RULE_SETS } from '../../rule-sets/registry';
import { goesWith } from '../../rules/combat/goes-with';
import { TRAVEL_RULES } from '../../rules/travel/travel-rules';

/** The games that a campaign can start with, and which is offered: the last one chosen, if it still exists. */
export function shownGames(lastId: string | null) {
  const games = RULE_SETS.map((set) => {
    const { travelRulesId, distanceMethod = 'table' } = goesWith(set);
    const { name, explanation } = TRAVEL_RULES[travelRulesId];
    return { id: set.id, name: set.name, credit: set.credit, travel: { name, explanation }, distanceMethod };
  });
  return { games, offeredId: games.find(({ id }) => id === lastId)?.id ?? DEFAULT_RULE_SET_ID };
}
