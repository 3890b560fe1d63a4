import { packedHex } from '../../../../base/hex/axial';
import type { HexNumbers } from '../../../../base/hex/numbering';
import { refuse } from '../../../../base/refusal';
import { capitalised } from '../../../../base/text/wording';
import { checkLimit } from '../../limits';
import { quoted } from '../../reading';
import { pathKindFor } from '../keywords';
import { MAP_LIMITS } from '../map-limits';
import type { NoteBook } from '../note-book';
import { emptySurvey, type Sited, type SourceTerrain, type Survey, uprightDegrees } from '../survey';
import { fillPath } from './fill-path';
import type { Statement } from './statements';
import { type Caption, captionText, type HexLine, OWN_COMMENTS, readHexLine, readOwnComment } from './statements';
import { type Dictionary, terrainOfWords } from './words';

/** Text Mapper's own size is about 20. */
const LEAST_LARGE_FONT = 30;

interface LineReader {
  senseOf: Dictionary;
  notes: NoteBook;
  hasLinks: boolean;
}

function labelSize({ fontSize }: Caption): 'small' | 'large' | null {
  if (fontSize === null) return null;
  return fontSize >= LEAST_LARGE_FONT ? 'large' : 'small';
}

/** Adds the places, labels and notes of one hex line. Its label names its first place, or else stands by itself. */
function addMarkings(survey: Survey, site: Sited, hexLine: HexLine, reader: LineReader): void {
  const { senseOf, notes, hasLinks } = reader;
  const { words, captions, hasOpenQuote } = hexLine;
  if (hasOpenQuote) notes.add('repaired', site.line, 'A label had no closing quote.');
  const title =
    captions.find(({ key }) => key === 'name') ?? captions.find(({ key, isTransformed }) => !key && !isTransformed);

  let isTitleUsed = false;
  for (const word of new Set(words)) {
    const sense = senseOf(word);
    if (sense.kind !== 'place') continue;
    const name = title && !isTitleUsed ? captionText(title, hasLinks) : capitalised(word.replace(/[-_]/g, ' '));
    isTitleUsed = true;
    survey.places.push({ ...site, name, kind: sense.placeKind, notes: '', secrecy: 'unknown' });
  }

  for (const caption of captions) {
    const text = captionText(caption, hasLinks);
    if (hasLinks && caption.text.includes('|')) notes.add('skipped', site.line, 'A label’s link was left out.');
    if (caption === title && isTitleUsed) continue;
    if (caption.key && caption.key !== 'name') {
      survey.keys.push({ ...site, secretNotes: `${capitalised(caption.key)}: ${text}`, publicNotes: '' });
      notes.add('assumed', site.line, `The text marked ${quoted(caption.key)} went into the hex’s secret notes.`);
    } else {
      const size = labelSize(caption);
      // Large or slanted lettering names a stretch of country. Any other names what is in the hex.
      const awaitsEntry = size !== 'large' && !caption.isTransformed;
      survey.labels.push({ ...site, text, size, degrees: uprightDegrees(caption.degrees), awaitsEntry });
    }
  }
}

interface WordedHex extends HexNumbers {
  words: string[];
  line: number;
}

/** The terrains that an export lists, by the words that draw them. */
type Legend = ReadonlyMap<string, SourceTerrain>;

/** One level of a map while it is read. A hex may be given on several lines, so its terrain is settled last. */
class Level {
  private readonly hexes = new Map<number, WordedHex>();

  constructor(readonly survey: Survey) {}

  addWords({ column, row }: HexNumbers, words: readonly string[], line: number): void {
    const key = packedHex({ q: column, r: row });
    const hex = this.hexes.get(key) ?? { column, row, words: [], line };
    this.hexes.set(key, hex);
    for (const word of words) hex.words.push(word);
  }

  finish(legend: Legend, { senseOf, notes }: LineReader): Survey {
    const terrains = new Map<string, SourceTerrain>();
    for (const { column, row, words: allWords, line } of this.hexes.values()) {
      const words = [...new Set(allWords)];
      const exported = legend.get(words.filter((word) => senseOf(word).kind !== 'place').join(' '));
      const phrase = words.join(' ');
      const terrain = exported ?? terrains.get(phrase) ?? terrainOfWords(words, line, senseOf);
      terrains.set(phrase, terrain);
      this.survey.hexes.push({ column, row, terrain });
      for (const word of exported ? [] : words) {
        const { kind } = senseOf(word);
        // Cliffs are numbered by the side that they are on, and one note does for them all.
        if (kind === 'decoration')
          notes.add('skipped', line, `The decoration ${quoted(word.replace(/\d+$/, ''))} was left out.`);
        if (kind === 'unknown' && word !== terrain.name)
          notes.add('skipped', line, `${quoted(word)} is neither a terrain nor a place that Hexmarch draws.`);
      }
    }
    return this.survey;
  }
}

const LIBRARIES = /(?:^|\/)(?:gnomeyland|default|bright|apocalypse|gazetteer)\.txt$/;

interface Settings extends Pick<Survey, 'orientation' | 'shifted' | 'style' | 'own'> {
  legend: Legend;
}

function noteInclude(name: string, line: number, notes: NoteBook): void {
  if (/(?:^|\/)traveller[\w-]{0,20}\.txt$/.test(name)) refuse('It is a Traveller star map, which has no terrain.');
  if (!LIBRARIES.test(name)) notes.add('skipped', line, `The included file ${quoted(name)} was not fetched.`);
}

/** Options and comments count wherever they stand, so they are read before any hex. */
function readSettings(statements: readonly Statement[], notes: NoteBook): Settings {
  const legend = new Map<string, SourceTerrain>();
  const names = new Set<string>();
  const settings: Settings = { orientation: 'flat', shifted: 'even', style: '0412', own: null, legend };
  for (const statement of statements) {
    if (!('name' in statement)) continue;
    const { kind, name, rest, line } = statement;
    if (kind === 'include') {
      noteInclude(name, line, notes);
    } else if (kind === 'option') {
      if (name === 'horizontal') settings.orientation = 'pointy';
      else if (name === 'swap-even-odd') settings.shifted = 'odd';
      else if (name === 'coordinates-format' && /^\{X\}\W{0,3}\{Y\}$/.test(rest))
        settings.style = rest === '{X}{Y}' ? '0412' : '4.12';
      else if (name !== 'global') notes.add('skipped', line, `The option ${quoted(name)} was not used.`);
    } else if (name === 'map') {
      settings.own = readOwnComment(OWN_COMMENTS.map, statement, notes);
    } else if (name === 'terrain') {
      const terrain = readOwnComment(OWN_COMMENTS.terrain, statement, notes);
      if (!terrain) continue;
      // Two of a campaign's terrains may share a name.
      const ownName = names.has(terrain.name) ? `${terrain.name} (${terrain.id})` : terrain.name;
      names.add(ownName);
      legend.set(terrain.words, { name: ownName, line, builtInId: null, isUnknown: false, exportedFrom: terrain });
    }
  }
  return settings;
}

export interface BlockReader extends LineReader {
  spend(steps: number): void;
}

function addPath(levels: Map<number, Level>, path: Extract<Statement, { kind: 'path' }>, reader: BlockReader): void {
  const { waypoints, rest, line } = path;
  const { words, captions } = readHexLine(rest);
  const [type = ''] = words;
  const [caption] = captions;
  const kind = pathKindFor(type);
  const level = waypoints[0]?.level ?? 0;
  const survey = levels.get(level)?.survey;
  const skip = (reason: string): void => reader.notes.add('skipped', line, reason);
  if (!kind) skip(`A line of the type ${quoted(type)} is not a road, trail, river or stream.`);
  else if (waypoints.some((waypoint) => waypoint.level !== level)) skip(`A ${kind} runs from one level to another.`);
  else if (!survey) skip(`A ${kind} is on a level that has no hexes.`);
  else {
    const name = caption ? captionText(caption, reader.hasLinks) : '';
    survey.paths.push({ name, kind, line, through: fillPath(waypoints, survey, reader.spend) });
  }
}

function addOwnNotes(
  comment: Extract<Statement, { name: string }>,
  above: { survey: Survey; site: Sited } | null,
  { notes }: LineReader,
): void {
  const place = above?.survey.places.at(-1);
  if (comment.name === 'place' && place && place.line === above?.site.line) {
    Object.assign(place, readOwnComment(OWN_COMMENTS.place, comment, notes));
  } else if (comment.name === 'label' && above) {
    const own = readOwnComment(OWN_COMMENTS.label, comment, notes);
    const label = above.survey.labels.findLast(({ line, text }) => line === above.site.line && text === own?.text);
    if (label) Object.assign(label, own);
  } else if (comment.name === 'key' && above) {
    const key = readOwnComment(OWN_COMMENTS.key, comment, notes);
    if (key) above.survey.keys.push({ ...above.site, ...key });
  } else if (['place', 'label', 'key'].includes(comment.name)) {
    notes.add(
      'skipped',
      comment.line,
      `A “# hexmarch ${comment.name}” comment follows nothing that it could describe.`,
    );
  }
}

function noteUnread({ kind, line, text }: Statement, isOwn: boolean, { notes }: LineReader): void {
  if (kind === 'drawing') notes.add('skipped', line, 'Text or drawing given as raw SVG was left out.');
  if (kind === 'style' && !isOwn)
    notes.add('skipped', line, 'A style was not used: Hexmarch draws maps in its own way.');
  if (kind !== 'unknown') return;
  const reason = /^\s/.test(text) ? 'is indented, so Text Mapper ignores it' : 'is not a hex or a path';
  notes.add('skipped', line, `${quoted(text.trim())} ${reason}.`);
}

/** A survey of each level that has hexes. */
export function surveyBlock(name: string, statements: readonly Statement[], reader: BlockReader): Survey[] {
  const { legend, ...settings } = readSettings(statements, reader.notes);
  const levels = new Map<number, Level>();
  let above: { survey: Survey; site: Sited } | null = null;
  for (const statement of statements) {
    if (statement.kind === 'hex') {
      const { at, rest, line } = statement;
      const level = levels.get(at.level) ?? new Level(emptySurvey({ ...settings, name: settings.own?.name ?? name }));
      levels.set(at.level, level);
      checkLimit(levels.size, MAP_LIMITS.maps, 'levels');
      const hexLine = readHexLine(rest);
      above = { survey: level.survey, site: { at, line } };
      level.addWords(at, hexLine.words, line);
      addMarkings(level.survey, above.site, hexLine, reader);
    } else if (statement.kind === 'own') addOwnNotes(statement, above, reader);
    else noteUnread(statement, settings.own !== null, reader);
  }
  for (const statement of statements) if (statement.kind === 'path') addPath(levels, statement, reader);

  return [...levels]
    .sort(([a], [b]) => a - b)
    .map(([number, level]) => {
      const survey = level.finish(legend, reader);
      return number > 0 ? { ...survey, name: `${survey.name}, level ${number}` } : survey;
    });
}
