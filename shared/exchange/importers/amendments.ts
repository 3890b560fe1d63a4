/** What the referee changes in a preview. It is kept apart from the reading, so that it outlasts an answer to a question. */
import { orRefusal } from '../../base/refusal';
import type { SpellEntry } from '../../model/powers/power';
import type { RowDraft } from '../../model/tables/table';
import { choiceToRules } from '../../rule-sets/registry';
import type { Rules } from '../../rules/combat/rule-set';
import { correctedCharacter } from './characters/draft-character';
import { draftedPowers } from './creatures/drafted-powers';
import type { Figure } from './creatures/figure-doubt';
import { withFigure } from './creatures/figure-text';
import type { Preview } from './read-import';
import type { CreatureDraft } from './reading';

export interface Amendment {
  isLeftOut?: boolean;
  /** As they were typed. */
  figures?: Partial<Record<Figure, string>>;
  /** Powers in the referee's own words, by the name of the doubt that each answers. */
  words?: Record<string, string>;
  /** The words of the powers that are unticked. */
  powersLeftOut?: string[];
  /** The ids of the doubts that do not matter. */
  settled?: string[];
  /** What was typed over a character's doubts, by their keys. */
  phrases?: Record<string, string>;
  rows?: Record<number, RowDraft>;
}

/** By `itemKey`. */
export type Amendments = Readonly<Record<string, Amendment>>;

const ITEM_KINDS = ['tables', 'creatures', 'spells', 'maps', 'keys', 'characters', 'sites'] as const;
export type ItemKind = (typeof ITEM_KINDS)[number];

const keysByReading = new WeakMap<Preview, Record<ItemKind, string[]>>();

function keysOf(kind: ItemKind, names: string[]): string[] {
  const counts = new Map<string, number>();
  return names.map((name) => {
    counts.set(name, (counts.get(name) ?? 0) + 1);
    return `${kind} ${counts.get(name)} ${name}`;
  });
}

/** By name, so that an amendment outlasts an edit of the source above it, and lapses when its own item is gone. */
export function itemKey(reading: Preview, kind: ItemKind, index: number): string {
  const { tables, creatures, spells = [], maps, keys = [], characters = [], sites = [] } = reading;
  const all = keysByReading.get(reading) ?? {
    tables: keysOf(
      'tables',
      tables.map(({ name }) => name),
    ),
    creatures: keysOf(
      'creatures',
      creatures.map(({ creature }) => creature.name),
    ),
    characters: keysOf(
      'characters',
      characters.map(({ character }) => character.name),
    ),
    spells: keysOf(
      'spells',
      spells.map(({ name }) => name),
    ),
    maps: keysOf(
      'maps',
      maps.map(({ map }) => map.name),
    ),
    sites: keysOf(
      'sites',
      sites.map(({ name }) => name),
    ),
    keys: keysOf(
      'keys',
      keys.map(({ hex }) => hex),
    ),
  };
  keysByReading.set(reading, all);
  return all[kind][index] ?? '';
}

export function withAllTicked(read: Preview, amendments: Amendments, isTicked: boolean): Amendments {
  const keys = ITEM_KINDS.flatMap((kind) => read[kind]?.map((_, index) => itemKey(read, kind, index)) ?? []);
  return Object.fromEntries(keys.map((key) => [key, { ...amendments[key], isLeftOut: !isTicked }]));
}

/** Figures are shown, and typed over, as this game has them. */
export const rulesOfPreview = ({ rules }: Preview): Rules => choiceToRules(rules);

export function amendedCreature(
  draft: CreatureDraft,
  amendment: Amendment,
  rules: Rules,
  spells: readonly SpellEntry[],
): CreatureDraft {
  const { figures = {}, words = {}, settled } = amendment;
  let { creature } = draft;
  for (const [figure, typed] of Object.entries(figures) as [Figure, string][]) {
    const corrected = orRefusal(() => withFigure(creature, figure, typed, rules));
    if (typeof corrected !== 'string') creature = corrected;
  }
  // They go first, since the first figure of a kind is the one that is read.
  const said = Object.entries(words).flatMap(([name, text]) => (text ? `${name}: ${text}` : []));
  creature = {
    ...creature,
    special: [...said, creature.special].filter(Boolean).join('\n'),
    ...(settled?.length && { settled }),
  };
  return { ...draft, creature, ...(creature.sourceText && !creature.powers && draftedPowers(creature, spells)) };
}

/** With the corrections made, and all still in its place, ticked or not. */
export function corrected(preview: Preview, amendments: Amendments, spells: readonly SpellEntry[]): Preview {
  const rules = rulesOfPreview(preview);
  return {
    ...preview,
    creatures: preview.creatures.map((draft, index) => {
      const amendment = amendments[itemKey(preview, 'creatures', index)];
      return amendment ? amendedCreature(draft, amendment, rules, spells) : draft;
    }),
    characters: (preview.characters ?? []).map((draft, index) => {
      const { phrases } = amendments[itemKey(preview, 'characters', index)] ?? {};
      return phrases ? correctedCharacter(draft, phrases, rules, spells) : draft;
    }),
    tables: preview.tables.map((table, index) => {
      const { rows } = amendments[itemKey(preview, 'tables', index)] ?? {};
      return rows ? { ...table, rows: table.rows.map((row, at) => rows[at] ?? row) } : table;
    }),
  };
}

/** Of `shown`, which is `read` with its corrections, only what is ticked. */
export function ticked(read: Preview, shown: Preview, amendments: Amendments): Preview {
  const of = (kind: ItemKind, index: number): Amendment => amendments[itemKey(read, kind, index)] ?? {};
  const kept = <Item>(kind: ItemKind, items: Item[] = []): Item[] =>
    items.filter((_, index) => !of(kind, index).isLeftOut);
  const creatures = shown.creatures.map((draft, index) => {
    const { powersLeftOut } = of('creatures', index);
    return powersLeftOut
      ? { ...draft, powers: draft.powers.filter(({ words }) => !powersLeftOut.includes(words)) }
      : draft;
  });
  return {
    ...shown,
    tables: kept('tables', shown.tables),
    creatures: kept('creatures', creatures),
    spells: kept('spells', shown.spells),
    characters: kept('characters', shown.characters),
    maps: kept('maps', shown.maps),
    sites: kept('sites', shown.sites),
    keys: kept('keys', shown.keys),
  };
}
