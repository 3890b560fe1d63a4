import type { Creature } from '@shared/model/bestiary/creature';
import type { CreatureChanges } from '@shared/play/bestiary/commands';
import { attempt } from '../../store/campaign-store';

/** Returns why the change was refused, or null. */
export function editCreature({ id }: Creature, changes: CreatureChanges): string | null {
  return attempt({ type: 'edit-creature', creatureId: id, changes });
}
