/** What the referee should look at in an import, the gravest first. The rest of its notes are routine. */
import type { ImportNote } from '../../play/importing/import-note';
import { choiceToRules } from '../../rule-sets/registry';
import type { PowerReading } from '../../rules/bestiary/power-words/read-powers';
import type { Doubt } from '../../rules/bestiary/unsettled';
import type { CharacterDoubt } from './characters/drafting';
import { FIGURES, type FigureDoubt } from './creatures/figure-doubt';
import { FIGURE_TEXT } from './creatures/figure-text';
import type { Preview } from './read-import';
import { quoted, type Reading } from './reading';

/** `index` is the creature's or character's place in the reading. */
export type ImportDoubt =
  | ({ kind: 'figure'; index: number } & FigureDoubt)
  | { kind: 'character'; index: number; doubt: CharacterDoubt }
  | { kind: 'note'; note: ImportNote }
  | { kind: 'unplayed'; index: number; doubt: Doubt }
  | { kind: 'power'; index: number; reading: PowerReading };

type Doubted = Pick<Reading, 'creatures' | 'characters'>;

export function doubtsOf({ creatures, characters = [] }: Doubted, notes: readonly ImportNote[]): ImportDoubt[] {
  return [
    ...characters.flatMap(({ doubts }, index) => doubts.map((doubt) => ({ kind: 'character' as const, index, doubt }))),
    ...creatures.flatMap(({ doubts }, index) => doubts.map((doubt) => ({ kind: 'figure' as const, index, ...doubt }))),
    ...notes.flatMap((note) => (note.kind === 'flagged' ? { kind: 'note' as const, note } : [])),
    ...creatures.flatMap(({ powers, unsettled }, index) => [
      ...unsettled.map((doubt) => ({ kind: 'unplayed' as const, index, doubt })),
      ...powers.flatMap((reading) => (reading.caveats.length > 0 ? { kind: 'power' as const, index, reading } : [])),
    ]),
  ];
}

export function doubtText({ creatures, characters = [], rules }: Preview, doubt: ImportDoubt): string {
  if (doubt.kind === 'note') return `${doubt.note.line === null ? '' : `Line ${doubt.note.line}: `}${doubt.note.text}`;
  if (doubt.kind === 'character') {
    const { line, subject, printed, why } = doubt.doubt;
    return `${characters[doubt.index]?.character.name}, line ${line}: ${subject}${printed && ` ${quoted(printed)}`}. ${why}`;
  }
  const { creature, line } = creatures[doubt.index] ?? {};
  if (!creature) return '';
  const who = `${creature.name}${line ? `, line ${line}` : ''}`;
  if (doubt.kind === 'unplayed') return `${who}: no power plays “${doubt.doubt.words}”`;
  if (doubt.kind === 'power')
    return `${who}: the power in ${quoted(doubt.reading.words)}. ${doubt.reading.caveats.join(' ')}`;
  const [{ label }, reading] = [FIGURES[doubt.figure], FIGURE_TEXT[doubt.figure].write(creature, choiceToRules(rules))];
  return `${who}: ${label} ${doubt.printed ? `${quoted(doubt.printed)} was read` : 'was taken'} as ${reading}. ${doubt.why}`;
}
