import type { Creature } from '../../model/bestiary/creature';
import type { Campaign } from '../../model/campaign/campaign';
import { type NamedKind, namedBy } from '../../model/powers/named-by-powers';
import type { SpellEntry } from '../../model/powers/power';
import { type Library, linksOf, type Table, type TableDraft, withLinkedTables } from '../../model/tables/table';
import { withoutKeyedLinks } from '../../rules/notes/portable';
import { holdingsIn } from '../../rules/tables/treasure/holdings';
import { tableToDraft } from '../../rules/tables/write-row';
import { PACK_FORMAT, PACK_VERSION, type Pack } from '../importers/pack';
import { tableToFoundry } from './table-foundry';
import { tablesToCsv } from './tables-csv';
import { tablesToMarkdown } from './tables-markdown';

function tableForExport(library: Library, table: Table): TableDraft {
  const draft = tableToDraft(library, table);
  return draft.notes ? { ...draft, notes: withoutKeyedLinks(draft.notes) } : draft;
}

function creatureForExport(creature: Creature): Creature {
  const { description, special } = creature;
  return { ...creature, description: withoutKeyedLinks(description), special: withoutKeyedLinks(special) };
}

function spellForExport(spell: SpellEntry): SpellEntry {
  return spell.description ? { ...spell, description: withoutKeyedLinks(spell.description) } : spell;
}

/** The chosen tables, creatures and spells, with every table, treasure type, creature and spell that they lead to. */
export function writePack(
  library: Library & Pick<Campaign, 'spells'>,
  tableIds: readonly string[],
  creatureIds: readonly string[],
  spellIds: readonly string[] = [],
): string {
  const tables = withLinkedTables(library.tables, tableIds);
  const met = tables.flatMap(linksOf).flatMap((part) => (part.kind === 'creature' ? part.creatureId : []));
  const packed = { creatures: new Set([...creatureIds, ...met]), spells: new Set(spellIds) };
  const addNamedBy = (kind: NamedKind, id: string): void => {
    for (const named of namedBy(library[kind][id] ?? {})) {
      if (packed[named.kind].has(named.id)) continue;
      packed[named.kind].add(named.id);
      addNamedBy(named.kind, named.id);
    }
  };
  for (const id of [...packed.creatures]) addNamedBy('creatures', id);
  for (const id of spellIds) addNamedBy('spells', id);
  const typeIds = [...packed.creatures]
    .flatMap((id) => holdingsIn(library, library.creatures[id]?.treasure ?? ''))
    .flatMap(({ type }) => (type && !tables.includes(type) ? type.id : []));
  // A type may lead to more tables, and they to more creatures.
  if (typeIds.length > 0) return writePack(library, [...tableIds, ...typeIds], creatureIds, spellIds);
  const pack: Pack = {
    format: PACK_FORMAT,
    formatVersion: PACK_VERSION,
    tables: tables.map((table) => ({ ...tableForExport(library, table), group: table.group })),
    creatures: [...packed.creatures].flatMap((id) => library.creatures[id] ?? []).map(creatureForExport),
    spells: [...packed.spells].flatMap((id) => library.spells[id] ?? []).map(spellForExport),
  };
  return `${JSON.stringify(pack, null, 1)}\n`;
}

export type TableFormat = 'markdown' | 'csv' | 'foundry' | 'pack';

/** Only a pack has a place for creatures and spells. */
export function tablesToFile(
  campaign: Campaign,
  format: TableFormat,
  tables: Table[],
  creatures: Creature[],
  spells: SpellEntry[],
) {
  const ids = (records: { id: string }[]): string[] => records.map(({ id }) => id);
  if (format === 'pack')
    return { kind: 'json', content: writePack(campaign, ids(tables), ids(creatures), ids(spells)) } as const;
  const drafts = tables.map((table) => tableForExport(campaign, table));
  if (format === 'foundry') return { kind: 'json', content: drafts.map(tableToFoundry).join('') } as const;
  if (format === 'csv') return { kind: format, content: tablesToCsv(drafts) };
  return { kind: format, content: tablesToMarkdown(drafts, campaign.creatures), linksToItself: true };
}
