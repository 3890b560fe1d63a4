import { z } from 'zod';
import { diceSchema, idSchema, nameSchema, notesSchema } from '../../base/fields';
import type { Creature } from '../bestiary/creature';

export const MOST_ROWS_IN_A_TABLE = 50_000;

export const rangeEndSchema = z.int().min(-1e9).max(1e9);

const rowDraftSchema = z.strictObject({
  min: rangeEndSchema,
  max: rangeEndSchema,
  /** As the referee would type it, with links by name: see `row-text.ts`. */
  text: notesSchema,
  tag: idSchema.optional(),
});
export type RowDraft = z.infer<typeof rowDraftSchema>;

/** Whose treasure a type is: what each creature carries, what they carry between them, or what lies in their lair. */
export const treasureKindSchema = z.enum(['each', 'group', 'lair']);
export type TreasureKind = z.infer<typeof treasureKindSchema>;

/** A table outside any campaign: what importers read, exporters write and the built-in content holds. */
export const tableDraftSchema = z.strictObject({
  name: nameSchema,
  dice: diceSchema,
  /** The rows run on from 1 without gaps under one plain die, and are shown as weights. */
  isWeighted: z.literal(true).optional(),
  /** It is a treasure type. Each row is a line with a chance of its own, such as "25%: 1d6 × 1,000 gp". */
  treasure: treasureKindSchema.optional(),
  /** Its heading in the list of tables. */
  group: z.string().max(200, 'A group’s name has at most 200 characters.').optional(),
  notes: notesSchema.optional(),
  rows: z.array(rowDraftSchema).max(MOST_ROWS_IN_A_TABLE),
});
export type TableDraft = z.infer<typeof tableDraftSchema>;

/** Links whose target depends on where the party is, or on the campaign's story. */
export const specialLinkSchema = z.enum(['local creatures', 'local traces', 'plot thread']);
export type SpecialLink = z.infer<typeof specialLinkSchema>;

const plainPartSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('text'), text: notesSchema }),
  z.strictObject({ kind: z.literal('dice'), dice: diceSchema }),
  /** A null `number` means the bestiary's own number appearing. */
  z.strictObject({ kind: z.literal('creature'), creatureId: idSchema, number: diceSchema.nullable() }),
  z.strictObject({ kind: z.literal('table'), tableId: idSchema }),
  z.strictObject({ kind: z.literal('special'), link: specialLinkSchema }),
  /** A name that nothing has yet. It is linked as soon as something does. */
  z.strictObject({ kind: z.literal('unlinked'), to: z.enum(['table', 'creature']), name: notesSchema }),
]);
export type PlainPart = z.infer<typeof plainPartSchema>;

/** Links are by id, so renaming a creature or a table breaks nothing. A choice is one of its options, at even odds. */
export type RowPart = PlainPart | { kind: 'choice'; options: RowPart[][] };

export const DEEPEST_CHOICE = 10;

function partSchema(depth: number): z.ZodType<RowPart> {
  if (depth === DEEPEST_CHOICE) return plainPartSchema;
  const options = z.array(z.array(partSchema(depth + 1))).min(1);
  return z.discriminatedUnion('kind', [
    ...plainPartSchema.options,
    z.strictObject({ kind: z.literal('choice'), options }),
  ]);
}

const rowSchema = z.strictObject({
  min: rangeEndSchema,
  max: rangeEndSchema,
  parts: z.array(partSchema(0)),
  /** What the result means to the rules, such as `hard-cover-foes`, however it is worded. */
  tag: idSchema.optional(),
  /** The referee has said that it need lead nowhere. */
  isEvent: z.literal(true).optional(),
});
export type TableRow = z.infer<typeof rowSchema>;

/** What a table's rows are: things to meet, or words in which no creature is looked for. */
const holdsSchema = z.enum(['meetings', 'words']);
export type Holds = z.infer<typeof holdsSchema>;

/** The dice and ranges are the truth; odds are always derived from them. */
export const tableSchema = tableDraftSchema.extend({
  id: idSchema,
  /** Where its source said so, and its name does not. */
  holds: holdsSchema.optional(),
  /** A digest of what it was imported from, by which the same import is known again. */
  importedFrom: z.string().max(40).optional(),
  rows: z.array(rowSchema).max(MOST_ROWS_IN_A_TABLE),
});
export type Table = z.infer<typeof tableSchema>;

export interface Library {
  tables: Record<string, Table>;
  creatures: Record<string, Creature>;
}

/** Every part, those inside choices included. */
export function plainParts(parts: readonly RowPart[]): PlainPart[] {
  return parts.flatMap((part) => (part.kind === 'choice' ? part.options.flatMap(plainParts) : part));
}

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
