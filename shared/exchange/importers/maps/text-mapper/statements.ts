import { decodeHTMLStrict } from 'entities';
import { z } from 'zod';
import type { HexNumbers } from '../../../../base/hex/numbering';
import { hexKeySchema, mapLabelSchema, placeSchema } from '../../../../model/map/hex-map';
import { terrainSchema } from '../../../../model/map/terrain';
import type { NoteBook } from '../note-book';
import { ownSettingsSchema } from '../survey';

export interface Caption {
  text: string;
  /** As in `name="Sallow Mire"`. */
  key: string | null;
  fontSize: number | null;
  degrees: number;
  /** It is moved or turned, so it is decoration and names nothing. */
  isTransformed: boolean;
}

export interface HexLine {
  words: string[];
  captions: Caption[];
  hasOpenQuote: boolean;
}

/** Every repeat is bounded or cannot overlap the next, so that no line is read more than a few times over. */
const CAPTION =
  /(?:\b([a-z]{1,30})=)?["“]([^"“”]*)(["”]?)(?:\s{0,9}(\d{1,4})\b)?((?:\s{0,9}[a-z]{1,12}\([^()]{0,60}\)){0,9})/g;

export function readHexLine(rest: string): HexLine {
  const captions: Caption[] = [];
  let hasOpenQuote = false;
  for (const [, key, text = '', closingQuote, size, transforms = ''] of rest.matchAll(CAPTION)) {
    hasOpenQuote ||= closingQuote === '';
    if (text.trim() === '') continue;
    captions.push({
      text: text.trim(),
      key: key ?? null,
      fontSize: size ? Number(size) : null,
      degrees: Number(/rotate\(\s*(-?[\d.]+)/.exec(transforms)?.[1] ?? 0),
      isTransformed: transforms !== '',
    });
  }
  const words = rest.replace(CAPTION, ' ').split(/\s+/).filter(Boolean);
  return { words, captions, hasOpenQuote };
}

/** A label goes into SVG as it stands, so it may hold entities. The Obsidian port writes `link|label`. */
export function captionText({ text }: Caption, hasLinks: boolean): string {
  const shown = (hasLinks && text.slice(text.indexOf('|') + 1).trim()) || text;
  return decodeHTMLStrict(shown);
}

/** Lines such as `# hexmarch map {…}` carry what Text Mapper has no words for. To Text Mapper they are comments. */

export const OWN_COMMENTS = {
  map: ownSettingsSchema,
  /** Which terrain a hex with just these words is. */
  terrain: terrainSchema.pick({ id: true, name: true, glyph: true }).extend({ words: z.string() }),
  /** Of the place on the line above. */
  place: placeSchema.pick({ secrecy: true, notes: true }),
  /** Of the label with this text on the line above. */
  label: mapLabelSchema.pick({ text: true, awaitsEntry: true }),
  /** Of the hex on the line above. */
  key: hexKeySchema.pick({ secretNotes: true, publicNotes: true }),
};

export function readOwnComment<Fields>(
  schema: z.ZodType<Fields>,
  { rest, line }: Extract<Statement, { name: string }>,
  notes: NoteBook,
): Fields | null {
  try {
    return schema.parse(JSON.parse(rest));
  } catch {
    notes.add('skipped', line, 'A “# hexmarch” comment has been damaged.');
    return null;
  }
}

export interface Coordinate extends HexNumbers {
  level: number;
}

type Meaning =
  | { kind: 'hex'; at: Coordinate; rest: string }
  | { kind: 'path'; waypoints: Coordinate[]; rest: string }
  | { kind: 'option' | 'include' | 'own'; name: string; rest: string }
  /** `style` is SVG that says how words are drawn, and `drawing` is SVG added to the picture. */
  | { kind: 'style' | 'drawing' | 'unknown' };

export type Statement = Meaning & { line: number; text: string };

const PLAIN = /(-?\d\d)(-?\d\d)(\d\d)?/y;
const DOTTED = /(-?\d{2,6})\.(-?\d{2,6})(?:\.(\d{2,6}))?/y;

/** The same character joins waypoints and is their minus sign, so they are read in turn and never split. */
function coordinatesIn(word: string): Coordinate[] {
  const pattern = word.includes('.') ? DOTTED : PLAIN;
  const coordinates: Coordinate[] = [];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(word); match; match = pattern.exec(word)) {
    coordinates.push({ column: Number(match[1]) + 0, row: Number(match[2]) + 0, level: Number(match[3] ?? 0) });
    if (pattern.lastIndex === word.length) return coordinates;
    if (word[pattern.lastIndex++] !== '-') break;
  }
  return [];
}

export function firstWord(text: string): [word: string, rest: string] {
  const end = text.search(/\s/);
  return end < 0 ? [text, ''] : [text.slice(0, end), text.slice(end).trim()];
}

/** Null for a comment or a blank line. */
function meaningOf(text: string): Meaning | null {
  const trimmed = text.trim();
  if (trimmed.startsWith('# hexmarch ')) {
    const [name, rest] = firstWord(trimmed.slice('# hexmarch '.length));
    return { kind: 'own', name, rest };
  }
  if (trimmed === '' || trimmed.startsWith('#') || trimmed.startsWith('```')) return null;
  if (trimmed.startsWith('<')) return { kind: 'style' };

  const [word, rest] = firstWord(text);
  const waypoints = coordinatesIn(word);
  const [at] = waypoints;
  if (at && word !== text) return waypoints.length > 1 ? { kind: 'path', waypoints, rest } : { kind: 'hex', at, rest };
  const [second, others] = firstWord(rest);
  if (word === 'option' || word === 'include') return { kind: word, name: second, rest: others };
  if (word === 'other' || word === 'license') return { kind: 'drawing' };
  const isStyle = /^(text|label|glow|url)$/.test(word) || (word !== '' && /^(attributes|path|lib|xml)$/.test(second));
  return { kind: isStyle ? 'style' : 'unknown' };
}

export function statementsOf(lines: readonly string[], firstLine: number): Statement[] {
  const statements: Statement[] = [];
  for (const [index, raw] of lines.entries()) {
    const text = raw.replaceAll('&#45;', '-');
    const meaning = meaningOf(text);
    if (meaning) statements.push(Object.assign(meaning, { line: firstLine + index, text }));
  }
  return statements;
}
