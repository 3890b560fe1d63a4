/** Markdown, CSV and Foundry have a place for a row's tag, but none for a type's kind, so that travels as the tag. */
import { type TableDraft, type TreasureKind, treasureKindSchema } from '../../../model/tables/table';

const tagOf = (kind: TreasureKind): string => `treasure-${kind}`;

export function withKindTagged({ treasure, ...draft }: TableDraft): TableDraft {
  return treasure ? { ...draft, rows: draft.rows.map((row) => ({ ...row, tag: tagOf(treasure) })) } : draft;
}

export function kindTagged({ rows }: Pick<TableDraft, 'rows'>): TreasureKind | undefined {
  return treasureKindSchema.options.find((kind) => rows[0]?.tag === tagOf(kind));
}

export function withKindRead(draft: TableDraft): TableDraft {
  const treasure = kindTagged(draft);
  return treasure ? { ...draft, treasure, rows: draft.rows.map(({ tag: _tag, ...row }) => row) } : draft;
}
