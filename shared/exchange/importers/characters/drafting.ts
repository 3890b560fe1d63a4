import type { Character } from '../../../model/party/character';
import type { Phrase, Sheet } from './sheet';

export interface CharacterDoubt {
  /** What a correction is filed under: the source's phrase, or the name of what it lacks. */
  key: string;
  subject: string;
  line: number;
  /** The source's own words. */
  printed: string;
  /** Words that would give what was made of them, to be typed over. */
  reading: string;
  /** Whole sentences. */
  why: string;
  /** A correction that takes one click. */
  offer?: { label: string; typed: string };
  isAnswered?: true;
}

export interface CharacterDraft {
  /** Its id, and its place in the party, are given as it joins. */
  character: Character;
  sheet: Sheet;
  doubts: CharacterDoubt[];
}

/** The keys of doubts about what a sheet does not say. */
export const MISSING = { name: '(name)', hitPoints: '(hit points)', class: '(class)' };

/** A character in the making. */
export class Drafting {
  readonly doubts: CharacterDoubt[] = [];
  readonly notes: string[] = [];

  constructor(
    readonly character: Character,
    private readonly line: number,
  ) {}

  doubt(about: Phrase | string, subject: string, why: string, more: Partial<CharacterDoubt> = {}): void {
    const phrase = typeof about === 'string' ? { text: '', written: about, line: this.line } : about;
    const { text, written = text, line } = phrase;
    const printed = Object.values(MISSING).includes(written) ? '' : written;
    this.doubts.push({ key: written, subject, line, printed, reading: text, why, ...more });
  }

  /** Words that could not be used are never lost. */
  setAside(phrase: Phrase, subject: string, words: string, why: string): void {
    this.notes.push(words);
    this.doubt(phrase, subject, `${why} It is kept in the notes.`);
  }
}
