/** The powers of a creature that is about to be imported. */
import type { SpellEntry } from '../../../model/powers/power';
import { readPowers, withReadings } from '../../../rules/bestiary/power-words/read-powers';
import { unsettledOf } from '../../../rules/bestiary/unsettled';
import type { CreatureDraft } from '../reading';

/** As it goes into the campaign. */
export function finishedCreature({
  creature,
  powers,
}: Pick<CreatureDraft, 'creature' | 'powers'>): CreatureDraft['creature'] {
  return { ...creature, ...withReadings(creature, powers) };
}

export function draftedPowers(
  creature: CreatureDraft['creature'],
  spells: readonly SpellEntry[],
): Pick<CreatureDraft, 'powers' | 'unsettled'> {
  const powers = readPowers(creature, spells);
  return { powers, unsettled: unsettledOf({ ...finishedCreature({ creature, powers }), id: 'draft' }) };
}
