/** Which spells a caster knows, and changing those that are prepared. */

import { type Edition, formOf, type SpellEntry } from '../powers/power';
import type { Character, PreparedSpell } from './character';

type Spells = Readonly<Record<string, SpellEntry>>;
type Changes = Pick<Character, 'spells' | 'knownSpellIds'>;

/** The mage's spells in their book. What is prepared is known, whether or not it has been listed. */
export function spellBookOf({ knownSpellIds = [], spells: prepared }: Character, spells: Spells): SpellEntry[] {
  const ids = new Set([...knownSpellIds, ...prepared.flatMap(({ spellId }) => spellId ?? [])]);
  return [...ids].flatMap((id) => spells[id] ?? []).filter(({ list }) => list === 'mage');
}

/** Puts a spell in place of `old`, or adds one, or with null removes `old`. What is put aside stays known. */
export function withPrepared(
  character: Character,
  spells: Spells,
  old: PreparedSpell | null,
  spell: Omit<PreparedSpell, 'id' | 'isSpent'> | null,
): Changes {
  // Changing a slot that has been cast does not win it back.
  const put = spell ? [{ id: old?.id ?? 'new', isSpent: old?.isSpent ?? false, ...spell }] : [];
  return {
    spells: old ? character.spells.flatMap((each) => (each.id === old.id ? put : each)) : [...character.spells, ...put],
    knownSpellIds: spellBookOf(character, spells).map(({ id }) => id),
  };
}

export function asPrepared(entry: SpellEntry, edition: Edition): Omit<PreparedSpell, 'id' | 'isSpent'> {
  return { spellId: entry.id, name: entry.name, castingTime: formOf(entry, edition).castingTime };
}

/** Its casting time after a change of edition. A time of the referee's own stands. */
export function retimed({ spellId, castingTime }: PreparedSpell, spells: Spells, from: Edition, to: Edition): number {
  const entry = spellId ? spells[spellId] : undefined;
  return entry && formOf(entry, from).castingTime === castingTime ? formOf(entry, to).castingTime : castingTime;
}
