import { openThreads } from '../../model/story/story';
import type { Table, TableRow } from '../../model/tables/table';
import type { World } from '../../model/world/world';
import { linkWords } from '../notes/link-text';
import { roleTable } from '../tables/role-table';
import { byWeight } from '../tables/weights';

export const THREAD_TABLE_ID = 'open-plot-threads';
export const NEW_THREAD = 'new-thread';

/** A new thread is as likely as each open one, so new ones grow rarer as loose ends gather. */
export function threadTable(world: Pick<World, 'threads' | 'tables' | 'settings'>): Table {
  const ideas = roleTable(world, 'new-plot-thread');
  const rows: Pick<TableRow, 'parts' | 'tag'>[] = [
    ...openThreads(world).map(({ id, text }) => ({
      parts: [{ kind: 'text' as const, text: linkWords(text) }],
      tag: id,
    })),
    { parts: [ideas ? { kind: 'table', tableId: ideas.id } : { kind: 'text', text: 'A new thread' }], tag: NEW_THREAD },
  ];
  return { id: THREAD_TABLE_ID, name: 'Thread', ...byWeight(rows, () => 1) };
}
