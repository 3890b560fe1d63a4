import { z } from 'zod';
import { idSchema, nameSchema, notesSchema } from '../../base/fields';
import { recordOf, refuse } from '../../base/refusal';
import { folded } from '../../base/text/wording';
import type { PreparedSpell } from '../../model/party/character';
import { linkItem } from '../../model/party/link-names';
import { namedBy } from '../../model/powers/named-by-powers';
import { formOf, type SpellEntry, spellEntrySchema, spellFormSchema } from '../../model/powers/power';
import { campaignRules } from '../../rule-sets/registry';
import { libraryFor } from '../../rules/combat/powers/usables';
import { refreshFights } from '../combat/roster-link';
import { type CommandContext, defineCommand, takeId, upToDate } from '../command';
import { changeItems } from './change-items';
import { copiesInPlay } from './copies-in-play';
import { forgetNamed } from './forget-named';

const typedName = z.string().trim().pipe(nameSchema);
const changesSchema = z
  .object({
    name: typedName,
    list: spellEntrySchema.shape.list,
    description: notesSchema,
    isMundane: z.boolean(),
    /** Null leaves the edition to borrow the other's. */
    basic: spellFormSchema.nullable(),
    advanced: spellFormSchema.nullable(),
  })
  .partial();
export type SpellChanges = z.input<typeof changesSchema>;

/** Leaves room for an ending such as " (copy 2)". */
const LONGEST_STEM = 180;

/** A typed name finds its spell, so no list has two alike. */
function namesake({ before }: CommandContext, { id, name, list }: SpellEntry): SpellEntry | undefined {
  return Object.values(before.spells).find(
    (other) => other.id !== id && other.list === list && folded(other.name) === folded(name),
  );
}

/** Unfinished fights have their own copies of the characters and of the spells. */
function passOnToFights(context: CommandContext): void {
  const latest = upToDate(context);
  const { characters, fights } = latest.before;
  for (const { id, state } of Object.values(fights)) {
    const record = context.campaign.fights[id];
    if (!record || state.outcome) continue;
    const { library: _old, ...fight } = state;
    const library = libraryFor(state.combatants, latest.before, state.baggage);
    // A whole new state, since playing a fight would not see changes made to its draft.
    record.state = library ? { ...fight, library } : fight;
  }
  const changed = Object.values(characters).filter((each) => each !== context.before.characters[each.id]);
  refreshFights(upToDate(context), changed);
}

/** Those who have it follow it, but for a name or a casting time of their own. One who had only its name now has it. */
function passOnToCasters(context: CommandContext, spell: SpellEntry, old: SpellEntry): void {
  const { campaign, before } = context;
  const timeOf = (entry: SpellEntry): number => formOf(entry, campaignRules(before).set.magic.edition).castingTime;
  const follow = (held: Pick<PreparedSpell, 'spellId' | 'name' | 'castingTime'>): void => {
    if (!held.spellId && spell.list !== 'item' && folded(held.name) === folded(spell.name)) held.spellId = spell.id;
    if (held.spellId !== spell.id) return;
    if (folded(held.name) === folded(old.name)) held.name = spell.name;
    if (held.castingTime === timeOf(old)) held.castingTime = timeOf(spell);
  };
  for (const { spells } of Object.values(campaign.characters)) spells.forEach(follow);
  for (const { id, state } of Object.values(before.fights))
    for (const row of (!state.outcome && campaign.fights[id]?.state.combatants) || []) if (row.spell) follow(row.spell);
  if (spell.name === old.name) return;
  for (const { powers = [] } of [...Object.values(campaign.creatures), ...copiesInPlay(context)])
    for (const power of powers) if (power.on === 'cast' && power.spellId === spell.id) power.name = spell.name;
}

/** An item that had only its name now holds it. One that was emptied stays so, while the name is the same. */
function passOnToItems({ campaign, before }: CommandContext, spells: readonly SpellEntry[]): void {
  const isNew = ({ id, name, list }: SpellEntry): boolean =>
    before.spells[id]?.name !== name || before.spells[id]?.list !== list;
  const newIds = new Set(spells.filter(isNew).map(({ id }) => id));
  if (newIds.size === 0) return;
  const all = { ...before.spells, ...Object.fromEntries(spells.map((spell) => [spell.id, spell])) };
  changeItems(campaign, (item) => {
    const linked = linkItem(item, all);
    return linked.holds && newIds.has(linked.holds.spellId) ? linked : item;
  });
}

/** Adds them or replaces those of the same ids, for everyone who has them and in every unfinished fight. */
export function putSpells(context: CommandContext, spells: readonly SpellEntry[]): void {
  if (spells.length === 0) return;
  for (const spell of spells) {
    context.campaign.spells[spell.id] = spell;
    passOnToCasters(context, spell, context.before.spells[spell.id] ?? spell);
  }
  passOnToItems(context, spells);
  passOnToFights(context);
}

function storeSpell(context: CommandContext, spell: SpellEntry): void {
  const other = namesake(context, spell);
  if (other) refuse(`The ${spell.list} list already has "${other.name}".`);
  for (const { id } of namedBy(spell)) recordOf(context.before.creatures, id, 'creature');
  putSpells(context, [spell]);
}

export const spellCommands = {
  'add-spell': defineCommand({
    label: 'add a spell',
    input: z.object({ name: typedName }),
    run(context, { name }) {
      storeSpell(context, {
        id: takeId(context.campaign, 'spell'),
        name,
        list: 'mage',
        description: '',
        basic: { level: 1, castingTime: 1, reach: { who: 'foes', rangeYards: '30' }, effects: [] },
      });
    },
  }),

  'copy-spell': defineCommand({
    label: 'copy a spell',
    input: z.object({ spellId: idSchema }),
    run(context, { spellId }) {
      const original = recordOf(context.before.spells, spellId, 'spell');
      const id = takeId(context.campaign, 'spell');
      const marked = (copy: number): SpellEntry => ({
        ...original,
        id,
        name: `${original.name.slice(0, LONGEST_STEM)} (copy${copy > 1 ? ` ${copy}` : ''})`,
      });
      let copy = 1;
      while (namesake(context, marked(copy))) copy += 1;
      storeSpell(context, marked(copy));
    },
  }),

  'edit-spell': defineCommand({
    label: 'edit a spell',
    input: z.object({ spellId: idSchema, changes: changesSchema }),
    run(context, { spellId, changes }) {
      const old = recordOf(context.before.spells, spellId, 'spell');
      const given = Object.entries(changes).filter(([, value]) => value !== undefined);
      const kept = Object.entries({ ...old, ...Object.fromEntries(given) }).filter(
        ([, value]: [string, unknown]) => value !== null && value !== false,
      );
      const edited = spellEntrySchema.safeParse(Object.fromEntries(kept));
      storeSpell(context, edited.data ?? refuse(edited.error?.issues[0]?.message ?? 'That cannot be used.'));
    },
  }),

  'delete-spell': defineCommand({
    label: 'delete a spell',
    input: z.object({ spellId: idSchema }),
    run(context, { spellId }) {
      recordOf(context.before.spells, spellId, 'spell');
      forgetNamed(context, 'spells', spellId);
      delete context.campaign.spells[spellId];
      passOnToFights(context);
    },
  }),
};
