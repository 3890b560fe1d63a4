import { z } from 'zod';
import { idSchema } from '../../base/fields';
import { counted } from '../../base/text/wording';
import type { Character } from '../../model/party/character';
import { type Recruits, recruitsSchema } from '../../model/party/recruits';
import { campaignRules } from '../../rule-sets/registry';
import { numbersAtRest } from '../../rules/combat/opening/at-rest';
import { describeCharacter } from '../../rules/party/careers';
import { rollUp } from '../../rules/party/roll-up';
import { type CommandContext, defineCommand, takeId } from '../command';
import { enlist } from './enlist';

export function rolledUp(
  { campaign, before, dice }: CommandContext,
  recruits: Recruits,
  role: 'character' | 'retainer',
  careerId?: string,
): Character {
  const rules = campaignRules(before);
  const recruiting = {
    rules,
    edition: rules.set.magic.edition,
    dice,
    recruits,
    spells: before.spells,
    namesTaken: new Set(Object.values(before.characters).map(({ name }) => name)),
    movementOf: (character: Character) => numbersAtRest(character, rules).movement.value,
  };
  return rollUp(recruiting, takeId(campaign, 'character'), role, careerId);
}

export const rollUpCommands = {
  'roll-up': defineCommand({
    label: 'roll up a character',
    input: z.object({
      role: z.enum(['character', 'retainer']),
      /** Without it, the scores decide. */
      careerId: idSchema.optional(),
      recruits: recruitsSchema,
    }),
    run(context, { role, careerId, recruits }) {
      const rules = campaignRules(context.before);
      const character = rolledUp(context, recruits, role, careerId);
      enlist(context, [character]);
      const joins = role === 'retainer' ? 'is hired' : 'joins the party';
      const figures = `${describeCharacter(character, rules).toLowerCase()}, ${counted(character.hitPoints, 'hit point')}`;
      context.events.push({ type: 'done', text: `${character.name} ${joins}: ${figures}.` });
    },
  }),
};
