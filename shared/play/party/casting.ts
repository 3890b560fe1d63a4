import { z } from 'zod';
import { idSchema } from '../../base/fields';
import { refuse } from '../../base/refusal';
import { listed, withFullStop } from '../../base/text/wording';
import type { FightEvent } from '../../model/combat/fight-log';
import { campaignRulesChoice, choiceToRules } from '../../rule-sets/registry';
import { campTargets, campUses, campView } from '../../rules/combat/opening/camp-casting';
import { doDeed } from '../../rules/combat/powers/do-deed';
import { membersAimedAt } from '../../rules/combat/powers/reach';
import { memberOf } from '../../rules/party/roster';
import { spellLightFeet, spellLightMinutes } from '../../rules/sites/light';
import { storesOf } from '../combat/made-supplies';
import { playAndCopyOut } from '../combat/roster-link';
import { defineCommand } from '../command';
import { record } from '../journal/record';
import { addLight } from './add-light';
import { checkNotFighting, storeCharacters } from './store-characters';

function resultOf(event: FightEvent): string | [] {
  if (event.type === 'healed') return `${event.target.name} regained ${event.amount} hp`;
  return event.type === 'happened' || event.type === 'checked' ? event.text : [];
}

export const castingCommands = {
  'cast-on-party': defineCommand({
    label: 'cast a spell or use an item',
    input: z.object({
      characterId: idSchema,
      useId: idSchema,
      targetId: idSchema.optional(),
      overrules: z.boolean().optional(),
    }),
    run(context, { characterId, useId, targetId, overrules }) {
      const { campaign, before, dice } = context;
      const user = memberOf(before, characterId);
      checkNotFighting(before, user);
      const choice = campaignRulesChoice(before);
      const log: FightEvent[] = [];
      const scratch = { ...campView(before, choice, choiceToRules(choice)), dice, log, store: storesOf(context) };
      const row = scratch.fight.combatants.find(({ id }) => id === user.id) ?? refuse(`${user.name} is away.`);
      const { name, verb, use, obstacle, spend } =
        campUses(scratch, row).find(({ id }) => id === useId) ?? refuse(`${user.name} has no such spell or item.`);
      if (obstacle && !overrules) refuse(`${user.name} ${obstacle}.`);
      const { open, proposed } = campTargets(scratch, row, use);
      const targets = targetId ? open.filter(({ id }) => id === targetId) : proposed;
      if (use?.deed.reach.who === 'friends' && targets.length === 0) refuse(`There is nobody for ${name} to work on.`);

      const clock = { minute: campaign.minute, round: 0, roundSeconds: scratch.rules.set.roundSeconds };
      const changed = playAndCopyOut(context, scratch, clock, () => {
        spend(row);
        if (!use || (targets.length === 0 && use.deed.reach.who !== 'self')) return;
        doDeed(scratch, row, use, membersAimedAt(scratch, row, use, { targetIds: targets.map(({ id }) => id) }));
      });
      const feet = use && spellLightFeet(before, scratch.rules, use);
      if (use && feet) {
        const minutes = spellLightMinutes(scratch.rules, dice, use);
        addLight(campaign, { kind: 'spell', name, feet, endsAt: minutes === null ? null : campaign.minute + minutes });
      }
      const on = targets.length > 0 ? ` on ${listed(targets.map((each) => each.name))}` : '';
      const text = [`${user.name} ${verb} ${name}${on}`, ...log.flatMap(resultOf)].map(withFullStop).join(' ');
      record(campaign, { type: 'event', text });
      context.events.push({ type: 'done', text });
      storeCharacters(context, changed);
    },
  }),
};
