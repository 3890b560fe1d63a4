import type { Creature } from '../../model/bestiary/creature';
import type { Campaign } from '../../model/campaign/campaign';
import type { Table } from '../../model/tables/table';
import { tableToDraft } from '../../rules/tables/write-row';
import { writePack } from './pack';
import { tableToFoundry } from './table-foundry';
import { tablesToCsv } from './tables-csv';
import { tablesToMarkdown } from './tables-markdown';

export type TableFormat = 'markdown' | 'csv' | 'foundry' | 'pack';

/** Only a pack has a place for creatures. */
export function tablesToFile(campaign: Campaign, format: TableFormat, tables: Table[], creatures: Creature[]) {
  const ids = (records: { id: string }[]): string[] => records.map(({ id }) => id);
  if (format === 'pack') return { kind: 'json', content: writePack(campaign, ids(tables), ids(creatures)) } as const;
  const drafts = tables.map((table) => tableToDraft(campaign, table));
  if (format === 'foundry') return { kind: 'json', content: drafts.map(tableToFoundry).join('') } as const;
  return { kind: format, content: format === 'csv' ? tablesToCsv(drafts) : tablesToMarkdown(drafts) };
}
