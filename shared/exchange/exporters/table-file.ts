import type { Creature } from '../../model/bestiary/creature';
import type { Campaign } from '../../model/campaign/campaign';
import { type NamedKind, namedBy } from '../../model/powers/named-by-powers';
import type { SpellEntry } from '../../model/powers/power';
import { type Library, linksOf, type Table, withLinkedTables } from '../../model/tables/table';
import { holdingsIn } from '../../rules/tables/treasure/holdings';
import { tableToDraft } from '../../rules/tables/write-row';
import { PACK_FORMAT, PACK_VERSION, type Pack } from '../importers/pack';
import { tableToFoundry } from './table-foundry';
import { tablesToCsv } from './tables-csv';
import { tablesToMarkdown } from './tables-markdown';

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
    tables: tables.map((table) => ({ ...tableToDraft(library, table), group: table.group })),
    creatures: [...packed.creatures].flatMap((id) => library.creatures[id] ?? []),
    spells: [...packed.spells].flatMap((id) => library.spells[id] ?? []),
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
  const drafts = tables.map((table) => tableToDraft(campaign, table));
  if (format === 'foundry') return { kind: 'json', content: drafts.map(tableToFoundry).join('') } as const;
  if (format === 'csv') return { kind: format, content: tablesToCsv(drafts) };
  return { kind: format, content: tablesToMarkdown(drafts, campaign.creatures), linksToItself: true };
}
