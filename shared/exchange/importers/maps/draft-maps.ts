import { groupByHex, type Hex, hexLine, packedHex } from '../../../base/hex/axial';
import { DEFAULT_NUMBERING, type HexNumbers, type Numbering, numbersToHex } from '../../../base/hex/numbering';
import { LOCAL_HEXES_ACROSS_REGION, regionToCentre, type Scale, scaleToLocals } from '../../../base/hex/region';
import { refuse } from '../../../base/refusal';
import { mostHexesASide, withHexes } from '../../../model/map/extent';
import { type HexKey, type HexMap, keyName, type MapPath } from '../../../model/map/hex-map';
import { rowIndex, type TerrainGrid, terrainIdAt } from '../../../model/map/terrain';
import { checkLimit } from '../limits';
import { ask, emptyReading, type MapDraft, quoted, type Reading, type Source } from '../reading';
import { MAP_LIMITS } from './map-limits';
import { matchTerrains } from './match-terrain';
import type { NoteBook } from './note-book';
import type { Sited, Survey, SurveyedPath } from './survey';

const MOST_FIRST_NUMBER = 998;
/** A map made in region hexes has a ragged edge of local ones, which runs a little past the limit. */
const RAGGED_EDGE = 4;

function spanOf(hexes: readonly HexNumbers[], axis: keyof HexNumbers): { first: number; last: number; count: number } {
  const first = hexes.reduce((least, hex) => Math.min(least, hex[axis]), Infinity);
  const last = hexes.reduce((most, hex) => Math.max(most, hex[axis]), -Infinity);
  return { first, last, count: last - first + 1 };
}

export function checkSize(columns: number, rows: number, scale: Scale, allowance = 0): void {
  const most = mostHexesASide(scale);
  if (Math.max(columns, rows) <= most + allowance) return;
  const miles = scale === 'region' ? ' at 24 miles' : '';
  refuse(`The map is ${columns} × ${rows} hexes, and ${most} × ${most} is the limit${miles}.`);
}

/** In local hexes, gaps included. Refuses a map that is too large, or numbered too far from zero. */
function checkedArea({ hexes, own }: Survey, scale: Scale): number {
  const [columns, rows] = [spanOf(hexes, 'column'), spanOf(hexes, 'row')];
  checkSize(columns.count, rows.count, scale, own ? RAGGED_EDGE : 0);
  if (Math.max(-columns.first, -rows.first, columns.last, rows.last) > MAP_LIMITS.hexNumber)
    refuse(`Its hexes are numbered beyond ${MAP_LIMITS.hexNumber}, which is the limit.`);
  return columns.count * rows.count * (scale === 'region' ? LOCAL_HEXES_ACROSS_REGION ** 2 : 1);
}

/** Hex (0, 0) goes at the corner, in a file of hexes that is not shifted, as it does on a new map. */
function cornerNumbering({ hexes, orientation, shifted, style }: Survey): Numbering {
  const firstOf = (axis: keyof HexNumbers): number => {
    const first = Math.min(MOST_FIRST_NUMBER, Math.max(-MOST_FIRST_NUMBER, spanOf(hexes, axis).first));
    const isStaggered = axis === (orientation === 'flat' ? 'column' : 'row');
    return isStaggered && (first & 1) === (shifted === 'odd' ? 1 : 0) ? first - 1 : first;
  };
  return { shifted, style, firstColumn: firstOf('column'), firstRow: firstOf('row') };
}

function draftNumbering(survey: Survey, scale: Scale): HexMap['numbering'] {
  const { own, shifted } = survey;
  if (own?.writtenAt === scale && own.numbering[scale].shifted === shifted) return own.numbering;
  return { local: { ...DEFAULT_NUMBERING }, region: { ...DEFAULT_NUMBERING }, [scale]: cornerNumbering(survey) };
}

/** Null when every hex has been left off the map. */
function draftGrid(
  { hexes, orientation }: Survey,
  numbering: Numbering,
  scale: Scale,
  terrainIds: ReadonlyMap<string, string>,
): TerrainGrid | null {
  const kept = hexes.filter(({ terrain }) => terrainIds.has(terrain.name));
  if (kept.length === 0) return null;
  const locals = kept.flatMap((hex) => scaleToLocals(numbersToHex(hex, numbering, orientation), scale));
  const localsEach = locals.length / kept.length;
  const blank: TerrainGrid = { left: 0, top: 0, legend: {}, rows: [] };
  const left = locals.reduce((least, { q }) => Math.min(least, q), Infinity);
  const top = locals.reduce((least, hex) => Math.min(least, rowIndex(blank, hex)), Infinity);
  if (Math.max(Math.abs(left), Math.abs(top)) > 10_000) refuse('Its hexes are numbered too far from zero.');
  const terrainIdOf = (index: number): string =>
    terrainIds.get(kept[Math.floor(index / localsEach)]?.terrain.name ?? '') ?? '';
  return withHexes({ grid: { ...blank, left, top }, fog: [] }, locals, terrainIdOf).grid;
}

type Step = [from: Hex, to: Hex];

function stepName(kind: MapPath['kind'], step: Step): string {
  return `${kind} ${step.map(packedHex).sort().join()}`;
}

/** The steps of a path that are kept, joined into stretches. From one region hex to the next is four local steps. */
function stretchesOf(steps: readonly (Step | null)[]): Hex[][] {
  const stretches: Hex[][] = [];
  for (const [index, step] of steps.entries()) {
    if (!step) continue;
    if (!steps[index - 1]) stretches.push([step[0]]);
    stretches.at(-1)?.push(...hexLine(...step).slice(1));
  }
  return stretches;
}

/** Named lines and then long ones keep the ground that they share, so that a tributary ends where it joins. */
function byStanding(a: SurveyedPath, b: SurveyedPath): number {
  return Number(b.name !== '') - Number(a.name !== '') || b.through.length - a.through.length;
}

/** `siteOf` gives the local hex at the middle of one of the source's, or null when that is off the map. */
function draftPaths(
  { paths, own }: Survey,
  siteOf: (at: HexNumbers) => Hex | null,
  notes: NoteBook,
): Omit<MapPath, 'id'>[] {
  const drawn = new Set<string>();
  return (own ? paths : paths.toSorted(byStanding)).flatMap(({ name, kind, through, line }) => {
    const sites = through.map(siteOf);
    const steps = sites.slice(1).map((to, index): Step | null => {
      const from = sites[index];
      return from && to ? [from, to] : null;
    });
    if (!steps.some(Boolean)) notes.add('skipped', line, `A ${kind} does not join any two hexes of the map.`);
    else if (steps.includes(null)) notes.add('repaired', line, `A ${kind} was cut where it leaves the map.`);

    // Lines that a referee drew over one another in Hexmarch are meant to be so.
    const fresh = own ? steps : steps.map((step) => (step && drawn.has(stepName(kind, step)) ? null : step));
    if (fresh.some((step, index) => step !== steps[index]))
      notes.add('repaired', line, `A ${kind} was merged with another where they run together.`);
    for (const step of fresh) if (step) drawn.add(stepName(kind, step));
    const shortName = notes.shortened(name, 200, line);
    return stretchesOf(fresh).map((hexes) => ({ name: shortName, kind, hexes }));
  });
}

const MOST_CHARACTERS = { name: 200, notes: 100_000 };

function withIds<Item>(prefix: string, items: Item[]): Record<string, Item & { id: string }> {
  // The campaign's own ids are a prefix and a number, so these cannot clash with any that it gives out later.
  const records = items.map((item, index) => ({ id: `imported-${prefix}-${index + 1}`, ...item }));
  return Object.fromEntries(records.map((record) => [record.id, record]));
}

type KeyEntry = Survey['keys'][number] & { hex: Hex };

/** All that is written about one hex makes one key. */
function draftKeys(entries: readonly KeyEntry[], notes: NoteBook): Record<string, HexKey> {
  const keys = [...groupByHex(entries).values()].map((items): HexKey => {
    const [{ hex, line }] = items;
    const joined = (side: 'secretNotes' | 'publicNotes'): string => {
      const texts = items.map((entry) => entry[side]).filter(Boolean);
      return notes.shortened(texts.join('\n\n'), MOST_CHARACTERS.notes, line);
    };
    const tableIds = { day: null, night: null };
    return { hex, secretNotes: joined('secretNotes'), publicNotes: joined('publicNotes'), tableIds };
  });
  return Object.fromEntries(keys.map((key) => [keyName(key.hex), key]));
}

function draftMap(survey: Survey, scale: Scale, terrainIds: Map<string, string>, notes: NoteBook): MapDraft | null {
  const { orientation, own } = survey;
  const numbering = draftNumbering(survey, scale);
  const grid = draftGrid(survey, numbering[scale], scale, terrainIds);
  if (!grid) {
    notes.add('skipped', null, `Every hex of ${quoted(survey.name)} was left off, so there is no such map.`);
    return null;
  }

  const siteOf = (at: HexNumbers): Hex | null => {
    const hex = numbersToHex(at, numbering[scale], orientation);
    const centre = scale === 'region' ? regionToCentre(hex) : hex;
    return terrainIdAt(grid, centre) === null ? null : centre;
  };
  const onMap = <Item extends Sited>(items: Item[], describe: (item: Item) => string): (Item & { hex: Hex })[] =>
    items.flatMap((item) => {
      const hex = siteOf(item.at);
      if (!hex) notes.add('skipped', item.line, `${describe(item)} is off the map.`);
      return hex ? [{ ...item, hex }] : [];
    });

  const places = onMap(survey.places, ({ name }) => `The place ${quoted(name)}`).map((place) => ({
    name: notes.shortened(place.name, MOST_CHARACTERS.name, place.line),
    kind: place.kind,
    hex: place.hex,
    notes: notes.shortened(place.notes, MOST_CHARACTERS.notes, place.line),
    secrecy: place.secrecy,
  }));
  const labels = onMap(survey.labels, ({ text }) => `The label ${quoted(text)}`).map((label) => ({
    text: notes.shortened(label.text, MOST_CHARACTERS.name, label.line),
    hex: label.hex,
    size: label.size ?? (scale === 'region' ? 'large' : 'small'),
    degrees: label.degrees,
    ...(label.awaitsEntry && { awaitsEntry: true }),
  }));
  const keys = onMap(survey.keys, ({ secretNotes }) => `The note ${quoted(secretNotes)}`);
  return {
    hexCount: survey.hexes.length,
    map: {
      name: survey.name.slice(0, MOST_CHARACTERS.name),
      milesPerHex: own?.milesPerHex ?? 6,
      madeAt: own?.writtenAt === scale ? own.madeAt : scale,
      orientation,
      numbering,
      grid,
      paths: withIds('path', draftPaths(survey, siteOf, notes)),
      places: withIds('place', places),
      labels: withIds('label', labels),
      areas: {},
      keys: draftKeys(keys, notes),
      climate: own?.climate ?? 'temperate',
      fog: [],
      underlay: null,
    },
  };
}

function askScale(source: Source, reading: Reading, own: Survey['own']): Scale {
  const miles = own?.milesPerHex ?? 6;
  const options = [
    { id: '6', label: `${miles} miles` },
    { id: '24', label: `${miles * 4} miles` },
  ];
  const question = { id: 'scale', heading: 'Scale', label: 'Each hex is', options };
  return ask(source, reading, question, own?.writtenAt === 'region' ? '24' : '6') === '24' ? 'region' : 'local';
}

/** Asks for the scale and the terrains, and makes a map of each survey. */
export function draftMaps(source: Source, surveys: readonly Survey[], notes: NoteBook): Reading {
  const reading = emptyReading();
  const scale = askScale(source, reading, surveys[0]?.own ?? null);
  const area = surveys.reduce((sum, survey) => sum + checkedArea(survey, scale), 0);
  checkLimit(area, MAP_LIMITS.area, 'local hexes in all its maps');
  const marks = surveys.reduce((sum, { places, labels }) => sum + places.length + labels.length, 0);
  checkLimit(marks, MAP_LIMITS.marks, 'places and labels');
  const terrainIds = matchTerrains(source, reading, surveys, notes);
  const maps = surveys.flatMap((survey) => draftMap(survey, scale, terrainIds, notes) ?? []);
  return { ...reading, maps, notes: notes.toNotes() };
}
