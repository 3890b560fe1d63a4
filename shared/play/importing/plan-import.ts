/** Fits what was read into a campaign: ids, names that are taken, and links. */

import { z } from 'zod';
import { nameSchema } from '../../base/fields';
import { digestOf } from '../../base/text/digest';
import { counted, listed } from '../../base/text/wording';
import { asListed, type Creature, creatureSchema } from '../../model/bestiary/creature';
import type { Campaign } from '../../model/campaign/campaign';
import { builtInGains } from '../../model/campaign/format-1/built-in-powers';
import { type HexMap, hexMapSchema } from '../../model/map/hex-map';
import { type Character, characterSchema } from '../../model/party/character';
import {
  creatureRenamed,
  type NamedKind,
  namedBy,
  type Renaming,
  spellRenamed,
} from '../../model/powers/named-by-powers';
import { type SpellEntry, spellEntrySchema } from '../../model/powers/power';
import { type Library, type Table, type TableDraft, tableDraftSchema } from '../../model/tables/table';
import { withoutKeyedLinks } from '../../rules/notes/portable';
import { everyone } from '../../rules/party/roster';
import { deadEndsOf } from '../../rules/tables/dead-ends';
import { linkTables } from '../../rules/tables/link-tables';
import { freeName, type Names, namesIn, namesOf } from '../../rules/tables/names';
import { draftToTable } from '../../rules/tables/row-text';
import { holdsByTitle } from '../../rules/tables/table-kinds';
import { tableToDraft } from '../../rules/tables/write-row';
import { type Displaced, displacedBy, isBuiltInCreature } from '../bestiary/make-way';
import { hasBegunPlay } from '../travel/place-party';
import type { ImportNote } from './import-note';
import { type KeyPlan, keyAdditionsSchema, planKeys } from './plan-keys';
import { planSites, type SitePlan, siteAdditionsSchema } from './plan-sites';
import { type PlannedType, planTreasure } from './plan-treasure';
import { filledFrom, isReminderOf } from './short-blocks';

export const SAME_NAME_CHOICES = { 'keep-both': 'Keep both', replace: 'Replace mine', skip: 'Keep mine' } as const;

export const additionsSchema = keyAdditionsSchema.extend({
  ...siteAdditionsSchema.shape,
  /** The group of the tables that name none. */
  name: nameSchema,
  tables: z.array(tableDraftSchema),
  creatures: z.array(creatureSchema.partial({ id: true })),
  /** What stood over each table's results, such as "Encounter" or "Treasure", by the table's name. */
  resultHeadings: z.record(z.string(), z.string()).optional(),
  /** Their ids, and those of the creatures, are only what the powers among these additions call them. */
  spells: z.array(spellEntrySchema).optional(),
  /** They are given ids and places in the party. */
  characters: z.array(characterSchema).optional(),
  maps: z.array(hexMapSchema.omit({ id: true })),
  sameNames: z.enum(['keep-both', 'replace', 'skip']),
  /** A row that is only a creature's name is a meeting with it. */
  linksBareNames: z.boolean(),
  /** On to the first map. Unless it is given, only a party that has not begun play is moved. */
  movesParty: z.boolean().optional(),
});
export type Additions = z.infer<typeof additionsSchema>;

export interface ImportPlan extends KeyPlan, SitePlan {
  tables: Table[];
  creatures: Creature[];
  /** The built-ins whose names the new creatures take. */
  displaced: Displaced[];
  /** The campaign's own creatures that were waiting for one of the new treasure types. */
  retyped: Creature[];
  spells: SpellEntry[];
  /** One that replaces a member has that member's id. */
  characters: Character[];
  maps: HexMap[];
  /** Every table of the additions, in their order and with its links, whether or not it is added. */
  tablesRead: Table[];
  /** What a key's stat lines come to, by their printed names: the campaign may fill in or rename them. */
  keyCreatures: Map<string, Creature | undefined>;
  /** The campaign's tables and creatures, as they will be. */
  library: Library;
  /** The one that the party moves to, if it does. */
  partysMap?: HexMap | undefined;
  nextId: number;
  /** How many differ from something of the same name in the campaign. */
  clashes: number;
  notes: ImportNote[];
}

const MOST_NAMES_LISTED = 8;
const SEE_NAME = /(?:^|\(|[.,;:] )[Ss]ee (\p{Lu}[\p{L}'’ -]{1,60})(?:$|[.,;)])/u;

function someOf(names: readonly string[]): string {
  const shown = names.slice(0, MOST_NAMES_LISTED).map((name) => `“${name}”`);
  return listed(names.length > shown.length ? [...shown, `${names.length - shown.length} more`] : shown);
}

/** Whatever the order of their keys. A note is the same as its export, which has lost its keyed links. */
function isSameData(a: unknown, b: unknown): boolean {
  if (typeof a === 'string' && typeof b === 'string') return a === b || withoutKeyedLinks(a) === b;
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return a === b;
  const keys = new Set([...Object.keys(a), ...Object.keys(b)]);
  return [...keys].every((key) => isSameData(Reflect.get(a, key), Reflect.get(b, key)));
}

interface Placed<Draft> {
  draft: Draft;
  id: string;
  name: string;
  /** False when the campaign's own is kept in its place. */
  isAdded: boolean;
}

interface Kind<Draft, Kept> {
  noun: 'table' | 'creature' | 'spell' | 'character';
  kept: Kept[];
  /** Names with the same key clash. */
  keyOf(name: string, of: Draft | Kept): string;
  isSame(kept: Kept, draft: Draft): boolean;
  /** What an earlier import made of this draft, if that has another name or has been linked since. */
  madeOf?(draft: Draft): Kept | undefined;
  /** When both are kept, it is this one that is renamed. */
  givesWay?(kept: Kept): boolean;
  /** What it is called where its name is taken, if not "Goblin 2". */
  nameApart?(name: string, isTaken: (name: string) => boolean): string;
}

function place<Draft extends { name: string }, Kept extends { id: string; name: string }>(
  plan: ImportPlan,
  drafts: Draft[],
  sameNames: Additions['sameNames'],
  { noun, kept, keyOf, isSame, madeOf, givesWay, nameApart = freeName }: Kind<Draft, Kept>,
): Placed<Draft>[] {
  const unclaimed = new Map(kept.map((record) => [keyOf(record.name, record), record]));
  const taken = new Set(unclaimed.keys());
  const fates = { same: [] as string[], skip: [] as string[], replace: [] as string[], 'keep-both': [] as string[] };
  const placed = drafts.map((draft): Placed<Draft> => {
    const key = keyOf(draft.name, draft);
    const rival = unclaimed.get(key);
    unclaimed.delete(key);
    const fate = rival && (isSame(rival, draft) ? 'same' : sameNames);
    if (fate && fate !== 'same') plan.clashes++;
    const made = fate === 'keep-both' || !fate ? madeOf?.(draft) : undefined;
    if (made) {
      fates.same.push(draft.name);
      return { draft, id: made.id, name: made.name, isAdded: false };
    }
    if (rival && fate && fate !== 'keep-both') {
      fates[fate].push(draft.name);
      return { draft, id: rival.id, name: rival.name, isAdded: fate === 'replace' };
    }
    if (rival && givesWay?.(rival)) taken.delete(key);
    const name = nameApart(draft.name, (each) => taken.has(keyOf(each, draft)));
    taken.add(keyOf(name, draft));
    if (name !== draft.name) fates['keep-both'].push(name);
    return { draft, id: `${noun}-${plan.nextId++}`, name, isAdded: true };
  });
  const tell = (kind: ImportNote['kind'], names: string[], what: string): void => {
    if (names.length > 0)
      plan.notes.push({ kind, line: null, text: `${counted(names.length, noun)} ${what}: ${someOf(names)}.` });
  };
  tell('skipped', fates.same, 'that the campaign has already');
  tell('skipped', fates.skip, 'whose name is taken');
  tell('assumed', fates.replace, 'in place of the campaign’s own');
  tell('repaired', fates['keep-both'], 'renamed, as the name was taken');
  return placed;
}

/** An id that a campaign gave out means something else in any other. A built-in's is the same in all. */
const GIVEN_ID = /^(?:creature|spell)-\d+$/;

/** The players see this name and clerics turn by it, so it does not tell of the site. */
function variantName(name: string, isTaken: (name: string) => boolean): string {
  let free = name;
  for (let number = 1; isTaken(free); number++)
    free = `${name.slice(0, 180)} (variant${number > 1 ? ` ${number}` : ''})`;
  return free;
}

/** They go in together, since each can name the other. */
function placeCreaturesAndSpells(plan: ImportPlan, campaign: Campaign, additions: Additions) {
  const { sameNames, spells: spellDrafts = [] } = additions;
  const ownCreatures = Object.values(campaign.creatures);
  const ids: Record<NamedKind, Map<string | undefined, string | undefined>> = {
    spells: new Map(),
    creatures: new Map(),
  };
  const renaming: Renaming = (kind, id) => {
    if (ids[kind].has(id)) return ids[kind].get(id);
    return !GIVEN_ID.test(id) && Object.hasOwn(campaign[kind], id) ? id : undefined;
  };
  // Until they are placed, creatures are taken for their namesakes, so that what summons one can be compared.
  const namesakes = new Map(ownCreatures.map((own) => [asListed(own).name.toLowerCase(), own.id]));
  for (const { id, name } of additions.creatures.map(asListed))
    ids.creatures.set(id, namesakes.get(name.toLowerCase()));

  const spells = place(plan, spellDrafts, sameNames, {
    noun: 'spell',
    kept: Object.values(campaign.spells),
    keyOf: (name, { list }) => `${list} ${name.toLowerCase()}`,
    isSame: (kept, draft) => isSameData(kept, { ...spellRenamed(draft, renaming), id: kept.id }),
  });
  for (const { draft, id } of spells) ids.spells.set(draft.id, id);
  // Those of a pack of format 1 have no ids, and a built-in among them has its powers only in words.
  const isKey = Boolean(additions.sites?.length);
  const treasureOf = ({ name }: Pick<Creature, 'name'>): Partial<Creature> => {
    const treasure = ownCreatures.find((own) => isBuiltInCreature(own) && own.name === name)?.treasure;
    return treasure ? { treasure } : {};
  };
  const drafts = additions.creatures.map((draft) =>
    isKey
      ? filledFrom(
          campaign.creatures[namesakes.get(draft.name.toLowerCase().replace(/ \(room .*/, '')) ?? ''],
          draft,
          plan.notes,
        )
      : draft.id || draft.powers || draft.sourceText
        ? draft
        : { ...treasureOf(draft), ...draft, ...builtInGains(draft, ownCreatures) },
  );

  const renamedCreatures = new Map<string, Creature[]>();
  for (const creature of ownCreatures) {
    const stem = /^(.+) (?:\d+|\((?:built-in|variant(?: \d+)?)\))$/.exec(asListed(creature).name.toLowerCase())?.[1];
    if (stem) renamedCreatures.set(stem, [...(renamedCreatures.get(stem) ?? []), creature]);
  }
  const creatures = place(plan, drafts, sameNames, {
    noun: 'creature',
    kept: ownCreatures,
    keyOf: (name, of) => asListed({ ...of, name }).name.toLowerCase(),
    isSame: (kept, draft) =>
      isSameData(kept, { ...creatureRenamed(draft, renaming), id: kept.id }) || (isKey && isReminderOf(kept, draft)),
    madeOf: (draft) =>
      renamedCreatures.get(draft.name.toLowerCase())?.find((kept) =>
        isSameData(kept, {
          ...creatureRenamed(draft, renaming),
          id: kept.id,
          name: kept.name,
          plural: kept.plural,
          isDisplaced: kept.isDisplaced,
        }),
      ),
    // A key's figures are for its own rooms, and the rest of the campaign keeps the creature that it has.
    ...(isKey ? { nameApart: variantName } : { givesWay: isBuiltInCreature }),
  });
  for (const { draft, id } of creatures) ids.creatures.set(draft.id, id);

  const [newSpells, newCreatures] = [
    spells.filter(({ isAdded }) => isAdded),
    creatures.filter(({ isAdded }) => isAdded),
  ];
  plan.spells = newSpells.map(({ draft, id, name }) => ({ ...spellRenamed(draft, renaming), id, name }));
  plan.creatures = newCreatures.map(({ draft, id, name }) => {
    const plural = `${draft.plural}${name.slice(draft.name.length)}`.slice(0, 200);
    return { ...creatureRenamed(draft, renaming), id, name, plural };
  });
  const all = { ...campaign.creatures, ...byId(plan.creatures) };
  if (isKey) plan.keyCreatures = new Map(creatures.map(({ draft, id }) => [draft.name, all[id]]));
  const newcomers = plan.creatures.filter(({ id }) => !campaign.creatures[id]);
  // What comes in the same file as a built-in, as in a pack, is meant to stand beside it.
  const placedIds = new Set(creatures.map(({ id }) => id));
  const rivals = ownCreatures.filter(({ id }) => !placedIds.has(id));
  plan.displaced = sameNames === 'skip' || isKey ? [] : displacedBy(newcomers.map(asListed), rivals);
  if (plan.displaced.length > 0) {
    const names = someOf(plan.displaced.map(({ builtIn }) => builtIn.name));
    const text = `${counted(plan.displaced.length, 'built-in creature')} set aside, so that your tables lead to yours: ${names}.`;
    plan.notes.push({ kind: 'assumed', line: null, text });
  }
  const bereft = [...newSpells, ...newCreatures].flatMap(({ draft, name }) =>
    namedBy(draft).every(({ kind, id }) => renaming(kind, id)) ? [] : name,
  );
  if (bereft.length > 0) {
    const text = `A spell or creature that is not here is named by ${someOf(bereft)}. That power is yours to play.`;
    plan.notes.push({ kind: 'flagged', line: null, text });
  }
  return creatures;
}

/** Without what a character is given on joining, or what play changes about their place. */
function sheetOf({ weapons, spells, items, ...character }: Character) {
  const { id, name, order, rank, watches, conveyanceId, pack, isPresent, ...facts } = character;
  return {
    ...facts,
    weapons: weapons.map((weapon) => ({ ...weapon, id: '' })),
    spells: spells.map((spell) => ({ ...spell, id: '' })),
    items: items.map((item) => [item.name, item.count]),
  };
}

function placeCharacters(plan: ImportPlan, campaign: Campaign, { characters = [], sameNames }: Additions): void {
  if (characters.length === 0) return;
  const members = everyone(campaign);
  const isSame = (kept: Character, draft: Character): boolean => isSameData(sheetOf(kept), sheetOf(draft));
  // Each is found once, so that two mules which are alike are still two.
  const renamed = new Set(members.filter(({ name }) => / \d+$/.test(name)));
  plan.characters = place(plan, characters, sameNames, {
    noun: 'character',
    kept: members,
    keyOf: (name) => name.toLowerCase(),
    isSame,
    madeOf(draft) {
      const made = [...renamed].find((kept) => kept.name.replace(/ \d+$/, '') === draft.name && isSame(kept, draft));
      if (made) renamed.delete(made);
      return made;
    },
  }).flatMap(({ draft, id, name, isAdded }) => (isAdded ? { ...draft, id, name, pack: null, conveyanceId: null } : []));
}

/** One doubt, however many rows. */
function noteDeadEnds({ tables, library, notes }: ImportPlan): void {
  const deadEnds = deadEndsOf(library.tables, tables);
  if (deadEnds.length === 0) return;
  const rows = new Set(deadEnds.flatMap((each) => each.rows.map(({ tableId, row }) => `${tableId} ${row}`))).size;
  const text =
    `${counted(rows, 'row leads', 'rows lead')} to no creature or table: ${someOf(deadEnds.map(({ words }) => words))}. ` +
    'Import what is missing, or link it on the Tables screen.';
  notes.push({ kind: 'flagged', line: null, text });
}

/** "See Marsh Omens" may as well be a spell or a chapter, so with no such table it stays words, and is pointed out. */
function notePointers({ tables, notes }: ImportPlan): void {
  const parts = tables.flatMap(({ rows }) => rows.flatMap((row) => row.parts));
  const names = parts.flatMap((part) => (part.kind === 'text' && SEE_NAME.exec(part.text)?.[1]) || []);
  if (names.length === 0) return;
  const text = `Rows say to see ${someOf([...new Set(names)])}. They link to no table, and stay as words.`;
  notes.push({ kind: 'flagged', line: null, text });
}

const byId = <Item extends { id: string }>(items: Item[]) => Object.fromEntries(items.map((item) => [item.id, item]));

function digestOfDraft({ name, dice, treasure, notes, rows }: TableDraft): string {
  return digestOf(
    JSON.stringify([name, treasure ?? dice, notes, rows.map(({ min, max, text, tag }) => [min, max, text, tag])]),
  );
}

function nameTables(plan: ImportPlan, campaign: Campaign, additions: Additions): Placed<TableDraft>[] {
  const ownTables = Object.values(campaign.tables);
  const imported = new Map(ownTables.map((table) => [table.importedFrom, table]));
  return place(plan, additions.tables, additions.sameNames, {
    noun: 'table',
    kept: ownTables,
    // Hex Describe has tables whose names differ only in case.
    keyOf: (name) => name,
    isSame: (kept, { group: _group, ...draft }: TableDraft) =>
      isSameData(tableToDraft(campaign, kept), draft) ||
      isSameData(
        tableToDraft(campaign, kept),
        tableToDraft(campaign, draftToTable({ ...draft, id: kept.id }, namesIn(campaign))),
      ),
    madeOf: (draft) => imported.get(digestOfDraft(draft)),
  });
}

/** What the treasure types will be called. It is a trial, since the creatures that name them are placed first. */
function plannedTypes(plan: ImportPlan, campaign: Campaign, additions: Additions): PlannedType[] {
  if (!additions.tables.some(({ treasure }) => treasure)) return [];
  return nameTables({ ...plan, notes: [] }, campaign, additions).filter(({ draft }) => draft.treasure);
}

function placeTables(
  plan: ImportPlan,
  campaign: Campaign,
  additions: Additions,
  placed: Placed<Omit<Creature, 'id'>>[],
): Names {
  const { linksBareNames, resultHeadings = {} } = additions;
  const ownTables = Object.values(campaign.tables);
  const tables = nameTables(plan, campaign, additions);
  const creatures = {
    ...campaign.creatures,
    ...byId([...plan.displaced.map(({ builtIn }) => builtIn), ...plan.creatures]),
  };

  // Rows name things as the source does, and mean the source's own before the campaign's.
  const asNamed = <Draft>({ draft, id }: Placed<Draft>): Draft & { id: string } => ({ ...draft, id });
  const names = namesOf([...tables.map(asNamed), ...ownTables], [...placed.map(asNamed), ...Object.values(creatures)]);
  const read = tables.map(({ draft, id, name }) => {
    const group = campaign.tables[id]?.group ?? draft.group ?? (tables.length > 1 ? additions.name : undefined);
    const titled = holdsByTitle(draft.name);
    const heading = Object.hasOwn(resultHeadings, draft.name) ? resultHeadings[draft.name] : '';
    const said = titled ?? holdsByTitle(heading ?? '');
    const holds = linksBareNames ? said : 'words';
    const guessing = said === 'words' ? (linksBareNames ? 'no-creatures' : 'none') : linksBareNames ? 'all' : 'counted';
    const table = draftToTable({ ...draft, id, name, ...(group && { group }) }, names, guessing);
    return { ...table, ...(holds !== titled && { holds }), importedFrom: digestOfDraft(draft) };
  });
  const titles = tables.map(({ draft, id }, index) => ({ id, name: draft.name, group: read[index]?.group }));
  const titlesTaken = new Set(titles.map(({ name }) => name));
  plan.tablesRead = linkTables(read, {
    library: { tables: { ...campaign.tables, ...byId(read) }, creatures },
    source: { names, titles: [...titles, ...ownTables.filter(({ name }) => !titlesTaken.has(name))] },
    earlier: names,
    isNewWord: names.knowsWord,
  });
  plan.tables = plan.tablesRead.filter((_, index) => tables[index]?.isAdded);
  plan.library = { tables: { ...campaign.tables, ...byId(plan.tables) }, creatures };
  return names;
}

/** A preview gives `roomsShown`, and the words of a level's later rooms are then left unread. */
export function planImport(campaign: Campaign, additions: Additions, roomsShown = Infinity): ImportPlan {
  const notes: ImportNote[] = [];
  const plan: ImportPlan = {
    ...planKeys(campaign, additions, notes),
    tables: [],
    creatures: [],
    displaced: [],
    retyped: [],
    spells: [],
    characters: [],
    maps: [],
    sites: [],
    tablesRead: [],
    keyCreatures: new Map(),
    library: campaign,
    nextId: campaign.nextId,
    clashes: 0,
    notes,
  };
  const { creatures, retyped } = planTreasure(
    campaign,
    plannedTypes(plan, campaign, additions),
    additions.creatures,
    notes,
  );
  plan.retyped = retyped;
  const placed = placeCreaturesAndSpells(plan, campaign, { ...additions, creatures });
  const names = placeTables(plan, campaign, additions, placed);
  planSites(plan, campaign, additions, names, roomsShown);
  placeCharacters(plan, campaign, additions);
  plan.maps = additions.maps.map((map) => ({ ...map, id: `map-${plan.nextId++}` }));
  if (additions.movesParty ?? !hasBegunPlay(campaign)) plan.partysMap = plan.maps[0];
  noteDeadEnds(plan);
  if (additions.linksBareNames) notePointers(plan);
  return plan;
}
