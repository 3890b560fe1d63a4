import type { z } from 'zod';
import { groupByHex, type Hex, hexLine, packedHex, sameHex } from '../../base/hex/axial';
import { hexToNumbers, twoDigits } from '../../base/hex/numbering';
import {
  LOCAL_HEXES_ACROSS_REGION,
  localToRegion,
  localToScale,
  regionToCentre,
  regionToLocals,
  type Scale,
} from '../../base/hex/region';
import {
  type HexMap,
  keyName,
  type MapLabel,
  type MapPath,
  type Place,
  type PlaceKind,
  withoutSecrets,
} from '../../model/map/hex-map';
import { hexesOf, type Terrain, type TerrainGlyph, terrainIdAt, usesTerrain } from '../../model/map/terrain';
import { linkWords } from '../../rules/notes/link-text';
import { withoutKeyedLinks } from '../../rules/notes/portable';
import type { OWN_COMMENTS } from '../importers/maps/text-mapper/statements';

/** How Hexmarch's terrains and places are drawn with Text Mapper's Gnomeyland library. */

/** No two are alike. */
const TERRAIN_WORDS: Record<TerrainGlyph, string> = {
  fields: 'soil fields',
  grass: 'light-green grass',
  scrub: 'light-soil bushes',
  badlands: 'rock',
  moor: 'dark-soil brushland',
  'light-forest': 'light-green trees',
  forest: 'green forest',
  'heavy-forest': 'dark-green fir-forest',
  hills: 'light-soil hill',
  'wooded-hills': 'green forest-hill',
  mountains: 'light-grey mountain',
  'high-mountains': 'white mountains',
  swamp: 'grey swamp',
  jungle: 'blue-green forest',
  rocks: 'dust desert',
  dunes: 'sand desert',
  tundra: 'light-grey grass',
  ice: 'white',
  ripples: 'water',
  waves: 'ocean',
};

function placeWord(kind: PlaceKind): string {
  return kind === 'temple' ? 'shrine' : kind;
}

const ICON_STYLE = 'fill="#f4ecd8" stroke="black" stroke-width="4" stroke-linejoin="round"';

/** SVG outlines for the places that the library lacks, in a hex that is 200 across. */
const OUTLINES: Partial<Record<PlaceKind, string>> = {
  inn: 'M-28,25 V-5 L0,-30 L28,-5 V25 H8 V5 H-8 V25 Z',
  ruin: 'M-32,25 V-25 H-18 V-8 H-6 V6 H10 V-14 H22 L32,-2 V25 Z',
  cave: 'M-38,25 Q-30,-30 0,-30 Q30,-30 38,25 H14 Q12,-6 0,-6 Q-12,-6 -14,25 Z',
  mine: 'M-26,25 V-14 H-34 V-26 H34 V-14 H26 V25 H14 V-14 H-14 V25 Z',
  stones: 'M-34,25 L-30,-8 H-20 L-16,25 Z M-9,25 L-6,-28 H6 L9,25 Z M16,25 L20,-8 H30 L34,25 Z',
  lair: 'M-32,-20 H32 L20,26 L10,-4 H-10 L-20,26 Z',
  bridge: 'M-40,18 V-8 Q0,-28 40,-8 V18 H22 Q0,-18 -22,18 Z',
  ford: 'M-36,-7 h16 v14 h-16 Z M-8,-7 h16 v14 h-16 Z M20,-7 h16 v14 h-16 Z',
};

const LINE_STYLES: Partial<Record<MapPath['kind'], string>> = {
  road: 'stroke="#7a5230" stroke-width="8" fill="none"',
  stream: 'stroke="#6ebae7" stroke-width="5" fill="none"',
};

/** The lines that define whichever of these the library lacks. */
function definitionsFor(places: readonly PlaceKind[], paths: readonly MapPath['kind'][]): string[] {
  const icons = [...new Set(places)].flatMap((kind) =>
    OUTLINES[kind] ? [`${kind} path attributes ${ICON_STYLE}`, `${kind} path ${OUTLINES[kind]}`] : [],
  );
  const lines = [...new Set(paths)].flatMap((kind) =>
    LINE_STYLES[kind] ? [`${kind} path attributes ${LINE_STYLES[kind]}`] : [],
  );
  return [...icons, ...lines];
}

function isRegionCentre(hex: Hex): boolean {
  return sameHex(regionToCentre(localToRegion(hex)), hex);
}

function runsFromCentreToCentre(hexes: readonly Hex[]): boolean {
  return hexes.every((hex, index) => {
    const step = index % LOCAL_HEXES_ACROSS_REGION;
    if (step === 0) return isRegionCentre(hex);
    const [from, to] = [hexes[index - step], hexes[index - step + LOCAL_HEXES_ACROSS_REGION]];
    const expected = from && to && !sameHex(from, to) ? hexLine(from, to)[step] : undefined;
    return expected !== undefined && sameHex(expected, hex);
  });
}

/** Region hexes, if the map was made in them and they still tell all of it. */
function coarsestWholeScale({ madeAt, grid, places, labels, keys, paths }: HexMap): Scale {
  if (madeAt === 'local') return 'local';
  for (const hex of hexesOf(grid)) {
    const region = localToRegion(hex);
    const others = isRegionCentre(hex) ? regionToLocals(region) : [regionToCentre(region)];
    if (others.some((other) => terrainIdAt(grid, other) !== terrainIdAt(grid, hex))) return 'local';
  }
  const marks = [...Object.values(places), ...Object.values(labels), ...Object.values(keys)];
  const isWhole =
    marks.every(({ hex }) => isRegionCentre(hex)) &&
    Object.values(paths).every(({ hexes }) => runsFromCentreToCentre(hexes));
  return isWhole ? 'region' : 'local';
}

const FONT_SIZES = { small: 24, large: 40 };

function comment<Name extends keyof typeof OWN_COMMENTS>(
  name: Name,
  fields: z.infer<(typeof OWN_COMMENTS)[Name]>,
): string {
  // Text Mapper turns "&#45;" into a hyphen wherever it stands.
  return `# hexmarch ${name} ${JSON.stringify(fields).replaceAll('&', '\\u0026')}`;
}

/** A label goes into SVG as it stands, and has no escape for a quote but an entity. */
function quoted(text: string): string {
  return `"${text.replace(/[&<>"“”|=]|[^\S ]|^ | $/g, (character) => `&#${character.charCodeAt(0)};`)}"`;
}

/** Terrains that share a glyph are told apart by a word that Text Mapper does not draw. */
function wordsByTerrain(used: readonly Terrain[]): Map<string, string> {
  return new Map(
    used.map(({ id, glyph }, index) => {
      const isFirst = used.findIndex((other) => other.glyph === glyph) === index;
      return [id, isFirst ? TERRAIN_WORDS[glyph] : `${TERRAIN_WORDS[glyph]} variant-${index}`];
    }),
  );
}

function optionLines({ orientation, numbering }: HexMap, scale: Scale): string[] {
  const options = [
    ...(orientation === 'pointy' ? ['option horizontal'] : []),
    ...(numbering[scale].shifted === 'odd' ? ['option swap-even-odd'] : []),
  ];
  return options.length > 0 ? ['# Only the Obsidian port of Text Mapper follows these options.', ...options] : [];
}

/** A line has one label, so a hex is repeated for each further place in it. */
function hexLines(coordinate: string, terrainWords: string, places: Place[], labels: MapLabel[]): string[] {
  const captions = labels.map(({ text, size, degrees }) => `${quoted(text)} ${FONT_SIZES[size]} rotate(${degrees})`);
  const [first, ...others] = places;
  const site = ({ kind, name }: Place): string => `${placeWord(kind)} ${quoted(name)}`;
  const secrets = ({ secrecy, notes }: Place): string[] =>
    secrecy === 'unknown' && notes === '' ? [] : [comment('place', { secrecy, notes: withoutKeyedLinks(notes) })];
  return [
    [coordinate, terrainWords, ...(first ? [site(first)] : []), ...captions].join(' '),
    ...(first ? secrets(first) : []),
    ...labels.flatMap(({ text, awaitsEntry }) => (awaitsEntry ? comment('label', { text, awaitsEntry }) : [])),
    ...others.flatMap((place) => [`${coordinate} ${site(place)}`, ...secrets(place)]),
  ];
}

/** For the Gnomeyland library. Text Mapper copies its source into its pictures, so secrets go in only when asked for. */
export function mapToTextMapper(whole: HexMap, terrains: Record<string, Terrain>, { hasSecrets = false } = {}): string {
  const map = hasSecrets ? whole : withoutSecrets(whole);
  const noteText = hasSecrets ? withoutKeyedLinks : linkWords;
  const { name, milesPerHex, madeAt, numbering, climate, grid, orientation } = map;
  const scale = coarsestWholeScale(map);
  const isWritten = (hex: Hex): boolean => scale === 'local' || isRegionCentre(hex);
  const numbersOf = (hex: Hex) => hexToNumbers(localToScale(hex, scale), numbering[scale], orientation);
  const hexes = [...hexesOf(grid)].filter(isWritten).map((hex) => ({ hex, ...numbersOf(hex) }));
  hexes.sort((a, b) => a.column - b.column || a.row - b.row);
  const isDotted = hexes.some(({ column, row }) => Math.max(Math.abs(column), Math.abs(row)) > 99);
  const coordinateOf = (hex: Hex): string => {
    const { column, row } = numbersOf(hex);
    return `${twoDigits(column)}${isDotted ? '.' : ''}${twoDigits(row)}`;
  };

  const used = Object.values(terrains).filter(({ id }) => usesTerrain(grid, id));
  const words = wordsByTerrain(used);
  const [places, labels] = [groupByHex(Object.values(map.places)), groupByHex(Object.values(map.labels))];
  const ground = hexes.flatMap(({ hex }) => {
    const terrainWords = words.get(terrainIdAt(grid, hex) ?? '') ?? '';
    const lines = hexLines(
      coordinateOf(hex),
      terrainWords,
      places.get(packedHex(hex)) ?? [],
      labels.get(packedHex(hex)) ?? [],
    );
    const { secretNotes = '', publicNotes = '' } = map.keys[keyName(hex)] ?? {};
    if (!secretNotes && !publicNotes) return lines;
    const notes = { secretNotes: noteText(secretNotes), publicNotes: noteText(publicNotes) };
    return [...lines, comment('key', notes)];
  });
  const paths = Object.values(map.paths);
  const courses = paths.map((path) => {
    // Text Mapper loses a dotted waypoint that has no level.
    const waypoints = path.hexes.filter(isWritten).map((hex) => coordinateOf(hex) + (isDotted ? '.00' : ''));
    return `${waypoints.join('-')} ${path.kind}${path.name === '' ? '' : ` ${quoted(path.name)}`}`;
  });

  const header = [
    comment('map', { name, milesPerHex, madeAt, writtenAt: scale, climate, numbering }),
    ...used.map(({ id, name, glyph }) => comment('terrain', { words: words.get(id) ?? '', id, name, glyph })),
    ...optionLines(map, scale),
  ];
  const definitions = definitionsFor(
    Object.values(map.places).map(({ kind }) => kind),
    paths.map(({ kind }) => kind),
  );
  const sections = [header, ground, courses, ['include gnomeyland.txt', ...definitions]];
  return `${sections
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n')}\n`;
}
