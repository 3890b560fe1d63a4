import type { Character } from '../../model/party/character';
import type { LastingCondition } from '../../model/powers/effect';
import { campaignRulesChoice, choiceToRules } from '../../rule-sets/registry';
import { inRounds } from '../../rules/combat/effects/lasting-conditions';
import { characterToCombatant, musterToFight } from '../../rules/combat/opening/muster';
import { minutesBetweenCharmSaves } from '../../rules/combat/powers/charms';
import { tested } from '../../rules/combat/powers/round-saves';
import type { CommandContext } from '../command';
import { record } from '../journal/record';

/** Rolls a save that has fallen due. Returns the charm as it then is, unless it is thrown off. */
export function afterCharmSave(
  { campaign, before, dice }: CommandContext,
  character: Character,
  charm: LastingCondition,
): LastingCondition[] {
  const { savesAt, ...rest } = charm;
  if (savesAt === undefined || savesAt > campaign.minute) return [charm];
  if (!charm.savesAgain || character.isDead) return [rest];
  const choice = campaignRulesChoice(before);
  const rules = choiceToRules(choice);
  const row = characterToCombatant(rules, character);
  const fight = musterToFight({ rules: choice, combatants: [row], foesName: 'Nobody' });
  const [saved] = tested({ rules, fight, dice, log: [] }, row, inRounds(charm), charm.savesAgain.threat);
  const result = saved.length > 0 ? 'made a new save, and is no longer' : 'failed a new save, and is still';
  record(campaign, { type: 'event', text: `${character.name} ${result} ${charm.name.toLowerCase()}.` });
  return saved.length > 0 ? [] : [{ ...rest, savesAt: campaign.minute + minutesBetweenCharmSaves(rules, character) }];
}
