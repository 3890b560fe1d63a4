import type { Campaign } from '@shared/model/campaign/campaign';
import { byId } from '@shared/play/campaign/new-campaign';
import { openGroundTrial } from '@shared/play/forecast/set-up';
import type { Trial } from '@shared/rules/forecast/trial';
import { withMembers } from '../../tests/support/parties';
import { character } from '../../tests/support/sheets';

const HIGHEST_MORALE = 20;

/**
 * Six second-level fighters with 11 hit points, chain, shield and sword, in a melee with twelve of the bestiary's
 * goblins. Steadfast goblins have the highest morale, which in OD&D is never checked.
 */
export function goblinFight(campaign: Campaign, ruleSetId: string, isSteadfast: boolean): Trial {
  const goblin = campaign.creatures.goblin;
  if (!goblin) throw new Error('The bestiary has no goblin.');
  const party = Array.from({ length: 6 }, (_, index) =>
    character({
      id: `fighter-${index + 1}`,
      order: index,
      levels: { fighter: 2 },
      hitPoints: 11,
      armourId: 'chain-mail',
      shieldId: 'heater',
      weapons: ['long-sword'],
    }),
  );
  const creature = isSteadfast ? { ...goblin, morale: HIGHEST_MORALE } : goblin;
  return openGroundTrial(withMembers(campaign, byId(party)), [{ creature, count: 12 }], 0, ruleSetId);
}
