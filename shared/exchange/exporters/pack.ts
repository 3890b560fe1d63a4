import { linksOf, withLinkedTables } from '../../model/tables/links';
import type { Library } from '../../model/tables/table';
import { tableToDraft } from '../../rules/tables/write-row';
import { PACK_FORMAT, PACK_VERSION, type Pack } from '../importers/pack';

/** The chosen tables and creatures, with every table and creature that those tables lead to. */
export function writePack(library: Library, tableIds: readonly string[], creatureIds: readonly string[]): string {
  const tables = withLinkedTables(library.tables, tableIds);
  const met = tables.flatMap(linksOf).flatMap((part) => (part.kind === 'creature' ? part.creatureId : []));
  const creatures = [...new Set([...creatureIds, ...met])].flatMap((id) => library.creatures[id] ?? []);
  const pack: Pack = {
    format: PACK_FORMAT,
    formatVersion: PACK_VERSION,
    tables: tables.map((table) => ({ ...tableToDraft(library, table), group: table.group })),
    creatures: creatures.map(({ id: _id, ...creature }) => creature),
  };
  return `${JSON.stringify(pack, null, 1)}\n`;
}
