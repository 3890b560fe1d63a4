import { asListed } from '../../model/bestiary/creature';
import type { Library } from '../../model/tables/table';
import { namesIn } from '../tables/names';
import { escapeRowText } from '../tables/row-text';
import { type NoteSpan, readNote } from './read-note';

function renamed({ typed, words, link }: NoteSpan, was: Library, now: Library): string {
  if (link?.kind === 'table') {
    const name = now.tables[link.tableId]?.name;
    return name && name !== was.tables[link.tableId]?.name ? `[${escapeRowText(name)}]` : typed;
  }
  if (link?.kind !== 'creature') return typed;
  const [old, creature] = [was.creatures[link.creatureId], now.creatures[link.creatureId]];
  if (!old || !creature || (old.name === creature.name && old.plural === creature.plural)) return typed;
  const isOne = link.number ? link.number === '1' : words.trim().toLowerCase() === asListed(old).name.toLowerCase();
  const name = asListed(creature)[isOne ? 'name' : 'plural'];
  return `{${escapeRowText(link.number ? `${link.number} ${name}` : name)}}`;
}

/** The note, with each link in brackets giving the name that its table or creature has now. Prose is left alone. */
export function withNamesFollowed(text: string, was: Library, now: Library): string {
  if (!/[[{]/.test(text)) return text;
  return readNote(text, namesIn(was))
    .map((span) => (span.isBracketed ? renamed(span, was, now) : span.typed))
    .join('');
}
