/** Fits what was read into a campaign: ids, names that are taken, and links. */

import { z } from 'zod';
import { nameSchema } from '../../base/fields';
import { counted, listed } from '../../base/text/wording';
import { type Creature, creatureSchema } from '../../model/bestiary/creature';
import type { Campaign } from '../../model/campaign/campaign';
import { builtInGains } from '../../model/campaign/format-1/built-in-powers';
import { type HexMap, hexMapSchema } from '../../model/map/hex-map';
import {
  creatureRenamed,
  type NamedKind,
  namedBy,
  type Renaming,
  spellRenamed,
} from '../../model/powers/named-by-powers';
import { type SpellEntry, spellEntrySchema } from '../../model/powers/power';
import { type Library, linksOf, type Table, type TableDraft, tableDraftSchema } from '../../model/tables/table';
import { freeName, namesOf } from '../../rules/tables/names';
import { draftToTable } from '../../rules/tables/row-text';
import { tableToDraft } from '../../rules/tables/write-row';
import { hasBegunPlay } from '../travel/place-party';
import type { ImportNote } from './import-note';
import { type KeyPlan, keyAdditionsSchema, planKeys } from './plan-keys';

export const SAME_NAME_CHOICES = { 'keep-both': 'Keep both', replace: 'Replace mine', skip: 'Keep mine' } as const;

export const additionsSchema = keyAdditionsSchema.extend({
  /** The group of the tables that name none. */
  name: nameSchema,
  tables: z.array(tableDraftSchema),
  creatures: z.array(creatureSchema.partial({ id: true })),
  /** Their ids, and those of the creatures, are only what the powers among these additions call them. */
  spells: z.array(spellEntrySchema).optional(),
  maps: z.array(hexMapSchema.omit({ id: true })),
  sameNames: z.enum(['keep-both', 'replace', 'skip']),
  /** A row that is only a creature's name is a meeting with it. */
  linksBareNames: z.boolean(),
  /** On to the first map. Unless it is given, only a party that has not begun play is moved. */
  movesParty: z.boolean().optional(),
});
export type Additions = z.infer<typeof additionsSchema>;

export interface ImportPlan extends KeyPlan {
  tables: Table[];
  creatures: Creature[];
  spells: SpellEntry[];
  maps: HexMap[];
  /** Every table of the additions, in their order and with its links, whether or not it is added. */
  tablesRead: Table[];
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

/** Whatever the order of their keys. */
function isSameData(a: unknown, b: unknown): boolean {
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
  noun: 'table' | 'creature' | 'spell';
  kept: Kept[];
  /** Names with the same key clash. */
  keyOf(name: string, of: Draft | Kept): string;
  isSame(kept: Kept, draft: Draft): boolean;
}

function place<Draft extends { name: string }, Kept extends { id: string; name: string }>(
  plan: ImportPlan,
  drafts: Draft[],
  sameNames: Additions['sameNames'],
  { noun, kept, keyOf, isSame }: Kind<Draft, Kept>,
): Placed<Draft>[] {
  const unclaimed = new Map(kept.map((record) => [keyOf(record.name, record), record]));
  const taken = new Set(unclaimed.keys());
  const fates = { same: [] as string[], skip: [] as string[], replace: [] as string[], 'keep-both': [] as string[] };
  const placed = drafts.map((draft): Placed<Draft> => {
    const rival = unclaimed.get(keyOf(draft.name, draft));
    unclaimed.delete(keyOf(draft.name, draft));
    const fate = rival && (isSame(rival, draft) ? 'same' : sameNames);
    if (fate && fate !== 'same') plan.clashes++;
    if (rival && fate && fate !== 'keep-both') {
      fates[fate].push(draft.name);
      return { draft, id: rival.id, name: rival.name, isAdded: fate === 'replace' };
    }
    const name = freeName(draft.name, (each) => taken.has(keyOf(each, draft)));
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
  const namesakes = new Map(ownCreatures.map(({ id, name }) => [name.toLowerCase(), id]));
  for (const { id, name } of additions.creatures) ids.creatures.set(id, namesakes.get(name.toLowerCase()));

  const spells = place(plan, spellDrafts, sameNames, {
    noun: 'spell',
    kept: Object.values(campaign.spells),
    keyOf: (name, { list }) => `${list} ${name.toLowerCase()}`,
    isSame: (kept, draft) => isSameData(kept, { ...spellRenamed(draft, renaming), id: kept.id }),
  });
  for (const { draft, id } of spells) ids.spells.set(draft.id, id);
  // Those of a pack of format 1 have no ids, and a built-in among them has its powers only in words.
  const drafts = additions.creatures.map((draft) =>
    draft.id || draft.powers || draft.sourceText ? draft : { ...draft, ...builtInGains(draft, ownCreatures) },
  );
  const creatures = place(plan, drafts, sameNames, {
    noun: 'creature',
    kept: ownCreatures,
    keyOf: (name) => name.toLowerCase(),
    isSame: (kept, draft) => isSameData(kept, { ...creatureRenamed(draft, renaming), id: kept.id }),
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
  const bereft = [...newSpells, ...newCreatures].flatMap(({ draft, name }) =>
    namedBy(draft).every(({ kind, id }) => renaming(kind, id)) ? [] : name,
  );
  if (bereft.length > 0) {
    const text = `A spell or creature that is not here is named by ${someOf(bereft)}. That power is yours to play.`;
    plan.notes.push({ kind: 'flagged', line: null, text });
  }
  return creatures;
}

function noteLinks({ tables, notes }: ImportPlan): void {
  const links = tables.flatMap(linksOf);
  const unlinked = [...new Set(links.flatMap((part) => (part.kind === 'unlinked' ? part.name : [])))];
  if (unlinked.length === 0) return;
  const text = `Nothing is called ${someOf(unlinked)}. Those rows show the name, and link to it once it exists.`;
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

export function planImport(campaign: Campaign, additions: Additions): ImportPlan {
  const { sameNames, linksBareNames } = additions;
  const notes: ImportNote[] = [];
  const plan: ImportPlan = {
    ...planKeys(campaign, additions, notes),
    tables: [],
    creatures: [],
    spells: [],
    maps: [],
    tablesRead: [],
    library: campaign,
    nextId: campaign.nextId,
    clashes: 0,
    notes,
  };
  const [ownTables, ownCreatures] = [Object.values(campaign.tables), Object.values(campaign.creatures)];
  const creatures = placeCreaturesAndSpells(plan, campaign, additions);
  const tables = place(plan, additions.tables, sameNames, {
    noun: 'table',
    kept: ownTables,
    // Hex Describe has tables whose names differ only in case.
    keyOf: (name) => name,
    isSame: (kept, { group: _group, ...draft }: TableDraft) => isSameData(tableToDraft(campaign, kept), draft),
  });

  // Rows name things as the source does, and mean the source's own before the campaign's.
  const asNamed = <Draft>({ draft, id }: Placed<Draft>): Draft & { id: string } => ({ ...draft, id });
  const names = namesOf([...tables.map(asNamed), ...ownTables], [...creatures.map(asNamed), ...ownCreatures]);
  for (const { draft, id, name, isAdded } of tables) {
    const group = campaign.tables[id]?.group ?? draft.group ?? (tables.length > 1 ? additions.name : undefined);
    const table = { ...draft, id, name, ...(group ? { group } : {}) };
    const linked = draftToTable(table, names, linksBareNames ? 'all' : 'counted');
    plan.tablesRead.push(linked);
    if (isAdded) plan.tables.push(linked);
  }
  const byId = <Item extends { id: string }>(items: Item[]) => Object.fromEntries(items.map((item) => [item.id, item]));
  plan.library = {
    tables: { ...campaign.tables, ...byId(plan.tables) },
    creatures: { ...campaign.creatures, ...byId(plan.creatures) },
  };
  plan.maps = additions.maps.map((map) => ({ ...map, id: `map-${plan.nextId++}` }));
  if (additions.movesParty ?? !hasBegunPlay(campaign)) plan.partysMap = plan.maps[0];
  noteLinks(plan);
  if (linksBareNames) notePointers(plan);
  return plan;
}
