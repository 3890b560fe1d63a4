/** Keeps rows' links whole as tables and creatures come and go. */
import { current } from 'immer';
import { refuse } from '../../base/refusal';
import { MOST_TREASURE_LETTERS } from '../../model/bestiary/creature';
import { type Library, linksOf, type PlainPart, type RowPart, type Table } from '../../model/tables/table';
import { linkTables } from '../../rules/tables/link-tables';
import { vocabularyOf } from '../../rules/tables/name-keys';
import { namesIn } from '../../rules/tables/names';
import { creatureNamed, linkNamed } from '../../rules/tables/row-text';
import { isBuiltIn } from '../../rules/tables/table-kinds';
import { withTypesFollowed } from '../../rules/tables/treasure/holdings';
import { creatureWords } from '../../rules/tables/write-row';
import type { CommandContext } from '../command';
import { dwellersFollow, unlinkDwellers, unlinkLevels } from './relink-sites';

function replaceLinks(
  { campaign }: CommandContext,
  replacement: (part: PlainPart) => PlainPart | null,
  isAmong = (_: Table) => true,
): void {
  const replaced = (parts: readonly RowPart[]): RowPart[] =>
    parts.map((part) =>
      part.kind === 'choice' ? { ...part, options: part.options.map(replaced) } : (replacement(part) ?? part),
    );
  for (const table of Object.values(current(campaign.tables))) {
    if (!isAmong(table) || !linksOf(table).some(replacement)) continue;
    campaign.tables[table.id] = { ...table, rows: table.rows.map((row) => ({ ...row, parts: replaced(row.parts) })) };
  }
}

/** Before a creature is deleted: rows keep its name, and are flagged. */
export function unlinkCreature(context: CommandContext, creatureId: string): void {
  unlinkDwellers(context, creatureId);
  replaceLinks(context, (part) =>
    part.kind === 'creature' && part.creatureId === creatureId
      ? { kind: 'unlinked', to: 'creature', name: creatureWords(context.before, part) }
      : null,
  );
}

export function unlinkTables(context: CommandContext, gone: readonly Table[]): void {
  const names = new Map(gone.map(({ id, name }) => [id, name]));
  unlinkLevels(context, names);
  replaceLinks(context, (part) => {
    const name = part.kind === 'table' && names.get(part.tableId);
    return name ? { kind: 'unlinked', to: 'table', name } : null;
  });
}

/** The referee's tables follow a name from the built-in that had it to their own creature. Built-in tables do not. */
export function followHeirs(context: CommandContext, heirs: ReadonlyMap<string, string>): void {
  const followed = (part: PlainPart): PlainPart | null => {
    const creatureId = part.kind === 'creature' && heirs.get(part.creatureId);
    return creatureId ? { ...part, creatureId } : null;
  };
  replaceLinks(context, followed, (table) => !isBuiltIn(table));
  dwellersFollow(context, heirs);
}

function followTypes({ campaign, before }: CommandContext, now: Library): void {
  if (Object.values(before.tables).every(({ id, name, treasure }) => !treasure || now.tables[id]?.name === name))
    return;
  for (const creature of Object.values(now.creatures)) {
    const treasure = creature.treasure && withTypesFollowed(creature.treasure, before, now);
    if (!treasure || treasure === creature.treasure) continue;
    if (treasure.length > MOST_TREASURE_LETTERS)
      refuse(`The ${creature.name}’s treasure would be too long with that name.`);
    campaign.creatures[creature.id] = { ...creature, treasure };
  }
}

/** After a table or creature is added or renamed: links the rows that were waiting for that name. */
export function relink(context: CommandContext): void {
  const { campaign, before } = context;
  const library = { tables: current(campaign.tables), creatures: current(campaign.creatures) };
  followTypes(context, library);
  const names = namesIn(library);
  const tables = Object.values(library.tables);
  const newNames = Object.values(library.creatures).flatMap(({ id, name, plural }) =>
    before.creatures[id]?.name === name && before.creatures[id]?.plural === plural ? [] : [name, plural],
  );
  const isNewWord = newNames.length > 0 ? vocabularyOf(newNames) : () => false;
  for (const [index, table] of linkTables(tables, { library, earlier: namesIn(before), isNewWord }).entries()) {
    if (table !== tables[index]) campaign.tables[table.id] = table;
  }
  replaceLinks(context, (part) => {
    const found = part.kind === 'unlinked' && (part.to === 'table' ? linkNamed : creatureNamed)(part.name, names);
    return found && found.kind !== 'unlinked' ? found : null;
  });
}
