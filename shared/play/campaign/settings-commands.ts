import { z } from 'zod';
import { whoRollsSchema } from '../../base/dice/dice';
import { idSchema, nameSchema } from '../../base/fields';
import { scaleSchema } from '../../base/hex/region';
import { distanceMethodSchema } from '../../model/encounters/encounter';
import { retimed } from '../../model/party/preparing';
import { travelRulesIdSchema } from '../../model/travel/travel-state';
import { ruleSetById } from '../../rule-sets/registry';
import { type CommandContext, defineCommand } from '../command';
import { renumberOpenCard } from '../encounters/begin-encounter';

/** A fight keeps the rules that it began under, and so its casters' times. */
function changeRuleSet({ campaign, before }: CommandContext, ruleSetId: string): void {
  const [from, to] = [ruleSetById(before.settings.ruleSetId), ruleSetById(ruleSetId)];
  campaign.settings.ruleSetId = to.id;
  for (const { spells } of Object.values(campaign.characters))
    for (const spell of spells) spell.castingTime = retimed(spell, before.spells, from.magic.edition, to.magic.edition);
}

export const settingsCommands = {
  'rename-campaign': defineCommand({
    label: 'rename the campaign',
    input: z.object({ name: nameSchema }),
    run({ campaign }, { name }) {
      campaign.name = name;
    },
  }),

  'change-settings': defineCommand({
    label: 'change a setting',
    input: z.object({
      ruleSetId: idSchema.optional(),
      travelRulesId: travelRulesIdSchema.optional(),
      whoRolls: whoRollsSchema.optional(),
      scale: scaleSchema.optional(),
      distanceMethod: distanceMethodSchema.optional(),
    }),
    run(context, { ruleSetId, travelRulesId, whoRolls, scale, distanceMethod }) {
      const { settings } = context.campaign;
      if (ruleSetId) changeRuleSet(context, ruleSetId);
      if (travelRulesId) settings.travelRulesId = travelRulesId;
      if (whoRolls) settings.whoRolls = whoRolls;
      if (scale) {
        settings.scale = scale;
        renumberOpenCard(context);
      }
      if (distanceMethod) settings.distanceMethod = distanceMethod;
    },
  }),
};
