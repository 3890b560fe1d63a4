/** A caster's slots by list and level, with what is prepared in them. */

import type { Campaign } from '../../model/campaign/campaign';
import type { Character, PreparedSpell } from '../../model/party/character';
import { spellNamed } from '../../model/party/link-names';
import { spellBookOf } from '../../model/party/preparing';
import { formOf, type SpellEntry } from '../../model/powers/power';
import { campaignRules } from '../../rule-sets/registry';
import { ownSpellList, slotsOf } from '../../rules/party/class-abilities';

type Slot = NonNullable<PreparedSpell['slot']>;

export interface SlotRow {
  slot: Slot;
  title: string;
  allowed: number;
  prepared: PreparedSpell[];
  /** How many more are prepared than the rules allow. */
  over: number;
  /** The list's spells of this level, those that are known first. */
  choices: { id: string; label: string; aside?: string }[];
}

const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const byName = (a: SpellEntry, b: SpellEntry): number => a.name.localeCompare(b.name);

/** The spell that a name stands for, typed into a slot or beside them. */
export function spellTyped(
  campaign: Campaign,
  character: Character,
  name: string,
  slot?: Slot,
): SpellEntry | undefined {
  return spellNamed(name, campaign.spells, slot?.list ?? ownSpellList(character, campaignRules(campaign)));
}

export function shownSlots(campaign: Campaign, character: Character) {
  const rules = campaignRules(campaign);
  const { edition } = rules.set.magic;
  const slots = slotsOf(character, rules);
  const entries = Object.values(campaign.spells).sort(byName);
  const book = spellBookOf(character, campaign.spells).sort(byName);
  const isKnown = (entry: SpellEntry): boolean => entry.list === 'cleric' || book.includes(entry);
  const slotOfEntry = (entry: SpellEntry): Slot | undefined =>
    entry.list === 'item' ? undefined : { list: entry.list, level: formOf(entry, edition).level };
  function slotOf({ spellId, slot }: PreparedSpell): Slot | undefined {
    const entry = spellId ? campaign.spells[spellId] : undefined;
    return entry ? slotOfEntry(entry) : slot;
  }

  const rows = (['cleric', 'mage'] as const).flatMap((list) =>
    LEVELS.flatMap((level): SlotRow | [] => {
      const isHere = (slot?: Slot): boolean => slot?.list === list && slot.level === level;
      const allowed = slots[list][level - 1] ?? 0;
      const prepared = character.spells.filter((spell) => isHere(slotOf(spell)));
      if (allowed + prepared.length === 0) return [];
      const choices = entries
        .filter((entry) => isHere(slotOfEntry(entry)))
        .sort((a, b) => Number(isKnown(b)) - Number(isKnown(a)))
        .map((entry) => ({
          id: entry.id,
          label: entry.name,
          ...(!isKnown(entry) && { aside: '(learn)' }),
        }));
      const over = Math.max(0, prepared.length - allowed);
      return {
        slot: { list, level },
        title: `${rules.set.careers.classes[list].name} ${level}`,
        allowed,
        prepared,
        over,
        choices,
      };
    }),
  );
  return {
    rows,
    /** Names that were written with no level, and so fill no slot. */
    unslotted: character.spells.filter((spell) => !slotOf(spell)),
    hasBook: slots.mage.length > 0 || book.length > 0,
    book: book.map(({ id, name }) => ({
      id,
      name,
      isPrepared: character.spells.some(({ spellId }) => spellId === id),
    })),
    learnable: entries
      .filter((entry) => entry.list === 'mage' && !isKnown(entry))
      .map(({ id, name }) => ({ id, label: name })),
  };
}
