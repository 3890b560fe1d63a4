import { unlinkItem } from '../../model/party/link-names';
import {
  creatureRenamed,
  type NamedKind,
  namedBy,
  type Renaming,
  spellRenamed,
} from '../../model/powers/named-by-powers';
import type { CommandContext } from '../command';
import { changeItems } from './change-items';
import { copiesInPlay } from './copies-in-play';

/** Before a spell or a creature is deleted. Whatever named it keeps its own name, and is the referee's to play. */
export function forgetNamed(context: CommandContext, kind: NamedKind, id: string): void {
  const { campaign, before } = context;
  const renaming: Renaming = (eachKind, eachId) => (eachKind === kind && eachId === id ? undefined : eachId);
  const namesIt = (holder: Parameters<typeof namedBy>[0]): boolean =>
    namedBy(holder).some((named) => !renaming(named.kind, named.id));
  for (const creature of Object.values(before.creatures).filter(namesIt))
    campaign.creatures[creature.id] = creatureRenamed(creature, renaming);
  for (const copy of copiesInPlay(context).filter(namesIt)) Object.assign(copy, creatureRenamed(copy, renaming));
  for (const spell of Object.values(before.spells).filter(namesIt))
    campaign.spells[spell.id] = spellRenamed(spell, renaming);
  if (kind === 'creatures') {
    for (const person of Object.values(campaign.people)) if (person.creatureId === id) delete person.creatureId;
    return;
  }

  for (const character of Object.values(campaign.characters)) {
    const { spells, knownSpellIds } = character;
    for (const spell of spells) if (spell.spellId === id) delete spell.spellId;
    if (knownSpellIds?.includes(id)) character.knownSpellIds = knownSpellIds.filter((each) => each !== id);
  }
  changeItems(campaign, (item) => (item.holds?.spellId === id ? unlinkItem(item) : item));
}
