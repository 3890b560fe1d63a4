import { capitalised, counted, listed } from '../../base/text/wording';
import type { Campaign } from '../../model/campaign/campaign';
import type { TableDraft } from '../../model/tables/table';
import { partyMap } from '../../model/world/world';
import type { ImportNote } from '../../play/importing/import-note';
import type { ImportPlan } from '../../play/importing/plan-import';

export function noteText({ kind, line, text }: ImportNote): string {
  return `${capitalised(kind)}${line === null ? '' : `, line ${line}`}: ${text}`;
}

/** "3 assumed, 1 repaired and 2 skipped" */
export function routineText(notes: readonly ImportNote[]): string {
  return listed(
    (['assumed', 'repaired', 'skipped'] as const).flatMap((kind) => {
      const { length } = notes.filter((note) => note.kind === kind);
      return length > 0 ? `${length} ${kind}` : [];
    }),
  );
}

/** "2 tables and 1 creature" */
export function contentsText(
  contents: Partial<Record<'sites' | 'characters' | 'creatures' | 'spells' | 'maps' | 'keys', readonly unknown[]>> & {
    tables?: readonly Pick<TableDraft, 'treasure'>[];
  },
): string {
  const parted = {
    ...contents,
    tables: contents.tables?.filter(({ treasure }) => !treasure),
    'treasure types': contents.tables?.filter(({ treasure }) => treasure),
  };
  const kinds = (['site', 'character', 'table', 'treasure type', 'creature', 'spell', 'map', 'key'] as const).flatMap(
    (kind) => {
      const count = parted[`${kind}s`]?.length;
      return count ? (kind === 'key' ? counted(count, 'keyed hex', 'keyed hexes') : counted(count, kind)) : [];
    },
  );
  return listed(kinds) || 'nothing new';
}

/** What an import of maps did to the party of `before`. */
export function partyText(before: Campaign, { partysMap }: ImportPlan): string {
  if (!partysMap) return `The party stays on “${partyMap(before).name}”.`;
  const journey = before.party.journey ? ', and its journey is called off' : '';
  return `The party is now on “${partysMap.name}”${journey}. The players see none of it until you place the party.`;
}
