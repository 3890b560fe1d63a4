import type { z } from 'zod';
import { type Hex, packedHex } from '../../base/hex/axial';
import { groupByHex } from '../../base/hex/group-by-hex';
import { hexToNumbers, twoDigits } from '../../base/hex/numbering';
import { localToScale, type Scale } from '../../base/hex/region';
import { type HexMap, keyName, type MapLabel, type Place } from '../../model/map/hex-map';
import type { Terrain } from '../../model/map/terrain';
import { hexesOf, terrainIdAt, usesTerrain } from '../../model/map/terrain-grid';
import { withoutSecrets } from '../../model/map/without-secrets';
import type { OWN_COMMENTS } from '../importers/maps/text-mapper/own-comments';
import { definitionsFor, placeWord, TERRAIN_WORDS } from './gnomeyland';
import { coarsestWholeScale, isRegionCentre } from './map-scale';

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
    secrecy === 'unknown' && notes === '' ? [] : [comment('place', { secrecy, notes })];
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
    return secretNotes || publicNotes ? [...lines, comment('key', { secretNotes, publicNotes })] : lines;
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
