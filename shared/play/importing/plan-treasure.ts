/** Creatures name their treasure types in words, which have to find the right one of two that came with one name. */
import { oldestFirst } from '../../base/oldest-first';
import { counted } from '../../base/text/wording';
import { type Creature, MOST_TREASURE_LETTERS } from '../../model/bestiary/creature';
import type { Library, Table, TableDraft } from '../../model/tables/table';
import { isBuiltIn } from '../../rules/tables/table-kinds';
import { holdingsIn, typeKey, withTypesFollowed } from '../../rules/tables/treasure/holdings';
import type { ImportNote } from './import-note';

export interface PlannedType {
  draft: TableDraft;
  id: string;
  name: string;
  isAdded: boolean;
}

type CreatureDraft = Pick<Creature, 'name' | 'treasure' | 'sourceText'> & { id?: string | undefined };

interface Fitting {
  before: Library;
  after: Library;
  /** The import's types, under the names that they come with. */
  incoming: Table[];
  notes: ImportNote[];
}

function libraryOf(types: readonly Table[]): Library {
  return { creatures: {}, tables: Object.fromEntries(types.map((type) => [type.id, type])) };
}

function bareType({ draft: { dice, treasure = 'lair' }, id }: PlannedType, name: string): Table {
  return { id, name, dice, treasure, rows: [] };
}

/** The campaign's imported types under the names that they came with, the latest first. */
function typesAsImported({ tables }: Library): Table[] {
  const all = oldestFirst(tables);
  const names = new Set(all.map(({ name }) => name));
  return all.toReversed().flatMap((type) => {
    if (!type.treasure || !type.importedFrom) return [];
    const stem = type.name.replace(/ \d+$/, '');
    return names.has(stem) ? { ...type, name: stem } : type;
  });
}

/** The first of each name, however it is written. */
function withoutNamesakes(types: readonly Table[]): Table[] {
  return [...new Map(types.toReversed().map((type) => [typeKey(type.name), type])).values()];
}

/** `meant` are types under the names that the creature knows them by. */
function given<Owner extends CreatureDraft>(owner: Owner, meant: readonly Table[], { after, notes }: Fitting): Owner {
  const treasure = owner.treasure && withTypesFollowed(owner.treasure, libraryOf(meant), after);
  if (!treasure || treasure === owner.treasure) return owner;
  if (treasure.length <= MOST_TREASURE_LETTERS) return { ...owner, treasure };
  notes.push({ kind: 'flagged', line: null, text: `Check which treasure types “${owner.name}” has.` });
  return owner;
}

/** A new creature means the type that comes with it, and otherwise the latest of that name to be imported. */
function fitNewCreatures<Draft extends CreatureDraft>(drafts: readonly Draft[], fitting: Fitting): Draft[] {
  const { before, incoming, notes } = fitting;
  const earlier = typesAsImported(before);
  const incomingKeys = new Set(incoming.map(({ name }) => typeKey(name)));
  const latest = withoutNamesakes(earlier).filter(({ name }) => !incomingKeys.has(typeKey(name)));
  const lettersOf = ({ treasure = '' }: CreatureDraft): string =>
    holdingsIn(before, treasure)
      .map(({ type, written }) => typeKey((earlier.find(({ id }) => id === type?.id) ?? type)?.name ?? written))
      .join();
  const turned: Draft[] = [];
  const fitted = drafts.map((draft) => {
    // A pack, whose creatures have ids, brings every type that they name.
    const meant = given(draft, draft.id ? incoming : [...incoming, ...latest], fitting);
    if (meant === draft) return draft;
    // A page of creatures that comes a second time means what it meant at first.
    const isTwin = (own: Creature): boolean =>
      own.sourceText === draft.sourceText && own.name.startsWith(draft.name) && lettersOf(own) === lettersOf(draft);
    const twin = incoming.length === 0 && Object.values(before.creatures).find(isTwin);
    if (twin) return { ...draft, treasure: twin.treasure };
    turned.push(meant);
    return meant;
  });
  if (turned[0]) {
    const text = `Treasure types share a name, and the latest was given to ${counted(turned.length, 'creature')}. “${turned[0].name}” has ${turned[0].treasure}.`;
    notes.push({ kind: incoming.length > 0 ? 'assumed' : 'flagged', line: null, text });
  }
  return fitted;
}

/** An imported creature has only been making do with a built-in type. Between two of the referee's, only they can say. */
function fitOwnCreatures(fitting: Fitting): Creature[] {
  const { before, after, incoming, notes } = fitting;
  const fresh = new Map(incoming.flatMap((type) => (before.tables[type.id] ? [] : [[typeKey(type.name), type]])));
  if (fresh.size === 0) return [];
  const outdated = (library: Library, { treasure = '' }: Creature): Table[] =>
    holdingsIn(library, treasure).flatMap(({ type }) =>
      type && before.tables[type.id] && fresh.has(typeKey(type.name)) ? type : [],
    );
  const moved: Creature[] = [];
  const left: Creature[] = [];
  for (const creature of Object.values(before.creatures)) {
    if (creature.sourceText === undefined) continue;
    const builtIns = outdated(before, creature).filter(isBuiltIn);
    const fitted = given(
      creature,
      builtIns.flatMap(({ name }) => fresh.get(typeKey(name)) ?? []),
      fitting,
    );
    if (fitted !== creature) moved.push(fitted);
    if (outdated(after, fitted).length > 0) left.push(fitted);
  }
  if (moved[0]) {
    const text = `${counted(moved.length, 'imported creature')} moved from built-in treasure types to yours. “${moved[0].name}” has ${moved[0].treasure}.`;
    notes.push({ kind: 'assumed', line: null, text });
  }
  if (left[0]) {
    const text =
      `The older treasure types of these names stay with ${counted(left.length, 'creature')}, such as “${left[0].name}”. ` +
      'If the new ones are meant, replace yours, or change the creatures’ treasure in the bestiary.';
    notes.push({ kind: 'flagged', line: null, text });
  }
  return moved;
}

export function planTreasure<Draft extends CreatureDraft>(
  before: Library,
  planned: readonly PlannedType[],
  drafts: readonly Draft[],
  notes: ImportNote[],
): { creatures: Draft[]; retyped: Creature[] } {
  const incoming = planned.map((type) => bareType(type, type.draft.name));
  const added = planned.flatMap((type) => (type.isAdded ? bareType(type, type.name) : []));
  const fitting = { before, after: libraryOf([...Object.values(before.tables), ...added]), incoming, notes };
  // Types that come with creatures are those creatures' own.
  if (drafts.length > 0) return { creatures: fitNewCreatures(drafts, fitting), retyped: [] };
  return { creatures: [], retyped: fitOwnCreatures(fitting) };
}
