/** What every importer is given, and what it gives back. */

import { listed, rangeText } from '../../base/text/wording';
import type { RulesChoice } from '../../model/combat/fight';
import type { HexMap } from '../../model/map/hex-map';
import type { Terrain } from '../../model/map/terrain';
import type { SpellEntry } from '../../model/powers/power';
import type { TableDraft } from '../../model/tables/table';
import type { ImportNote } from '../../play/importing/import-note';
import type { Additions } from '../../play/importing/plan-import';
import type { SiteDraft } from '../../play/importing/plan-sites';
import type { PowerReading } from '../../rules/bestiary/power-words/read-powers';
import type { Doubt } from '../../rules/bestiary/unsettled';
import type { CharacterDraft } from './characters/drafting';
import type { FigureDoubt } from './creatures/figure-doubt';
import type { KeyedHex } from './hex-keys';

const LONGEST_QUOTATION = 60;
const MOST_RUNS_OF_LINES = 40;

/** The source's own words, on one line and cut short if need be. */
export function quoted(text: string): string {
  const start = text.slice(0, LONGEST_QUOTATION).replace(/\s+/g, ' ');
  return `“${start}${text.length > LONGEST_QUOTATION ? '…' : ''}”`;
}

/** "line 4", or "lines 4–7, 9 and 12", from numbers in order. */
export function linesText(lines: readonly number[]): string {
  const runs: [first: number, last: number][] = [];
  for (const line of lines) {
    const run = runs.at(-1);
    if (run?.[1] === line - 1) run[1] = line;
    else runs.push([line, line]);
  }
  const shown = runs.slice(0, MOST_RUNS_OF_LINES).map(([first, last]) => rangeText(first, last));
  return `${lines.length > 1 ? 'lines' : 'line'} ${listed(runs.length > shown.length ? [...shown, 'more'] : shown)}`;
}

export interface Source {
  /** The file's name without its folder or ending, or "Pasted". It names whatever has no name of its own. */
  name: string;
  /** Lower case, without the dot; empty for pasted text. Only ever a hint. */
  extension: string;
  /** Unpacked and decoded, with "\n" for every line ending and no byte-order mark. */
  text: string;
  /** The campaign's, for matching names against. */
  terrains: readonly Terrain[];
  spells: readonly SpellEntry[];
  /** The game in use, for its classes and the figures that it derives. */
  rules: RulesChoice;
  /** The referee's choices, by question id. */
  answers: Readonly<Record<string, string>>;
}

/** Something that the source leaves open. The preview offers it, and the source is read again with the answer. */
export interface Question {
  id: string;
  /** Questions that share a heading are shown together, such as "Terrain". */
  heading: string;
  label: string;
  options: { id: string; label: string }[];
  /** The option that this reading used. */
  answer: string;
}

export interface CreatureDraft {
  /** Without the powers that were read from its words. */
  creature: Additions['creatures'][number];
  line: number | null;
  doubts: FigureDoubt[];
  powers: PowerReading[];
  /** What its words promise and those powers do not play. */
  unsettled: Doubt[];
  /** The source's own figures, before any conversion. */
  printed: { armourClass: number | null; hitDice: string };
}

export interface MapDraft {
  map: Omit<HexMap, 'id'>;
  /** The source's own count, whatever the scale. */
  hexCount: number;
}

export interface Reading {
  /** Takes the place of its format's name, where that turns on what was found. */
  format?: string;
  tables: TableDraft[];
  /** What stood over each table's results, such as "Encounter", by the table's name. */
  resultHeadings?: Record<string, string>;
  creatures: CreatureDraft[];
  /** Only a pack has any. */
  spells?: SpellEntry[];
  characters?: CharacterDraft[];
  maps: MapDraft[];
  /** Notes for hexes of the current map, by their numbers. */
  keys?: KeyedHex[];
  sites?: SiteDraft[];
  notes: ImportNote[];
  questions: Question[];
}

export interface Format {
  /** Follows "Read as". */
  name: string;
  /** Its rows are fragments of sentences, so one that is only "wolf" is not a meeting with wolves. */
  hasFragments?: true;
  /** Null when the text is not in this format. Refuses, with the reason, text that is but cannot be used. */
  read(source: Source): Reading | null;
}

export function emptyReading(): Reading {
  return { tables: [], creatures: [], maps: [], notes: [], questions: [] };
}

/** Puts a question in the reading, and gives the referee's answer to it or else the guess. */
export function ask(source: Source, reading: Reading, question: Omit<Question, 'answer'>, guess: string): string {
  const given = Object.hasOwn(source.answers, question.id) ? source.answers[question.id] : undefined;
  const answer = question.options.find(({ id }) => id === given)?.id ?? guess;
  reading.questions.push({ ...question, answer });
  return answer;
}

/** By the first of these formats that knows the text. */
export function readAs(formats: readonly Format[], source: Source): Reading | null {
  for (const format of formats) {
    const reading = format.read(source);
    if (reading) return reading;
  }
  return null;
}

/** Two parts of one source. A question that both ask is put once. */
export function joinedReadings(first: Reading, second: Reading): Reading {
  const keys = [...(first.keys ?? []), ...(second.keys ?? [])];
  const characters = [...(first.characters ?? []), ...(second.characters ?? [])];
  const isNew = ({ id }: Question): boolean => first.questions.every((asked) => asked.id !== id);
  return {
    tables: [...first.tables, ...second.tables],
    creatures: [...first.creatures, ...second.creatures],
    maps: [...first.maps, ...second.maps],
    ...(characters.length > 0 && { characters }),
    ...(keys.length > 0 && { keys }),
    notes: [...first.notes, ...second.notes].sort((a, b) => (a.line ?? 0) - (b.line ?? 0)),
    questions: [...first.questions, ...second.questions.filter(isNew)],
  };
}
