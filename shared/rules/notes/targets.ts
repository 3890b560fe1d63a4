/** What a link's words or key lead to, and what each such thing is called. */
import { diceProblem, parseDice } from '../../base/dice/parse-dice';
import type { Hex } from '../../base/hex/axial';
import { type Scale, scaleSchema, scaleToLocals } from '../../base/hex/region';
import { oldestFirst } from '../../base/oldest-first';
import { folded } from '../../base/text/wording';
import { asListed } from '../../model/bestiary/creature';
import { type HexMap, hexAtLabel, labelAtScale, milesAtScale } from '../../model/map/hex-map';
import { terrainIdAt } from '../../model/map/terrain';
import { spotKey, type Target } from '../../model/world/spot';
import type { World } from '../../model/world/world';
import { namesIn } from '../tables/names';
import { creatureNamed, escapeRowText } from '../tables/row-text';
import { linkText, linkWords, oneLine, type WrittenLink } from './link-text';

const LINKABLE = ['people', 'maps', 'sites', 'threads', 'creatures', 'tables'] as const;
/** It must not change once it has been read, so it is never a command's draft. */
export type Linkable = Pick<World, (typeof LINKABLE)[number]>;

export interface Named {
  target: Target;
  name: string;
}

/** Without case, accents, curly apostrophes or line breaks. */
export function looseName(name: string): string {
  return folded(oneLine(name)).replace(/[’‘]/g, "'");
}

const LONGEST_OPENING = 60;

/** What stands for a name in something that has none, such as a thread: its first sentence, or the start of that. */
export function openingWords(text: string): string {
  const [sentence = ''] = linkWords(text.trim().slice(0, 2000)).split(/\n|(?<=\p{L}{4})\.(?: |$)/u);
  const letters = [...oneLine(sentence)];
  if (letters.length <= LONGEST_OPENING) return letters.join('');
  const start = letters.slice(0, LONGEST_OPENING).join('');
  return `${start.replace(/[,;:]? \S*$/, '')}…`;
}

/** Where two share a name, it means the first. */
function listOf({ people, maps, sites, threads, creatures, tables }: Linkable): Named[] {
  const ofKind = (kind: 'person' | 'site' | 'thread' | 'creature' | 'table', records: { id: string; name: string }[]) =>
    records.map(({ id, name }): Named => ({ target: { kind, id }, name }));
  return [
    ...ofKind('table', oldestFirst(tables)),
    ...ofKind('person', oldestFirst(people)),
    ...oldestFirst(maps).flatMap(({ id: mapId, places }) =>
      oldestFirst(places).map(({ id, name }): Named => ({ target: { kind: 'place', mapId, id }, name })),
    ),
    ...ofKind('site', oldestFirst(sites)),
    ...ofKind(
      'thread',
      oldestFirst(threads).map(({ id, text }) => ({ id, name: openingWords(text) })),
    ),
    ...ofKind('creature', oldestFirst(creatures).map(asListed)),
  ];
}

interface Directory {
  of: Linkable;
  byKey: Map<string, Named>;
  byName: Map<string, Target>;
}

const directories = new WeakMap<Linkable['maps'], Directory[]>();

function directoryOf(world: Linkable): Directory {
  const recent = directories.get(world.maps) ?? [];
  const known = recent.find(({ of }) => LINKABLE.every((part) => of[part] === world[part]));
  if (known) return known;
  const list = listOf(world);
  const directory = {
    of: world,
    byKey: new Map(list.map((named) => [spotKey(named.target), named])),
    byName: new Map(list.toReversed().map(({ name, target }) => [looseName(name), target])),
  };
  // Following a renaming reads the campaign both before and after it.
  directories.set(world.maps, [directory, ...recent.slice(0, 1)]);
  return directory;
}

/** All but the hexes. */
export function namedTargets(world: Linkable): Named[] {
  return [...directoryOf(world).byKey.values()];
}

function hexOn(map: HexMap, hex: Hex | null, scale: Scale): Target[] {
  const isOnMap = hex && scaleToLocals(hex, scale).some((local) => terrainIdAt(map.grid, local));
  return isOnMap ? [{ kind: 'hex', mapId: map.id, hex, scale }] : [];
}

/** Those that "0412", "hex 0412" or "24-mile hex 0103" could be: one on each map at most. */
export function hexesNamed({ maps }: Pick<Linkable, 'maps'>, words: string): Target[] {
  const [, miles, marked, label = ''] = /^(?:(?:([\d.]+)-mile )?(hex) )?(\S{2,10})$/i.exec(words.trim()) ?? [];
  return oldestFirst(maps).flatMap((map) => {
    const scale = miles ? scaleSchema.options.find((each) => milesAtScale(map, each) === Number(miles)) : map.madeAt;
    const hex = scale && hexAtLabel(map, label, scale);
    // Without "hex", only the number as it is printed: "[p12]" may be a page.
    return hex && (marked || labelAtScale(map, hex, scale) === label) ? hexOn(map, hex, scale) : [];
  });
}

function hexWithKey({ maps }: Linkable, key: string): Target | undefined {
  const [, q, r, region] = /^hex [^/]+\/(-?\d+),(-?\d+)(\/region)?$/.exec(key) ?? [];
  if (!q) return undefined;
  return Object.values(maps)
    .flatMap((map) => hexOn(map, { q: Number(q), r: Number(r) }, region ? 'region' : 'local'))
    .find((target) => spotKey(target) === key);
}

/** Undefined once it is gone. */
export function nameOf(world: Linkable, target: Target): string | undefined {
  if (target.kind !== 'hex') return directoryOf(world).byKey.get(spotKey(target))?.name;
  const { hex, scale } = target;
  const map = world.maps[target.mapId];
  if (!map) return undefined;
  return `${scale === map.madeAt ? '' : `${milesAtScale(map, scale)}-mile `}hex ${labelAtScale(map, hex, scale)}`;
}

export function isDice(words: string): boolean {
  return diceProblem(words) === null && parseDice(words).groups.length > 0;
}

/** A hex's number means nothing by itself while two maps have it. */
export function targetOf(world: Linkable, { words, key, isInBraces }: Omit<WrittenLink, 'typed'>): Target | undefined {
  if (key) return directoryOf(world).byKey.get(key)?.target ?? hexWithKey(world, key);
  if (isInBraces) {
    const part = creatureNamed(words, namesIn(world));
    return part?.kind === 'creature' ? { kind: 'creature', id: part.creatureId } : undefined;
  }
  const tableId = namesIn(world).tableId(words);
  if (tableId) return { kind: 'table', id: tableId };
  if (isDice(words)) return undefined;
  const [hex, namesake] = hexesNamed(world, words);
  return directoryOf(world).byName.get(looseName(words)) ?? (namesake ? undefined : hex);
}

export function isSameTarget(a: Target | undefined, b: Target | undefined): boolean {
  return a !== undefined && b !== undefined && spotKey(a) === spotKey(b);
}

/** The plainest link to it that reads as these words. */
export function linkTo(world: Linkable, target: Target, words = nameOf(world, target) ?? ''): string {
  const isInBraces = target.kind === 'creature';
  const shown = oneLine(words);
  if (!shown || !isSameTarget(targetOf(world, { words: shown, isInBraces }), target)) {
    return linkText(shown, spotKey(target));
  }
  return isInBraces ? `{${escapeRowText(shown)}}` : linkText(shown);
}
