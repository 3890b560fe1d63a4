/** Keeps rows' links whole as tables and creatures come and go. */
import { current } from 'immer';
import { linksOf, type PlainPart, type RowPart, type Table } from '../../model/tables/table';
import { namesOf } from '../../rules/tables/names';
import { creatureNamed, linkNamed } from '../../rules/tables/row-text';
import { creatureWords } from '../../rules/tables/write-row';
import type { CommandContext } from '../command';

export function replaceLinks({ campaign }: CommandContext, replacement: (part: PlainPart) => PlainPart | null): void {
  const replaced = (parts: readonly RowPart[]): RowPart[] =>
    parts.map((part) =>
      part.kind === 'choice' ? { ...part, options: part.options.map(replaced) } : (replacement(part) ?? part),
    );
  for (const table of Object.values(current(campaign.tables))) {
    if (!linksOf(table).some(replacement)) continue;
    campaign.tables[table.id] = { ...table, rows: table.rows.map((row) => ({ ...row, parts: replaced(row.parts) })) };
  }
}

/** Before a creature is deleted: rows keep its name, and are flagged. */
export function unlinkCreature(context: CommandContext, creatureId: string): void {
  replaceLinks(context, (part) =>
    part.kind === 'creature' && part.creatureId === creatureId
      ? { kind: 'unlinked', to: 'creature', name: creatureWords(context.before, part) }
      : null,
  );
}

export function unlinkTables(context: CommandContext, gone: readonly Table[]): void {
  const names = new Map(gone.map(({ id, name }) => [id, name]));
  replaceLinks(context, (part) => {
    const name = part.kind === 'table' && names.get(part.tableId);
    return name ? { kind: 'unlinked', to: 'table', name } : null;
  });
}

/** After a table or creature is added or renamed: links the rows that were waiting for that name. */
export function relink(context: CommandContext): void {
  const { tables, creatures } = context.campaign;
  const names = namesOf(Object.values(current(tables)), Object.values(current(creatures)));
  replaceLinks(context, (part) => {
    const found = part.kind === 'unlinked' && (part.to === 'table' ? linkNamed : creatureNamed)(part.name, names);
    return found && found.kind !== 'unlinked' ? found : null;
  });
}
