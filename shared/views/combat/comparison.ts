/** One blow under every rule set. */
import { orRefusal } from '../../base/refusal';
import { capitalised } from '../../base/text/wording';
import { asListed } from '../../model/bestiary/creature';
import type { Campaign } from '../../model/campaign/campaign';
import type { Sheet } from '../../model/combat/fight';
import { campaignRules, RULE_SETS } from '../../rule-sets/registry';
import { attackDice } from '../../rules/combat/attacks/blows';
import { matchup } from '../../rules/combat/attacks/comparison';
import { roster } from '../../rules/party/roster';

export function candidatesOf(campaign: Campaign): { id: string; label: string; sheet: Sheet }[] {
  const creatures = Object.values(campaign.creatures).sort((a, b) => a.name.localeCompare(b.name));
  return [
    ...roster(campaign).map((character) => ({
      id: `member/${character.id}`,
      label: character.name,
      sheet: { kind: 'character', character } as const,
    })),
    ...creatures.map((creature) => ({
      id: creature.id,
      label: capitalised(asListed(creature).name),
      sheet: { kind: 'creature', creature } as const,
    })),
  ];
}

/** A result that is text says why there is none. */
export function shownComparison(
  campaign: Campaign,
  attacker: Sheet | undefined,
  target: Sheet | undefined,
  yards: number | null,
) {
  return RULE_SETS.map(({ id, name, roundSeconds }) => {
    const rules = campaignRules(campaign, id);
    const result =
      attacker && target
        ? orRefusal(() => ({ ...matchup(rules, attacker, target, yards), ...attackDice(rules) }))
        : 'Choose an attacker and a target.';
    return { id, name, roundSeconds, result };
  });
}

export type ShownMatchup = Exclude<ReturnType<typeof shownComparison>[number]['result'], string>;
