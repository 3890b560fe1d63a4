import type { Combatant } from '../../../model/combat/fight';
import { openEncounter } from '../../../model/encounters/encounter';
import { addCondition, conditionOf } from '../../../rules/combat/effects/conditions';
import { sleepers } from '../../../rules/party/watches';
import type { CommandContext } from '../../command';

/** When the command has just turned an encounter in camp into a fight or chase, those off watch are caught abed. */
export function catchSleepers({ campaign, before }: CommandContext, rows: readonly Combatant[]): void {
  const encounter = openEncounter(before);
  if (!encounter || encounter.isTalking || !campaign.encounters[encounter.id]?.outcome) return;
  const abed = sleepers(before, encounter.minute);
  for (const row of rows) {
    const sleeper = abed.find(({ id }) => id === row.id);
    if (!sleeper) continue;
    addCondition(row, conditionOf('asleep', 1));
    const isArmoured = sleeper.armour.armourId !== 'none' || sleeper.shield.shieldId !== 'none';
    if (isArmoured) addCondition(row, conditionOf('unarmoured'));
  }
}
