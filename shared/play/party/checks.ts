import { z } from 'zod';
import { sumOf } from '../../base/dice/roll';
import { idSchema, nameSchema, wholeNumber } from '../../base/fields';
import { refuse } from '../../base/refusal';
import { minus, signed } from '../../base/text/wording';
import type { Campaign } from '../../model/campaign/campaign';
import type { Character } from '../../model/party/character';
import { campaignRules } from '../../rule-sets/registry';
import { rollerOf } from '../../rules/combat/combatants/combatants';
import { CHECK_KINDS, type Check, type CheckTerms, checksOf, passesCheck } from '../../rules/combat/effects/checks';
import { characterToCombatant, musterToFight } from '../../rules/combat/opening/muster';
import { memberOf } from '../../rules/party/roster';
import { defineCommand } from '../command';
import { record } from '../journal/record';

export const MOST_CHECK_BONUS = 100;

/** With whatever blessing or sickness is on them, as a fight would find them. */
export function checksOnSheet(campaign: Campaign, character: Character, terms: CheckTerms) {
  const rules = campaignRules(campaign);
  const row = characterToCombatant(rules, character);
  const fight = musterToFight({ rules: { ruleSetId: rules.set.id }, combatants: [row], foesName: '' });
  return { roller: rollerOf(row), checks: checksOf({ rules, fight }, row, terms) };
}

/** "14 or less (Dexterity 12, Modifier +2)" */
export function neededText({ kind, parts }: Check): string {
  const working = parts.map(({ label, value }, index) => `${label} ${index === 0 ? minus(value) : signed(value)}`);
  return `${minus(sumOf(parts))} or ${kind === 'save' ? 'more' : 'less'}${parts.length > 1 ? ` (${working.join(', ')})` : ''}`;
}

export const checkCommands = {
  'roll-check': defineCommand({
    label: 'roll a save or a check',
    input: z.object({
      characterId: idSchema,
      kind: z.enum(CHECK_KINDS),
      name: nameSchema,
      bonus: wholeNumber(-MOST_CHECK_BONUS, MOST_CHECK_BONUS).optional(),
      isMagic: z.boolean().optional(),
    }),
    run({ campaign, before, dice, events }, { characterId, kind, name, bonus = 0, isMagic = false }) {
      const character = memberOf(before, characterId);
      const { roller, checks } = checksOnSheet(before, character, { bonus, isMagic });
      const check =
        checks.find((each) => each.kind === kind && each.name === name) ??
        refuse(`${character.name} has no ${kind} called “${name}”.`);
      const needed = neededText(check);
      const roll = dice.roll({
        kind: kind === 'save' ? kind : `${kind}-check`,
        purpose: check.purpose,
        roller,
        dice: check.dice,
        note: `needs ${needed}`,
        ...(kind === 'save' && { saveNeeds: sumOf(check.parts) }),
      });
      const verdict = passesCheck(check, roll.total) ? 'success' : 'failure';
      const rolled = roll.verdict ? 'As ruled' : `Rolled ${roll.total}`;
      const text = `${character.name}, ${check.purpose}: ${verdict}. ${rolled}, needing ${needed}.`;
      events.push({ type: 'rolled', source: check.dice, total: null, text });
      // A save settles someone's fate. Locks and ledges are tried too often to be history.
      if (kind === 'save') record(campaign, { type: 'event', text });
    },
  }),
};
