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

/** It keeps its casting time, which initiative has already counted. */
function linkBegunSpell(row: unknown): void {
  const { sheet, spell, declared } = Object(row);
  const caster: unknown = sheet?.character;
  if (!z.validate(casterSchema, caster)) return;
  for (const begun of [spell, declared?.spell]) {
    const spellId = caster.spells.find(({ id }) => id === begun?.preparedId)?.spellId;
    if (spellId) begun.spellId = spellId;
  }
}

/** Spells and items were only names. */
export function linkNames({ characters, fights, parties, settings, waiting }: RawCampaign, content: Content): void {
  const spells = Object.fromEntries(content.spells.map((spell) => [spell.id, spell]));
  const edition = BASIC_RULE_SETS.includes(Object(settings).ruleSetId) ? 'basic' : 'advanced';
  const unfinished = Object.values(Object(fights))
    .map((fight) => Object(fight))
    .filter(({ state }) => !state?.outcome);
  const rowsOf = (fight: unknown): unknown[] => Object.values(Object(Object(fight).state?.combatants));
  const fighting = unfinished.flatMap(rowsOf).map((row) => Object(row).sheet?.character);
  for (const character of [...Object.values(Object(characters)), ...fighting]) {
    linkItems(character, spells);
    linkItems(Object(character).pack, spells);
    if (!z.validate(casterSchema, character)) continue;
    const isMage = character.classes.some(({ classId }) => ['mage', 'illusionist', 'bard'].includes(classId));
    character.spells = character.spells.map((spell) => {
      const linked = linkSpell(spell, spells, isMage ? 'mage' : 'cleric');
      const entry = linked.spellId && spell.castingTime === UNSET_CASTING_TIME && spells[linked.spellId];
      return entry ? { ...linked, castingTime: formOf(entry, edition).castingTime } : linked;
    });
  }
  // A roll that is waited for has to be asked again, so there a spell that is under way stays a name.
  for (const fight of unfinished)
    if (fight.id !== Object(waiting).command?.fightId) rowsOf(fight).forEach(linkBegunSpell);
  for (const party of Object.values(Object(parties))) linkItems(Object(party).company?.stowed?.pack, spells);
}
