import { type Library, type PlainPart, plainParts, type Table } from './table';

export type LinkTarget = { tableId: string } | { creatureId: string };

function linksTo(part: PlainPart, target: LinkTarget): boolean {
  if ('tableId' in target) return part.kind === 'table' && part.tableId === target.tableId;
  return part.kind === 'creature' && part.creatureId === target.creatureId;
}

const linksByTable = new WeakMap<Table, PlainPart[]>();

/** Every part of a table but its words and dice. */
export function linksOf(table: Table): PlainPart[] {
  const links =
    linksByTable.get(table) ??
    table.rows.flatMap(({ parts }) => plainParts(parts)).filter(({ kind }) => kind !== 'text' && kind !== 'dice');
  linksByTable.set(table, links);
  return links;
}

export function tablesUsing(tables: Library['tables'], target: LinkTarget): Table[] {
  return Object.values(tables).filter((table) => linksOf(table).some((part) => linksTo(part, target)));
}

/** These tables and all that they roll on, at any depth. */
export function withLinkedTables(tables: Library['tables'], ids: readonly string[]): Table[] {
  const reached = new Set(ids.flatMap((id) => tables[id] ?? []));
  for (const table of reached) {
    for (const part of linksOf(table)) {
      const linked = part.kind === 'table' && tables[part.tableId];
      if (linked) reached.add(linked);
    }
  }
  return [...reached];
}
