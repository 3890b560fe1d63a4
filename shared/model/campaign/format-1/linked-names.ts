import { z } from 'zod';
import { characterSchema } from '../../party/character';
import { itemsSchema } from '../../party/inventory';
import { heldByName, linkSpell } from '../../party/link-names';
import { formOf, type SpellEntry } from '../../powers/power';
import type { Content } from '../content';
import type { RawCampaign } from '../raw-campaign';

const casterSchema = characterSchema.pick({ classes: true, spells: true }).loose();

const BASIC_RULE_SETS = ['cyclopedia', 'odnd', 'solstice'];
/** What every spell was given until the referee typed another. */
const UNSET_CASTING_TIME = 1;

function linkItems(owner: unknown, spells: Record<string, SpellEntry>): void {
  const { items } = Object(owner);
  // A damaged list is left for validation to name.
  if (!z.validate(itemsSchema, items)) return;
  for (const item of items) {
    const holds = heldByName(item, spells);
    if (holds) item.holds = holds;
  }
}

/** Spells and items were only names. A fight that waits for a roll has to ask for the same roll again, and is left. */
export function linkNames({ characters, fights, parties, settings, waiting }: RawCampaign, content: Content): void {
  const spells = Object.fromEntries(content.spells.map((spell) => [spell.id, spell]));
  const edition = BASIC_RULE_SETS.includes(Object(settings).ruleSetId) ? 'basic' : 'advanced';
  const fighting = Object.values(Object(fights))
    .map((fight) => Object(fight))
    .filter(({ id, state }) => !state?.outcome && id !== Object(waiting).command?.fightId)
    .flatMap(({ state }) => Object.values(Object(state?.combatants)))
    .map((row) => Object(row).sheet?.character);
  for (const character of [...Object.values(Object(characters)), ...fighting]) {
    linkItems(character, spells);
    linkItems(Object(character).pack, spells);
    if (!z.validate(casterSchema, character)) continue;
    character.spells = character.spells.map((spell) => {
      const linked = linkSpell(spell, spells, character);
      const entry = linked.spellId && spell.castingTime === UNSET_CASTING_TIME && spells[linked.spellId];
      return entry ? { ...linked, castingTime: formOf(entry, edition).castingTime } : linked;
    });
  }
  for (const party of Object.values(Object(parties))) linkItems(Object(party).company?.stowed?.pack, spells);
}
